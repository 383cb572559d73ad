#include "games/platformer/rules/camera.h"

void platformer_camera_reset(Scene *scene)
{
    const int column = cell_of(scene->hero.center.x);
    const int row = hero_spot(&scene->hero).row;
    scene->camera = (Camera){column + CAMERA_LEAD, row, row, 1, column};
}

static void follow_sideways(Camera *camera, int column, int moved)
{
    if ((column - camera->furthest) * camera->heading < -CAMERA_TURN_SLACK)
        camera->heading = -camera->heading;
    if ((column - camera->furthest) * camera->heading > 0)
        camera->furthest = column;

    /* Twice the hero's pace until it leads, and then exactly the hero's. */
    const int behind = CAMERA_LEAD - (camera->column - column) * camera->heading;
    const int pace = max_int(0, 2 * moved * camera->heading);
    camera->column += camera->heading * clamp_int(behind, 0, pace);
}

static void follow_upright(Camera *camera, const Hero *hero)
{
    const int row = hero_spot(hero).row;

    if (hero->stance != STANCE_AIR && row < camera->goal_row - CAMERA_RISE_SLACK)
        camera->goal_row = row;
    if (hero->stance != STANCE_AIR && row > camera->goal_row)
        camera->goal_row = row + CAMERA_DROP_LIMIT;
    camera->goal_row =
        clamp_int(camera->goal_row, row - CAMERA_DROP_LIMIT, row + CAMERA_RISE_LIMIT);
    camera->row += clamp_int(camera->goal_row - camera->row, -1, 1);
}

void platformer_camera_follow(Scene *scene, const Course *course, int column_before)
{
    Camera *camera = &scene->camera;
    const int column = cell_of(scene->hero.center.x);

    if (boss_is_fighting(&scene->boss) && box_overlaps(course->lair, hero_box(&scene->hero))) {
        camera->column += clamp_int(cell_of(box_center(course->lair).x) - camera->column, -1, 1);
        camera->furthest = column;
    } else {
        follow_sideways(camera, column, column - column_before);
    }
    follow_upright(camera, &scene->hero);
}

static int first_shown(int wanted, int shown, int extent)
{
    /* An odd row to spare goes to the sky. */
    return shown >= extent ? (extent - shown - 1) / 2 : clamp_int(wanted, 0, extent - shown);
}

ScrollOffset platformer_camera_corner(const Camera *camera, const Course *course, int width,
                                      int height)
{
    const int rows_above = CAMERA_ROWS_ABOVE + (height - FIELD_ROWS) / 2;
    return (ScrollOffset){
        first_shown(camera->column - width / 2, width, course->columns * TILE_COLUMNS),
        first_shown(camera->row - rows_above, height, course->rows)};
}
