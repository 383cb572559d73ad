#include "games/platformer/rules/boss_weakness.h"

#include "games/platformer/level/enemy_types.h"
#include "games/platformer/rules/combat.h"
#include "games/platformer/rules/effects.h"
#include "games/platformer/rules/enemies.h"
#include "games/platformer/rules/tile_effects.h"

/* A saw reaches a boss's crest, which is drawn above its box. */
#define CREST_ROWS 0.6f

static Box mark_box(const PlatformerState *state, const PlatformerLevel *level)
{
    return tile_pos_box(level->boss_marks[state->boss.phase]);
}

static bool rests(const PlatformerState *state, const PlatformerLevel *level)
{
    return platformer_boss_action(state, level) == BOSS_ACTION_REST;
}

bool platformer_boss_is_stompable(const PlatformerState *state, const PlatformerLevel *level)
{
    const BossWeakness weakness = platformer_boss_phase(state, level)->weakness;

    return rests(state, level) &&
           (weakness == WEAKNESS_STOMP ||
            (weakness == WEAKNESS_KEY && state->boss.item_state == BOSS_ITEM_TAKEN));
}

bool platformer_machine_is_off(const PlatformerState *state, const PlatformerLevel *level,
                               BossWeakness machine, Box place)
{
    if (!level->boss_has_phases || !box_overlaps(level->boss_room, place))
        return false;
    for (int phase = 0; phase < BOSS_PHASE_COUNT; phase++)
        if (PLATFORMER_BOSSES[level->boss_type].phases[phase].weakness == machine)
            return phase != state->boss.hits;
    return false;
}

/* The mark shows while the boss winds up for the leap after which it rests. */
static BossCueKind lure_cue(const PlatformerState *state, const PlatformerLevel *level)
{
    const PlatformerBossPhase *phase = platformer_boss_phase(state, level);
    const BossAction *action = &phase->script[state->boss.action];

    if (*action == BOSS_ACTION_REST)
        return phase->weakness == WEAKNESS_PRESS ? CUE_TRIP_PRESS : CUE_NONE;
    if (*action != BOSS_ACTION_WARN)
        return CUE_NONE;
    while (*action == BOSS_ACTION_WARN)
        action++;
    return action[1] == BOSS_ACTION_REST ? CUE_LURE : CUE_NONE;
}

static BossCueKind bomb_cue(const PlatformerState *state, const PlatformerLevel *level)
{
    if (state->boss.item_state == BOSS_ITEM_WAITING)
        return CUE_KICK_BOMB;
    return platformer_boss_action(state, level) == BOSS_ACTION_RISE ? CUE_AWAIT_BOMB : CUE_NONE;
}

static BossCueKind cue_kind(const PlatformerState *state, const PlatformerLevel *level)
{
    if (!boss_is_fighting(&state->boss) || state->boss.flinch_ticks > 0)
        return CUE_NONE;
    if (platformer_boss_is_stompable(state, level))
        return platformer_boss_rest_is_ending(state, level) ? CUE_NONE : CUE_STOMP;
    switch (platformer_boss_phase(state, level)->weakness) {
    case WEAKNESS_STOMP:
        return CUE_NONE;
    case WEAKNESS_KEY:
        return state->boss.item_state == BOSS_ITEM_TAKEN ? CUE_NONE : CUE_TAKE_KEY;
    case WEAKNESS_BOMB:
        return bomb_cue(state, level);
    default:
        return lure_cue(state, level);
    }
}

BossCue platformer_boss_cue(const PlatformerState *state, const PlatformerLevel *level)
{
    const BossCueKind kind = cue_kind(state, level);
    return (BossCue){kind, kind == CUE_STOMP ? boss_box(&state->boss) : mark_box(state, level)};
}

static bool touches_mark(const PlatformerState *state, const PlatformerLevel *level)
{
    return box_overlaps(hero_box(&state->hero), mark_box(state, level));
}

