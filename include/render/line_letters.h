/* Large letters made of lines, for where block letters are too tall. */
#ifndef RENDER_LINE_LETTERS_H
#define RENDER_LINE_LETTERS_H

#include "render/blocks.h"

enum { LINE_LETTER_ROWS = 3 };

/* The font has letters and '!'. Anything else is a gap. The pen's scales are ignored. */
void line_letters_centered(Canvas *canvas, int y, const char *text, BlockPen pen);

#endif
