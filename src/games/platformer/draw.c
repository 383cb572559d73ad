#include "games/platformer/draw.h"

#include <stdlib.h>
#include <string.h>

#include "games/platformer/boss.h"
#include "games/platformer/camera.h"
#include "games/platformer/foes.h"
#include "games/platformer/ground.h"
#include "games/platformer/missiles.h"
#include "games/platformer/prowlers.h"
#include "games/platformer/scenery.h"

enum { STRIDE_COLUMNS = 2, FLICKER_TICKS = 8, CHEER_TICKS = 12, BANNER_ROW = 1 };

#define RISE_LEAD_ROWS 0.25f

/* A sign is read from a little before it until well after, in tiles. */
enum { SIGN_BEFORE = 4, SIGN_AFTER = 12, SIGN_ROWS = 8 };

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
} Pose;

/* Facing left, then right. */
static const char *const HERO_FRAMES[][2] = {
    [POSE_STAND] = {" @ \n/|\\", " @ \n/|\\"},   [POSE_STRIDE] = {"_@ \n< \\", " @_\n/ >"},
    [POSE_PASS] = {"_@ \n<| ", " @_\n |>"},      [POSE_WAIT] = {"-@ \n/|\\", " @-\n/|\\"},
    [POSE_JUMP] = {"\\@ \n< \\", " @/\n/ >"},    [POSE_FALL] = {"\\@/\n/ \\", "\\@/\n/ \\"},
    [POSE_CLIMB] = {"\\@|\n|/\\", "\\@|\n|/\\"}, [POSE_REACH] = {"|@/\n/\\|", "|@/\n/\\|"},
    [POSE_HURT] = {"*@*\n> <", "*@*\n> <"},      [POSE_DEAD] = {"   \n@-<", "   \n>-@"},
    [POSE_CHEER] = {"\\@/\n | ", "\\@/\n | "},
};

static bool hides_figures(const View *view, int x, int y)
{
    const Spot spot = spot_at((Vec2){(float)x, (float)y});
    const char mark = platformer_mark_now(view->scene, view->course, spot.column, spot.row);
    return platformer_tile(mark)->solidity == SOLIDITY_FULL || mark == MARK_LAVA;
}

/* A sprite of equal rows, centred on the bottom of its box. */
static void draw_figure(const View *view, Box box, const char *sprite, Ink ink, bool behind_walls)
{
    const int width = sprite_extent(sprite).column;
    const int rows = sprite_extent(sprite).row;
    const int left = cell_of(box_center(box).x - (float)(width - 1) / 2);
    const int top = cell_of(box.max.y - 0.4f) - rows + 1;

    for (int y = top; y < top + rows; y++, sprite++)
        for (int x = left; x < left + width; x++, sprite++)
            if (*sprite != ' ' && !(behind_walls && hides_figures(view, x, y)))
                canvas_put(view->canvas, x - view->left, y - view->top, *sprite, ink);
}

static IndexRange in_view(const View *view, const uint16_t *before)
{
    return platformer_course_near(view->course, before, (float)view->left,
                                  (float)(view->left + view->canvas->width));
}

static void draw_lifts(const View *view)
{
    const IndexRange near = in_view(view, view->course->lifts_before);

    for (int i = near.first; i < near.end; i++) {
        const Lift *lift = &view->course->lifts[i];
        const Tile *tile = platformer_tile(lift->mark);
        const Box box = platformer_lift_box(lift, view->scene->clock);
        canvas_fill(view->canvas, cell_of(box.min.x) - view->left,
                    cell_of(box.min.y + 0.6f - 2 * SKIN) - view->top, (int)lift->size.x, 1,
                    tile->art[0], tile->ink);
    }
}

static void draw_foes(const View *view)
{
    const IndexRange near = in_view(view, view->course->foes_before);
    const int time = platformer_foe_time(view->scene);

    for (int i = near.first; i < near.end; i++) {
        const Foe *foe = &view->course->foes[i];
        const FoeKind *kind = &PLATFORMER_FOES[foe->kind];
        const FoePose pose = platformer_foe_pose(foe, time);
        if (kind->gait == GAIT_ORBIT) {
            const Vec2 link = vec_scale(vec_add(foe->route.from, box_center(pose.box)), 0.5f);
            draw_figure(view, box_around(link, (Vec2){1, 1}), "o", INK_PLAIN, true);
        }
        if (pose.present && !bit_is_set(view->scene->beaten, i))
            draw_figure(view, pose.box, kind->frames[pose.frame], kind->ink, true);
    }
}

static void draw_prowlers(const View *view)
{
    for (int i = 0; i < view->scene->prowler_count; i++) {
        const Prowler *prowler = &view->scene->prowlers[i];
        const ProwlerKind *kind = platformer_prowler_kind(view->course, i);
        const bool roused = prowler->prowl == PROWL_WARNING || prowler->prowl == PROWL_FALLING;
        draw_figure(view, box_around(prowler->center, kind->size), kind->frames[roused], kind->ink,
                    true);
    }
}

static void draw_missiles(const View *view)
{
    for (int i = 0; i < view->scene->missile_count; i++) {
        const Missile *missile = &view->scene->missiles[i];
        const MissileKind *kind = &PLATFORMER_MISSILES[missile->kind];
        const char *sprite = missile->age <= 0 ? "!" : kind->frames[missile->direction >= 0];
        draw_figure(view, box_around(missile->center, kind->size), sprite, kind->ink,
                    missile->age > 0);
    }
}

