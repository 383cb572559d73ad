#include "render/contrast.h"

#include <math.h>
#include <stddef.h>

const TerminalPalette TERMINAL_PALETTES[2] = {
    {"xterm",
     0xe5e5e5,
     0x000000,
     {0, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5},
     {0, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff}},
    {"Solarized",
     0x839496,
     0x002b36,
     {0, 0xdc322f, 0x859900, 0xb58900, 0x268bd2, 0xd33682, 0x2aa198, 0xeee8d5},
     {0, 0xcb4b16, 0x586e75, 0x657b83, 0x839496, 0x6c71c4, 0x93a1a1, 0xfdf6e3}},
};

/* On linear RGB. The last two are from Machado, Oliveira and Fernandes (2009), at severity 1. */
static const double SIGHTS[3][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152286, 1.052583, -0.204868},
     {0.114503, 0.786281, 0.099216},
     {-0.003882, -0.048116, 1.051998}},
    {{0.367322, 0.860646, -0.227968},
     {0.280085, 0.672501, 0.047413},
     {-0.011820, 0.042940, 0.968881}},
};

static uint32_t rgb_of_fixed(Color color)
{
    static const uint32_t LEVELS[] = {0, 95, 135, 175, 215, 255};
    const int cube = color - 16;

    if (color >= 232)
        return (uint32_t)(8 + 10 * (color - 232)) * 0x010101u;
    return LEVELS[cube / 36] << 16 | LEVELS[cube / 6 % 6] << 8 | LEVELS[cube % 6];
}

uint32_t rgb_of_foreground(Paint paint, const TerminalPalette *palette)
{
    if (paint.foreground >= 16)
        return rgb_of_fixed(paint.foreground);
    if (paint.foreground == 0)
        return palette->text;
    return (paint.flags & PAINT_BOLD ? palette->bold_colors : palette->colors)[paint.foreground];
}

uint32_t rgb_of_background(Paint paint, const TerminalPalette *palette)
{
    if (paint.background >= 16)
        return rgb_of_fixed(paint.background);
    return paint.background == 0 ? palette->background : palette->colors[paint.background];
}

static double linear(uint32_t channel)
{
    const double value = (channel & 0xff) / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double luminance(uint32_t rgb, size_t sight)
{
    static const double WEIGHTS[] = {0.2126, 0.7152, 0.0722};
    double sum = 0;

    for (size_t i = 0; i < 3; i++) {
        const double *row = SIGHTS[sight][i];
        const double seen =
            row[0] * linear(rgb >> 16) + row[1] * linear(rgb >> 8) + row[2] * linear(rgb);
        sum += WEIGHTS[i] * fmin(fmax(seen, 0), 1);
    }
    return sum;
}

static double contrast_for(uint32_t a, uint32_t b, size_t sight)
{
    const double ratio = (luminance(a, sight) + 0.05) / (luminance(b, sight) + 0.05);
    return fmax(ratio, 1 / ratio);
}

double contrast_of(uint32_t a, uint32_t b)
{
    return contrast_for(a, b, 0);
}

double least_contrast_of(uint32_t a, uint32_t b)
{
    return fmin(contrast_for(a, b, 0), fmin(contrast_for(a, b, 1), contrast_for(a, b, 2)));
}
