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

/* The words show where no brick covers them, and the arrows are beside even a full row. */
static void mark_sliding_rows(const BreakoutLevel *level, Canvas *canvas)
{
    static const char RIGHT_MARK[] = "slides >";

    for (int row = 0; row < WALL_ROWS; row++) {
        if (level->motion_of_row[row] == 0)
            continue;
        canvas_text(canvas, 0, row * canvas->scale, "< slides", STYLE_KEY);
        canvas_text(canvas, canvas->width - text_columns(RIGHT_MARK), row * canvas->scale,
                    RIGHT_MARK, STYLE_KEY);
    }
}

/* The whole wall is always in view. */
static void draw(const void *started, const Level *base, Canvas *canvas, Vec2 corner)
{
    const BreakoutLevel *level = (const BreakoutLevel *)base;
    BreakoutState state = *(const BreakoutState *)started;

    (void)corner;
    state.ticks = SETTLED_TICKS;
    breakout_draw_scenery(&state, level, canvas, (Vec2){0, 0});
    mark_sliding_rows(level, canvas);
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

static const KeyHelp KEY_HELP[] = {
    {"speed", "The ball's first speed, in columns a second."},
    {"speedup", "How the ball gets faster."},
    {"scoring", "Whether bricks in a row score a combo."},
    {"aim", "Whether the paddle steers the ball. With no, it flies at 45 degrees."},
    {"help", "With no, there are no gifts and no lightning, and far balls do not slow down."},
    {"lives", "The lives for this wall, whatever the player brings."},
    {"paddle", "The paddle's length, which is odd."},
    {"brick_width", "A brick's width in columns."},
    {"brick_gap", "The columns between two bricks."},
    {"drop_percent", "The chance that a brick drops one of the drops."},
    {"drops", "The bonuses that bricks drop at random, as in: longer ball gun"},
    {"reload", "The seconds between the cannons' bolts."},
    {"rebuild", "While a core stands, a brick comes back after so many seconds."},
    {"crumble", "A loose piece of up to so many bricks falls."},
    {"finale", "With so many bricks left, the paddle gets the gun."},
    {"arcs", "Whether a ball that hits nothing for a while throws lightning."},
    {"par", "The seconds on a clock that counts down."},
    {"core_hits", "The hits that a core takes."},
    {"armour", "Extra hits for each plain or tough brick."},
    {"life_back", "Whether clearing the wall gives back a lost life."},
    {0},
};

static const char BLANK[] = "game = breakout\n"
                            "title = Untitled\n"
                            "\n"
                            "bricks:\n"
                            "..............\n"
                            "end\n";

const Editing BREAKOUT_EDITING = {
    .fields = breakout_level_fields, .key_help = KEY_HELP, .blank = BLANK, .painting = &PAINTING};
