#include "games/platformer/rules/threats.h"

#include "games/platformer/level/enemy_types.h"
#include "games/platformer/rules/boss.h"
#include "games/platformer/rules/enemies.h"
#include "games/platformer/rules/projectiles.h"

static void add(Threats *threats, Box area, Threat threat)
{
    if (threats->count < THREATS_MAX && box_overlaps(area, threat.box))
        threats->list[threats->count++] = threat;
}

static void add_patrollers(const PlatformerState *state, const PlatformerLevel *level, Box area,
                           Threats *threats)
{
    const IndexRange near =
        platformer_range_near(level, level->patrollers_before, area.min.x, area.max.x);
    Box box;

    for (int i = near.first; i < near.end; i++)
        if (platformer_find_patroller(state, level, i, area, &box))
            add(threats, area, (Threat){.box = box});
}

static Box chaser_reach(const PlatformerState *state, const PlatformerLevel *level, int index)
{
    const Box box = platformer_chaser_box(state, level, index);
    const ChaserMode mode = state->chasers[index].mode;
    const bool drops = platformer_chaser_type(level, index) == CHASER_CRUSHER &&
                       (mode == CHASER_WARNING || mode == CHASER_ATTACKING);

    return drops ? box_swept(box, (Vec2){0, FIELD_ROWS / 2.0f}) : box;
}

static Box fire_front(const PlatformerState *state, const PlatformerLevel *level)
{
    return (Box){{state->fire_wall_x - TILE_COLUMNS, 0},
                 {state->fire_wall_x - HERO_HURTBOX_SIZE.x / 2, (float)level->rows}};
}

static Threat projectile_threat(const Projectile *shot)
{
    const ProjectileDef *def = &PROJECTILE_DEFS[shot->type];
    return (Threat){.box = box_around(shot->center, def->size),
                    .warning_ticks = def->fixed ? -shot->age : 0};
}

void platformer_find_threats(const PlatformerState *state, const PlatformerLevel *level, Box area,
                             Threats *threats)
{
    threats->count = 0;
    add_patrollers(state, level, area, threats);
    for (int i = 0; i < state->chaser_count; i++)
        add(threats, area, (Threat){.box = chaser_reach(state, level, i)});
    for (const Projectile *shot = state->projectiles;
         shot < state->projectiles + state->projectile_count; shot++)
        if (shot->type != PROJECTILE_COIN)
            add(threats, area, projectile_threat(shot));
    if (level->fire_wall_speed > 0)
        add(threats, area, (Threat){.box = fire_front(state, level)});
    if (state->boss.health > 0 && state->boss.flinch_ticks == 0 &&
        platformer_boss_action(state, level) != BOSS_ACTION_REST)
        add(threats, area, (Threat){.box = boss_box(&state->boss)});
}
