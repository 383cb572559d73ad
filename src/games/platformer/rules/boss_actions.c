#include "games/platformer/rules/boss_actions.h"

#include "games/platformer/rules/projectiles.h"
#include "games/platformer/rules/terrain.h"

enum { BOMBS_IN_A_PASS = 5, ROCKETS_IN_A_VOLLEY = 2, BOLTS_IN_A_STORM = 4, ROCKS_IN_A_FALL = 3 };
enum { ROCK_SPACING = 13, BOMB_SPACING = 10 }; /* in columns */

/* A quick climb or descent takes this fraction of its action. */
#define CLIMB_FRACTION 0.2f
#define APPROACH_FRACTION 0.6f /* of a fall */
#define MUZZLE_COLUMNS 5.0f
#define BURIED_ROWS 3.0f

typedef enum {
    AIM_NOWHERE,
    AIM_HERO,
    AIM_FAR_WALL,
    AIM_MARK,
    AIM_PIPE,
    AIM_BELOW_HERO,
    AIM_SURFACE,
    AIM_FAR_SKY,
    AIM_HOME_SKY
} Aim;

/* How the height changes along the way. */
typedef enum {
    CURVE_ARC,
    CURVE_PLATEAU, /* quickly up, level, and quickly down */
    CURVE_EARLY,   /* quickly to the new height, then level */
    CURVE_FALL,    /* to above the place, and then down */
} Curve;

static const struct {
    int ticks;
    Aim aim;
    Curve curve;
    float height; /* rows */
    bool marks_floor, makes_waves;
} ACTIONS[BOSS_ACTION_COUNT] = {
    [BOSS_ACTION_WARN] = {55, AIM_NOWHERE, CURVE_ARC, 0, false, false},
    [BOSS_ACTION_LEAP] = {85, AIM_HERO, CURVE_ARC, 9, true, true},
    [BOSS_ACTION_CHARGE] = {125, AIM_FAR_WALL, CURVE_ARC, 0, false, false},
    [BOSS_ACTION_FLY] = {200, AIM_FAR_WALL, CURVE_PLATEAU, 9, true, false},
    [BOSS_ACTION_FIRE] = {270, AIM_NOWHERE, CURVE_ARC, 0, false, false},
    [BOSS_ACTION_PERCH] = {75, AIM_MARK, CURVE_ARC, 6, true, false},
    [BOSS_ACTION_PIPE] = {85, AIM_PIPE, CURVE_ARC, 9, true, false},
    [BOSS_ACTION_DROP] = {80, AIM_HERO, CURVE_FALL, 0, true, false},
    [BOSS_ACTION_BURROW] = {95, AIM_BELOW_HERO, CURVE_EARLY, 0, true, false},
    [BOSS_ACTION_ERUPT] = {90, AIM_SURFACE, CURVE_ARC, 11, true, false},
    [BOSS_ACTION_SOAR] = {170, AIM_FAR_SKY, CURVE_EARLY, 0, false, false},
    [BOSS_ACTION_DIVE] = {115, AIM_HERO, CURVE_FALL, 0, true, true},
    [BOSS_ACTION_RISE] = {70, AIM_HOME_SKY, CURVE_EARLY, 0, false, false},
    [BOSS_ACTION_STORM] = {320, AIM_NOWHERE, CURVE_ARC, 0, false, false},
};

static Vec2 home_of(const PlatformerLevel *level)
{
    return tile_pos_standing(level->boss_home, BOSS_SIZE);
}

