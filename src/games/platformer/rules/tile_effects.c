#include "games/platformer/rules/tile_effects.h"

#include "games/platformer/rules/combat.h"
#include "games/platformer/rules/effects.h"
#include "games/platformer/rules/score.h"
#include "games/platformer/rules/terrain.h"

/* The tiles along the hero's soles or crown, the one at the middle first. */
enum { EDGE_SPOTS = 3 };

typedef struct {
    Spot spots[EDGE_SPOTS];
} Edge;

static Edge edge_of(const Hero *hero, int direction)
{
    const Box box = hero_box(hero);
    const float y = direction > 0 ? box.max.y + 0.1f : box.min.y - 0.3f;
    return (Edge){{spot_at((Vec2){hero->center.x, y}), spot_at((Vec2){box.min.x, y}),
                   spot_at((Vec2){box.max.x, y})}};
}

float platformer_belt_speed(const Hero *hero, const Course *course)
{
    const Spot below = edge_of(hero, 1).spots[0];
    const char mark = course_mark(course, below.column, below.row);
    return mark == MARK_BELT_LEFT ? -BELT_SPEED : mark == MARK_BELT_RIGHT ? BELT_SPEED : 0;
}

void platformer_tread_floor(Scene *scene, const Course *course)
{
    const Edge soles = edge_of(&scene->hero, 1);

    for (int i = 0; i < EDGE_SPOTS; i++) {
        const char mark = platformer_mark_now(scene, course, soles.spots[i]);
        if (mark == MARK_CRUMBLE)
            platformer_start_crumbling(scene, soles.spots[i]);
        if (mark == MARK_SPRING) {
            hero_launch(&scene->hero, SPRING_SPEED);
            platformer_show_bump(scene, soles.spots[i]);
        }
    }
}

void platformer_bump_ceiling(Scene *scene, const Course *course)
{
    const Edge crown = edge_of(&scene->hero, -1);

    for (int i = 0; i < EDGE_SPOTS; i++) {
        const Spot spot = crown.spots[i];
        const char mark = platformer_mark_now(scene, course, spot);
        if (mark == MARK_PRIZE) {
            platformer_toggle_tile(scene, course, spot);
            platformer_gain_coin(scene, course);
            platformer_show_bump(scene, spot);
        } else if (mark == MARK_BRICK) {
            platformer_toggle_tile(scene, course, spot);
            carry_add_score(&scene->carry, BRICK_POINTS);
            platformer_burst(scene, box_center(spot_box(spot)), BURST_BRICK_BROKEN);
        }
        if (platformer_tile(mark)->solidity == SOLIDITY_FULL)
            return;
    }
}

void platformer_push_wall(Scene *scene, const Course *course, int direction)
{
    Spot spot = hero_spot(&scene->hero);

    spot.column += direction;
    if (scene->keys == 0 || platformer_mark_now(scene, course, spot) != MARK_DOOR)
        return;
    scene->keys--;
    platformer_burst(scene, box_center(spot_box(spot)), BURST_DOOR_OPENED);
    while (course_mark(course, spot.column, spot.row - 1) == MARK_DOOR)
        spot.row--;
    for (; course_mark(course, spot.column, spot.row) == MARK_DOOR; spot.row++)
        platformer_toggle_tile(scene, course, spot);
}

bool platformer_pipe_in_reach(const Hero *hero, const Course *course, int direction, Spot *mouth)
{
    *mouth = edge_of(hero, direction).spots[0];
    /* A pipe that hangs a row above the head is within reach. */
    if (direction < 0 && course_mark(course, mouth->column, mouth->row) == MARK_EMPTY)
        mouth->row--;
    return course_mark(course, mouth->column, mouth->row) == MARK_WARP;
}

void platformer_try_enter_pipe(Scene *scene, const Course *course, Axis upright)
{
    Hero *hero = &scene->hero;

    if (upright.direction == 0)
        hero->just_out_of_pipe = false;
    else if (scene->phase == PHASE_PLAYING && !hero->just_out_of_pipe &&
             !axis_is_assumed(upright) &&
             platformer_pipe_in_reach(hero, course, upright.direction, &scene->pipe))
        platformer_enter_phase(scene, PHASE_PIPE);
}

static void pick_up(Scene *scene, const Course *course, Spot spot, char mark)
{
    const Vec2 center = box_center(spot_box(spot));

    platformer_toggle_tile(scene, course, spot);
    if (mark == MARK_COIN) {
        platformer_gain_coin(scene, course);
    } else if (mark == MARK_KEY) {
        platformer_burst(scene, center, BURST_KEY_TAKEN);
        scene->keys++;
    } else if (mark == MARK_HEART) {
        platformer_burst(scene, center, BURST_LIFE_GAINED);
        platformer_gain_life(scene);
    } else {
        platformer_burst(scene, center, BURST_GEM_TAKEN);
        platformer_gain_gem(scene);
    }
}

static void reach_exit(Scene *scene, const Course *course)
{
    platformer_score_exit(scene, course);
    platformer_burst(scene, scene->hero.center, BURST_EXIT_REACHED);
    platformer_enter_phase(scene, PHASE_FANFARE);
}

/* A flag counts from anywhere in the open air above it. */
static void pass_flags(Scene *scene, const Course *course)
{
    Spot spot = hero_spot(&scene->hero);

    for (int i = 0; i < CHECKPOINT_ROWS; i++, spot.row++) {
        const char mark = course_mark(course, spot.column, spot.row);
        if (mark == MARK_CHECKPOINT)
            scene->checkpoint = spot;
        if (mark == MARK_EXIT && scene->boss.health == 0)
            reach_exit(scene, course);
        if (mark != MARK_EMPTY && mark != MARK_COIN)
            return;
    }
}

void platformer_touch_tiles(Scene *scene, const Course *course)
{
    const Box box = hero_box(&scene->hero);
    const TileRange range = platformer_tiles_under(box);
    bool near_hazard = false;

    for (int column = range.first_column; column <= range.last_column; column++) {
        for (int row = range.first_row; row <= range.last_row; row++) {
            const Spot spot = {column, row};
            const char mark = platformer_mark_now(scene, course, spot);
            const unsigned traits = platformer_tile(mark)->flags;
            near_hazard |= (traits & TILE_HURTS) != 0;
            if (traits & TILE_PICKUP && box_overlaps(box, spot_box(spot)))
                pick_up(scene, course, spot, mark);
        }
    }
    if (box.max.y > (float)course->rows + 1 ||
        (near_hazard &&
         platformer_touches_hazard(course, box_around(scene->hero.center, HERO_TENDER_SIZE))))
        platformer_kill_hero(scene);
    if (scene->phase == PHASE_PLAYING)
        pass_flags(scene, course);
}
