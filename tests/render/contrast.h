/* How well two colours can be told apart, as WCAG 2 measures it. */
#ifndef RENDER_CONTRAST_H
#define RENDER_CONTRAST_H

#include "render/style.h"

typedef struct {
    const char *name;
    uint32_t text, background;
    uint32_t colors[8], bold_colors[8]; /* 0xRRGGBB; many terminals show bold in another colour */
} TerminalPalette;

/* xterm's and Solarized Dark. */
extern const TerminalPalette TERMINAL_PALETTES[2];

uint32_t rgb_of_foreground(Paint paint, const TerminalPalette *palette);
uint32_t rgb_of_background(Paint paint, const TerminalPalette *palette);

/* From 1 to 21. The second is the least of normal sight, protanopia and deuteranopia. */
double contrast_of(uint32_t a, uint32_t b);
double least_contrast_of(uint32_t a, uint32_t b);

#endif
