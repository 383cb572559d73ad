#include "games/breakout/rules/arcs.h"

#include "games/breakout/rules/bricks.h"
#include "games/breakout/rules/wall.h"

typedef struct {
    Vec2 origin;
    int slot;
    float columns;
} Arc;

/* Longer than any arc. It puts a brick behind all others. */
#define LAST_RESORT_COLUMNS (2.0f * FIELD_COLUMNS)

bool breakout_balls_are_charged(const BreakoutState *state, const BreakoutLevel *level)
{
    return level->arcs && state->phase == BREAKOUT_PHASE_RALLY &&
           state->assist.stalled_ticks >= ARC_CHARGED_TICKS;
}

/* A rebuilt brick would only come back. */
static bool is_target(const Brick *brick)
{
    return breakout_brick_must_break(brick->kind) && !brick->rebuilt;
}

static bool is_obstructed(const Wall *wall, const BreakoutLevel *level, Vec2 from, Vec2 to)
{
    const Vec2 way = vec_sub(to, from);
    const int steps = (int)vec_length(way);

    for (int i = 1; i < steps; i++) {
        const Vec2 at = vec_add(from, vec_scale(way, (float)i / (float)steps));
        const int slot = breakout_wall_brick_at(wall, level, cell_of(at.x), cell_of(at.y));
        if (slot != WALL_NO_SLOT && !breakout_brick_must_break(wall->bricks[slot].kind))
            return true;
    }
    return false;
}

/* Cores and what lies behind steel, rock or gates are left to the player for as long as can be. */
static void consider_brick(const Wall *wall, const BreakoutLevel *level, Vec2 origin, int slot,
                           Arc *shortest)
{
    const Vec2 center = breakout_wall_center(wall, level, slot);
    float columns = vec_length(vec_sub(center, origin));

    if (wall->bricks[slot].kind == BRICK_CORE)
        columns += 2 * LAST_RESORT_COLUMNS;
    else if (columns < shortest->columns && is_obstructed(wall, level, origin, center))
        columns += LAST_RESORT_COLUMNS;
    if (columns < shortest->columns)
        *shortest = (Arc){origin, slot, columns};
}

void breakout_arcs_tick(BreakoutState *state, const BreakoutLevel *level)
{
    const bool is_overdue = ++state->assist.stalled_ticks >= ARC_OVERDUE_TICKS;
    Arc arc = {.slot = WALL_NO_SLOT, .columns = is_overdue ? HUGE_VALF : ARC_REACH_COLUMNS};

    if (!breakout_balls_are_charged(state, level))
        return;
    for (int slot = 0; slot < WALL_SLOT_COUNT; slot++)
        if (is_target(&state->wall.bricks[slot]))
            for (int i = 0; i < state->ball_count; i++)
                consider_brick(&state->wall, level, state->balls[i].position, slot, &arc);
    if (arc.slot == WALL_NO_SLOT)
        return;
    state->assist.stalled_ticks = 0;
    breakout_bricks_strike(state, level, arc.slot, arc.origin);
}
