#include "games/platformer/draw/draw.h"

#include <stdlib.h>
#include <string.h>

#include "games/platformer/draw/sprites.h"
#include "games/platformer/draw/view.h"
#include "games/platformer/rules/camera.h"
#include "input/hint.h"
#include "render/effects.h"

enum { BANNER_ROW = 1 };

/* A sign's text shows from a few tiles before the sign until well after it. */
enum { SIGN_BEFORE = 4, SIGN_AFTER = 12, SIGN_ROWS = 8 };

static const char *sign_in_sight(const PlatformerView *view)
{
    const TilePos hero = hero_tile_pos(&view->state->hero);
    const char *text = NULL;

    for (const Sign *sign = view->level->signs; sign < view->level->signs + view->level->sign_count;
         sign++) {
        const int past = hero.column - sign->pos.column;
        if (past >= -SIGN_BEFORE && past <= SIGN_AFTER &&
            abs(hero.row - sign->pos.row) <= SIGN_ROWS)
            text = sign->text;
    }
    return text;
}

static void draw_sign(Canvas *canvas, int row, const char *sign)
{
    const Hint hint = hint_expand(canvas->keys, sign);
    const int columns = min_int(text_columns(hint.text), SIGN_COLUMNS);

    if (columns > 0)
        canvas_printf(canvas, (canvas->width - columns) / 2 - 1, row, INK_PLAIN, " %s ",
                      text_padded(hint.text, columns).text);
}

static void draw_banner(const PlatformerView *view)
{
    const PlatformerBoss *boss = &view->state->boss;
    const int row = BANNER_ROW + max_int(0, -view->top);
    const char *sign = sign_in_sight(view);
    Canvas *canvas = view->canvas;

    if (boss_is_fighting(boss)) {
        const char *title = PLATFORMER_BOSS_SPRITES[view->level->boss_type].title;
        const int width = (int)strlen(title) + 4 * (boss->health + boss->hits);
        int x =
            canvas_printf(canvas, (canvas->width - width) / 2 - 1, row, INK_PLAIN, " %s ", title);
        for (int i = 0; i < boss->health + boss->hits; i++)
            x = canvas_text(canvas, x, row, i < boss->health ? "[#] " : "[ ] ", INK_RED);
    } else if (sign) {
        draw_sign(canvas, row, sign);
    }
}

void platformer_draw(const PlatformerState *state, const PlatformerLevel *level, Canvas *canvas)
{
    const ScrollOffset corner =
        platformer_camera_offset(&state->camera, level, canvas->width, canvas->height);
    const PlatformerView view = {state,  level,         &PLATFORMER_THEMES[level->theme],
                                 canvas, corner.column, corner.row};

    platformer_draw_background(&view);
    platformer_draw_tiles(&view);
    platformer_draw_enemies(&view);
    draw_banner(&view);
    platformer_draw_hero(&view);
    particles_draw(&state->particles, canvas, (Vec2){(float)-view.left, (float)-view.top},
                   platformer_burst_ink);
}
