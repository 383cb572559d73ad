#include "games/platformer/level/enemy_types.h"

#include "games/platformer/level/tuning.h"

enum { HOP_TICKS = 80, HOP_REST_TICKS = 36, WAVE_TICKS = 120, FLAP_TICKS = 20 };

/* What keeps a rhythm does so this much later for each column, which makes waves. */
enum { STAGGER_TICKS = 20 };

/* clang-format off */
const FoeKind PLATFORMER_FOES[PLATFORMER_FOE_COUNT] = {
    [PATROLLER_BEETLE] = {'b', GAIT_WALK, {3.4f, 1},
        .heading = {1, 0}, .reach = 5, .speed = 6, .stompable = true},
    [PATROLLER_URCHIN] = {'s', GAIT_WALK, {3, 1.1f},
        .heading = {1, 0}, .reach = 4, .speed = 5},
    [PATROLLER_FROG] = {'f', GAIT_HOP, {3, 1.2f},
        .heading = {1, 0}, .reach = 4, .speed = 6, .sway = 4, .stompable = true},
    [PATROLLER_BAT] = {'a', GAIT_FLY, {3.4f, 1},
        .heading = {1, 0}, .reach = 3, .speed = 7, .sway = 1, .stompable = true},
    [PATROLLER_SNAPPER] = {'n', GAIT_PEEK, {2.4f, 2},
        .heading = {0, -1}, .reach = 2, .speed = 8, .rhythm_ticks = 110},
    [PATROLLER_EMBER] = {'e', GAIT_LEAP, {2, 1},
        .heading = {0, -1}, .reach = 8, .speed = 12, .rhythm_ticks = 160},
    [PATROLLER_ROCKET_LEFT] = {MARK_LAUNCHER_LEFT, GAIT_SHOT, {2.6f, 0.7f},
        .heading = {-1, 0}, .reach = 16, .speed = ROCKET_SPEED, .rhythm_ticks = 180},
    [PATROLLER_ROCKET_RIGHT] = {MARK_LAUNCHER_RIGHT, GAIT_SHOT, {2.6f, 0.7f},
        .heading = {1, 0}, .reach = 16, .speed = ROCKET_SPEED, .rhythm_ticks = 180},
    [PATROLLER_BOMB] = {MARK_DROPPER, GAIT_SHOT, {2.4f, 0.9f},
        .heading = {0, 1}, .reach = 20, .speed = BOMB_FALL_SPEED * CELL_ASPECT, .rhythm_ticks = 96},
    [PATROLLER_SAW] = {MARK_HUB, GAIT_ORBIT, {2.4f, 1},
        .speed = 1, .rhythm_ticks = 150, .sway = 3.5f},
};
/* clang-format on */

int platformer_foe_kind(char mark)
{
    for (int i = 0; i < PLATFORMER_FOE_COUNT; i++)
        if (PLATFORMER_FOES[i].mark == mark)
            return i;
    return -1;
}

static bool may_enter(const Course *course, const FoeKind *kind, Spot spot)
{
    const char mark = course_mark(course, spot.column, spot.row);
    const Solidity solidity = platformer_tile(mark)->solidity;

    if (kind->gait == GAIT_SHOT && kind->heading.row > 0)
        return solidity == SOLIDITY_NONE && spot.row < course->rows;
    if (kind->gait != GAIT_WALK && kind->gait != GAIT_HOP)
        return solidity != SOLIDITY_FULL;
    return solidity != SOLIDITY_FULL && !(platformer_tile(mark)->flags & TILE_HURTS) &&
           platformer_course_solidity(course, spot.column, spot.row + 1) != SOLIDITY_NONE;
}

/* Where it must turn, going with its heading (1) or against it (-1). */
static Vec2 turning_point(const Course *course, const FoeKind *kind, Spot spot, int sense)
{
    for (int i = 0; i < kind->reach; i++) {
        const Spot next = {spot.column + sense * kind->heading.column,
                           spot.row + sense * kind->heading.row};
        if (!may_enter(course, kind, next))
            break;
        spot = next;
    }
    return spot_standing(spot, kind->size);
}

