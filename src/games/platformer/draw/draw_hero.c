/* Picks the hero's pose and draws it. */
#include "games/platformer/draw/view.h"
#include "games/platformer/rules/dash.h"
#include "render/effects.h"

enum { STRIDE_COLUMNS = 3, CHEER_TICKS = 12 };

/* A rising hero is drawn this much higher, so that a jump leaves the ground in its first tick. */
#define RISE_LEAD_ROWS 0.25f

typedef enum {
    POSE_STAND,
    POSE_STRIDE,
    POSE_PASS,
    POSE_WAIT,
    POSE_JUMP,
    POSE_FALL,
    POSE_DASH,
    POSE_SPENT,
    POSE_CLIMB,
    POSE_REACH,
    POSE_HURT,
    POSE_DEAD,
    POSE_CHEER,
} HeroPose;

/* Each pose faces left, then right, unless it is the same both ways. The head stays in one cell, so
 * that it is easy to follow. */
/* clang-format off */
#define CAP_LEFT " _/^\\  \t  ccc\n"
#define CAP_RIGHT "  /^\\_ \t  ccc\n"
#define CAP "  /^\\  \t  ccc\n"
#define FIGURE(cap, head, chest, legs) cap head "\t  @@@\n" chest "\t  ###\n" legs "\t"
#define SMALL(head, body) head "\t @\n" body

static const Artwork HERO_FRAMES[][2] = {
    [POSE_STAND] = {
        {SMALL(" @", "/|\\"), FIGURE(CAP_LEFT, "  (@)", " /[:]\\", " _| |")},
        {SMALL(" @", "/|\\"), FIGURE(CAP_RIGHT, "  (@)", " /[:]\\", "  | |_")}},
    [POSE_STRIDE] = {
        {SMALL(" @~", "< \\"), FIGURE(CAP_LEFT, "  (@)~-", "o-[:]\\", "_/   \\")},
        {SMALL("~@", "/ >"), FIGURE(CAP_RIGHT, "-~(@)", " /[:]-o", " /   \\_")}},
    [POSE_PASS] = {
        {SMALL(" @~", "<|"), FIGURE(CAP_LEFT, "  (@)-~", " o[:]", "  <|")},
        {SMALL("~@", " |>"), FIGURE(CAP_RIGHT, "~-(@)", "  [:]o", "   |>")}},
    [POSE_WAIT] = {
        {SMALL("-@", "/|\\"), FIGURE(CAP_LEFT, "o_(@)", "  [:]>", " _| |")},
        {SMALL(" @-", "/|\\"), FIGURE(CAP_RIGHT, "  (@)_o", " <[:]", "  | |_")}},
    [POSE_JUMP] = {
        {SMALL("\\@", "< \\"), FIGURE(CAP_LEFT, " \\(@)~", "  [:]\\", " <  \\")},
        {SMALL(" @/", "/ >"), FIGURE(CAP_RIGHT, " ~(@)/", " /[:]", "  /  >")}},
    [POSE_FALL] = {{SMALL("\\@/", "/ \\"), FIGURE(CAP, "\\_(@)_/", "  [:]", " _/ \\_")}},
    [POSE_DASH] = {
        {SMALL("<@=", " \\="), FIGURE(CAP_LEFT, "<-(@)==", "  [:]==", "   \\\\__")},
        {SMALL("=@>", "=/"), FIGURE(CAP_RIGHT, "==(@)->", "==[:]", "__//")}},
    [POSE_SPENT] = {{SMALL(".@.", "/ \\"), FIGURE("  ,,,  \t\n", "  (@)", "_/[:]\\_", "  / \\")}},
    [POSE_CLIMB] = {{SMALL("\\@|", "|/\\"), FIGURE(CAP, " \\(@)", "  [:]/", "  | >")}},
    [POSE_REACH] = {{SMALL("|@/", "/\\|"), FIGURE(CAP, "  (@)/", " \\[:]", "  < |")}},
    [POSE_HURT] = {{"*@*\n> <", " * ^ * \t\n\\_(@)_/\n  [x]\n > ^ <\t"}},
    [POSE_DEAD] = {{"@-<", " * *\t\n(@)[x]=<"}, {">-@", "    * *\t\n>=[x](@)"}},
    [POSE_CHEER] = {{SMALL("\\@/", " |"), FIGURE(CAP, " \\(@)/", "  [:]", "  | |")}},
};
/* clang-format on */

static HeroPose pose_of(const PlatformerState *state)
{
    const Hero *hero = &state->hero;

    if (state->phase == PLATFORMER_DYING || state->outcome == OUTCOME_LOST)
        return state->phase == PLATFORMER_DYING && state->phase_ticks < HERO_DYING_TICKS / 3
                   ? POSE_HURT
                   : POSE_DEAD;
    if (state->phase == PLATFORMER_CELEBRATING || state->phase == PLATFORMER_OVER)
        return state->phase_ticks / CHEER_TICKS % 2 ? POSE_FALL : POSE_CHEER;
    if (hero->dash.ticks > 0)
        return POSE_DASH;
    if (hero->dash.spent && hero->stance == STANCE_AIR)
        return POSE_SPENT;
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

static Style style_of(const PlatformerView *view, HeroPose pose)
{
    const int shield_ticks = view->state->hero.shield_ticks;

    if (pose == POSE_HURT || pose == POSE_DEAD)
        return PLAT_HERO_HURT;
    if (view->state->has_shield)
        return PLAT_HERO_SHIELDED;
    if (view->level->has_dash && pose != POSE_DASH && view->state->phase == PLATFORMER_PLAYING &&
        !dash_is_ready(&view->state->hero, view->level))
        return PLAT_HERO_SPENT;
    return shield_ticks > 0 && effects_blink(view->canvas, shield_ticks, SPRITE_FLICKER_TICKS)
               ? PLAT_HERO_SHIELDED
               : PLAT_HERO_COAT;
}

static void mark_hero(const PlatformerView *view, Box box)
{
    Canvas *canvas = view->canvas;

    canvas_mark_player(canvas, canvas_cell_of(canvas, box_center(box).x - 2) - view->left,
                       canvas_cell_of(canvas, box.max.y - 2) - view->top, 5 * canvas->scale,
                       3 * canvas->scale);
}

void platformer_draw_hero(const PlatformerView *view)
{
    const PlatformerState *state = view->state;
    const HeroPose pose = pose_of(state);
    const Artwork *frames = HERO_FRAMES[pose];
    const Artwork frame = frames[state->hero.facing > 0 && frames[1].small];
    const Box box = drawn_box_of(state, view->level);

    if (state->phase == PLATFORMER_IN_PIPE) {
        platformer_view_sprite_behind(view, box, frame, style_of(view, pose));
        return;
    }
    mark_hero(view, box);
    platformer_view_sprite(view, box, frame, style_of(view, pose));
}
