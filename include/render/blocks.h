/* Solid areas, and large letters made of them. */
#ifndef RENDER_BLOCKS_H
#define RENDER_BLOCKS_H

#include "render/canvas.h"

enum { BLOCK_LETTER_ROWS = 5 };

/* Fills an area with a style's foreground colour. A look without backgrounds shows `glyph`. */
void blocks_fill(Canvas *canvas, int x, int y, int width, int height, char glyph, Style style);

typedef struct {
    int scale_x, scale_y;
    Style style;
    bool is_shaded; /* each row of a letter takes the next style */
} BlockPen;

/* The font has letters, digits and '!'. Anything else is a gap. */
void blocks_text(Canvas *canvas, int x, int y, const char *text, BlockPen pen);

/* In columns, at scale 1. */
int blocks_width(const char *text);

#endif
