/* A kept picture is used when it is still right, and only then. */
#include "app/games.h"
#include "engine/themes.h"
#include "games/shooter/shooter.h"
#include "render/layer.h"
#include "store/sets.h"
#include "support/check.h"
#include "support/games.h"
#include "ui/hud.h"

enum { WIDEST = 140, TALLEST = 48, TICKS = 240, TICKS_PER_FRAME = 8 };

static const char SKY[] = "sky", SEA[] = "sea";
static LayerCache cache;
static Cell cells[WIDEST * TALLEST];

static Canvas cached_canvas(int width, int height, const Theme *theme)
{
    Canvas canvas = canvas_new(cells, width, height, theme);

    canvas.layers = &cache;
    return canvas;
}

TEST(test_a_kept_picture_comes_back_in_a_window_anywhere)
{
    Canvas whole = cached_canvas(20, 10, theme_for(LOOK_FULL, NULL, NULL));
    Canvas first = canvas_window(&whole, 1, 1, 4, 3);
    Canvas second = canvas_window(&whole, 9, 5, 4, 3);
    const LayerKey key = {SKY, {0}};

    canvas_fill(&whole, 0, 0, 20, 10, '.', STYLE_TEXT);
    assert_false(layer_recall(&first, &key));
    assert_int_equal(canvas_get(&first, 0, 0).glyph, ' ');
    canvas_put(&first, 3, 2, '#', STYLE_TEXT);
    layer_keep(&first, &key);

    assert_true(layer_recall(&second, &key));
    assert_int_equal(canvas_get(&whole, 12, 7).glyph, '#');
    assert_int_equal(canvas_get(&whole, 13, 7).glyph, '.');
    layer_cache_free(&cache);
}

TEST(test_a_theme_rebuilt_in_the_same_place_needs_a_new_picture)
{
    Theme theme = *theme_for(LOOK_FULL, NULL, NULL);
    Canvas canvas = cached_canvas(4, 3, &theme);
    const LayerKey key = {SKY, {0}};

    layer_keep(&canvas, &key);
    theme.paints[STYLE_SCREEN].background++;
    assert_false(layer_recall(&canvas, &key));
    layer_cache_free(&cache);
}

TEST(test_moving_scenery_does_not_push_out_still_scenery)
{
    Canvas canvas = cached_canvas(4, 3, theme_for(LOOK_FULL, NULL, NULL));

    layer_keep(&canvas, &(LayerKey){SKY, {0}});
    for (int step = 0; step < 2 * LAYERS_KEPT; step++)
        layer_keep(&canvas, &(LayerKey){SEA, {step}});
    assert_true(layer_recall(&canvas, &(LayerKey){SKY, {0}}));
    assert_false(layer_recall(&canvas, &(LayerKey){SEA, {0}}));
    layer_cache_free(&cache);
}

/* Looks, sizes and the link's speed change every few frames, each at a pace of its own. */
static void check_frame(const LevelSet *set, const Play *play, int number, int frame)
{
    static Cell fresh_cells[WIDEST * TALLEST];
    const bool is_large = frame / 11 % 2 == 0;
    Canvas kept = cached_canvas(is_large ? WIDEST : 80, is_large ? TALLEST : 24,
                                theme_for(frame / 7 % 4 ? LOOK_FULL : LOOK_BASIC, NULL, NULL));

    kept.scale = frame / 17 % 3 ? 2 : 1;
    kept.sparse = frame / 5 % 5 == 0;

    Canvas fresh = kept;
    fresh.cells = fresh_cells;
    fresh.layers = NULL;
    hud_draw(&kept, set, play, number, "");
    fresh.theme = kept.theme;
    hud_draw(&fresh, set, play, number, "");
    require(memcmp(cells, fresh_cells, (size_t)(kept.width * kept.height) * sizeof(Cell)) == 0,
            "%s %d differs at tick %d", set->game->name, number, play->ticks);
}

TEST(test_every_campaign_level_looks_the_same_with_kept_scenery)
{
    int frame = 0;

    for (GameList game = GAMES; *game; game++) {
        LevelSet set;

        set_open_built_in(&set, *game, SET_DEFAULT);
        for (int number = 1; number <= set.count; number++) {
            Play *play = only_play(*game, set_load(&set, number, &(Error){0}), usual_start(1));
            for (int tick = 0; tick < TICKS; tick++) {
                keyboard_stroke(&play->keyboard, BUTTON_RIGHT, STROKE_TYPED);
                play_tick(play);
                if (tick % TICKS_PER_FRAME == 0)
                    check_frame(&set, play, number, frame++);
            }
        }
        set_close(&set);
    }
    assert_true(cache.uses > 0);
    layer_cache_free(&cache);
}

