#include "games/platformer/rules/fire_wall.h"

#include "games/platformer/rules/combat.h"

void platformer_fire_wall_reset(PlatformerState *state)
{
    state->fire_wall_x = state->hero.center.x - FIRE_WALL_LAG / 2;
}

void platformer_fire_wall_tick(PlatformerState *state, const PlatformerLevel *level)
{
    if (level->fire_wall_speed == 0)
        return;
    if (state->life_ticks > FIRE_WALL_DELAY_TICKS)
        state->fire_wall_x += level->fire_wall_speed * platformer_tempo(state) * TICK_SECONDS;
    state->fire_wall_x = max_float(state->fire_wall_x, state->hero.center.x - FIRE_WALL_LAG);
    if (state->hero.center.x < state->fire_wall_x)
        platformer_kill_hero(state);
}
