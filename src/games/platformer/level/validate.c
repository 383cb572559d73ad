#include "games/platformer/level/validate.h"

#include <stdio.h>

#include "games/platformer/level/boss_types.h"
#include "games/platformer/level/enemy_types.h"
#include "games/platformer/level/tuning.h"

enum { LIFT_TILES_MAX = 8, TRACK_TILES_MAX = REACH_TILES - LIFT_TILES_MAX };

static const Spot NOWHERE = {-1, -1};

PRINTF_LIKE(3, 4) static bool flawed(Flaw *flaw, Spot spot, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(flaw->cause, sizeof flaw->cause, format, arguments);
    va_end(arguments);
    flaw->spot = spot;
    return false;
}

static bool has_room(Flaw *flaw, Spot spot, int count, int limit, const char *what)
{
    return count < limit || flawed(flaw, spot, "more than %d %s", limit, what);
}

static char mark_beside(const Course *course, Spot spot, int columns, int rows)
{
    return course_mark(course, spot.column + columns, spot.row + rows);
}

static bool is_open(const Course *course, Spot spot, int columns, int rows)
{
    const char mark = mark_beside(course, spot, columns, rows);
    return platformer_tile(mark)->solidity != SOLIDITY_FULL && !platformer_is_warp_digit(mark);
}

/* How many tiles of `mark` follow `spot` in one direction. */
static int run_beyond(const Course *course, Spot spot, char mark, int columns, int rows)
{
    int length = 0;
    while (mark_beside(course, spot, (length + 1) * columns, (length + 1) * rows) == mark)
        length++;
    return length;
}

static bool add_lift(Course *course, Spot spot, char mark, Flaw *flaw)
{
    const int width = 1 + run_beyond(course, spot, mark, 1, 0);
    const Spot last = {spot.column + width - 1, spot.row};
    const int left = run_beyond(course, spot, MARK_LEVEL_TRACK, -1, 0);
    const int right = run_beyond(course, last, MARK_LEVEL_TRACK, 1, 0);
    const int up = run_beyond(course, spot, MARK_UPRIGHT_TRACK, 0, -1);
    const int down = run_beyond(course, spot, MARK_UPRIGHT_TRACK, 0, 1);

    if ((left > 0) + (right > 0) + (up > 0) + (down > 0) != 1)
        return flawed(
            flaw, spot,
            "a platform needs one track: '-' at one end, or '|' above or below its first tile");
    if (width > LIFT_TILES_MAX || left + right > TRACK_TILES_MAX)
        return flawed(flaw, spot, "a platform has at most %d tiles, and a level track %d",
                      LIFT_TILES_MAX, TRACK_TILES_MAX);
    if (!has_room(flaw, spot, course->lift_count, LIFTS_MAX, "moving platforms"))
        return false;

    const Vec2 from = spot_box(spot).min;
    const Vec2 to = spot_box((Spot){spot.column + right - left, spot.row + down - up}).min;
    const Vec2 size = {(float)(width * TILE_COLUMNS), 1};
    course->lifts[course->lift_count++] =
        (Lift){platformer_route(from, to, LIFT_SPEED, LIFT_REST_TICKS), size,
               box_swept(box_at(from, size), vec_sub(to, from)), mark};
    return true;
}

static bool add_mouth(Course *course, Spot spot, char digit, Flaw *flaw)
{
    const int pipe = digit - MARK_WARP;
    const int end = course->mouths[pipe][0].width > 0;
    const Mouth mouth = {spot, 1 + run_beyond(course, spot, digit, 1, 0),
                         is_open(course, spot, 0, -1)};
    const int outward = mouth.opens_up ? -1 : 1;

    if (course->mouths[pipe][end].width > 0)
        return flawed(flaw, spot, "pipe %c has more than two mouths", digit);
    course->mouths[pipe][end] = mouth;
    for (int i = 0; i < mouth.width; i++) {
        if (!is_open(course, spot, i, outward) || !is_open(course, spot, i, 2 * outward))
            return flawed(flaw, spot, "a pipe's mouth needs two open rows above or below it");
        course->marks[spot.column + i][spot.row] = MARK_WARP;
        course->slots[spot.column + i][spot.row] = (uint16_t)(2 * pipe + end);
    }
    return true;
}

/* Before the rest, so that foes find the mouths solid. */
static bool survey_pipes(Course *course, Flaw *flaw)
{
    for (int row = 0; row < course->rows; row++) {
        for (int column = 0; column < course->columns; column++) {
            const char mark = course->marks[column][row];
            if (!platformer_is_warp_digit(mark))
                continue;
            const Spot spot = {column, row};
            column += run_beyond(course, spot, mark, 1, 0);
            if (!add_mouth(course, spot, mark, flaw))
                return false;
        }
    }
    for (int pipe = 0; pipe < WARP_COUNT; pipe++)
        if (course->mouths[pipe][0].width > 0 && course->mouths[pipe][1].width == 0)
            return flawed(flaw, course->mouths[pipe][0].spot,
                          "pipe %c has only this mouth; it needs two", MARK_WARP + pipe);
    return true;
}

/* The hero appears here, two rows tall. */
static bool check_footing(const Course *course, Spot spot, const char *what, Flaw *flaw)
{
    if (!is_open(course, spot, 0, -1))
        return flawed(flaw, spot, "the %s is in a wall: the hero is two rows tall", what);
    if (is_open(course, spot, 0, 1) &&
        platformer_course_solidity(course, spot.column, spot.row + 1) == SOLIDITY_NONE)
        return flawed(flaw, spot, "the %s has nothing to stand on", what);
    return true;
}

