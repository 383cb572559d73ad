/* Hashes the state that the rules depend on. Saves hold the result, so any change here needs a
 * new rules version. */
#include "games/breakout/rules/tick.h"

#include "base/hash.h"

#define HASH_INTS(hash, ...)                                                                       \
    hash_ints(hash, (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

static uint64_t hash_wall(uint64_t hash, const Wall *wall)
{
    for (int slot = 0; slot < WALL_SLOT_COUNT; slot++) {
        const Brick *brick = &wall->bricks[slot];
        if (brick->kind != BRICK_NONE)
            hash = HASH_INTS(hash, slot << 16 | brick->kind << 8 | brick->bonus,
                             brick->loose << 25 | brick->rebuilt << 24 | brick->hits_left << 16 |
                                 brick->fuse_ticks << 8 | brick->heal_ticks);
    }
    for (const RowSlide *slide = wall->slides; slide < wall->slides + ROW_MOTIONS_MAX; slide++)
        if (slide->direction != 0)
            hash = hash_vec(hash_int(hash, slide->shift),
                            (Vec2){(float)slide->direction, slide->pending_columns});
    return HASH_INTS(hash, wall->rebuild_ticks, wall->rebuilds);
}

static uint64_t hash_ball(uint64_t hash, const Ball *ball)
{
    hash = hash_vec(hash_vec(hash, ball->position), ball->heading);
    hash = hash_vec(hash, (Vec2){ball->speed_limit, ball->idle_columns});
    return HASH_INTS(hash, ball->on_paddle, ball->scored);
}

static uint64_t hash_shots(uint64_t hash, const BreakoutShots *shots)
{
    for (int i = 0; i < shots->count; i++)
        hash = hash_vec(hash, shots->positions[i]);
    return HASH_INTS(hash, shots->count, shots->reload_ticks);
}

static uint64_t hash_powers(uint64_t hash, const BreakoutState *state)
{
    const BreakoutPowers *powers = &state->powers;

    for (int i = 0; i < BREAKOUT_UP_COUNT; i++)
        hash = HASH_INTS(hash, powers->build.counts[i], powers->meters[i]);
    for (const Ball *ball = state->balls; ball < state->balls + state->ball_count; ball++)
        hash = HASH_INTS(hash, ball->drills, ball->bounces, ball->target, ball->is_bomb);
    for (int i = 0; i < powers->missile_count; i++)
        hash =
            hash_vec(hash_int(hash, (int)powers->missiles[i].kind), powers->missiles[i].position);
    return HASH_INTS(hash, powers->fresh_breaks, powers->nets, powers->deflector_ticks,
                     powers->core_rest_ticks, state->carry.gear[BREAKOUT_GEAR_COINS]);
}

uint64_t breakout_fingerprint(const BreakoutState *state)
{
    const Paddle *paddle = &state->paddle;
    uint64_t hash = hash_wall(hash_bits(0, state->random.state), &state->wall);

    if (state->clocked_ticks > 0)
        hash = hash_int(hash, state->clocked_ticks);
    if (state->powers.has_any)
        hash = hash_powers(hash, state);
    for (int i = 0; i < state->ball_count; i++)
        hash = hash_ball(hash, &state->balls[i]);
    for (int i = 0; i < state->drop_count; i++)
        hash = hash_vec(hash_int(hash, state->drops[i].bonus), state->drops[i].position);
    for (int bonus = 0; bonus < BONUS_COUNT; bonus++)
        hash = hash_int(hash, state->bonus_ticks[bonus]);
    hash = hash_shots(hash_shots(hash, &state->shots), &state->bolts);
    hash = HASH_INTS(hash, paddle->column, paddle->length, paddle->serve_direction,
                     paddle->still_ticks, paddle->was_idle, paddle->just_pressed,
                     paddle->boost_columns, paddle->has_repeat_delay);
    return HASH_INTS(hash, (int)state->outcome, (int)state->phase, state->phase_ticks, state->ticks,
                     (int)state->difficulty, state->carry.score, state->carry.lives, state->catches,
                     state->streak, state->misses, state->next_cannon, state->assist.stalled_ticks,
                     state->assist.skippable_ticks, state->finale);
}
