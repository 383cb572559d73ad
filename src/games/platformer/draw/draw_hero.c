/* Picks the hero's pose and draws it. */
#include "games/platformer/draw/sprites.h"
#include "games/platformer/draw/view.h"

enum { STRIDE_COLUMNS = 2, CHEER_TICKS = 12 };

/* A rising hero is drawn this much higher, so that a jump leaves the ground in its first tick. */
#define RISE_LEAD_ROWS 0.25f

typedef enum {
    POSE_STAND,
    POSE_STRIDE,
    POSE_PASS,
    POSE_WAIT,
    POSE_JUMP,
    POSE_FALL,
    POSE_CLIMB,
    POSE_REACH,
    POSE_HURT,
    POSE_DEAD,
    POSE_CHEER,
} HeroPose;

/* Each pose faces left, then right. The head stays in one cell, so that it is easy to follow. */
static const char *const HERO_FRAMES[][2] = {
    [POSE_STAND] = {" @\n/|\\", " @\n/|\\"},     [POSE_STRIDE] = {" @~\n< \\", "~@\n/ >"},
    [POSE_PASS] = {" @~\n<|", "~@\n |>"},        [POSE_WAIT] = {"-@\n/|\\", " @-\n/|\\"},
    [POSE_JUMP] = {"\\@\n< \\", " @/\n/ >"},     [POSE_FALL] = {"\\@/\n/ \\", "\\@/\n/ \\"},
    [POSE_CLIMB] = {"\\@|\n|/\\", "\\@|\n|/\\"}, [POSE_REACH] = {"|@/\n/\\|", "|@/\n/\\|"},
    [POSE_HURT] = {"*@*\n> <", "*@*\n> <"},      [POSE_DEAD] = {"@-<", ">-@"},
    [POSE_CHEER] = {"\\@/\n |", "\\@/\n |"},
};

static HeroPose pose_of(const PlatformerState *state)
{
    const Hero *hero = &state->hero;

    if (state->phase == PLATFORMER_DYING || state->outcome == OUTCOME_LOST)
        return state->phase == PLATFORMER_DYING && state->phase_ticks < HERO_DYING_TICKS / 3
                   ? POSE_HURT
                   : POSE_DEAD;
    if (state->phase == PLATFORMER_CELEBRATING || state->phase == PLATFORMER_OVER)
        return state->phase_ticks / CHEER_TICKS % 2 ? POSE_FALL : POSE_CHEER;
    if (hero->stance == STANCE_LADDER)
        return hero_tile_pos(hero).row % 2 ? POSE_CLIMB : POSE_REACH;
    if (hero->stance == STANCE_AIR && hero->velocity.y != 0)
        return hero->velocity.y < APEX_SPEED ? POSE_JUMP : POSE_FALL;
    if (hero->waiting)
        return POSE_WAIT;
    if (hero->stride_ticks == 0)
        return POSE_STAND;
    return cell_of(hero->center.x) / STRIDE_COLUMNS % 2 ? POSE_STRIDE : POSE_PASS;
}

static Box drawn_box_of(const PlatformerState *state, const PlatformerLevel *level)
{
    const Hero *hero = &state->hero;
    const Box box = hero_box(hero);
    float rows = 0;

    if (state->phase == PLATFORMER_IN_PIPE) {
        const float depth = 1 + (float)state->phase_ticks * 2 / PIPE_TICKS;
        rows = (float)state->pipe.row > hero->center.y ? depth : -depth;
    } else if (hero->stance == STANCE_AIR && hero->velocity.y < 0) {
        rows = -RISE_LEAD_ROWS;
    }
    /* A hero who fell out of the level is drawn at its bottom edge. */
    return box_moved(box, (Vec2){0, min_float(rows, (float)level->rows - box.max.y)});
}

void platformer_draw_hero(const PlatformerView *view)
{
    const PlatformerState *state = view->state;
    const HeroPose pose = pose_of(state);
    const char *frame = HERO_FRAMES[pose][state->hero.facing > 0];
    const Box box = drawn_box_of(state, view->level);
    const bool shielded = state->hero.shield_ticks / SPRITE_FLICKER_TICKS % 2 == 1;
    const Ink ink = state->phase == PLATFORMER_DYING ? INK_DEADLY : shielded ? INK_CYAN : INK_BOLD;

    if (state->phase == PLATFORMER_IN_PIPE) {
        platformer_view_sprite_behind(view, box, frame, ink);
        return;
    }
    canvas_mark_player(view->canvas, cell_of(box_center(box).x) - 2 - view->left,
                       cell_of(box.max.y) - 2 - view->top, 5, 3);
    platformer_view_sprite(view, box, frame, ink);
    if (pose != POSE_DEAD)
        platformer_view_sprite(view, box_moved(box, (Vec2){0, -1}), "@", ink | INK_REVERSE);
}
