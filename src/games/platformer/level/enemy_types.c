#include "games/platformer/level/enemy_types.h"

#include "games/platformer/level/tuning.h"

enum { HOP_TICKS = 80, HOP_REST_TICKS = 36, WAVE_TICKS = 120, FLAP_TICKS = 20 };

/* A periodic enemy is this many ticks behind the one a column to its left, so a row of them moves
 * in a wave. */
enum { STAGGER_TICKS = 20 };

/* clang-format off */
const PatrollerDef PATROLLER_DEFS[PATROLLER_TYPE_COUNT] = {
    [PATROLLER_BEETLE] = {'b', PATROL_WALK, {3.4f, 1},
        .heading = {1, 0}, .reach = 5, .speed = 6, .stompable = true},
    [PATROLLER_URCHIN] = {'s', PATROL_WALK, {3, 1.1f},
        .heading = {1, 0}, .reach = 4, .speed = 5},
    [PATROLLER_FROG] = {'f', PATROL_HOP, {3, 1.2f},
        .heading = {1, 0}, .reach = 4, .speed = 6, .amplitude = 4, .stompable = true},
    [PATROLLER_BAT] = {'a', PATROL_FLY, {3.4f, 1},
        .heading = {1, 0}, .reach = 3, .speed = 7, .amplitude = 1, .stompable = true},
    [PATROLLER_SNAPPER] = {'n', PATROL_PEEK, {2.4f, 2},
        .heading = {0, -1}, .reach = 2, .speed = 8, .period_ticks = 110},
    [PATROLLER_EMBER] = {'e', PATROL_LEAP, {2, 1},
        .heading = {0, -1}, .reach = 8, .speed = 12, .period_ticks = 160},
    [PATROLLER_ROCKET_LEFT] = {TILE_LAUNCHER_LEFT, PATROL_SHOT, {2.6f, 0.7f},
        .heading = {-1, 0}, .reach = 16, .speed = ROCKET_SPEED, .period_ticks = 180},
    [PATROLLER_ROCKET_RIGHT] = {TILE_LAUNCHER_RIGHT, PATROL_SHOT, {2.6f, 0.7f},
        .heading = {1, 0}, .reach = 16, .speed = ROCKET_SPEED, .period_ticks = 180},
    [PATROLLER_BOMB] = {TILE_DROPPER, PATROL_SHOT, {2.4f, 0.9f},
        .heading = {0, 1}, .reach = 20, .speed = BOMB_FALL_SPEED * CELL_ASPECT, .period_ticks = 96},
    [PATROLLER_SAW] = {TILE_SAW_HUB, PATROL_ORBIT, {2.4f, 1},
        .speed = 1, .period_ticks = 150, .amplitude = 3.5f},
};
/* clang-format on */

int platformer_patroller_type(char tile)
{
    for (int i = 0; i < PATROLLER_TYPE_COUNT; i++)
        if (PATROLLER_DEFS[i].tile == tile)
            return i;
    return -1;
}

static bool may_enter(const PlatformerLevel *level, const PatrollerDef *def, TilePos pos)
{
    const char tile = level_tile(level, pos.column, pos.row);
    const Solidity solidity = tile_def(tile)->solidity;

    if (def->movement == PATROL_SHOT && def->heading.row > 0)
        return solidity == SOLIDITY_NONE && pos.row < level->rows;
    if (def->movement != PATROL_WALK && def->movement != PATROL_HOP)
        return solidity != SOLIDITY_FULL;
    return solidity != SOLIDITY_FULL && !(tile_def(tile)->flags & TILE_FLAG_HURTS) &&
           platformer_initial_solidity(level, pos.column, pos.row + 1) != SOLIDITY_NONE;
}

/* Where a patroller must turn back, going along its heading (1) or against it (-1). */
static Vec2 turning_point(const PlatformerLevel *level, const PatrollerDef *def, TilePos pos,
                          int direction)
{
    for (int i = 0; i < def->reach; i++) {
        const TilePos next = {pos.column + direction * def->heading.column,
                              pos.row + direction * def->heading.row};
        if (!may_enter(level, def, next))
            break;
        pos = next;
    }
    return tile_pos_standing(pos, def->size);
}

