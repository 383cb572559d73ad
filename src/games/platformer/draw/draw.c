#include "games/platformer/draw/draw.h"

#include <stdlib.h>
#include <string.h>

#include "games/platformer/rules/boss.h"
#include "games/platformer/rules/camera.h"
#include "games/platformer/level/enemy_types.h"
#include "games/platformer/rules/terrain.h"
#include "games/platformer/draw/draw_tiles.h"
#include "games/platformer/rules/projectiles.h"
#include "games/platformer/rules/enemy_chase.h"
#include "games/platformer/draw/draw_background.h"
#include "render/effects.h"

enum { STRIDE_COLUMNS = 2, FLICKER_TICKS = 8, CHEER_TICKS = 12, CHOMP_TICKS = 16 };
enum { BANNER_ROW = 1, CUE_ROWS = 4 };

/* A rising hero is drawn this much higher, so that a jump leaves the ground in its first tick. */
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

/* Facing left, then right. The head is the same cell in each, so the eye can hold on to it. */
static const char *const HERO_FRAMES[][2] = {
    [POSE_STAND] = {" @\n/|\\", " @\n/|\\"},     [POSE_STRIDE] = {" @~\n< \\", "~@\n/ >"},
    [POSE_PASS] = {" @~\n<|", "~@\n |>"},        [POSE_WAIT] = {"-@\n/|\\", " @-\n/|\\"},
    [POSE_JUMP] = {"\\@\n< \\", " @/\n/ >"},     [POSE_FALL] = {"\\@/\n/ \\", "\\@/\n/ \\"},
    [POSE_CLIMB] = {"\\@|\n|/\\", "\\@|\n|/\\"}, [POSE_REACH] = {"|@/\n/\\|", "|@/\n/\\|"},
    [POSE_HURT] = {"*@*\n> <", "*@*\n> <"},      [POSE_DEAD] = {"@-<", ">-@"},
    [POSE_CHEER] = {"\\@/\n |", "\\@/\n |"},
};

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
            platformer_view_figure(view, box_around(link, (Vec2){1, 1}), "o", INK_PLAIN);
        }
        if (pose.present && !bit_is_set(view->scene->beaten, i))
            platformer_view_figure(view, pose.box, kind->frames[pose.frame], foe_ink(kind));
    }
}

static void draw_prowlers(const View *view)
{
    for (int i = 0; i < view->scene->prowler_count; i++) {
        const Prowler *prowler = &view->scene->prowlers[i];
        const ProwlerKind *kind = platformer_prowler_kind(view->course, i);
        const char *frame = kind->frames[prowler->prowl][view->scene->clock / CHOMP_TICKS % 2];
        platformer_view_figure(view, box_around(prowler->center, kind->size), frame, INK_DEADLY);
    }
}

static void draw_missiles(const View *view)
{
    for (int i = 0; i < view->scene->missile_count; i++) {
        const Missile *missile = &view->scene->missiles[i];
        const MissileKind *kind = &PLATFORMER_MISSILES[missile->kind];
        const Box box = box_around(missile->center, kind->size);
        if (missile->age <= 0)
            platformer_view_stand(view, box, "!", kind->ink | INK_REVERSE);
        else
            platformer_view_figure(view, box, kind->frames[missile->direction >= 0], kind->ink);
    }
}

/* What the boss is about to do, or what to do to it. */
static void draw_boss_cue(const View *view, Act act)
{
    const Boss *boss = &view->scene->boss;
    const Box above = box_moved(box_around(boss->center, BOSS_SIZE), (Vec2){0, -CUE_ROWS});
    const Vec2 landing = {boss->to_x, view->course->lair.max.y + 0.5f};

    if (act == ACT_GLARE || platformer_boss_stirs(view->scene, view->course))
        platformer_view_figure(view, above, "! ! !", INK_DEADLY);
    else if (act == ACT_REST)
        platformer_view_figure(view, above, "STOMP\n  v", INK_BOLD);
    else if (act == ACT_LEAP || act == ACT_FLY)
        platformer_view_stand(view, box_around(landing, (Vec2){1, 1}), "XXXXXXX", INK_DEADLY);
}

static void draw_boss(const View *view)
{
    const Boss *boss = &view->scene->boss;
    const BossKind *kind = &PLATFORMER_BOSSES[view->course->boss_kind];
    const Act act = platformer_boss_act(view->scene, view->course);
    const Box box = box_around(boss->center, BOSS_SIZE);

    if (boss->flinch_ticks > 0) {
        const bool lit = boss->flinch_ticks / FLICKER_TICKS % 2;
        platformer_view_figure(view, box, kind->resting, lit ? INK_REVERSE : INK_PLAIN);
    } else if (boss->health > 0) {
        platformer_view_figure(view, box, act == ACT_REST ? kind->resting : kind->armed,
                               act == ACT_REST ? INK_STOMPABLE : INK_DEADLY);
        if (boss->awake)
            draw_boss_cue(view, act);
    }
}

/* All behind its front is fire, which as one run to a row costs next to nothing to move. */
static void draw_blaze(const View *view)
{
    const int front = cell_of(view->scene->blaze_x) - view->left;

    if (view->course->blaze_speed == 0)
        return;
    for (int y = 0; y < view->canvas->height; y++)
        canvas_fill(view->canvas, 0, y, front - y % 2, 1, '}', INK_RED | INK_REVERSE);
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

static Box drawn_box_of(const Scene *scene, const Course *course)
{
    const Hero *hero = &scene->hero;
    const Box box = hero_box(hero);
    float rows = 0;

    if (scene->phase == PHASE_PIPE) {
        const float depth = 1 + (float)scene->phase_ticks * 2 / PIPE_TICKS;
        rows = (float)scene->pipe.row > hero->center.y ? depth : -depth;
    } else if (hero->stance == STANCE_AIR && hero->velocity.y < 0) {
        rows = -RISE_LEAD_ROWS;
    }
    /* Whoever fell out of the world is shown at its edge. */
    return box_moved(box, (Vec2){0, min_float(rows, (float)course->rows - box.max.y)});
}

static void draw_hero(const View *view)
{
    const Scene *scene = view->scene;
    const Pose pose = pose_of(scene);
    const char *frame = HERO_FRAMES[pose][scene->hero.facing > 0];
    const Box box = drawn_box_of(scene, view->course);
    const bool shielded = scene->hero.shield_ticks / FLICKER_TICKS % 2 == 1;
    const Ink ink = scene->phase == PHASE_DYING ? INK_DEADLY : shielded ? INK_CYAN : INK_BOLD;

    if (scene->phase == PHASE_PIPE) {
        platformer_view_figure(view, box, frame, ink);
        return;
    }
    platformer_view_stand(view, box, frame, ink);
    if (pose != POSE_DEAD)
        platformer_view_stand(view, box_moved(box, (Vec2){0, -1}), "@", ink | INK_REVERSE);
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
    const View view = {scene,  course,        &PLATFORMER_THEMES[course->theme],
                       canvas, corner.column, corner.row};

    platformer_draw_scenery(&view);
    platformer_draw_tiles(&view);
    draw_lifts(&view);
    draw_foes(&view);
    draw_prowlers(&view);
    draw_boss(&view);
    draw_missiles(&view);
    draw_blaze(&view);
    draw_banner(&view);
    draw_hero(&view);
    particles_draw(&scene->particles, canvas, (Vec2){(float)-view.left, (float)-view.top},
                   ink_of_hue);
}
