#include "games/platformer/draw/draw.h"

#include <stdlib.h>
#include <string.h>

#include "games/platformer/draw/sprites.h"
#include "games/platformer/draw/view.h"
#include "games/platformer/rules/camera.h"
#include "render/effects.h"

enum { BANNER_ROW = 1 };

/* A sign is read from a little before it until well after, in tiles. */
enum { SIGN_BEFORE = 4, SIGN_AFTER = 12, SIGN_ROWS = 8 };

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
        const char *title = PLATFORMER_BOSS_SPRITES[view->course->boss_type].title;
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

void platformer_draw(const Scene *scene, const Course *course, Canvas *canvas)
{
    const ScrollOffset corner =
        platformer_camera_corner(&scene->camera, course, canvas->width, canvas->height);
    const View view = {scene,  course,        &PLATFORMER_THEMES[course->theme],
                       canvas, corner.column, corner.row};

    platformer_draw_scenery(&view);
    platformer_draw_tiles(&view);
    platformer_draw_enemies(&view);
    draw_banner(&view);
    platformer_draw_hero(&view);
    particles_draw(&scene->particles, canvas, (Vec2){(float)-view.left, (float)-view.top},
                   platformer_burst_ink);
}
