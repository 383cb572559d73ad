#include "games/platformer/level/route.h"

#include "base/basics.h"

PatrolRoute patrol_route_new(Vec2 from, Vec2 to, float speed, int rest_ticks)
{
    const int ticks = (int)(vec_length(vec_sub(to, from)) * TICKS_PER_SECOND / speed);
    return (PatrolRoute){from, to, max_int(1, ticks), rest_ticks, 0};
}

static int leg_ticks(const PatrolRoute *route)
{
    return route->rest_ticks + route->travel_ticks;
}

float patrol_route_progress(const PatrolRoute *route, int time)
{
    const int moving = (time + route->phase) % leg_ticks(route) - route->rest_ticks;
    return (float)max_int(0, moving) / (float)route->travel_ticks;
}

bool patrol_route_is_returning(const PatrolRoute *route, int time)
{
    return (time + route->phase) / leg_ticks(route) % 2 == 1;
}

Vec2 patrol_route_point(const PatrolRoute *route, float fraction)
{
    return vec_add(route->from, vec_scale(vec_sub(route->to, route->from), fraction));
}

Vec2 patrol_route_position(const PatrolRoute *route, int time)
{
    const float progress = patrol_route_progress(route, time);
    const bool returning = patrol_route_is_returning(route, time);
    return patrol_route_point(route, returning ? 1 - progress : progress);
}