static float sky_y(const PlatformerLevel *level)
{
    return level->boss_room.min.y + BOSS_SKY_ROWS;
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

/* A boss with phases follows the hero onto a ledge. */
static Vec2 floor_under_hero(const PlatformerState *state, const PlatformerLevel *level)
{
    TilePos pos = hero_tile_pos(&state->hero);

    while (pos.row < level->boss_home.row &&
           tile_def(platformer_current_tile(state, level, (TilePos){pos.column, pos.row + 1}))
                   ->solidity == SOLIDITY_NONE)
        pos.row++;
    if (!level->boss_has_phases || pos.row > level->boss_home.row)
        pos.row = level->boss_home.row;
    return (Vec2){clamp_to_room(level, state->hero.center.x), tile_pos_standing(pos, BOSS_SIZE).y};
}

/* Deep in the room's mouth that opens up, or hanging from the one that opens down. Without such a
 * mouth, the boss's home. */
static Vec2 inside_pipe(const PlatformerLevel *level, bool opens_up)
{
    const float depth = BURIED_ROWS / 2 + HERO_SIZE.y / 2;

    for (int i = 0; i < 2 * PIPES_MAX; i++) {
        const PipeMouth *mouth = &level->mouths[i / 2][i % 2];
        const Vec2 entrance = platformer_pipe_entrance(mouth);
        if (mouth->width > 0 && mouth->opens_up == opens_up &&
            entrance.x == clamp_to_room(level, entrance.x))
            return (Vec2){entrance.x, entrance.y + (opens_up ? depth : -BOSS_SIZE.y / 2)};
    }
    return home_of(level);
}

static Vec2 destination(const PlatformerState *state, const PlatformerLevel *level, Aim aim)
{
    const Vec2 at = state->boss.center;
    const Vec2 home = home_of(level);

    switch (aim) {
    case AIM_HERO:
        return floor_under_hero(state, level);
    case AIM_FAR_WALL:
        return (Vec2){far_wall_from(level, at.x), home.y};
    case AIM_MARK:
        return tile_pos_standing(level->boss_marks[state->boss.phase], BOSS_SIZE);
    case AIM_PIPE:
        return inside_pipe(level, true);
    case AIM_BELOW_HERO:
        return (Vec2){clamp_to_room(level, state->hero.center.x), home.y + BURIED_ROWS};
    case AIM_SURFACE:
        return (Vec2){at.x, home.y};
    case AIM_FAR_SKY:
        return (Vec2){far_wall_from(level, at.x), sky_y(level)};
    case AIM_HOME_SKY:
        return (Vec2){home.x, sky_y(level)};
    default:
        return at;
    }
}

void platformer_boss_begin_action(PlatformerState *state, const PlatformerLevel *level, int index)
{
    const PlatformerBossPhase *phase = platformer_boss_phase(state, level);
    PlatformerBoss *boss = &state->boss;

    boss->action = phase->script[index] == BOSS_ACTION_END ? 0 : index;
    const BossAction action = phase->script[boss->action];
    boss->progress = 0;
    boss->total = (action == BOSS_ACTION_REST ? phase->rest_ticks : ACTIONS[action].ticks) *
                  BOSS_PROGRESS_PER_TICK;
    boss->facing = state->hero.center.x < boss->center.x ? -1 : 1;
    boss->aim_x = state->hero.center.x;
    boss->from = boss->center;
    boss->to = destination(state, level, ACTIONS[action].aim);
}

Vec2 platformer_boss_retreat(const PlatformerState *state, const PlatformerLevel *level)
{
    const bool soars = platformer_boss_phase(state, level)->weakness == WEAKNESS_BOMB;
    return destination(state, level, soars ? AIM_FAR_SKY : AIM_FAR_WALL);
}

bool platformer_boss_landing(const PlatformerState *state, const PlatformerLevel *level,
                             Vec2 *center)
{
    *center = (Vec2){state->boss.to.x, min_float(state->boss.to.y, home_of(level).y)};
    return ACTIONS[platformer_boss_action(state, level)].marks_floor;
}

static void move(PlatformerBoss *boss, BossAction action)
{
    const Curve curve = ACTIONS[action].curve;
    const float done = min_float((float)boss->progress / (float)boss->total, 1);
    const float lift = curve == CURVE_PLATEAU
                           ? min_float(min_float(done, 1 - done) / CLIMB_FRACTION, 1)
                           : parabola_height(done);
    const float climbed = curve == CURVE_EARLY  ? min_float(done / CLIMB_FRACTION, 1)
                          : curve == CURVE_FALL ? done * done * done
                                                : done;
    const float crossed = curve == CURVE_FALL ? min_float(done / APPROACH_FRACTION, 1) : done;

    boss->center.x = boss->from.x + (boss->to.x - boss->from.x) * crossed;
    boss->center.y =
        boss->from.y + (boss->to.y - boss->from.y) * climbed - ACTIONS[action].height * lift;
}

/* Whether one of `count` shots, spread evenly over the action, falls in this tick. */
static bool is_shot_due(const PlatformerBoss *boss, const PlatformerBoss *before, int count)
{
    const int moment = boss->progress * (count + 1) / boss->total;
    return moment <= count && moment > before->progress * (count + 1) / boss->total;
}

/* The bombs of a soaring boss are evenly spaced, and one falls where the hero was. */
static bool passes_bomb_spot(const PlatformerBoss *boss, const PlatformerBoss *before)
{
    return boss->center.y == before->center.y &&
           cell_of((boss->center.x - boss->aim_x) / BOMB_SPACING) !=
               cell_of((before->center.x - boss->aim_x) / BOMB_SPACING);
}

static void drop_rocks(PlatformerState *state, const PlatformerLevel *level)
{
    /* A room with marks may have ledges close under its roof. */
    const int warning_ticks = PROJECTILE_WARNING_TICKS / (level->boss_has_phases ? 1 : 2);

    for (int i = 0; i < ROCKS_IN_A_FALL; i++) {
        const float x = state->hero.center.x + (float)((i - 1) * ROCK_SPACING);
        if (x > level->boss_room.min.x + 1 && x < level->boss_room.max.x - 1)
            platformer_projectile_add(state, PROJECTILE_ROCK,
                                      (Vec2){x, level->boss_room.min.y + 0.5f}, 0, warning_ticks);
    }
}

static Vec2 foot_of(const PlatformerBoss *boss, const PlatformerLevel *level)
{
    return (Vec2){boss->center.x, level->boss_room.max.y - 0.5f};
}

/* A boss with phases shows each rocket at its muzzle before it flies. */
static void fire_rocket(PlatformerState *state, const PlatformerLevel *level)
{
    const PlatformerBoss *boss = &state->boss;
    const bool warns = level->boss_has_phases;
    const Vec2 muzzle = {warns ? (float)boss->facing * MUZZLE_COLUMNS : 0, 0};

    platformer_projectile_add(state, PROJECTILE_ROCKET, vec_add(foot_of(boss, level), muzzle),
                              boss->facing, warns ? PROJECTILE_WARNING_TICKS : 0);
}

static void attack(PlatformerState *state, const PlatformerLevel *level, BossAction action,
                   const PlatformerBoss *before)
{
    const PlatformerBoss *boss = &state->boss;

    if ((action == BOSS_ACTION_FLY && is_shot_due(boss, before, BOMBS_IN_A_PASS)) ||
        (action == BOSS_ACTION_SOAR && passes_bomb_spot(boss, before)))
        platformer_projectile_add(state, PROJECTILE_BOMB, boss->center, 0, 0);
    if (action == BOSS_ACTION_FIRE && is_shot_due(boss, before, ROCKETS_IN_A_VOLLEY))
        fire_rocket(state, level);
    if (action == BOSS_ACTION_STORM && is_shot_due(boss, before, BOLTS_IN_A_STORM))
        platformer_projectile_add(state, PROJECTILE_LIGHTNING,
                                  (Vec2){state->hero.center.x, box_center(level->boss_room).y}, 0,
                                  LIGHTNING_WARNING_TICKS);
}

static void finish(PlatformerState *state, const PlatformerLevel *level, BossAction action)
{
    PlatformerBoss *boss = &state->boss;
    const bool on_floor = boss->to.y == home_of(level).y;

    if (ACTIONS[action].makes_waves && on_floor)
        for (int way = -1; way <= 1; way += 2)
            platformer_projectile_add(state, PROJECTILE_SHOCK_WAVE, foot_of(boss, level), way, 0);
    if (action == BOSS_ACTION_CHARGE || action == BOSS_ACTION_BURROW)
        drop_rocks(state, level);
    if (action == BOSS_ACTION_PIPE)
        boss->center = inside_pipe(level, false);
}

void platformer_boss_act(PlatformerState *state, const PlatformerLevel *level, int progress)
{
    const BossAction action = platformer_boss_action(state, level);
    const PlatformerBoss before = state->boss;

    state->boss.progress += progress;
    if (ACTIONS[action].aim != AIM_NOWHERE)
        move(&state->boss, action);
    attack(state, level, action, &before);
    if (state->boss.progress >= state->boss.total)
        finish(state, level, action);
}