TEST(test_an_edited_backdrop_replaces_the_kept_one)
{
    static const char *const STAGES[] = {"backdrop:\n,,,,\nend\n[wave]\nsend = dart\n",
                                         "backdrop:\n;;;;\nend\n[wave]\nsend = dart\n"};

    for (size_t i = 0; i < COUNT_OF(STAGES); i++) {
        const Play *play =
            only_play(&SHOOTER, level_from_text(&SHOOTER, STAGES[i]), usual_start(1));
        Canvas field = cached_canvas(58, 22, theme_for(LOOK_BASIC, &SHOOTER, play->level));

        SHOOTER.draw(play->state, play->level, &field);
        assert_int_equal(canvas_get(&field, 1, 3).glyph, ",;"[i]);
    }
    layer_cache_free(&cache);
}

/* The figures beside the field may lag; the field and the scenery round it may not. */
static void check_update(const HudFrame *last, const LevelSet *set, const Play *play, int number)
{
    static Cell fresh_cells[WIDEST * TALLEST];
    Canvas fresh = canvas_new(fresh_cells, WIDEST, TALLEST, last->field.theme);
    const HudFrame whole = hud_draw(&fresh, set, play, number, "");

    for (int y = 0; y < whole.field.height; y++)
        require(memcmp(last->field.cells + y * WIDEST, whole.field.cells + y * WIDEST,
                       (size_t)whole.field.width * sizeof(Cell)) == 0,
                "%s %d: the field differs at tick %d", set->game->name, number, play->ticks);
    for (int i = 0; i < WIDEST * TALLEST; i++)
        require(cells[i].paint.role != ROLE_BACKDROP ||
                    fresh_cells[i].paint.role != ROLE_BACKDROP ||
                    memcmp(&cells[i], &fresh_cells[i], sizeof(Cell)) == 0,
                "%s %d: the scenery differs at tick %d", set->game->name, number, play->ticks);
}

static void play_with_updates(const LevelSet *set, Play *play, int number)
{
    Canvas screen = cached_canvas(WIDEST, TALLEST, theme_for(LOOK_FULL, NULL, NULL));
    HudFrame last = hud_draw(&screen, set, play, number, "");
    int updates = 0;

    for (int tick = 0; tick < TICKS; tick++) {
        keyboard_stroke(&play->keyboard, BUTTON_RIGHT, STROKE_TYPED);
        play_tick(play);
        if (!hud_update(&last, play, NULL)) {
            last = hud_draw(&screen, set, play, number, "");
            continue;
        }
        assert_int_equal(last.score, play->status.carry.score);
        assert_int_equal(last.lives, play->status.carry.lives);
        if (updates++ % TICKS_PER_FRAME == 0)
            check_update(&last, set, play, number);
    }
    /* Only a game that fills the screen leaves no margins in this window. */
    const int redraws_a_second = set->game->fills_screen ? 2 : 4;
    assert_in_range(updates, TICKS / 2, TICKS - redraws_a_second * TICKS / TICKS_PER_SECOND);
}

TEST(test_most_frames_draw_only_the_field_and_look_like_whole_ones)
{
    for (GameList game = GAMES; *game; game++) {
        LevelSet set;

        set_open_built_in(&set, *game, SET_DEFAULT);
        for (int number = 1; number <= set.count; number++)
            play_with_updates(&set,
                              only_play(*game, set_load(&set, number, &(Error){0}), usual_start(1)),
                              number);
        set_close(&set);
    }
    layer_cache_free(&cache);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_kept_picture_comes_back_in_a_window_anywhere),
        cmocka_unit_test(test_a_theme_rebuilt_in_the_same_place_needs_a_new_picture),
        cmocka_unit_test(test_moving_scenery_does_not_push_out_still_scenery),
        cmocka_unit_test(test_every_campaign_level_looks_the_same_with_kept_scenery),
        cmocka_unit_test(test_an_edited_backdrop_replaces_the_kept_one),
        cmocka_unit_test(test_most_frames_draw_only_the_field_and_look_like_whole_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
