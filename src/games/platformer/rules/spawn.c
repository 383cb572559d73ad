#include "games/platformer/rules/spawn.h"

#include <string.h>

#include "games/platformer/rules/boss.h"
#include "games/platformer/rules/camera.h"
#include "games/platformer/rules/effects.h"
#include "games/platformer/rules/enemies.h"
#include "games/platformer/rules/fire_wall.h"
#include "games/platformer/rules/items.h"
#include "games/platformer/rules/projectiles.h"
#include "games/platformer/rules/score.h"

enum { RULES_STREAM, DECORATION_STREAM };

static void place_hero(PlatformerState *state, Vec2 center)
{
    state->hero = (Hero){.center = center, .stance = STANCE_AIR, .facing = 1};
    state->perks.boomerang_ticks = 0;
    platformer_camera_reset(state);
    platformer_enter_phase(state, PLATFORMER_PLAYING);
}

/* Tiles that were taken, broken or opened stay that way. Enemies come back, because some of them
 * are stepping stones. */
static void begin_life(PlatformerState *state, const PlatformerLevel *level)
{
    place_hero(state, tile_pos_standing(state->checkpoint, HERO_SIZE));
    state->hero.coyote_ticks = 1;
    state->life_ticks = 0;
    platformer_fire_wall_reset(state);
    memset(state->stomped_patrollers, 0, sizeof state->stomped_patrollers);
    platformer_chasers_reset(state, level);
    platformer_projectiles_reset(state);
    if (level->base.has_boss)
        platformer_boss_reset(state, level);
}

/* A level's own number is for normal, and the other difficulties keep their share of it. */
static int first_lives(const PlatformerLevel *level, Difficulty difficulty)
{
    const int usual = PLATFORMER_DIFFICULTIES[difficulty].lives;
    const int normal = PLATFORMER_DIFFICULTIES[DIFFICULTY_NORMAL].lives;

    return level->lives == 0 ? usual : (usual * level->lives + normal - 1) / normal;
}

void platformer_start(PlatformerState *state, const PlatformerLevel *level, const Start *start)
{
    Carry *carry = &state->carry;

    *carry = start->carry;
    carry->gear[PLATFORMER_GEAR_COINS] %= platformer_coins_per_life(level);
    if (level->base.survival)
        carry->lives = 1;
    else if (carry->lives == 0)
        carry->lives = first_lives(level, start->difficulty);
    state->free_lives = start_has_free_lives(start, &level->base);
    state->perks = platformer_perks_new(&start->build);
    state->difficulty = start->difficulty;
    state->random = random_seeded(start->seed, RULES_STREAM);
    state->particles.random = random_seeded(start->seed, DECORATION_STREAM);
    state->gems_left = level->gem_count;
    state->boss_reached = start->at_boss && level->base.has_boss;
    state->checkpoint = state->boss_reached ? level->boss_checkpoint : level->start;
    state->checkpoint_number = level->slots[state->checkpoint.column][state->checkpoint.row];
    begin_life(state, level);
}

void platformer_respawn(PlatformerState *state, const PlatformerLevel *level)
{
    /* A death that is free or chosen must not be a short cut home with a key, or past an enemy. */
    const bool may_be_meant = state->free_lives || state->gave_up;

    if (may_be_meant)
        platformer_return_keys(state, level);
    if (state->perks.phoenix_rising) {
        state->perks.phoenix_rising = false;
        state->checkpoint = level->start;
        state->checkpoint_number = 0;
        platformer_burst(state, box_center(tile_pos_box(level->start)), BURST_REBORN);
    }
    begin_life(state, level);
    state->hero.shield_ticks = may_be_meant ? QUICK_DYING_TICKS : HERO_SHIELD_TICKS;
    state->gave_up = false;
}

void platformer_leave_pipe(PlatformerState *state, const PlatformerLevel *level)
{
    place_hero(state, platformer_pipe_entrance(platformer_pipe_other_end(level, state->pipe)));
    state->hero.just_out_of_pipe = true;
    /* Otherwise a hero who went back and forth could outlast any arena. */
    if (level->base.survival && state->clock < state->next_pipe_shield)
        return;
    state->hero.shield_ticks = HERO_SHIELD_TICKS;
    state->next_pipe_shield = state->clock + PIPE_RECHARGE_TICKS;
}