static void draw_boss(const View *view)
{
    const Boss *boss = &view->scene->boss;
    const BossKind *kind = &PLATFORMER_BOSSES[view->course->boss_kind];
    const bool flinches = boss->flinch_ticks > 0;

    if ((boss->health == 0 && !flinches) || boss->flinch_ticks / FLICKER_TICKS % 3 == 1)
        return;
    const bool rests = platformer_boss_act(view->scene, view->course) == ACT_REST;
    draw_figure(view, box_around(boss->center, BOSS_SIZE),
                rests || flinches ? kind->resting : kind->armed, flinches ? INK_RED : kind->ink,
                true);
    if (rests) {
        const Box above = box_moved(box_around(boss->center, BOSS_SIZE), (Vec2){0, -4});
        draw_figure(view, above, "STOMP\n  v  ", INK_PLAIN, true);
    }
}

static void draw_blaze(const View *view)
{
    const int front = cell_of(view->scene->blaze_x) - view->left;

    if (view->course->blaze_speed == 0)
        return;
    for (int row = 0; row < view->course->rows; row++)
        if (!hides_figures(view, front + view->left, row))
            canvas_text(view->canvas, front - 2 - row % 2, row - view->top, "}}}", INK_RED);
}

static Pose pose_of(const Scene *scene)
{
    const Hero *hero = &scene->hero;

    if (scene->phase == PHASE_DYING || scene->status.outcome == OUTCOME_LOST)
        return scene->phase == PHASE_DYING && scene->phase_ticks < DYING_TICKS / 3 ? POSE_HURT
                                                                                   : POSE_DEAD;
    if (scene->phase == PHASE_FANFARE || scene->phase == PHASE_OVER)
        return scene->phase_ticks / CHEER_TICKS % 2 ? POSE_FALL : POSE_CHEER;
    if (hero->stance == STANCE_LADDER)
        return hero_spot(hero).row % 2 ? POSE_CLIMB : POSE_REACH;
    if (hero->stance == STANCE_AIR && hero->velocity.y != 0)
        return hero->velocity.y < APEX_SPEED ? POSE_JUMP : POSE_FALL;
    if (hero->waiting)
        return POSE_WAIT;
    if (hero->stride_ticks == 0)
        return POSE_STAND;
    return cell_of(hero->center.x) / STRIDE_COLUMNS % 2 ? POSE_STRIDE : POSE_PASS;
}

static void draw_hero(const View *view)
{
    const Scene *scene = view->scene;
    const Hero *hero = &scene->hero;
    const bool in_pipe = scene->phase == PHASE_PIPE;
    const bool shielded = hero->shield_ticks / FLICKER_TICKS % 2 == 1;
    Box box = hero_box(hero);

    if (in_pipe) {
        const float inward = (float)scene->pipe.row > hero->center.y ? 1.0f : -1.0f;
        box = box_moved(box, (Vec2){0, inward * (1 + (float)scene->phase_ticks * 2 / PIPE_TICKS)});
    }
    /* A little ahead of a rise, so that a jump leaves the ground in its first tick. */
    if (hero->stance == STANCE_AIR && hero->velocity.y < 0)
        box = box_moved(box, (Vec2){0, -RISE_LEAD_ROWS});
    /* Whoever fell out of the world is shown at its edge. */
    box = box_moved(box, (Vec2){0, fminf(0, (float)view->course->rows - box.max.y)});
    draw_figure(view, box, HERO_FRAMES[pose_of(scene)][hero->facing > 0],
                scene->phase == PHASE_DYING ? INK_RED
                : shielded                  ? INK_CYAN
                                            : INK_PLAIN,
                in_pipe);
}

static const char *sign_in_sight(const View *view)
{
    const Spot hero = hero_spot(&view->scene->hero);
    const char *text = NULL;

    for (const Sign *sign = view->course->signs;
         sign < view->course->signs + view->course->sign_count; sign++) {
        const int past = hero.column - sign->spot.column;
        if (past >= -SIGN_BEFORE && past <= SIGN_AFTER &&
            abs(hero.row - sign->spot.row) <= SIGN_ROWS)
            text = sign->text;
    }
    return text;
}

static void draw_banner(const View *view)
{
    const Boss *boss = &view->scene->boss;
    const int row = BANNER_ROW + max_int(0, -view->top);
    const char *sign = sign_in_sight(view);
    Canvas *canvas = view->canvas;

    if (boss_is_fighting(boss)) {
        const char *title = PLATFORMER_BOSSES[view->course->boss_kind].title;
        const int width = (int)strlen(title) + 4 * (boss->health + boss->hits);
        int x =
            canvas_printf(canvas, (canvas->width - width) / 2 - 1, row, INK_PLAIN, " %s ", title);
        for (int i = 0; i < boss->health + boss->hits; i++)
            x = canvas_text(canvas, x, row, i < boss->health ? "[#] " : "[ ] ", INK_RED);
    } else if (sign) {
        canvas_printf(canvas, (canvas->width - (int)strlen(sign)) / 2 - 1, row, INK_PLAIN, " %s ",
                      sign);
    }
}

void platformer_draw(const void *state, const Level *level, Canvas *canvas)
{
    const Scene *scene = state;
    const Course *course = course_of(level);
    const Spot corner =
        platformer_camera_corner(&scene->camera, course, canvas->width, canvas->height);
    const View view = {scene, course, canvas, corner.column, corner.row};

    platformer_draw_tiles(&view);
    draw_lifts(&view);
    draw_foes(&view);
    draw_prowlers(&view);
    draw_boss(&view);
    draw_missiles(&view);
    draw_blaze(&view);
    draw_banner(&view);
    draw_hero(&view);
    debris_draw(&scene->debris, canvas, (Vec2){(float)-view.left, (float)-view.top});
}
