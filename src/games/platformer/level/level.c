#include "games/platformer/level/level.h"

#include "games/platformer/level/tuning.h"

Solidity platformer_course_solidity(const Course *course, int column, int row)
{
    const char mark = course_mark(course, column, row);

    if (mark == MARK_LADDER && course_mark(course, column, row - 1) != MARK_LADDER)
        return SOLIDITY_ONE_WAY;
    return platformer_tile(mark)->solidity;
}

IndexRange platformer_course_near(const Course *course, const uint16_t *before, float left,
                                  float right)
{
    const int first = cell_of(left / TILE_COLUMNS) - REACH_TILES - 1;
    const int end = cell_of(right / TILE_COLUMNS) + REACH_TILES + 2;
    return (IndexRange){before[clamp_int(first, 0, course->columns)],
                        before[clamp_int(end, 0, course->columns)]};
}

Vec2 platformer_mouth_doorstep(const Mouth *mouth)
{
    const Box first = spot_box(mouth->spot);
    const float reach = HERO_SIZE.y / 2 + SKIN;
    return (Vec2){first.min.x + (float)(mouth->width * TILE_COLUMNS) / 2,
                  mouth->opens_up ? first.min.y - reach : first.max.y + reach};
}

const Mouth *platformer_mouth_at(const Course *course, Spot spot)
{
    const int slot = course->slots[spot.column][spot.row];
    return &course->mouths[slot / 2][slot % 2];
}

const Mouth *platformer_mouth_beyond(const Course *course, Spot spot)
{
    const int slot = course->slots[spot.column][spot.row];
    return &course->mouths[slot / 2][1 - slot % 2];
}