static bool add_only_one(const Course *course, Spot spot, Spot *place, const char *what, Flaw *flaw)
{
    *place = spot;
    return !course->uses[(int)course->marks[spot.column][spot.row]] ||
           flawed(flaw, spot, "a second %s; a level has one", what);
}

static bool add_spot(Spot *spots, int *count, int limit, Spot spot, const char *what, Flaw *flaw)
{
    if (!has_room(flaw, spot, *count, limit, what))
        return false;
    spots[(*count)++] = spot;
    return true;
}

static bool add_thing(Course *course, Spot spot, char mark, Flaw *flaw)
{
    switch (mark) {
    case MARK_START:
        return add_only_one(course, spot, &course->start, "start", flaw) &&
               check_footing(course, spot, "start", flaw);
    case MARK_EXIT:
        return add_only_one(course, spot, &course->exit, "exit", flaw);
    case MARK_BOSS:
        return add_only_one(course, spot, &course->boss_home, "boss", flaw);
    case MARK_CHECKPOINT:
        return check_footing(course, spot, "checkpoint", flaw);
    case MARK_GEM:
    case MARK_KEY:
        return add_spot(course->prizes, &course->prize_count, PRIZES_MAX, spot, "keys and gems",
                        flaw);
    case MARK_PLANT:
    case MARK_CRUSHER:
        return add_spot(course->prowlers, &course->prowler_count, PROWLERS_MAX, spot,
                        "plants and crushers", flaw);
    case MARK_SIGN:
        if (!has_room(flaw, spot, course->sign_count, SIGNS_MAX, "signs"))
            return false;
        course->signs[course->sign_count++].spot = spot;
        return true;
    case MARK_LIFT:
    case MARK_PISTON:
        return mark_beside(course, spot, -1, 0) == mark || add_lift(course, spot, mark, flaw);
    default:
        return true;
    }
}

static bool survey_tile(Course *course, Spot spot, Flaw *flaw)
{
    const char mark = course->marks[spot.column][spot.row];

    if (mark == MARK_EMPTY || mark == MARK_GROUND)
        return true;
    if (!add_thing(course, spot, mark, flaw))
        return false;
    if (platformer_tile(mark)->flags & TILE_CHANGES) {
        if (!has_room(flaw, spot, course->changing_count, CHANGING_TILES_MAX,
                      "tiles that can be taken, broken or opened"))
            return false;
        course->slots[spot.column][spot.row] = (uint16_t)course->changing_count++;
    }
    const int type = platformer_foe_kind(mark);
    if (type >= 0) {
        if (!has_room(flaw, spot, course->foe_count, FOES_MAX, "foes"))
            return false;
        course->foes[course->foe_count++] = platformer_foe_new(course, type, spot);
    }
    course->coin_count += mark == MARK_COIN || mark == MARK_PRIZE;
    course->gem_count += mark == MARK_GEM;
    course->uses[(int)mark] = true;
    return true;
}

static int floor_beyond(const Course *course, Spot spot, int direction)
{
    int tiles = 0;
    while (tiles < LAIR_REACH_TILES && is_open(course, spot, (tiles + 1) * direction, 0) &&
           !is_open(course, spot, (tiles + 1) * direction, 1))
        tiles++;
    return tiles;
}

static Spot last_checkpoint_before(const Course *course, int end_column)
{
    for (int column = end_column; column >= 0; column--)
        for (int row = 0; row < course->rows; row++)
            if (course->marks[column][row] == MARK_CHECKPOINT)
                return (Spot){column, row};
    return course->start;
}

static bool survey_lair(Course *course, Flaw *flaw)
{
    const Spot home = course->boss_home;
    const int left = floor_beyond(course, home, -1);
    const int right = floor_beyond(course, home, 1);

    if (is_open(course, home, 0, 1) || left == 0 || right == 0 ||
        left + right + 1 < LAIR_LEAST_TILES)
        return flawed(flaw, home, "a boss stands within a flat floor of %d tiles or more",
                      LAIR_LEAST_TILES);
    course->lair = (Box){spot_box((Spot){home.column - left, home.row - LAIR_ROWS + 1}).min,
                         spot_box((Spot){home.column + right, home.row}).max};
    course->boss_checkpoint = last_checkpoint_before(course, home.column);
    course->base.has_boss = true;
    return true;
}

bool platformer_survey(Course *course, Flaw *flaw)
{
    if (!survey_pipes(course, flaw))
        return false;
    for (int column = 0; column < course->columns; column++) {
        for (int row = 0; row < course->rows; row++)
            if (!survey_tile(course, (Spot){column, row}, flaw))
                return false;
        course->foes_before[column + 1] = (uint16_t)course->foe_count;
        course->lifts_before[column + 1] = (uint16_t)course->lift_count;
    }
    if (!course->uses[MARK_START])
        return flawed(flaw, NOWHERE, "the map has no start '%c'", MARK_START);
    if (course->base.survival && course->uses[MARK_EXIT])
        return flawed(flaw, course->exit, "a survival arena has no exit");
    if (!course->base.survival && !course->uses[MARK_EXIT])
        return flawed(flaw, NOWHERE, "the map has no exit '%c'; an arena says 'survival = yes'",
                      MARK_EXIT);
    return !course->uses[MARK_BOSS] || survey_lair(course, flaw);
}