static void tick_key(PlatformerState *state, const PlatformerLevel *level)
{
    PlatformerBoss *boss = &state->boss;

    if (boss->item_state == BOSS_ITEM_TAKEN)
        return;
    boss->item = box_center(mark_box(state, level));
    boss->item_state = touches_mark(state, level) ? BOSS_ITEM_TAKEN : BOSS_ITEM_WAITING;
    if (boss->item_state == BOSS_ITEM_TAKEN)
        platformer_burst(state, boss->item, BURST_KEY_TAKEN);
}

/* A kicked bomb skids to the wind below the boss, and rises. Returns whether it has arrived. */
static bool fly_bomb(PlatformerBoss *boss)
{
    const float step = KICKED_BOMB_SPEED * TICK_SECONDS;

    if (boss->item.x != boss->center.x)
        boss->item.x = approach(boss->item.x, boss->center.x, step);
    else
        boss->item.y = approach(boss->item.y, boss->center.y, step / CELL_ASPECT);
    return boss->item.x == boss->center.x && boss->item.y == boss->center.y;
}

static bool tick_bomb(PlatformerState *state, const PlatformerLevel *level)
{
    PlatformerBoss *boss = &state->boss;

    if (boss->item_state == BOSS_ITEM_TAKEN) {
        boss->progress = 0; /* a kick in the last moment counts too */
        return fly_bomb(boss);
    }
    boss->item_state = rests(state, level) ? BOSS_ITEM_WAITING : BOSS_ITEM_ABSENT;
    if (boss->item_state == BOSS_ITEM_ABSENT)
        return false;

    const float done =
        min_float((float)boss->progress / (BOSS_TOSS_TICKS * BOSS_PROGRESS_PER_TICK), 1);
    const Vec2 way = vec_sub(box_center(mark_box(state, level)), boss->center);
    boss->item = vec_add(boss->center, (Vec2){way.x * done, way.y * done * done});
    if (done == 1 && touches_mark(state, level)) {
        boss->item_state = BOSS_ITEM_TAKEN;
        platformer_burst(state, boss->item, BURST_STOMP);
    }
    return false;
}

static bool is_pressed(const PlatformerState *state, const PlatformerLevel *level)
{
    for (int i = 0; i < state->chaser_count; i++)
        if (platformer_chaser_type(level, i) == CHASER_CRUSHER &&
            state->chasers[i].mode == CHASER_ATTACKING &&
            box_overlaps(platformer_chaser_box(state, level, i), boss_box(&state->boss)))
            return true;
    return false;
}

static bool is_sawn(const PlatformerState *state, const PlatformerLevel *level)
{
    const Box box = box_swept(boss_box(&state->boss), (Vec2){0, -CREST_ROWS});
    const IndexRange near =
        platformer_range_near(level, level->patrollers_before, box.min.x, box.max.x);
    const int time = platformer_enemy_time(state);

    for (int i = near.first; i < near.end; i++)
        if (level->patrollers[i].type == PATROLLER_SAW &&
            box_overlaps(platformer_patroller_pose(&level->patrollers[i], time).box, box))
            return true;
    return false;
}

static bool ride_into_machine(PlatformerState *state, const PlatformerLevel *level,
                              BossWeakness weakness)
{
    PlatformerBoss *boss = &state->boss;
    const TilePos below = tile_pos_at((Vec2){boss->center.x, boss_box(boss).max.y + 0.5f});
    const char floor = level_tile(level, below.column, below.row);

    boss->center.x += platformer_belt_speed(floor) * TICK_SECONDS;
    if (weakness == WEAKNESS_LAVA)
        return floor == TILE_LAVA;
    return weakness == WEAKNESS_PRESS ? is_pressed(state, level) : is_sawn(state, level);
}

bool platformer_boss_weakness_tick(PlatformerState *state, const PlatformerLevel *level)
{
    const BossWeakness weakness = platformer_boss_phase(state, level)->weakness;

    if (weakness == WEAKNESS_BOMB)
        return tick_bomb(state, level);
    if (weakness == WEAKNESS_KEY)
        tick_key(state, level);
    if (weakness == WEAKNESS_KEY || weakness == WEAKNESS_STOMP)
        return platformer_boss_is_stompable(state, level) &&
               platformer_try_stomp(state, boss_box(&state->boss));
    return rests(state, level) && ride_into_machine(state, level, weakness);
}
