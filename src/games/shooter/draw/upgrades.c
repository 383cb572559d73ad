/* Draws what the gauntlet's upgrades add. It is all thin lines beneath the enemies and their
 * bullets, and none of it uses a bullet's glyph. */
#include "games/shooter/draw/draw.h"

#include "games/shooter/draw/styles.h"
#include "games/shooter/rules/defences.h"
#include "games/shooter/rules/extra_guns.h"
#include "games/shooter/rules/upgrades.h"
#include "render/effects.h"

enum { RING_DOTS = 16, FLICKER_TICKS = 12 };

/* Two marks, `columns` to each side of a position. */
static void draw_pair(Canvas *canvas, Vec2 position, int columns, int row, const char marks[2],
                      Style style)
{
    for (int side = 0; side < 2; side++) {
        const char mark = marks[side];
        const Vec2 offset = {(float)(side == 0 ? -columns : columns), (float)row};
        shooter_cell_draw(canvas, vec_add(position, offset), mark, (char[]){mark, mark, ' ', ' '},
                          style);
    }
}

/* A copy of the ship has no H, so that nobody takes it for the real one. */
static void draw_copy(Canvas *canvas, Vec2 position)
{
    shooter_cell_draw(canvas, position, '^', "/\\  ", SHOOTER_SHOT_1);
    shooter_cell_draw(canvas, vec_add(position, (Vec2){-1, 0}), '/', "   /", SHOOTER_SHOT_1);
    shooter_cell_draw(canvas, vec_add(position, (Vec2){1, 0}), '\\', "  \\ ", SHOOTER_SHOT_1);
}

static void draw_escorts(const ShooterState *state, Canvas *canvas)
{
    const Arsenal *arsenal = &state->arsenal;

    for (int i = 0; i < 2 * shooter_taken(state, SHOOTER_UP_WINGMEN); i++)
        shooter_cell_draw(canvas, shooter_wingman_position(state, i), 'A', "/\\\"\"",
                          SHOOTER_SHOT_2);
    for (int i = 0; i < shooter_taken(state, SHOOTER_UP_ECHO); i++)
        draw_copy(canvas, arsenal->echoes[i]);
    if (shooter_taken(state, SHOOTER_UP_MIRROR))
        draw_copy(canvas, shooter_mirror_position(state));
    for (int i = 0; i < arsenal->mine_count; i++)
        shooter_cell_draw(canvas, arsenal->mines[i], 'u', "||\\/", SHOOTER_SHOT_2);
    for (int i = 0; i < shooter_blade_count(state); i++)
        shooter_cells_draw(canvas, shooter_blade_cells(state, i), 'x', "><><", SHOOTER_SHOT_2);
    if (shooter_taken(state, SHOOTER_UP_GLAIVE))
        shooter_cells_draw(canvas, shooter_glaive_cells(state), '=', "====", SHOOTER_SHOT_2);
}

static void draw_bubble(const ShooterState *state, Canvas *canvas)
{
    const Vec2 ship = state->ship.position;

    draw_pair(canvas, ship, BUBBLE_COLUMNS, -BUBBLE_ROWS, ",,", SHOOTER_SHOT_1);
    draw_pair(canvas, ship, BUBBLE_COLUMNS, 1, "`'", SHOOTER_SHOT_1);
}

/* Marks on and round the ship, for the upgrades that are ready or at work. */
static void draw_fittings(const ShooterState *state, Canvas *canvas)
{
    const Vec2 ship = state->ship.position;

    if (shooter_taken(state, SHOOTER_UP_TIME_BUBBLE))
        draw_bubble(state, canvas);
    if (shooter_taken(state, SHOOTER_UP_POINT_BLANK))
        draw_pair(canvas, ship, 4, -POINT_BLANK_ROWS, "[]", SHOOTER_SHOT_1);
    if (shooter_taken(state, SHOOTER_UP_GLASS_CANNON))
        draw_pair(canvas, ship, 2, -1, "<>", SHOOTER_SHOT_3);
    if (shooter_is_charged(state, SHOOTER_UP_DEFLECTOR))
        shooter_cells_draw(canvas, shooter_deflector_cells(state), '_', "  __", SHOOTER_SHIELD);
    if (shooter_is_charged(state, SHOOTER_UP_PULSE))
        draw_pair(canvas, ship, 4, 0, "{}", SHOOTER_SHIELD);
    if (state->arsenal.frenzy_ticks > 0)
        draw_pair(canvas, ship, 2, 1, "ww", SHOOTER_FIRE);
    if (shooter_is_strafing(state))
        draw_pair(canvas, ship, 3, 1, "~~", SHOOTER_SHOT_2);
}

static void draw_bolt(Canvas *canvas, Vec2 from, Vec2 to)
{
    const Vec2 way = vec_sub(to, from);
    const int steps = (int)(vec_length(way) / CELL_ASPECT) + 1;

    for (int i = 1; i < steps; i += canvas->sparse ? 3 : 1)
        shooter_cell_draw(canvas, vec_add(from, vec_scale(way, (float)i / (float)steps)), 'z',
                          "/_ /", SHOOTER_SHOT_3);
}

static void draw_ring(Canvas *canvas, const ShockRing *ring)
{
    for (int i = 0; i < RING_DOTS; i += canvas->sparse ? 4 : 1)
        shooter_cell_draw(
            canvas, vec_add(ring->center, vec_heading(360 * (float)i / RING_DOTS, ring->radius)),
            '+', "+  +", SHOOTER_SHOT_1);
}

static void draw_discharges(const ShooterState *state, Canvas *canvas)
{
    const ArsenalEffects *shown = &state->effects.arsenal;

    if (state->ticks < shown->rail_until)
        shooter_cells_draw(canvas, shooter_rail_cells(state, shown->rail_start), 'I', "||||",
                           SHOOTER_SHOT_3);
    for (int i = 1; i < shown->lightning_count && state->ticks < shown->lightning_until; i++)
        draw_bolt(canvas, shown->lightning[i - 1], shown->lightning[i]);
    for (int i = 0; i < SHOCK_RINGS_MAX; i++)
        if (state->ticks < shown->rings[i].until)
            draw_ring(canvas, &shown->rings[i]);
}

static void draw_flames(const ShooterState *state, Canvas *canvas)
{
    const bool leans = !canvas->sparse && effects_blink(canvas, state->ticks, FLICKER_TICKS);

    for (const ShooterEnemy *enemy = state->enemies; enemy < state->enemies + state->enemy_slots;
         enemy++)
        if (enemy->on_field && enemy->burning > 0)
            draw_pair(canvas, enemy->position,
                      (int)(enemy->cells.max.x - enemy->cells.min.x) / 2 + 1, 0,
                      leans ? "((" : "))", SHOOTER_FIRE);
}

void shooter_upgrades_draw(const ShooterState *state, Canvas *canvas)
{
    if (!state->arsenal.is_in_use || state->pending_outcome != OUTCOME_PLAYING)
        return;
    draw_discharges(state, canvas);
    draw_flames(state, canvas);
    draw_fittings(state, canvas);
    draw_escorts(state, canvas);
}
