#include "games/platformer/bot/navigation.h"

#include <stdlib.h>
#include <string.h>

#include "games/platformer/level/enemy_types.h"
#include "games/platformer/rules/terrain.h"

/* How far the air is in reach of something to jump from, in tiles and rows. */
enum { JUMP_TILES = 4, JUMP_ROWS = 5, SPRING_ROWS = 10, DRAFT_ROWS = 2 };

/* In tiles. Reaching a goal must pay better than hovering beside it. */
enum { GOAL_BONUS = 6, BOSS_HIT_BONUS = 150, LOST_DISTANCE = 4000 };

enum { UNSEEN = UINT16_MAX };

typedef struct {
    const Course *course;
    bool *in_reach; /* whether the hero can rise into each tile */
    Spot *queue;
    int queued;
} Chart;

static int index_of(const Course *course, Spot spot)
{
    return clamp_int(spot.column, 0, course->columns - 1) * course->rows +
           clamp_int(spot.row, 0, course->rows - 1);
}

static bool is_passable(const Course *course, int column, int row)
{
    const char mark = course_mark(course, column, row);
    const Tile *tile = platformer_tile(mark);

    if (mark == MARK_DOOR || mark == MARK_GATE || mark == MARK_TRAP_GATE || mark == MARK_BRICK)
        return true;
    return row < course->rows && tile->solidity != SOLIDITY_FULL && !(tile->flags & TILE_HURTS);
}

static bool fits_hero(const Course *course, Spot legs)
{
    return is_passable(course, legs.column, legs.row) &&
           is_passable(course, legs.column, legs.row - 1);
}

/* Marks the air that a jump from this tile reaches. Walls cast a shadow. */
static void mark_jump(Chart *chart, Spot from, int rows)
{
    const Course *course = chart->course;

    for (Spot up = from; up.row >= from.row - rows && fits_hero(course, up); up.row--) {
        for (int side = -1; side <= 1; side += 2) {
            Spot spot = up;
            for (int i = 0; i <= JUMP_TILES && fits_hero(course, spot); i++, spot.column += side)
                chart->in_reach[index_of(course, spot)] = true;
        }
    }
}

static void mark_jumps_from_above(Chart *chart, Box range)
{
    const TileRange tiles = platformer_tiles_under(range);

    for (int column = tiles.first_column; column <= tiles.last_column; column++)
        for (int row = tiles.first_row; row < tiles.last_row - 1; row++)
            mark_jump(chart, (Spot){column, row}, JUMP_ROWS);
}

static void chart_reach(Chart *chart)
{
    const Course *course = chart->course;

    for (int column = 0; column < course->columns; column++) {
        for (int row = 0; row < course->rows; row++) {
            const char mark = course->marks[column][row];
            if (mark == MARK_LADDER || mark == MARK_DRAFT)
                mark_jump(chart, (Spot){column, row}, mark == MARK_LADDER ? JUMP_ROWS : DRAFT_ROWS);
            else if (platformer_tile(mark)->solidity != SOLIDITY_NONE)
                mark_jump(chart, (Spot){column, row - 1},
                          mark == MARK_SPRING ? SPRING_ROWS : JUMP_ROWS);
        }
    }
    for (int i = 0; i < course->lift_count; i++)
        mark_jumps_from_above(chart, course->lifts[i].range);
    for (const Foe *foe = course->foes; foe < course->foes + course->foe_count; foe++)
        if (PLATFORMER_FOES[foe->type].gait == GAIT_FLY)
            mark_jumps_from_above(chart, foe->range);
}

static bool may_step(const Chart *chart, Spot from, Spot to)
{
    const Course *course = chart->course;

    if (!fits_hero(course, from) || !fits_hero(course, (Spot){from.column, to.row}) ||
        !fits_hero(course, (Spot){to.column, from.row}))
        return false;
    if (to.row > from.row)
        return platformer_tile(course_mark(course, from.column, to.row))->solidity ==
                   SOLIDITY_NONE ||
               course_mark(course, from.column, to.row) == MARK_CRUMBLE;
    return chart->in_reach[index_of(course, to)];
}

static void visit(Chart *chart, uint16_t *distances, Spot spot, int distance)
{
    uint16_t *known = &distances[index_of(chart->course, spot)];
    if (*known == UNSEEN) {
        *known = (uint16_t)min_int(distance, UNSEEN - 1);
        chart->queue[chart->queued++] = spot;
    }
}

static Spot doorstep_spot(const Mouth *mouth)
{
    return hero_spot(&(Hero){.center = platformer_mouth_doorstep(mouth)});
}

