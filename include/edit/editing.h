/* What a game tells the editor. Its levels are either painted or previewed along a timeline. */
#ifndef EDIT_EDITING_H
#define EDIT_EDITING_H

#include "edit/key_help.h"
#include "edit/pictures.h"
#include "engine/game.h"

enum { PALETTE_MAX = 96, ARC_MAX_POINTS = 240, SUBJECTS_MAX = 16 };

/* The most useful brushes come first. */
typedef struct {
    Brush brushes[PALETTE_MAX];
    int count;
} Palette;

/* Where a grid's columns are in the game's cells: the first one's left, and a column's width with
 * and without the gap after it. A row is a row. */
typedef struct {
    int left, pitch, width;
} ColumnSpacing;

typedef struct {
    Vec2 points[ARC_MAX_POINTS];
    int count;
} Arc;

typedef struct {
    PictureFormat format;
    char home; /* the symbol beside which the cursor begins, or 0 */

    void (*fill_palette)(Palette *palette);

    /* Makes a level that can be drawn from any grid, since most are faulty while they are painted.
     * `keys` is what `load` has read of the text, even if it failed, and `level` arrives zeroed.
     * It erases in `grid` the cells that have a fault. */
    void (*sketch)(Level *level, const Level *keys, Grid *grid);

    ColumnSpacing (*spacing)(const Level *level);

    /* Draws a level that has just started with everything on its own cell. `corner` is the game's
     * cell at the canvas's top left. */
    void (*draw)(const void *state, const Level *level, Canvas *canvas, Vec2 corner);

    /* The rest are optional, for a game whose player moves through the grid. */
    void (*place_player)(void *state, const Level *level, Spot near);
    Vec2 (*player_position)(const void *state);

    /* Follows a full jump from a cell, to the left (-1) or the right (1). */
    void (*trace_jump)(const void *state, const Level *level, Spot from, int direction, Arc *arc);
} Painting;

/* The lines of a level's text that describe what is on the screen, the most telling first. */
typedef struct {
    const char *places[SUBJECTS_MAX];
    int count;
} Subjects;

typedef struct {
    /* Ticks with a player who neither harms nor is harmed, yet so that the level comes to its end.
     * Any state that results can be played on. */
    void (*rehearse)(void *state, const Level *level);

    /* A number that rises whenever something new begins. */
    int (*cue)(const void *state, const Level *level);

    void (*find_subjects)(const void *state, const Level *level, Span text, Subjects *subjects);

    /* Readies a rehearsed state for a player. */
    void (*hand_over)(void *state);
} Previewing;

typedef struct Editing {
    FieldTable (*fields)(void); /* the keys above the first section */
    const KeyHelp *key_help;
    const char *blank;        /* the text of a level with nothing in it */
    const Painting *painting; /* it has one of these two */
    const Previewing *previewing;
} Editing;

static inline void palette_add(Palette *palette, Brush brush)
{
    if (palette->count < PALETTE_MAX)
        palette->brushes[palette->count++] = brush;
}

/* NULL if there is none. */
static inline const Brush *palette_find(const Palette *palette, int symbol, int layer)
{
    for (const Brush *brush = palette->brushes; brush < palette->brushes + palette->count; brush++)
        if (brush->symbol == symbol && brush->layer == layer)
            return brush;
    return NULL;
}

#endif