/* The patroller starts at its tile and heads left, toward the approaching hero. */
static PatrolRoute sideways_route(const PlatformerLevel *level, const PatrollerDef *def,
                                  TilePos home)
{
    const Vec2 right = turning_point(level, def, home, 1);
    PatrolRoute route = patrol_route_new(right, turning_point(level, def, home, -1), def->speed, 0);

    route.phase =
        (int)((right.x - tile_pos_standing(home, def->size).x) / def->speed * TICKS_PER_SECOND);
    return route;
}

static PatrolRoute peek_route(const PlatformerLevel *level, const PatrollerDef *def, TilePos home)
{
    Vec2 out = tile_pos_standing(home, def->size);

    /* Centre it on a pipe that is two tiles wide. */
    const char below = level_tile(level, home.column, home.row + 1);
    if (below != TILE_GROUND && level_tile(level, home.column + 1, home.row + 1) == below)
        out.x += TILE_COLUMNS / 2.0f;
    const Vec2 hidden = {out.x, out.y + (float)def->reach};
    return patrol_route_new(hidden, out, def->speed, def->period_ticks);
}

static PatrolRoute launch_route(const PlatformerLevel *level, const PatrollerDef *def, TilePos home)
{
    const TilePos source = {home.column, home.row + (def->movement == PATROL_LEAP)};
    PatrolRoute route = patrol_route_new(tile_pos_standing(source, def->size),
                                         turning_point(level, def, home, 1), def->speed, 0);

    route.rest_ticks = max_int(0, def->period_ticks - route.travel_ticks);
    route.phase = route.rest_ticks;
    return route;
}

static PatrolRoute route_from(const PlatformerLevel *level, const PatrollerDef *def, TilePos home)
{
    const Vec2 middle = box_center(tile_pos_box(home));
    PatrolRoute route = {middle, middle, def->period_ticks, 0, 0};

    if (def->heading.column != 0 && def->movement != PATROL_SHOT)
        return sideways_route(level, def, home);
    if (def->movement == PATROL_PEEK)
        route = peek_route(level, def, home);
    else if (def->movement != PATROL_ORBIT)
        route = launch_route(level, def, home);
    route.phase += (MAP_MAX_COLUMNS - home.column) * STAGGER_TICKS;
    return route;
}

Patroller platformer_patroller_new(const PlatformerLevel *level, int type, TilePos home)
{
    const PatrollerDef *def = &PATROLLER_DEFS[type];
    const PatrolRoute route = route_from(level, def, home);
    const Vec2 extent = {def->size.x + 2 * def->amplitude * CELL_ASPECT,
                         def->size.y + 2 * def->amplitude};

    return (Patroller){type, route,
                       box_swept(box_around(route.from, extent), vec_sub(route.to, route.from))};
}

PatrollerPose platformer_patroller_pose(const Patroller *patroller, int time)
{
    const PatrollerDef *def = &PATROLLER_DEFS[patroller->type];
    const PatrolRoute *route = &patroller->route;
    const float progress = patrol_route_progress(route, time);
    const int own_time = time + route->phase;
    Vec2 center = patrol_route_position(route, time);
    PatrollerPose pose = {.present = true, .frame = own_time / FLAP_TICKS % 2};

    switch (def->movement) {
    case PATROL_WALK:
        pose.frame = !patrol_route_is_returning(route, time);
        break;
    case PATROL_HOP: {
        const int airborne = max_int(0, own_time % HOP_TICKS - HOP_REST_TICKS);
        center.y -=
            def->amplitude * parabola_height((float)airborne / (HOP_TICKS - HOP_REST_TICKS));
        pose.frame = airborne > 0;
        break;
    }
    case PATROL_FLY:
        center.y +=
            def->amplitude * sine_degrees((float)(own_time % WAVE_TICKS) * 360 / WAVE_TICKS);
        break;
    case PATROL_PEEK:
        break;
    case PATROL_LEAP:
    case PATROL_SHOT:
        center = patrol_route_point(route, def->movement == PATROL_LEAP ? parabola_height(progress)
                                                                        : progress);
        pose.present = progress > 0;
        break;
    case PATROL_ORBIT:
        center = vec_add(center, vec_heading(progress * 360, def->amplitude * CELL_ASPECT));
        break;
    }
    pose.box = box_around(center, def->size);
    return pose;
}
