/* The ball is swept with SKIN added to its radius, so it stops that far from a face despite
 * rounding. If the larger circle overlaps a face slightly, that counts as touching. */
#include "world/bounce.h"

#include "base/basics.h"
#include "world/collision.h"

/* Extra contacts past BOUNCE_MAX_CONTACTS, so that a box can still push the resting ball. */
enum { CONTACTS_AT_REST = 4 };

/* A search for the next contact. Times are fractions of what remains of the step. */
typedef struct {
    Circle skin;
    Vec2 motion;
    float elapsed;
    float earliest;
    float tied_until; /* hits before this time count as one contact */
    Vec2 normal;      /* the sum of those hits' normals */
    Vec2 box_normal;
    Contact contact;
} Probe;

/* The component of a motion along a normal, in columns. */
static float component_along(Vec2 motion, Vec2 normal)
{
    return motion.x * normal.x + motion.y * CELL_ASPECT * normal.y;
}

static bool is_approaching(Hit hit, Vec2 motion)
{
    return hit.hit && component_along(motion, hit.normal) < 0;
}

/* Returns whether the hit belongs to the contact. */
static bool add_hit(Probe *probe, Hit hit)
{
    probe->earliest = min_float(probe->earliest, hit.time);
    if (hit.time >= probe->tied_until)
        return false;
    probe->normal = vec_add(probe->normal, hit.normal);
    return true;
}

static void probe_tiles(Probe *probe, const TileMap *map)
{
    const TileRange range =
        tilemap_range(map, box_swept(circle_bounds(probe->skin), probe->motion));
    Contact *contact = &probe->contact;

    for (int row = range.first_row; row <= range.last_row; row++) {
        for (int column = range.first_column; column <= range.last_column; column++) {
            if (!tilemap_is_solid(map, column, row))
                continue;
            const Hit hit = sweep_circle(probe->skin, probe->motion, tilemap_box(map, column, row));
            if (!is_approaching(hit, probe->motion) ||
                tilemap_is_seam(map, column, row, hit.normal))
                continue;
            if (add_hit(probe, hit) && contact->tile_count < BOUNCE_MAX_TILES) {
                contact->tiles[contact->tile_count].column = column;
                contact->tiles[contact->tile_count++].row = row;
            }
        }
    }
}

static void probe_boxes(Probe *probe, const Obstacles *obstacles)
{
    for (int i = 0; i < obstacles->box_count; i++) {
        const MovingBox *mover = &obstacles->boxes[i];
        const Box box = box_moved(mover->box, vec_scale(mover->motion, probe->elapsed));
        const Vec2 relative = vec_sub(probe->motion, vec_scale(mover->motion, 1 - probe->elapsed));
        if (!box_overlaps(box_swept(circle_bounds(probe->skin), relative), box))
            continue;

        const Hit hit = sweep_circle(probe->skin, relative, box);
        if (is_approaching(hit, relative) && add_hit(probe, hit)) {
            probe->contact.box = i;
            probe->box_normal = hit.normal;
        }
    }
}

static void probe_obstacles(Probe *probe, const Obstacles *obstacles)
{
    probe_tiles(probe, obstacles->map);
    probe_boxes(probe, obstacles);
}

static Vec2 reflected(Vec2 velocity, Vec2 normal)
{
    const bool sideways = velocity.x * normal.x < 0;
    const bool vertically = velocity.y * normal.y < 0 || (sideways && normal.y != 0);
    return (Vec2){sideways ? -velocity.x : velocity.x, vertically ? -velocity.y : velocity.y};
}

static Vec2 own_velocity(const BallStep *step)
{
    return step->contacts < BOUNCE_MAX_CONTACTS ? step->velocity : (Vec2){0, 0};
}

/* The extra velocity that keeps the ball just ahead of a box. */
static Vec2 push_from_box(Vec2 box_motion, Vec2 normal, Vec2 velocity)
{
    const float lack = component_along(vec_sub(box_motion, velocity), normal);
    return vec_scale((Vec2){normal.x, normal.y / CELL_ASPECT}, lack > 0 ? lack + SKIN : 0);
}

static bool end_step(BallStep *step, const Obstacles *obstacles)
{
    const Circle core = {step->ball.center, step->ball.radius - 2 * SKIN};

    step->elapsed = 1;
    for (int i = 0; i < obstacles->box_count; i++)
        if (circle_overlaps(core, box_moved(obstacles->boxes[i].box, obstacles->boxes[i].motion)))
            step->crushed = true;
    return false;
}

bool bounce_next(BallStep *step, const Obstacles *obstacles, Contact *contact)
{
    if (step->contacts >= BOUNCE_MAX_CONTACTS + CONTACTS_AT_REST)
        return end_step(step, obstacles);

    const float rest = 1 - step->elapsed;
    Probe probe = {
        .skin = {step->ball.center, step->ball.radius + SKIN},
        .motion = vec_scale(vec_add(own_velocity(step), step->shove), rest),
        .elapsed = step->elapsed,
        .earliest = 1,
        .contact = {.incoming = step->velocity, .box = -1},
    };
    probe_obstacles(&probe, obstacles);
    step->ball.center = vec_add(step->ball.center, vec_scale(probe.motion, probe.earliest));
    if (probe.earliest >= 1)
        return end_step(step, obstacles);

    /* A second pass, so that what counts as a tie does not depend on the order of the tiles. */
    probe.tied_until = probe.earliest + SKIN / max_float(vec_length(probe.motion), 1);
    probe_obstacles(&probe, obstacles);
    *contact = probe.contact;

    step->elapsed += rest * probe.earliest;
    step->contacts++;
    step->velocity = reflected(step->velocity, probe.normal);
    step->shove = contact->box < 0 ? (Vec2){0, 0}
                                   : push_from_box(obstacles->boxes[contact->box].motion,
                                                   probe.box_normal, own_velocity(step));
    return true;
}

bool bounce_overlaps(const TileMap *map, Circle ball)
{
    const TileRange range = tilemap_range(map, circle_bounds(ball));

    for (int row = range.first_row; row <= range.last_row; row++)
        for (int column = range.first_column; column <= range.last_column; column++)
            if (tilemap_is_solid(map, column, row) &&
                circle_overlaps(ball, tilemap_box(map, column, row)))
                return true;
    return false;
}

Vec2 bounce_steepened(Vec2 velocity, float least_degrees)
{
    const Vec2 flattest = vec_heading(90 + least_degrees, vec_length(velocity));
    if (fabsf(velocity.y) >= flattest.y)
        return velocity;
    return (Vec2){velocity.x < 0 ? -flattest.x : flattest.x,
                  velocity.y < 0 ? -flattest.y : flattest.y};
}

Vec2 bounce_nudged(Vec2 velocity, float most_degrees, Random *random)
{
    return vec_turned(velocity, random_float(random, -most_degrees, most_degrees));
}
