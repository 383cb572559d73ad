/* Draws the ship, its exhaust and its shield. */
#include "games/shooter/draw/draw.h"

#include "games/shooter/draw/styles.h"
#include "games/shooter/rules/hitbox.h"
#include "render/effects.h"

enum { BLINK_TICKS = 8, EXHAUST_TICKS = 6 };

/* The hull is solid, and the wings are lines. Together they match the outline in rules/hitbox.c. */
typedef struct {
    const char *hull, *wings;
    const char *exhaust[2]; /* below the outline */
} ShipArt;

static const ShipArt SHIPS[SHIP_TYPE_COUNT][2] = {
    [SHIP_FALCON] = {{"\n/=H=\\", "  A", {"  \"", "  \""}},
                     {"    /\\\n   /()\\\n /==H===\\\n/_/|__|\\_\\",
                      "\n |      |",
                      {"   \\/\\/", "   \\/\\/\n    ''"}}},
    [SHIP_KESTREL] = {{"\n\\=H=/", "  ^", {"  '", "  '"}},
                      {"    /\\\n\\\\  ()  //\n \\==H===/\n   /||\\",
                       "|        |",
                       {"    \\/\n    ''", "    ||\n    \\/"}}},
    [SHIP_CONDOR] = {{" _n_\n[=H=]", "", {" \" \"", " \" \""}},
                     {"   /--\\\n[]/_()_\\[]\n[===H====]\n\\_/\\__/\\_/",
                      "||      ||",
                      {" \\/    \\/", " \\/    \\/\n ''    ''"}}},
};

static const ShipArt CLASSIC_PLANE[2] = {
    {" A\n=H=\n/^\\", "", {"", ""}},
    {"  /\\\n  ()\n/=H==\\\n\\_||_/\n_/||\\_\n\\_/\\_/", "", {"  \\/", "  \\/\n  ''"}},
};

static const char *const SHIELD_SIDES[2][2] = {{"(", ")"}, {" /\n(\n(\n \\", "\\\n )\n )\n/"}};

/* After a lost life the ship blinks. A bomb's or a shield's protection is a steady white. */
static Style hull_style(const ShooterState *state, const Canvas *canvas)
{
    const int ticks = state->ship.invincible;
    const bool is_hurt = state->effects.hit_took_life && state->ship.bomb_ticks == 0 &&
                         state->ticks - state->effects.hit_tick < SHIP_HURT_INVINCIBLE_TICKS;

    if (ticks == 0)
        return SHOOTER_SHIP;
    if (!is_hurt)
        return SHOOTER_SHIP_SAFE;
    return effects_blink(canvas, ticks, BLINK_TICKS) ? SHOOTER_SHIP_HURT : SHOOTER_SHIP;
}

static void draw_shield(const ShooterState *state, Box outline, Canvas *canvas)
{
    const int scale = canvas->scale;
    const int y =
        scale == 1 ? cell_of(state->ship.position.y) : (int)(box_center(outline).y * 2) - 2;

    canvas_sprite(canvas, ((int)outline.min.x - 1) * scale, y, SHIELD_SIDES[scale - 1][0],
                  SHOOTER_SHIELD);
    canvas_sprite(canvas, (int)outline.max.x * scale, y, SHIELD_SIDES[scale - 1][1],
                  SHOOTER_SHIELD);
}

/* The pods, and the sparks of a graze. */
static void draw_on_both_sides(const ShooterState *state, Canvas *canvas)
{
    const Vec2 ship = state->ship.position;

    for (int side = -1; side <= 1; side += 2) {
        if (shooter_ship_type(state)->has_pods)
            shooter_cell_draw(canvas, vec_add(ship, (Vec2){(float)(side * POD_COLUMNS), 0}), 'i',
                              "/\\[]", SHOOTER_SHIP_WING);
        if (state->effects.graze_ticks > 0)
            shooter_cell_draw(canvas,
                              vec_add(ship, (Vec2){(float)(side * (GRAZE_COLUMNS + 1)), -1}),
                              GRAZE_GLYPH, "+  +", SHOOTER_GOLD);
    }
}

void shooter_ship_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    const ShipArt *sizes = stage->hitbox == HITBOX_PLANE ? CLASSIC_PLANE : SHIPS[state->ship.type];
    const ShipArt *art = &sizes[canvas->scale - 1];
    const Box outline = shooter_ship_outline(state, stage);
    int x;
    int y;

    shooter_corner_of(canvas, outline.min, &x, &y);
    canvas_mark_player(canvas, x - canvas->scale, y, ((int)outline.max.x + 2) * canvas->scale - x,
                       (int)outline.max.y * canvas->scale - y);
    if (!canvas->sparse)
        canvas_sprite(canvas, x, (int)outline.max.y * canvas->scale,
                      art->exhaust[effects_blink(canvas, state->ticks, EXHAUST_TICKS)],
                      SHOOTER_EXHAUST);
    canvas_sprite(canvas, x, y, art->wings, SHOOTER_SHIP_WING);
    canvas_sprite(canvas, x, y, art->hull, hull_style(state, canvas));
    draw_on_both_sides(state, canvas);
    if (state->carry.gear[SHIP_GEAR_SHIELD] > 0)
        draw_shield(state, outline, canvas);
}

static bool shows_ship(const Canvas *canvas, int x, int y)
{
    return canvas_get(canvas, x, y).paint.role == ROLE_PLAYER;
}

/* Keeps "=H=" readable, and marks the cell that can be hit. Whatever passes over them shows red. */
void shooter_cockpit_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    const int scale = canvas->scale;
    int x;
    int y;

    shooter_corner_of(canvas, state->ship.position, &x, &y);
    for (int i = -1; i <= 1; i++)
        if (!shows_ship(canvas, x + i, y))
            canvas_put(canvas, x + i, y, i == 0 ? 'H' : '=', SHOOTER_GRAZED);
    for (int i = 0; i < scale * scale && stage->hitbox == HITBOX_CORE; i++) {
        const int column = x + i % scale;
        const int row = y + i / scale;
        if (shows_ship(canvas, column, row))
            canvas_put_glyph(canvas, column, row, canvas_get(canvas, column, row).glyph,
                             SHOOTER_CORE);
    }
}
