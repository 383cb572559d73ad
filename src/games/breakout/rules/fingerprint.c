#include "games/breakout/rules/fingerprint.h"

#include "base/hash.h"

#define HASH_INTS(hash, ...)                                                                       \
    hash_ints(hash, (const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

static uint64_t hash_wall(uint64_t hash, const Wall *wall)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const Brick *brick = &wall->bricks[slot];
        if (brick->kind != BRICK_NONE)
            hash = HASH_INTS(hash, slot << 16 | brick->kind << 8 | brick->bonus,
                             brick->hits_left << 16 | brick->fuse_ticks << 8 | brick->heal_ticks);
    }
    for (const Slide *slide = wall->slides; slide < wall->slides + MOTIONS_MAX; slide++)
        if (slide->direction != 0)
            hash = hash_vec(hash_int(hash, slide->shift),
                            (Vec2){(float)slide->direction, slide->owed});
    return HASH_INTS(hash, wall->rebuild_ticks, wall->rebuilds);
}

static uint64_t hash_ball(uint64_t hash, const Ball *ball)
{
    hash = hash_vec(hash_vec(hash, ball->position), ball->heading);
    hash = hash_vec(hash, (Vec2){ball->speed_limit, ball->idle_columns});
    return HASH_INTS(hash, ball->riding, ball->scored);
}

static uint64_t hash_volley(uint64_t hash, const Volley *volley)
{
    for (int i = 0; i < volley->count; i++)
        hash = hash_vec(hash, volley->positions[i]);
    return HASH_INTS(hash, volley->count, volley->reload_ticks);
}

uint64_t breakout_fingerprint(const Breakout *game)
{
    const Paddle *paddle = &game->paddle;
    uint64_t hash = hash_wall(hash_bits(0, game->random.state), &game->wall);

    for (int i = 0; i < game->ball_count; i++)
        hash = hash_ball(hash, &game->balls[i]);
    for (int i = 0; i < game->drop_count; i++)
        hash = hash_vec(hash_int(hash, game->drops[i].bonus), game->drops[i].position);
    for (int bonus = 0; bonus < BONUS_COUNT; bonus++)
        hash = hash_int(hash, game->effect_ticks[bonus]);
    hash = hash_volley(hash_volley(hash, &game->shots), &game->bolts);
    hash = HASH_INTS(hash, paddle->column, paddle->length, paddle->lean, paddle->still_ticks,
                     paddle->resting, paddle->set_off, paddle->spare_steps, paddle->hesitates);
    return HASH_INTS(hash, (int)game->outcome, (int)game->phase, game->phase_ticks, game->ticks,
                     (int)game->difficulty, game->carry.score, game->carry.lives, game->catches,
                     game->streak, game->misses, game->next_cannon, game->help.stalled_ticks,
                     game->help.leave_ticks);
}
