#include "games/breakout/edit/editing.h"

#include "games/breakout/draw/layers.h"
#include "games/breakout/draw/looks.h"
#include "games/breakout/draw/scenery.h"
#include "games/breakout/level/load.h"
#include "games/breakout/rules/wall.h"

/* By then the glint of a wall's first moments has passed. */
enum { SETTLED_TICKS = 2 * TICKS_PER_SECOND };

/* The legend calls them all "brick". */
static const char *const PLAIN_NAMES[BRICK_KIND_COUNT] = {
    [BRICK_PLAIN_D] = "red",   [BRICK_PLAIN_E] = "yellow", [BRICK_PLAIN_F] = "green",
    [BRICK_PLAIN_G] = "cyan",  [BRICK_PLAIN_H] = "blue",   [BRICK_PLAIN_I] = "magenta",
    [BRICK_PLAIN_J] = "white", [BRICK_PLAIN_K] = "wood",
};

static void fill_palette(Palette *palette)
{
    for (int kind = BRICK_NONE + 1; kind < BRICK_KIND_COUNT; kind++) {
        const BrickKind *brick = &BREAKOUT_BRICKS[kind];
        const BrickLook *look = &BREAKOUT_BRICK_LOOKS[kind];
        palette_add(palette,
                    (Brush){brick->symbol, PLAIN_NAMES[kind] ? PLAIN_NAMES[kind] : look->meaning,
                            breakout_brick_glyphs(kind, brick->hits)->small, look->style,
                            .is_hidden = brick->flags & BRICK_FLAG_HIDDEN});
    }
    for (Bonus bonus = BONUS_NONE + 1; bonus < BONUS_COUNT; bonus++) {
        const BonusLook *look = &BREAKOUT_BONUS_LOOKS[bonus];
        if (BREAKOUT_BONUSES[bonus].category != BONUS_CATEGORY_UNFAIR)
            palette_add(palette, (Brush){BREAKOUT_BONUSES[bonus].symbol, look->meaning,
                                         look->glyphs, breakout_drop_style(bonus),
                                         .layer = WALL_PICTURE_BONUSES, .is_hidden = true});
    }
}

static void sketch(Level *sketched, const Level *keys, Grid *grid)
{
    BreakoutLevel *level = (BreakoutLevel *)sketched;

    *level = *(const BreakoutLevel *)keys;
    level->columns = min_int(grid->written_columns, WALL_COLUMNS);
    level->rows = WALL_ROWS;
    if (breakout_level_width(level) > FIELD_COLUMNS) {
        level->brick_width = BRICK_MIN_WIDTH;
        level->brick_gap = 0;
    }
    for (int slot = 0; slot < WALL_SLOT_COUNT; slot++) {
        const Spot spot = {slot % WALL_COLUMNS, slot / WALL_COLUMNS};
        const int brick = breakout_brick_from_symbol(grid_symbol(grid, spot, WALL_PICTURE_BRICKS),
                                                     BRICK_KIND_COUNT);
        const int bonus =
            breakout_bonus_from_symbol(grid_symbol(grid, spot, WALL_PICTURE_BONUSES), BONUS_COUNT);

        level->bricks[slot] = (uint8_t)max_int(brick, BRICK_NONE);
        level->bonuses[slot] = (uint8_t)max_int(bonus, BONUS_NONE);
        if (brick < 0)
            grid_paint(grid, spot, &GRID_ERASER);
    }
}

static ColumnSpacing spacing(const Level *base)
{
    const BreakoutLevel *level = (const BreakoutLevel *)base;
    return (ColumnSpacing){breakout_level_left(level), breakout_level_pitch(level),
                           level->brick_width};
}

/* The whole wall is always in view. */
static void draw(const void *started, const Level *base, Canvas *canvas, Vec2 corner)
{
    const BreakoutLevel *level = (const BreakoutLevel *)base;
    BreakoutState state = *(const BreakoutState *)started;

    (void)corner;
    state.ticks = SETTLED_TICKS;
    breakout_draw_scenery(&state, level, canvas, (Vec2){0, 0});
    breakout_draw_wall(&state, level, canvas);
}

static const Painting PAINTING = {
    .format = {.names = {[WALL_PICTURE_BRICKS] = "bricks", [WALL_PICTURE_BONUSES] = "bonuses"},
               .max_columns = WALL_COLUMNS,
               .max_rows = WALL_ROWS,
               .least_rows = WALL_ROWS,
               .first_row_key = "first_row",
               .last_row_key = "last_row"},
    .fill_palette = fill_palette,
    .sketch = sketch,
    .spacing = spacing,
    .draw = draw,
};

const Editing BREAKOUT_EDITING = {.fields = breakout_level_fields, .painting = &PAINTING};
