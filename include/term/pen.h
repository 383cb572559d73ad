/* Follows the terminal's cursor and colours through a frame, and changes them with few bytes. */
#ifndef TERM_PEN_H
#define TERM_PEN_H

#include "render/canvas.h"
#include "term/terminfo.h"

typedef struct {
    Buffer *out;
    int width;
    bool is_black; /* colour 0 means white on black, and not the terminal's own */
    int x, y;      /* `y` is PEN_LOST while the cursor's place is not known */
    Paint paint;
    size_t style_end; /* the length of `out` after the last change of colour or weight */
} Pen;

enum { PEN_LOST = -1 };

/* For a terminal in its own colours, which pen_finish() returns it to. */
Pen pen_new(Buffer *out, int width, bool is_black);
void pen_finish(Pen *pen);

void pen_send(Pen *pen, Capability capability, int number);
void pen_move(Pen *pen, int x, int y);

/* Takes the colours that the cell needs. A blank needs only its background. */
void pen_dip(Pen *pen, Cell cell);

/* Whether the cell needs no change of colour. */
bool pen_suits(const Pen *pen, Cell cell);

/* Dips, and writes at the cursor. The cell must not be a right half. */
void pen_write(Pen *pen, Cell cell);

#endif