/* It sets out from its mark, toward a hero who comes from the left. */
static Route patrol_route(const Course *course, const FoeKind *kind, Spot home)
{
    const Vec2 right = turning_point(course, kind, home, 1);
    Route route = platformer_route(right, turning_point(course, kind, home, -1), kind->speed, 0);

    route.phase =
        (int)((right.x - spot_standing(home, kind->size).x) / kind->speed * TICKS_PER_SECOND);
    return route;
}

static Route peek_route(const Course *course, const FoeKind *kind, Spot home)
{
    Vec2 out = spot_standing(home, kind->size);

    /* In the middle of a pipe that is two tiles wide. */
    const char below = course_mark(course, home.column, home.row + 1);
    if (below != MARK_GROUND && course_mark(course, home.column + 1, home.row + 1) == below)
        out.x += TILE_COLUMNS / 2.0f;
    const Vec2 hidden = {out.x, out.y + (float)kind->reach};
    return platformer_route(hidden, out, kind->speed, kind->rhythm_ticks);
}

static Route volley_route(const Course *course, const FoeKind *kind, Spot home)
{
    const Spot source = {home.column, home.row + (kind->gait == GAIT_LEAP)};
    Route route = platformer_route(spot_standing(source, kind->size),
                                   turning_point(course, kind, home, 1), kind->speed, 0);

    route.rest_ticks = max_int(0, kind->rhythm_ticks - route.travel_ticks);
    route.phase = route.rest_ticks;
    return route;
}

static Route route_from(const Course *course, const FoeKind *kind, Spot home)
{
    const Vec2 middle = box_center(spot_box(home));
    Route route = {middle, middle, kind->rhythm_ticks, 0, 0};

    if (kind->heading.column != 0 && kind->gait != GAIT_SHOT)
        return patrol_route(course, kind, home);
    if (kind->gait == GAIT_PEEK)
        route = peek_route(course, kind, home);
    else if (kind->gait != GAIT_ORBIT)
        route = volley_route(course, kind, home);
    route.phase += (COURSE_MAX_COLUMNS - home.column) * STAGGER_TICKS;
    return route;
}

Foe platformer_foe_new(const Course *course, int type, Spot home)
{
    const FoeKind *kind = &PLATFORMER_FOES[type];
    const Route route = route_from(course, kind, home);
    const Vec2 swayed = {kind->size.x + 2 * kind->sway * CELL_ASPECT,
                         kind->size.y + 2 * kind->sway};

    return (Foe){type, route,
                 box_swept(box_around(route.from, swayed), vec_sub(route.to, route.from))};
}

FoePose platformer_foe_pose(const Foe *foe, int time)
{
    const FoeKind *kind = &PLATFORMER_FOES[foe->type];
    const Route *route = &foe->route;
    const float progress = platformer_route_progress(route, time);
    const int own_time = time + route->phase;
    Vec2 center = platformer_route_shuttle(route, time);
    FoePose pose = {.present = true, .frame = own_time / FLAP_TICKS % 2};

    switch (kind->gait) {
    case GAIT_WALK:
        pose.frame = !platformer_route_is_returning(route, time);
        break;
    case GAIT_HOP: {
        const int airborne = max_int(0, own_time % HOP_TICKS - HOP_REST_TICKS);
        center.y -= kind->sway * platformer_arc((float)airborne / (HOP_TICKS - HOP_REST_TICKS));
        pose.frame = airborne > 0;
        break;
    }
    case GAIT_FLY:
        center.y += kind->sway * sine_degrees((float)(own_time % WAVE_TICKS) * 360 / WAVE_TICKS);
        break;
    case GAIT_PEEK:
        break;
    case GAIT_LEAP:
    case GAIT_SHOT:
        center = platformer_route_point(route, kind->gait == GAIT_LEAP ? platformer_arc(progress)
                                                                       : progress);
        pose.present = progress > 0;
        break;
    case GAIT_ORBIT:
        center = vec_add(center, vec_heading(progress * 360, kind->sway * CELL_ASPECT));
        break;
    }
    pose.box = box_around(center, kind->size);
    return pose;
}
