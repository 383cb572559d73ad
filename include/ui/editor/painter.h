/* A grid with a cursor, a brush and a tool. It knows no screen and no text. */
#ifndef UI_EDITOR_PAINTER_H
#define UI_EDITOR_PAINTER_H

#include "edit/editing.h"

enum { PAINTER_SLOTS = 9, TRAIL_MAX_POINTS = 4096 };

typedef enum {
    TOOL_NONE,
    TOOL_PEN,  /* paints wherever the cursor goes */
    TOOL_TYPE, /* a symbol's key paints it */
    TOOL_LINE, /* these four reach from the anchor to the cursor */
    TOOL_BOX,
    TOOL_COPY,
    TOOL_CUT,
    TOOL_PASTE,
} Tool;

/* Where the grid was last drawn, for the mouse. */
typedef struct {
    int x, y, width, height; /* on the screen */
    int left, top;           /* the game's cell at that corner */
    int scale;
    ColumnSpacing spacing;
    int strip_y;
} Viewport;

/* All zeros is one that has never had a grid. */
typedef struct {
    const Painting *painting;
    Palette palette;
    Grid grid, clipboard;
    Buffer captions;
    Spot cursor, anchor;
    int facing; /* the way that the cursor last went, -1 or 1 */
    Tool tool;
    int stroke; /* see document_set() */
    bool is_dragging, hides_arc;

    /* The brushes on the digit keys, as indices into the palette. */
    int slots[PAINTER_SLOTS];
    int slot_uses[PAINTER_SLOTS]; /* when each was last chosen */
    int slot, uses;
    int pointed_slot; /* by the mouse, from 1; or 0 */

    Viewport viewport;
    bool follows_cursor; /* false once the mouse has moved it, which must not scroll the view */
    Vec2 trail[TRAIL_MAX_POINTS]; /* the bot's way */
    int trail_count;
} Painter;

/* Takes over the grid. The first one of a game also sets the palette and the cursor. */
void painter_set_grid(Painter *painter, const Painting *painting, Grid grid);
void painter_free(Painter *painter);

const Brush *painter_brush(const Painter *painter);

/* A brush that has no slot takes the one that has rested longest. */
void painter_choose(Painter *painter, const Brush *brush);

/* The brush for a typed symbol, from `layer` if that has one. NULL if there is none. */
const Brush *painter_brush_for(const Painter *painter, int symbol, int layer);

/* The brush that painted a cell, from its last layer that has something. NULL if there is none. */
const Brush *painter_brush_at(const Painter *painter, Spot spot);

/* Stops at the grid's edges. */
void painter_move_to(Painter *painter, Spot spot);

/* What the tool covers. */
Region painter_region(const Painter *painter);

/* A copy of the grid as the tool would leave it if it were finished now. */
Grid painter_preview(const Painter *painter);

/* The cell that holds a position in the game. */
Spot painter_spot_of(const Painter *painter, Vec2 position);

#endif
