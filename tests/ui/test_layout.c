/* What must still be there on a small screen. */
#include <stdlib.h>

#include "app/games.h"
#include "engine/themes.h"
#include "store/solutions.h"
#include "support/check.h"
#include "ui/hud.h"
#include "ui/page.h"

static Canvas blank(int width, int height)
{
    static Cell cells[80 * 24];
    Canvas canvas = canvas_new(cells, width, height, theme_for(LOOK_MONO, NULL, NULL));

    canvas_clear(&canvas);
    return canvas;
}

static const char *row_of(const Canvas *canvas, int y)
{
    static char text[81];

    for (int x = 0; x <= canvas->width; x++)
        text[x] = (char)(x < canvas->width ? canvas_get(canvas, x, y).glyph : 0);
    return text;
}

TEST(test_a_banner_gives_up_its_margin_to_its_card)
{
    for (int height = 13; height <= FIELD_ROWS - 7; height++) {
        const Canvas field = blank(FIELD_COLUMNS, FIELD_ROWS);
        const Canvas rest = card_banner(&field, "CLEARED", STYLE_LOGO, height);

        assert_true(rest.height >= height + 2);
        assert_non_null(strchr(row_of(&field, 2), '#'));
    }
}

TEST(test_the_footer_moves_to_the_top_where_it_has_no_row)
{
    const Game *game = game_find(GAMES, span_of("shooter"));
    const Start start = solutions_start(1, DIFFICULTY_NORMAL);
    LevelSet set;

    assert_true(set_open_built_in(&set, game, SET_DEFAULT));
    Level *level = set_load(&set, 1, &(Error){0});
    Play *play = play_new(game, level, &start);
    for (int height = 23; height <= 24; height++) {
        Canvas screen = blank(80, height);
        hud_draw(&screen, &set, play, 1, "p pause   ? help   q quit   r retry   x bomb");
        assert_contains(row_of(&screen, height == 23 ? 0 : 23), "? help");
    }
    free(play);
    free(level);
    set_close(&set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_banner_gives_up_its_margin_to_its_card),
        cmocka_unit_test(test_the_footer_moves_to_the_top_where_it_has_no_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
