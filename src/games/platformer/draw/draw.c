#include "games/platformer/draw/draw.h"

#include <stdlib.h>
#include <string.h>

#include "games/platformer/draw/view.h"
#include "input/hint.h"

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
        canvas_padded_text(
            canvas, (canvas->width - columns) / 2 - 1, row,
            columns < SIGN_COLUMNS ? hint.text : text_padded(hint.text, columns).text, PLAT_BANNER);
}

static void draw_boss_bar(const PlatformerView *view, int row)
{
    const PlatformerBoss *boss = &view->state->boss;
    const PlatformerBossSprite *sprite = &PLATFORMER_BOSS_SPRITES[view->level->boss_type];
    const char *hint = view->level->boss_has_phases ? sprite->hints[boss->phase] : "";
    const int width = (int)(strlen(sprite->title) + strlen(hint)) + 4 * (boss->health + boss->hits);
    Canvas *canvas = view->canvas;
    int x = (canvas->width - width) / 2 - 1;

    x = canvas_padded_text(canvas, x, row, sprite->title, PLAT_BANNER);
    for (int i = 0; i < boss->health + boss->hits; i++)
        x = canvas_text(canvas, x, row, i < boss->health ? "[#] " : "[ ] ", PLAT_BOSS_HEALTH);
    if (hint[0])
        canvas_printf(canvas, x, row, PLAT_BANNER, "%s ", hint);
}

static void draw_banner(const PlatformerView *view)
{
    const PlatformerState *state = view->state;
    const int row = BANNER_ROW + max_int(0, -view->top);
    const char *sign = sign_in_sight(view);
    Canvas *canvas = view->canvas;

    if (state->phase == PLATFORMER_CELEBRATING)
        canvas_centered(canvas, row, "  * * *  LEVEL CLEAR  * * *  ", PLAT_CUE);
    else if (boss_is_fighting(&state->boss))
        draw_boss_bar(view, row);
    else if (sign)
        draw_sign(canvas, row, sign);
}

void platformer_draw(const PlatformerState *state, const PlatformerLevel *level, Canvas *canvas)
{
    const PlatformerView view = platformer_view(state, level, canvas);
    const bool is_won = state->phase == PLATFORMER_CELEBRATING;

    platformer_draw_scenery(&view);
    platformer_draw_tiles(&view);
    if (!is_won)
        draw_banner(&view); /* behind all that moves, so that words never hide a danger */
    platformer_draw_platforms(&view);
    platformer_draw_enemies(&view);
    platformer_draw_dash(&view);
    platformer_draw_hero(&view);
    platformer_draw_perks(&view);
    platformer_draw_effects(&view);
    if (is_won)
        draw_banner(&view);
}
