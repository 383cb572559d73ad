#include "games/platformer/rules/boss.h"

#include "games/platformer/rules/combat.h"
#include "games/platformer/rules/effects.h"
#include "games/platformer/rules/projectiles.h"
#include "games/platformer/rules/score.h"

enum { BOMBS_IN_A_PASS = 5, ROCKETS_IN_A_VOLLEY = 2, ROCKS_IN_A_FALL = 3, ROCK_SPACING = 13 };

/* A flying boss spends this fraction of the flight climbing, and as much descending. */
#define CLIMB_FRACTION 0.2f

typedef enum { AIM_NOWHERE, AIM_HERO, AIM_FAR_WALL } Aim;

static const struct {
    int ticks;
    Aim aim;
    float height; /* rows */
} ACTIONS[] = {
    [BOSS_ACTION_WARN] = {55, AIM_NOWHERE, 0},     [BOSS_ACTION_LEAP] = {85, AIM_HERO, 9},
    [BOSS_ACTION_CHARGE] = {125, AIM_FAR_WALL, 0}, [BOSS_ACTION_FLY] = {200, AIM_FAR_WALL, 9},
    [BOSS_ACTION_FIRE] = {270, AIM_NOWHERE, 0},    [BOSS_ACTION_REST] = {300, AIM_NOWHERE, 0},
};

BossAction platformer_boss_action(const PlatformerState *state, const PlatformerLevel *level)
{
    return PLATFORMER_BOSSES[level->boss_type].script[state->boss.action];
}

bool platformer_boss_rest_is_ending(const PlatformerState *state, const PlatformerLevel *level)
{
    return platformer_boss_action(state, level) == BOSS_ACTION_REST &&
           state->boss.total - state->boss.progress <
               BOSS_WAKE_WARNING_TICKS * BOSS_PROGRESS_PER_TICK;
}

static float clamp_to_room(const PlatformerLevel *level, float x)
{
    return clamp_float(x, level->boss_room.min.x + BOSS_SIZE.x / 2,
                       level->boss_room.max.x - BOSS_SIZE.x / 2);
}

static float far_wall_from(const PlatformerLevel *level, float x)
{
    const Box boss_room = level->boss_room;
    return clamp_to_room(level, x > box_center(boss_room).x ? boss_room.min.x : boss_room.max.x);
}

static void begin_action(PlatformerState *state, const PlatformerLevel *level, int index)
{
    PlatformerBoss *boss = &state->boss;

    boss->action = PLATFORMER_BOSSES[level->boss_type].script[index] == BOSS_ACTION_END ? 0 : index;
    const BossAction action = platformer_boss_action(state, level);
    boss->progress = 0;
    boss->total = ACTIONS[action].ticks * BOSS_PROGRESS_PER_TICK;
    boss->facing = state->hero.center.x < boss->center.x ? -1 : 1;
    boss->from_x = boss->to_x = boss->center.x;
    if (ACTIONS[action].aim == AIM_HERO)
        boss->to_x = clamp_to_room(level, state->hero.center.x);
    if (ACTIONS[action].aim == AIM_FAR_WALL)
        boss->to_x = far_wall_from(level, boss->center.x);
}

void platformer_boss_reset(PlatformerState *state, const PlatformerLevel *level)
{
    const PlatformerDifficulty *difficulty = &PLATFORMER_DIFFICULTIES[state->difficulty];
    const int hits = difficulty->boss_recovers ? 0 : state->boss.hits;

    state->boss = (PlatformerBoss){.center = tile_pos_standing(level->boss_home, BOSS_SIZE),
                                   .health = difficulty->boss_health - hits,
                                   .hits = hits};
    begin_action(state, level, 0);
}

static void move(PlatformerBoss *boss, const PlatformerLevel *level, BossAction action)
{
    const float done = min_float((float)boss->progress / (float)boss->total, 1);
    const float lift = action == BOSS_ACTION_FLY
                           ? min_float(min_float(done, 1 - done) / CLIMB_FRACTION, 1)
                           : parabola_height(done);

    boss->center.x = boss->from_x + (boss->to_x - boss->from_x) * done;
    boss->center.y =
        tile_pos_standing(level->boss_home, BOSS_SIZE).y - ACTIONS[action].height * lift;
}

/* Whether one of `count` shots, spread evenly over the action, falls in this tick. */
static bool is_shot_due(const PlatformerBoss *boss, int before, int count)
{
    const int moment = boss->progress * (count + 1) / boss->total;
    return moment <= count && moment > before * (count + 1) / boss->total;
}

