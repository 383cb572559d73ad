/* Draws enemies, the boss, projectiles and the wall of fire. */
#include "games/platformer/draw/sprites.h"
#include "games/platformer/draw/view.h"

enum { CHOMP_TICKS = 16, CUE_ROWS = 4 };

static void draw_foes(const View *view)
{
    const IndexRange near = platformer_view_range(view, view->course->foes_before);
    const int time = platformer_foe_time(view->scene);

    for (int i = near.first; i < near.end; i++) {
        const Foe *foe = &view->course->foes[i];
        const PatrollerSprite *sprite = &PATROLLER_SPRITES[foe->type];
        const FoePose pose = platformer_foe_pose(foe, time);
        if (PLATFORMER_FOES[foe->type].gait == GAIT_ORBIT) {
            const Vec2 link = vec_scale(vec_add(foe->route.from, box_center(pose.box)), 0.5f);
            platformer_view_figure(view, box_around(link, (Vec2){1, 1}), "o", INK_PLAIN);
        }
        if (pose.present && !bit_is_set(view->scene->beaten, i))
            platformer_view_figure(view, pose.box, sprite->frames[pose.frame],
                                   patroller_ink(foe->type));
    }
}

static void draw_prowlers(const View *view)
{
    for (int i = 0; i < view->scene->prowler_count; i++) {
        const Prowler *prowler = &view->scene->prowlers[i];
        const ChaserSprite *sprite = &CHASER_SPRITES[platformer_chaser_type(view->course, i)];
        const char *frame = sprite->frames[prowler->prowl][view->scene->clock / CHOMP_TICKS % 2];
        platformer_view_figure(view, platformer_chaser_box(view->scene, view->course, i), frame,
                               INK_DEADLY);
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
    const PlatformerBossSprite *sprite = &PLATFORMER_BOSS_SPRITES[view->course->boss_type];
    const Act act = platformer_boss_act(view->scene, view->course);
    const Box box = box_around(boss->center, BOSS_SIZE);

    if (boss->flinch_ticks > 0) {
        const bool lit = boss->flinch_ticks / SPRITE_FLICKER_TICKS % 2;
        platformer_view_figure(view, box, sprite->resting, lit ? INK_REVERSE : INK_PLAIN);
    } else if (boss->health > 0) {
        platformer_view_figure(view, box, act == ACT_REST ? sprite->resting : sprite->armed,
                               act == ACT_REST ? INK_STOMPABLE : INK_DEADLY);
        if (boss->awake)
            draw_boss_cue(view, act);
    }
}

static void draw_missiles(const View *view)
{
    for (int i = 0; i < view->scene->missile_count; i++) {
        const Missile *missile = &view->scene->missiles[i];
        const ProjectileSprite *sprite = &PROJECTILE_SPRITES[missile->type];
        const Box box = box_around(missile->center, PLATFORMER_MISSILES[missile->type].size);
        if (missile->age <= 0)
            platformer_view_stand(view, box, "!", sprite->ink | INK_REVERSE);
        else
            platformer_view_figure(view, box, sprite->frames[missile->direction >= 0], sprite->ink);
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

void platformer_draw_enemies(const View *view)
{
    draw_foes(view);
    draw_prowlers(view);
    draw_boss(view);
    draw_missiles(view);
    draw_blaze(view);
}
