/* Draws enemies, the boss, projectiles and the wall of fire. */
#include "games/platformer/draw/sprites.h"
#include "games/platformer/draw/view.h"

enum { CHOMP_TICKS = 16, CUE_ROWS = 4 };

static void draw_patrollers(const PlatformerView *view)
{
    const IndexRange near = platformer_view_range(view, view->level->patrollers_before);
    const int time = platformer_enemy_time(view->state);

    for (int i = near.first; i < near.end; i++) {
        const Patroller *patroller = &view->level->patrollers[i];
        const PatrollerSprite *sprite = &PATROLLER_SPRITES[patroller->type];
        const PatrollerPose pose = platformer_patroller_pose(patroller, time);
        if (PATROLLER_DEFS[patroller->type].movement == PATROL_ORBIT) {
            const Vec2 link = vec_scale(vec_add(patroller->route.from, box_center(pose.box)), 0.5f);
            platformer_view_sprite_behind(view, box_around(link, (Vec2){1, 1}), "o", INK_PLAIN);
        }
        if (pose.present && !bit_is_set(view->state->stomped_patrollers, i))
            platformer_view_sprite_behind(view, pose.box, sprite->frames[pose.frame],
                                          patroller_ink(patroller->type));
    }
}

static void draw_chasers(const PlatformerView *view)
{
    for (int i = 0; i < view->state->chaser_count; i++) {
        const Chaser *chaser = &view->state->chasers[i];
        const ChaserSprite *sprite = &CHASER_SPRITES[platformer_chaser_type(view->level, i)];
        const char *frame = sprite->frames[chaser->mode][view->state->clock / CHOMP_TICKS % 2];
        platformer_view_sprite_behind(view, platformer_chaser_box(view->state, view->level, i),
                                      frame, INK_DEADLY);
    }
}

/* Shows what the boss is about to do, or that it can be stomped. */
static void draw_boss_cue(const PlatformerView *view, BossAction action)
{
    const PlatformerBoss *boss = &view->state->boss;
    const Box above = box_moved(box_around(boss->center, BOSS_SIZE), (Vec2){0, -CUE_ROWS});
    const Vec2 landing = {boss->to_x, view->level->boss_room.max.y + 0.5f};

    if (action == BOSS_ACTION_WARN || platformer_boss_rest_is_ending(view->state, view->level))
        platformer_view_sprite_behind(view, above, "! ! !", INK_DEADLY);
    else if (action == BOSS_ACTION_REST)
        platformer_view_sprite_behind(view, above, "STOMP\n  v", INK_BOLD);
    else if (action == BOSS_ACTION_LEAP || action == BOSS_ACTION_FLY)
        platformer_view_sprite(view, box_around(landing, (Vec2){1, 1}), "XXXXXXX", INK_DEADLY);
}

static void draw_boss(const PlatformerView *view)
{
    const PlatformerBoss *boss = &view->state->boss;
    const PlatformerBossSprite *sprite = &PLATFORMER_BOSS_SPRITES[view->level->boss_type];
    const BossAction action = platformer_boss_action(view->state, view->level);
    const Box box = box_around(boss->center, BOSS_SIZE);

    if (boss->flinch_ticks > 0) {
        const bool lit = boss->flinch_ticks / SPRITE_FLICKER_TICKS % 2;
        platformer_view_sprite_behind(view, box, sprite->resting, lit ? INK_REVERSE : INK_PLAIN);
    } else if (boss->health > 0) {
        platformer_view_sprite_behind(view, box,
                                      action == BOSS_ACTION_REST ? sprite->resting : sprite->armed,
                                      action == BOSS_ACTION_REST ? INK_STOMPABLE : INK_DEADLY);
        if (boss->awake)
            draw_boss_cue(view, action);
    }
}

static void draw_projectiles(const PlatformerView *view)
{
    for (int i = 0; i < view->state->projectile_count; i++) {
        const Projectile *projectile = &view->state->projectiles[i];
        const ProjectileSprite *sprite = &PROJECTILE_SPRITES[projectile->type];
        const Box box = box_around(projectile->center, PROJECTILE_DEFS[projectile->type].size);
        if (projectile->age <= 0)
            platformer_view_sprite(view, box, "!", sprite->ink | INK_REVERSE);
        else
            platformer_view_sprite_behind(view, box, sprite->frames[projectile->direction >= 0],
                                          sprite->ink);
    }
}

/* Everything behind the front is fire. Each row is one run of a glyph, so moving it costs almost no
 * output. */
static void draw_fire_wall(const PlatformerView *view)
{
    const int front = cell_of(view->state->fire_wall_x) - view->left;

    if (view->level->fire_wall_speed == 0)
        return;
    for (int y = 0; y < view->canvas->height; y++)
        canvas_fill(view->canvas, 0, y, front - y % 2, 1, '}', INK_RED | INK_REVERSE);
}

void platformer_draw_enemies(const PlatformerView *view)
{
    draw_patrollers(view);
    draw_chasers(view);
    draw_boss(view);
    draw_projectiles(view);
    draw_fire_wall(view);
}
