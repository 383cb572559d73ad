/* Draws enemies, projectiles and the wall of fire. */
#include "games/platformer/draw/view.h"
#include "render/effects.h"

enum { CHOMP_TICKS = 16 };

#define EMBER_LIGHT_RADIUS 4.0f
#define BLAST_LIGHT_RADIUS 7.0f

static const Artwork SAW_LINK = {"o", "()"};
static const Artwork PROJECTILE_WARNING = {"!", "!!\n!!"};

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

/* A line of warnings shows where lightning will strike. */
static void draw_lightning(const PlatformerView *view, Box box, bool strikes)
{
    const Artwork *frames = PROJECTILE_SPRITES[PROJECTILE_LIGHTNING].frames;

    for (int row = 0; row < MARKED_ROOM_ROWS; row++)
        platformer_view_sprite(view, box_moved(box, (Vec2){0, (float)-row}),
                               strikes ? frames[row % 2] : PROJECTILE_WARNING,
                               strikes ? PLAT_DEADLY : PLAT_FLAME);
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
        if (projectile->type == PROJECTILE_LIGHTNING)
            draw_lightning(view, box, projectile->age > 0);
        else if (projectile->age <= 0)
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
    platformer_draw_boss(view);
    draw_projectiles(view);
    draw_fire_wall(view);
}
