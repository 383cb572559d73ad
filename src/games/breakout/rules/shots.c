#include "games/breakout/rules/shots.h"

#include "games/breakout/rules/bricks.h"
#include "games/breakout/rules/missiles.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/wall.h"

static void add_shot(BreakoutShots *shots, Vec2 position)
{
    if (shots->count < BREAKOUT_SHOTS_MAX)
        shots->positions[shots->count++] = position;
}

static void remove_shot(BreakoutShots *shots, int index)
{
    shots->positions[index] = shots->positions[--shots->count];
}

static int cannon_reload_ticks(const BreakoutState *state, const BreakoutLevel *level)
{
    const float factor = breakout_difficulty(state->difficulty).reload_factor;
    return (int)(level->reload_seconds * factor * TICKS_PER_SECOND);
}

void breakout_shots_reset(BreakoutState *state, const BreakoutLevel *level)
{
    state->shots = (BreakoutShots){0};
    state->bolts = (BreakoutShots){.reload_ticks = cannon_reload_ticks(state, level)};
    state->next_cannon = WALL_NO_SLOT;
    state->powers.missile_count = 0;
}

/* The gun fires automatically, because a second key would stop the held key's auto-repeat. */
static void fire_gun(BreakoutState *state)
{
    const float x = breakout_paddle_x(&state->paddle);
    const float reach = breakout_paddle_end_offset(&state->paddle);

    if (!breakout_has_gun(state) || --state->shots.reload_ticks > 0)
        return;
    state->shots.reload_ticks = PADDLE_GUN_RELOAD_TICKS;
    add_shot(&state->shots, (Vec2){x - reach, PADDLE_ROW});
    add_shot(&state->shots, (Vec2){x + reach, PADDLE_ROW});
}

/* A shot rises by less than a row in a tick, so it visits every cell on its way. */
static void move_shots(BreakoutState *state, const BreakoutLevel *level)
{
    for (int i = state->shots.count - 1; i >= 0; i--) {
        Vec2 *shot = &state->shots.positions[i];
        shot->y -= PADDLE_SHOT_ROWS_PER_SECOND * TICK_SECONDS;

        const int slot =
            breakout_wall_brick_at(&state->wall, level, cell_of(shot->x), cell_of(shot->y));
        if (slot != WALL_NO_SLOT)
            breakout_bricks_hit(state, level, slot, BRICK_HIT_NORMAL);
        if (slot != WALL_NO_SLOT || shot->y < 0)
            remove_shot(&state->shots, i);
    }
}

static void begin_finale(BreakoutState *state, const BreakoutLevel *level)
{
    if (state->finale || state->wall.remaining.bricks > level->finale_bricks ||
        breakout_wall_is_collapsing(&state->wall))
        return;
    state->finale = true;
    breakout_notify(state, BREAKOUT_NOTICE_FINALE, 0);
}

void breakout_shots_tick_gun(BreakoutState *state, const BreakoutLevel *level)
{
    begin_finale(state, level);
    fire_gun(state);
    move_shots(state, level);
}

static bool is_cannon(const BreakoutState *state, int slot)
{
    return slot != WALL_NO_SLOT &&
           breakout_brick_flags(&state->wall.bricks[slot]) & BRICK_FLAG_CANNON;
}

static int pick_cannon(BreakoutState *state)
{
    int skipped = random_int(&state->random, 0, state->wall.remaining.cannons - 1);
    for (int slot = 0; slot < WALL_SLOT_COUNT; slot++)
        if (is_cannon(state, slot) && skipped-- == 0)
            return slot;
    return WALL_NO_SLOT;
}

/* Cannons fire one at a time. The next is chosen early, so that it can be shown as a warning. */
static void fire_cannons(BreakoutState *state, const BreakoutLevel *level)
{
    if (state->wall.remaining.cannons == 0 || state->phase != BREAKOUT_PHASE_RALLY)
        return;
    if (--state->bolts.reload_ticks <= CANNON_WARNING_TICKS && state->next_cannon == WALL_NO_SLOT)
        state->next_cannon = pick_cannon(state);
    if (state->bolts.reload_ticks > 0)
        return;

    if (is_cannon(state, state->next_cannon))
        add_shot(&state->bolts,
                 vec_add(breakout_wall_center(&state->wall, level, state->next_cannon),
                         (Vec2){0.5f, 0.5f}));
    state->bolts.reload_ticks = cannon_reload_ticks(state, level);
    state->next_cannon = WALL_NO_SLOT;
}

/* Shortens the paddle. Returns true if it was already at its shortest, which destroys it. */
static bool burn_paddle(BreakoutState *state)
{
    if (state->paddle.length == PADDLE_MIN_LENGTH)
        return true;
    breakout_paddle_resize(&state->paddle, -1);
    state->paddle.flash_ticks = PADDLE_FLASH_TICKS;
    state->streak = 0;
    state->hits_taken++;

    const bool critical = state->paddle.length == PADDLE_MIN_LENGTH;
    breakout_notify(state,
                    critical ? BREAKOUT_NOTICE_PADDLE_CRITICAL : BREAKOUT_NOTICE_PADDLE_BURNT, 0);
    return false;
}

static void deflect(BreakoutState *state, const BreakoutLevel *level, Vec2 bolt)
{
    state->powers.deflector_ticks =
        DEFLECTOR_RECHARGE_TICKS / breakout_taken(state, BREAKOUT_UP_DEFLECTOR);
    breakout_missile_aim(state, level, BREAKOUT_MISSILE_ROCKET, bolt);
}

static bool move_bolts(BreakoutState *state, const BreakoutLevel *level)
{
    bool destroyed = false;

    for (int i = state->bolts.count - 1; i >= 0; i--) {
        Vec2 *bolt = &state->bolts.positions[i];
        bolt->y += CANNON_BOLT_ROWS_PER_SECOND * TICK_SECONDS;

        const bool hits = breakout_paddle_touches(state, box_around(*bolt, CANNON_BOLT_SIZE));
        if (hits && breakout_deflector_is_up(state))
            deflect(state, level, *bolt);
        else if (hits)
            destroyed |= burn_paddle(state);
        if (hits || bolt->y >= FIELD_ROWS)
            remove_shot(&state->bolts, i);
    }
    return destroyed;
}

bool breakout_shots_tick_cannons(BreakoutState *state, const BreakoutLevel *level)
{
    fire_cannons(state, level);
    return move_bolts(state, level);
}
