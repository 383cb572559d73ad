#include "games/platformer/rules/terrain.h"

#include <string.h>

/* More than any body reaches in a tick, and the part of a tile in which spikes and lava hurt. */
static const Vec2 SURROUNDINGS = {12, 8};
static const Vec2 HAZARD_SIZE = {2.4f, 0.6f};

static const TileMap GRID = {.tile_size = {TILE_COLUMNS, 1}};

TileRange platformer_tiles_under(Box box)
{
    return tilemap_range(&GRID, box);
}

int platformer_blink_ticks_left(const Scene *scene, char mark)
{
    const int time = scene->clock + (mark == MARK_BLINK_LATE ? BLINK_TICKS : 0);
    return BLINK_TICKS + BLINK_OVERLAP_TICKS - time % (2 * BLINK_TICKS);
}

char platformer_mark_now(const Scene *scene, const Course *course, Spot spot)
{
    const char mark = course_mark(course, spot.column, spot.row);

    if (mark == MARK_EMPTY || mark == MARK_GROUND)
        return mark;
    if (platformer_tile(mark)->flags & TILE_CHANGES &&
        bit_is_set(scene->changed, course->slots[spot.column][spot.row]))
        return mark == MARK_PRIZE ? MARK_STONE : MARK_EMPTY;
    if ((mark == MARK_GATE && scene->boss.health == 0) ||
        (mark == MARK_TRAP_GATE && !boss_is_fighting(&scene->boss)))
        return MARK_EMPTY;
    if ((mark == MARK_BLINK_EARLY || mark == MARK_BLINK_LATE) &&
        platformer_blink_ticks_left(scene, mark) <= 0)
        return MARK_EMPTY;
    return mark;
}

void platformer_toggle_tile(Scene *scene, const Course *course, Spot spot)
{
    bit_flip(scene->changed, course->slots[spot.column][spot.row]);
}

static Solidity solidity_now(const void *context, int column, int row)
{
    const Ground *ground = context;

    if (platformer_mark_now(ground->scene, ground->course, (Spot){column, row}) == MARK_EMPTY)
        return SOLIDITY_NONE;
    return platformer_course_solidity(ground->course, column, row);
}

Box platformer_lift_box(const Lift *lift, int time)
{
    /* By whole columns, or a lift and its rider would cross into the next at different ticks. */
    const Vec2 corner = platformer_route_shuttle(&lift->route, time);
    return box_at((Vec2){floorf(corner.x + 0.5f), corner.y}, lift->size);
}

void platformer_ground_open(Ground *ground, const Scene *scene, const Course *course, Vec2 around)
{
    const Box area = box_around(around, SURROUNDINGS);
    const IndexRange near =
        platformer_course_near(course, course->lifts_before, area.min.x, area.max.x);

    ground->scene = scene;
    ground->course = course;
    ground->terrain =
        (Terrain){{GRID.origin, GRID.tile_size, solidity_now, ground}, ground->platforms, 0};
    for (int i = near.first; i < near.end; i++) {
        const Lift *lift = &course->lifts[i];
        if (!box_overlaps(lift->range, area))
            continue;
        const Box box = platformer_lift_box(lift, scene->clock);
        const Box before = platformer_lift_box(lift, scene->clock - 1);
        ground->platforms[ground->terrain.platform_count++] =
            (Platform){box, vec_sub(box.min, before.min),
                       lift->mark == MARK_PISTON ? SOLIDITY_FULL : SOLIDITY_ONE_WAY};
    }
}

bool platformer_touches_hazard(const Course *course, Box box)
{
    const TileRange range = platformer_tiles_under(box);

    for (int column = range.first_column; column <= range.last_column; column++) {
        for (int row = range.first_row; row <= range.last_row; row++) {
            if (platformer_tile(course_mark(course, column, row))->flags & TILE_HURTS &&
                box_overlaps(box,
                             box_around(box_center(spot_box((Spot){column, row})), HAZARD_SIZE)))
                return true;
        }
    }
    return false;
}

bool platformer_is_crumbling(const Scene *scene, Spot spot)
{
    for (int i = 0; i < scene->crumble_count; i++)
        if (scene->crumbles[i].column == spot.column && scene->crumbles[i].row == spot.row)
            return true;
    return false;
}

void platformer_start_crumbling(Scene *scene, Spot spot)
{
    if (scene->crumble_count < CRUMBLES_MAX && !platformer_is_crumbling(scene, spot))
        scene->crumbles[scene->crumble_count++] =
            (Crumble){(int16_t)spot.column, (uint8_t)spot.row, 0};
}

void platformer_crumbles_tick(Scene *scene, const Course *course)
{
    int regrown = 0;

    for (int i = 0; i < scene->crumble_count; i++) {
        Crumble *crumble = &scene->crumbles[i];
        crumble->age++;
        if (crumble->age == CRUMBLE_TICKS || crumble->age == REGROW_TICKS)
            platformer_toggle_tile(scene, course, (Spot){crumble->column, crumble->row});
        regrown += crumble->age == REGROW_TICKS;
    }
    if (regrown > 0) {
        scene->crumble_count -= regrown;
        memmove(scene->crumbles, scene->crumbles + regrown,
                (size_t)scene->crumble_count * sizeof(Crumble));
    }
}
