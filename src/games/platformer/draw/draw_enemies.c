/* Draws enemies, the boss, projectiles and the wall of fire. */
#include "games/platformer/draw/view.h"
#include "render/effects.h"

enum { CHOMP_TICKS = 16, CUE_ROWS = 4 };

#define EMBER_LIGHT_RADIUS 4.0f
#define BLAST_LIGHT_RADIUS 7.0f

static const Artwork SAW_LINK = {"o", "()"};
static const Artwork PROJECTILE_WARNING = {"!", "!!\n!!"};
static const Artwork BOSS_WARNING = {"! ! !", "!!  !!  !!"};
static const Artwork BOSS_LANDING = {"XXXXXXX", "XXXXXXXXXXXXXX"};
static const Artwork BOSS_INVITATION = {"STOMP\n  v", "[ STOMP ]\n   \\_/"};

static void draw_firelight(const PlatformerView *view, Vec2 center, float radius)
{
    effects_light(view->canvas, vec_add(center, platformer_view_offset(view)), radius,
                  PLAT_GLOW_INNER, PLAT_GLOW_OUTER);
}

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
            platformer_view_sprite_behind(view, box_around(link, (Vec2){1, 1}), SAW_LINK,
                                          PLAT_POST);
        }
        if (pose.present && patroller->type == PATROLLER_EMBER && view->canvas->scale > 1)
            draw_firelight(view, box_center(pose.box), EMBER_LIGHT_RADIUS);
        if (pose.present && !bit_is_set(view->state->stomped_patrollers, i))
            platformer_view_sprite_behind(view, pose.box, sprite->frames[pose.frame],
                                          patroller_style(patroller->type));
    }
}

static void draw_chasers(const PlatformerView *view)
{
    for (int i = 0; i < view->state->chaser_count; i++) {
        const Chaser *chaser = &view->state->chasers[i];
        const ChaserSprite *sprite = &CHASER_SPRITES[platformer_chaser_type(view->level, i)];
        const Artwork *frames = sprite->frames[chaser->mode];
        const Artwork frame = frames[frames[1].small && view->state->clock / CHOMP_TICKS % 2];
        platformer_view_sprite_behind(view, platformer_chaser_box(view->state, view->level, i),
                                      frame, PLAT_DEADLY);
    }
}

/* Shows what the boss is about to do, or that it can be stomped. */
static void draw_boss_cue(const PlatformerView *view, BossAction action)
{
    const PlatformerBoss *boss = &view->state->boss;
    const Box above = box_moved(box_around(boss->center, BOSS_SIZE), (Vec2){0, -CUE_ROWS});
    const Vec2 landing = {boss->to_x, view->level->boss_room.max.y + 0.5f};

    if (action == BOSS_ACTION_WARN || platformer_boss_rest_is_ending(view->state, view->level))
        platformer_view_sprite_behind(view, above, BOSS_WARNING, PLAT_WARNING);
    else if (action == BOSS_ACTION_REST)
        platformer_view_sprite_behind(view, above, BOSS_INVITATION, PLAT_CUE);
    else if (action == BOSS_ACTION_LEAP || action == BOSS_ACTION_FLY)
        platformer_view_sprite(view, box_around(landing, (Vec2){1, 1}), BOSS_LANDING, PLAT_WARNING);
}

static void draw_boss(const PlatformerView *view)
{
    const PlatformerBoss *boss = &view->state->boss;
    const PlatformerBossSprite *sprite = &PLATFORMER_BOSS_SPRITES[view->level->boss_type];
    const BossAction action = platformer_boss_action(view->state, view->level);
    const Box box = box_around(boss->center, BOSS_SIZE);

    if (boss->flinch_ticks > 0) {
        const bool lit = effects_blink(view->canvas, boss->flinch_ticks, SPRITE_FLICKER_TICKS);
        platformer_view_sprite_behind(view, box, sprite->resting,
                                      lit ? PLAT_BOSS_HIT : PLAT_MACHINE);
    } else if (boss->health > 0) {
        platformer_view_sprite_behind(view, box,
                                      action == BOSS_ACTION_REST ? sprite->resting : sprite->armed,
                                      action == BOSS_ACTION_REST ? PLAT_STOMPABLE : PLAT_DEADLY);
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
        const Artwork frame = sprite->frames[projectile->direction >= 0 && sprite->frames[1].small];
        if (projectile->type == PROJECTILE_BLAST)
            draw_firelight(view, projectile->center, BLAST_LIGHT_RADIUS);
        if (projectile->age <= 0)
            platformer_view_sprite(view, box, PROJECTILE_WARNING, PLAT_WARNING);
        else
            platformer_view_sprite_behind(view, box, frame, sprite->style);
    }
}

/* Everything behind the front is fire, in tongues. Only the longest have glyphs, because a row with
 * a hazard's glyph that stays in place on the screen cannot be scrolled cheaply. */
static void draw_fire_wall(const PlatformerView *view)
{
    static const int SETBACK[] = {0, 1, 2, 1};
    Canvas *canvas = view->canvas;
    const int front = canvas_cell_of(canvas, view->state->fire_wall_x) - view->left;

    for (int y = 0; y < canvas->height && view->level->fire_wall_speed > 0; y++) {
        const int setback = SETBACK[y % (int)COUNT_OF(SETBACK)];
        canvas_fill(canvas, 0, y, front - setback, 1, setback == 0 ? '}' : ' ',
                    setback == 0   ? PLAT_LAVA
                    : setback == 1 ? PLAT_FIRE
                                   : PLAT_LAVA_DEEP);
    }
}

void platformer_draw_enemies(const PlatformerView *view)
{
    draw_patrollers(view);
    draw_chasers(view);
    draw_boss(view);
    draw_projectiles(view);
    draw_fire_wall(view);
}
