#include "games/platformer/rules/camera.h"

/* On a canvas taller than the level, most of the spare rows show sky. */
enum { SPARE_ROWS_PER_ROW_BELOW = 5 };

void platformer_camera_reset(PlatformerState *state)
{
    const int column = cell_of(state->hero.center.x);
    const int row = hero_tile_pos(&state->hero).row;
    state->camera = (ScrollCamera){column + CAMERA_LEAD, row, row, 1, column};
}

static void follow_horizontally(ScrollCamera *camera, int column, int moved)
{
    if ((column - camera->furthest) * camera->heading < -CAMERA_TURN_SLACK)
        camera->heading = -camera->heading;
    if ((column - camera->furthest) * camera->heading > 0)
        camera->furthest = column;

    /* The camera moves at twice the hero's speed until it leads, and then at the hero's speed. */
    const int behind = CAMERA_LEAD - (camera->column - column) * camera->heading;
    const int pace = max_int(0, 2 * moved * camera->heading);
    camera->column += camera->heading * clamp_int(behind, 0, pace);
}

static void follow_vertically(ScrollCamera *camera, const Hero *hero)
{
    const int row = hero_tile_pos(hero).row;

    if (hero->stance != STANCE_AIR && row < camera->goal_row - CAMERA_RISE_SLACK)
        camera->goal_row = row;
    if (hero->stance != STANCE_AIR && row > camera->goal_row)
        camera->goal_row = row + CAMERA_DROP_LIMIT;
    camera->goal_row =
        clamp_int(camera->goal_row, row - CAMERA_DROP_LIMIT, row + CAMERA_RISE_LIMIT);
    camera->row += clamp_int(camera->goal_row - camera->row, -1, 1);
}

void platformer_camera_follow(PlatformerState *state, const PlatformerLevel *level,
                              int column_before)
{
    ScrollCamera *camera = &state->camera;
    const int column = cell_of(state->hero.center.x);

    if (boss_is_fighting(&state->boss) && box_overlaps(level->boss_room, hero_box(&state->hero))) {
        camera->column +=
            clamp_int(cell_of(box_center(level->boss_room).x) - camera->column, -1, 1);
        camera->furthest = column;
    } else {
        follow_horizontally(camera, column, column - column_before);
    }
    follow_vertically(camera, &state->hero);
}

static int first_shown(int wanted, int shown, int extent)
{
    return shown >= extent ? (extent - shown - 1) / 2 : clamp_int(wanted, 0, extent - shown);
}

ScrollOffset platformer_camera_offset(const ScrollCamera *camera, const PlatformerLevel *level,
                                      int width, int height)
{
    const int rows_above = CAMERA_ROWS_ABOVE + (height - FIELD_ROWS) / 2;
    const int spare_rows = height - level->rows;

    return (ScrollOffset){
        first_shown(camera->column - width / 2, width, level->columns * TILE_COLUMNS),
        spare_rows > 0 ? spare_rows / SPARE_ROWS_PER_ROW_BELOW - spare_rows
                       : first_shown(camera->row - rows_above, height, level->rows)};
}