static void visit_through_pipes(Chart *chart, uint16_t *distances, Spot to, int distance)
{
    for (int pipe = 0; pipe < WARP_COUNT; pipe++) {
        const Mouth *ends = chart->course->mouths[pipe];
        for (int end = 0; end < 2 && ends[end].width > 0; end++)
            if (index_of(chart->course, doorstep_spot(&ends[end])) == index_of(chart->course, to))
                visit(chart, distances, doorstep_spot(&ends[1 - end]), distance);
    }
}

/* Breadth first, backward from the goal. */
static void chart_distances(Chart *chart, Goal *goal)
{
    chart->queued = 0;
    visit(chart, goal->distances, goal->spot, 0);
    visit(chart, goal->distances, (Spot){goal->spot.column, goal->spot.row + 1}, 0);
    for (int next = 0; next < chart->queued; next++) {
        const Spot to = chart->queue[next];
        const int distance = goal->distances[index_of(chart->course, to)] + 1;
        for (int i = 0; i < 9; i++) {
            const Spot from = {to.column + i % 3 - 1, to.row + i / 3 - 1};
            if (may_step(chart, from, to))
                visit(chart, goal->distances, from, distance);
        }
        visit_through_pipes(chart, goal->distances, to, distance);
    }
}

/* Where no way is known, straight toward the goal is the best guess. */
static int distance_from(const Course *course, const Goal *goal, Spot spot)
{
    const int known = goal->distances[index_of(course, spot)];
    if (known != UNSEEN)
        return known;
    return LOST_DISTANCE + abs(spot.column - goal->spot.column) + abs(spot.row - goal->spot.row);
}

/* The prizes by their distance from the start. */
static void order_prizes(Guide *guide)
{
    const Course *course = guide->course;

    for (int i = 1; i < course->prize_count; i++) {
        for (Goal *goal = &guide->goals[i]; goal > guide->goals; goal--) {
            if (distance_from(course, goal - 1, course->start) <=
                distance_from(course, goal, course->start))
                break;
            const Goal nearer = *goal;
            *goal = goal[-1];
            goal[-1] = nearer;
        }
    }
}

bool platformer_guide_open(Guide *guide, const Course *course)
{
    const size_t tiles = (size_t)course->columns * (size_t)course->rows;

    *guide = (Guide){.course = course};
    for (int i = 0; i < course->prize_count; i++)
        guide->goals[guide->goal_count++].spot = course->prizes[i];
    if (course->base.has_boss)
        guide->goals[guide->goal_count++].spot = course->boss_home;
    guide->goals[guide->goal_count++].spot = course->exit;
    guide->memory = malloc((size_t)guide->goal_count * tiles * sizeof(uint16_t));

    Chart chart = {course, calloc(tiles, sizeof(bool)), malloc(tiles * sizeof(Spot)), 0};
    const bool opened = guide->memory && chart.in_reach && chart.queue;
    if (opened) {
        memset(guide->memory, 0xff, (size_t)guide->goal_count * tiles * sizeof(uint16_t));
        chart_reach(&chart);
        for (int i = 0; i < guide->goal_count; i++) {
            guide->goals[i].distances = guide->memory + (size_t)i * tiles;
            chart_distances(&chart, &guide->goals[i]);
        }
        order_prizes(guide);
    }
    free(chart.queue);
    free(chart.in_reach);
    return opened;
}

void platformer_guide_close(Guide *guide)
{
    free(guide->memory);
}

static bool is_left(const Course *course, const Scene *scene, Spot spot, bool with_gems)
{
    const char mark = platformer_mark_now(scene, course, spot);
    if (mark == MARK_BOSS)
        return scene->boss.health > 0;
    return mark == MARK_GEM ? with_gems : mark != MARK_EMPTY;
}

float platformer_guide_remaining(const Guide *guide, const Scene *scene, bool with_gems)
{
    const Course *course = guide->course;
    Spot at = hero_spot(&scene->hero);
    int remaining = scene->boss.health * BOSS_HIT_BONUS;

    if (scene->phase == PHASE_PIPE)
        at = doorstep_spot(platformer_mouth_beyond(course, scene->pipe));
    else if (boss_is_fighting(&scene->boss))
        at = course->boss_home; /* the fight is a matter of time, not of place */
    for (const Goal *goal = guide->goals; goal < guide->goals + guide->goal_count; goal++) {
        if (is_left(course, scene, goal->spot, with_gems)) {
            remaining += distance_from(course, goal, at) + GOAL_BONUS;
            at = goal->spot;
        }
    }
    return (float)remaining;
}
