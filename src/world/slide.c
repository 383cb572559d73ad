#include "world/slide.h"

#include "base/basics.h"

/* Each contact stops the motion on one axis, so there are at most two. */
enum { MAX_CONTACTS = 2, NO_PLATFORM = -1 };

/* A body is resting if it would hit something within this distance. */
static const Vec2 REST_PROBE = {0, 3 * SKIN};

typedef struct {
    Hit hit;
    Box target;
} Contact;

static bool is_deep_in(Body body, Box target)
{
    const Vec2 core = vec_sub(body.size, (Vec2){4 * SKIN, 4 * SKIN});
    return box_overlaps(box_around(body.center, core), target);
}

/* A body that rounding has left just inside the target is blocked as if it touched. One that is
 * deep inside is not blocked at all, so that it can leave. */
static Hit sweep_body(Body body, Vec2 motion, Box target, Solidity solidity)
{
    Hit hit = sweep_box(body_box(body), motion, target);

    if (hit.started_inside)
        hit.hit =
            hit.normal.x * motion.x + hit.normal.y * motion.y < 0 && !is_deep_in(body, target);
    if (solidity != SOLIDITY_FULL && hit.normal.y >= 0)
        hit.hit = false;
    return hit;
}

/* In a tie a floor or ceiling wins over a wall, so that mirrored input gives a mirrored result.
 */
static bool is_sooner(Hit hit, Hit other)
{
    if (!hit.hit || !other.hit)
        return hit.hit;
    return hit.time < other.time || (hit.time == other.time && hit.normal.y != 0);
}

static Contact first_contact(const Terrain *terrain, Body body, Vec2 motion, int ignored_platform)
{
    const TileMap *map = &terrain->map;
    const TileRange range = tilemap_range(map, box_swept(body_box(body), motion));
    Contact first = {0};

    for (int column = range.first_column; column <= range.last_column; column++) {
        for (int row = range.first_row; row <= range.last_row; row++) {
            const Solidity solidity = tilemap_solidity(map, column, row);
            if (solidity == SOLIDITY_NONE)
                continue;
            const Box tile = tilemap_box(map, column, row);
            const Hit hit = sweep_body(body, motion, tile, solidity);
            if (is_sooner(hit, first.hit) && !tilemap_is_seam(map, column, row, hit.normal))
                first = (Contact){hit, tile};
        }
    }
    for (int i = 0; i < terrain->platform_count; i++) {
        const Platform *platform = &terrain->platforms[i];
        const Hit hit = sweep_body(body, motion, platform->box, platform->solidity);
        if (i != ignored_platform && is_sooner(hit, first.hit))
            first = (Contact){hit, platform->box};
    }
    return first;
}

/* The body's centre, moved along the normal to rest against that face. */
static Vec2 placed_against(Body body, Box target, Vec2 normal)
{
    const Vec2 reach = {body.size.x / 2 + SKIN, body.size.y / 2 + SKIN};

    if (normal.x != 0)
        body.center.x = normal.x < 0 ? target.min.x - reach.x : target.max.x + reach.x;
    else
        body.center.y = normal.y < 0 ? target.min.y - reach.y : target.max.y + reach.y;
    return body.center;
}

/* Rounding can leave a body just inside a tile. Returns its centre, moved back out. */
static Vec2 clear_of_tiles(const TileMap *map, Body body)
{
    const TileRange range = tilemap_range(map, body_box(body));

    for (int column = range.first_column; column <= range.last_column; column++) {
        for (int row = range.first_row; row <= range.last_row; row++) {
            if (!tilemap_is_solid(map, column, row))
                continue;
            const Box tile = tilemap_box(map, column, row);
            if (!box_overlaps(body_box(body), tile) || is_deep_in(body, tile))
                continue;
            const Vec2 way_out = sweep_box(body_box(body), (Vec2){0, 0}, tile).normal;
            if (!tilemap_is_seam(map, column, row, way_out))
                body.center = placed_against(body, tile, way_out);
        }
    }
    return body.center;
}

static SlideResult move_ignoring(const Terrain *terrain, Body body, Vec2 motion,
                                 int ignored_platform)
{
    SlideResult slide = {0};

    for (int i = 0; i < MAX_CONTACTS && (motion.x != 0 || motion.y != 0); i++) {
        const Contact contact = first_contact(terrain, body, motion, ignored_platform);
        const Hit hit = contact.hit;
        if (!hit.hit) {
            body.center = vec_add(body.center, motion);
            break;
        }
        body.center = vec_add(body.center, vec_scale(motion, hit.time));
        body.center = placed_against(body, contact.target, hit.normal);
        motion = vec_scale(motion, 1 - hit.time);
        motion = hit.normal.x != 0 ? (Vec2){0, motion.y} : (Vec2){motion.x, 0};
        slide.wall |= hit.normal.x != 0;
        slide.floor |= hit.normal.y < 0;
        slide.ceiling |= hit.normal.y > 0;
    }
    slide.center = clear_of_tiles(&terrain->map, body);
    return slide;
}

SlideResult slide_move(const Terrain *terrain, Body body, Vec2 motion)
{
    return move_ignoring(terrain, body, motion, NO_PLATFORM);
}

/* How far a platform carries or pushes a body. The sweep is done in the platform's frame. */
static Vec2 push_from_platform(const Platform *platform, Body body, bool may_carry)
{
    const Vec2 backward = vec_scale(platform->motion, -1);
    const Box before = box_moved(platform->box, backward);
    const Hit rest = sweep_body(body, REST_PROBE, before, platform->solidity);

    if (rest.hit && may_carry) {
        const Vec2 on_top = placed_against(body, platform->box, rest.normal);
        return (Vec2){platform->motion.x, on_top.y - body.center.y};
    }
    const Hit hit = sweep_body(body, backward, before, platform->solidity);
    if (!hit.hit)
        return (Vec2){0, 0};
    return vec_sub(placed_against(body, platform->box, hit.normal), body.center);
}

SlideResult slide_ride(const Terrain *terrain, Body body)
{
    bool moved = false;
    bool crushed = false;

    for (int i = 0; i < terrain->platform_count; i++) {
        /* A body that stands on two platforms is carried by only one. */
        const Vec2 shove = push_from_platform(&terrain->platforms[i], body, !moved);
        if (shove.x != 0 || shove.y != 0) {
            body.center = move_ignoring(terrain, body, shove, i).center;
            moved = true;
        }
    }
    for (int i = 0; i < terrain->platform_count; i++) {
        const Platform *platform = &terrain->platforms[i];
        crushed |= platform->solidity == SOLIDITY_FULL && is_deep_in(body, platform->box);
    }
    return (SlideResult){.center = body.center, .crushed = crushed};
}