static void drop_rocks(PlatformerState *state, const PlatformerLevel *level)
{
    for (int i = 0; i < ROCKS_IN_A_FALL; i++) {
        const float x = state->hero.center.x + (float)((i - 1) * ROCK_SPACING);
        if (x > level->boss_room.min.x + 1 && x < level->boss_room.max.x - 1)
            platformer_projectile_add(state, PROJECTILE_ROCK,
                                      (Vec2){x, level->boss_room.min.y + 0.5f}, 0,
                                      PROJECTILE_WARNING_TICKS / 2);
    }
}

static void attack(PlatformerState *state, const PlatformerLevel *level, BossAction action,
                   int progress_before)
{
    const PlatformerBoss *boss = &state->boss;
    const bool finished = boss->progress >= boss->total;
    const Vec2 foot = {boss->center.x, level->boss_room.max.y - 0.5f};

    if (action == BOSS_ACTION_FLY && is_shot_due(boss, progress_before, BOMBS_IN_A_PASS))
        platformer_projectile_add(state, PROJECTILE_BOMB, boss->center, 0, 0);
    if (action == BOSS_ACTION_FIRE && is_shot_due(boss, progress_before, ROCKETS_IN_A_VOLLEY))
        platformer_projectile_add(state, PROJECTILE_ROCKET, foot, boss->facing, 0);
    if (action == BOSS_ACTION_LEAP && finished) {
        platformer_projectile_add(state, PROJECTILE_SHOCK_WAVE, foot, -1, 0);
        platformer_projectile_add(state, PROJECTILE_SHOCK_WAVE, foot, 1, 0);
    }
    if (action == BOSS_ACTION_CHARGE && finished)
        drop_rocks(state, level);
}

static void take_hit(PlatformerState *state, const PlatformerLevel *level)
{
    PlatformerBoss *boss = &state->boss;

    boss->health--;
    boss->hits++;
    boss->flinch_ticks = BOSS_FLINCH_TICKS;
    if (boss->hits > state->boss_hits_paid) {
        state->boss_hits_paid = boss->hits;
        platformer_earn(state, BOSS_STOMP_POINTS);
    }
    platformer_burst(state, boss->center, BURST_BOSS_STOMP);
    begin_action(state, level, 0);
    boss->to_x = far_wall_from(level, boss->center.x);
    state->projectile_count = 0;
}

/* The boss is knocked back. Otherwise it would recover with the hero still on top of it. */
static void flinch(PlatformerState *state, const PlatformerLevel *level)
{
    PlatformerBoss *boss = &state->boss;

    boss->flinch_ticks--;
    if (boss->health == 0)
        platformer_fireworks(state, boss->center, boss->flinch_ticks);
    else
        boss->center.x = approach(boss->center.x, boss->to_x, BOSS_KNOCKBACK_SPEED * TICK_SECONDS);
    if (boss->flinch_ticks == 0)
        begin_action(state, level, 0);
}

/* The hero must be well inside the room, so that a gate can shut behind. */
static bool has_entered(const Hero *hero, Box boss_room)
{
    const Vec2 margin = {HERO_SIZE.x, 0};
    return box_overlaps((Box){vec_add(boss_room.min, margin), vec_sub(boss_room.max, margin)},
                        hero_box(hero));
}

void platformer_boss_tick(PlatformerState *state, const PlatformerLevel *level)
{
    PlatformerBoss *boss = &state->boss;

    if (boss->flinch_ticks > 0) {
        flinch(state, level);
        return;
    }
    if (boss->health == 0 || !(boss->awake || has_entered(&state->hero, level->boss_room)))
        return;
    boss->awake = state->boss_reached = true;

    const BossAction action = platformer_boss_action(state, level);
    const int before = boss->progress;
    /* Hits do not shorten a rest, so the hero always has time to cross the room. */
    boss->progress += platformer_tempo_percent(state) +
                      (action == BOSS_ACTION_REST ? 0 : boss->hits * BOSS_HASTE_PERCENT);
    move(boss, level, action);
    attack(state, level, action, before);

    const Box box = box_around(boss->center, BOSS_SIZE);
    if (action != BOSS_ACTION_REST)
        platformer_hurt_on_touch(state, box);
    if (action == BOSS_ACTION_REST && platformer_try_stomp(state, box))
        take_hit(state, level);
    else if (boss->progress >= boss->total)
        begin_action(state, level, boss->action + 1);
}
