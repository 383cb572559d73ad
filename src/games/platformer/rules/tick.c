#include "games/platformer/rules/tick.h"

#include "games/platformer/rules/boss.h"
#include "games/platformer/rules/camera.h"
#include "games/platformer/rules/combat.h"
#include "games/platformer/rules/effects.h"
#include "games/platformer/rules/enemies.h"
#include "games/platformer/rules/fire_wall.h"
#include "games/platformer/rules/hero.h"
#include "games/platformer/rules/perk_weapons.h"
#include "games/platformer/rules/projectiles.h"
#include "games/platformer/rules/score.h"
#include "games/platformer/rules/spawn.h"
#include "games/platformer/rules/terrain.h"
#include "games/platformer/rules/tile_effects.h"

static void tick_playing(PlatformerState *state, const PlatformerLevel *level, Input input)
{
    const Hero before = state->hero;

    state->clock++;
    state->life_ticks++;
    platformer_score_survival(state, level);
    platformer_crumbles_tick(state, level);
    platformer_hero_tick(state, level, input);
    platformer_touch_tiles(state, level);
    if (state->perks.any)
        platformer_perks_attack(state, level, &before);
    platformer_patrollers_tick(state, level);
    platformer_chasers_tick(state, level);
    platformer_boss_tick(state, level);
    platformer_projectiles_tick(state, level);
    platformer_fire_wall_tick(state, level);
    platformer_camera_follow(state, level, cell_of(before.center.x));
    platformer_try_enter_pipe(state, level, input.y);
}

static void finish(PlatformerState *state, Outcome outcome)
{
    state->outcome = outcome;
    platformer_enter_phase(state, PLATFORMER_OVER);
}

static void tick_in_pipe(PlatformerState *state, const PlatformerLevel *level)
{
    if (state->phase_ticks >= PIPE_TICKS)
        platformer_leave_pipe(state, level);
}

static void tick_dying(PlatformerState *state, const PlatformerLevel *level)
{
    if (state->phase_ticks < platformer_dying_ticks(state))
        return;
    if (state->carry.lives == 0)
        finish(state, OUTCOME_LOST);
    else
        platformer_respawn(state, level);
}

static void tick_celebrating(PlatformerState *state)
{
    platformer_fireworks(state, vec_sub(state->hero.center, (Vec2){0, FIREWORK_ROWS}),
                         state->phase_ticks - 1);
    if (state->phase_ticks == EXIT_FANFARE_TICKS)
        finish(state, OUTCOME_WON);
}

static void give_up(PlatformerState *state)
{
    if (state->phase != PLATFORMER_PLAYING && state->phase != PLATFORMER_IN_PIPE)
        return;
    state->gave_up = true;
    platformer_enter_phase(state, PLATFORMER_PLAYING);
    platformer_kill_hero(state);
}

/* The clock runs through a free death, so that it costs time at least. */
static void keep_time(PlatformerState *state)
{
    if (state->phase == PLATFORMER_DYING && state->free_lives)
        state->clock++;
    else if (state->phase != PLATFORMER_PLAYING)
        state->untimed_ticks++;
}

void platformer_tick(PlatformerState *state, const PlatformerLevel *level, Input input)
{
    if (input.give_up)
        give_up(state);
    state->phase_ticks++;
    keep_time(state);
    platformer_effects_tick(state);
    if (state->phase == PLATFORMER_PLAYING)
        tick_playing(state, level, input);
    else if (state->phase == PLATFORMER_IN_PIPE)
        tick_in_pipe(state, level);
    else if (state->phase == PLATFORMER_DYING)
        tick_dying(state, level);
    else if (state->phase == PLATFORMER_CELEBRATING)
        tick_celebrating(state);
}
