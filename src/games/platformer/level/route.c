#include "games/platformer/level/route.h"

#include "base/basics.h"

Route platformer_route(Vec2 from, Vec2 to, float speed, int rest_ticks)
{
    const int ticks = (int)(vec_length(vec_sub(to, from)) * TICKS_PER_SECOND / speed);
    return (Route){from, to, max_int(1, ticks), rest_ticks, 0};
}

static int leg_ticks(const Route *route)
{
    return route->rest_ticks + route->travel_ticks;
}

float platformer_route_progress(const Route *route, int time)
{
    const int moving = (time + route->phase) % leg_ticks(route) - route->rest_ticks;
    return (float)max_int(0, moving) / (float)route->travel_ticks;
}

bool platformer_route_is_returning(const Route *route, int time)
{
    return (time + route->phase) / leg_ticks(route) % 2 == 1;
}

Vec2 platformer_route_point(const Route *route, float fraction)
{
    return vec_add(route->from, vec_scale(vec_sub(route->to, route->from), fraction));
}

Vec2 platformer_route_shuttle(const Route *route, int time)
{
    const float progress = platformer_route_progress(route, time);
    const bool returning = platformer_route_is_returning(route, time);
    return platformer_route_point(route, returning ? 1 - progress : progress);
}
