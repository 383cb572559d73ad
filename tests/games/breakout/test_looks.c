/* What a player must be able to read on the field, in every look and at both sizes. */
#include <stdio.h>

#include "breakout_rig.h"
#include "engine/themes.h"
#include "games/breakout/draw/looks.h"
#include "games/breakout/rules/drops.h"
#include "render/contrast.h"

enum { MARGIN = 30, WIDEST = 2 * (FIELD_COLUMNS + MARGIN), TALLEST = 2 * (FIELD_ROWS + MARGIN) };

typedef struct {
    Look look;
    int scale;
} View;

static const View VIEWS[] = {{LOOK_FULL, 1},  {LOOK_FULL, 2}, {LOOK_BASIC, 1},
                             {LOOK_BASIC, 2}, {LOOK_MONO, 1}, {LOOK_MONO, 2}};

static Canvas blank_canvas(BreakoutRig rig, View view, int margin)
{
    static Cell cells[WIDEST * TALLEST];
    Canvas canvas =
        canvas_new(cells, (FIELD_COLUMNS + margin) * view.scale, (FIELD_ROWS + margin) * view.scale,
                   theme_for(view.look, &BREAKOUT, rig.play->level));

    canvas.scale = view.scale;
    canvas_clear(&canvas);
    return canvas;
}

static Canvas draw(BreakoutRig rig, View view)
{
    Canvas canvas = blank_canvas(rig, view, 0);
    BREAKOUT.draw(rig.state, rig.play->level, &canvas);
    return canvas;
}

static const char *text_of(Canvas canvas)
{
    static char text[(WIDEST + 1) * TALLEST + 1];
    char *out = text;

    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++)
            *out++ = (char)canvas_get(&canvas, x, y).glyph;
        *out++ = '\n';
    }
    *out = '\0';
    return text;
}

static Cell cell_at(Canvas canvas, Vec2 position)
{
    return canvas_get(&canvas, canvas_cell_of(&canvas, position.x),
                      canvas_cell_of(&canvas, position.y));
}

static BreakoutRig open_theme(const char *theme)
{
    char text[100];
    snprintf(text, sizeof text, "theme = %s\n" FAR_BRICK, theme);
    return breakout_rig_open(text);
}

static void add_balls(BreakoutRig rig, int count)
{
    const Ball first = *breakout_rig_place_ball(rig, 4.5f, 12.1f, 30);

    for (int i = 0; i < count; i++) {
        rig.state->balls[i] = first;
        rig.state->balls[i].position.x += 3 * (float)i;
    }
    rig.state->ball_count = count;
}

TEST(test_each_of_many_balls_looks_like_a_lone_one)
{
    for (const View *view = VIEWS; view < VIEWS + COUNT_OF(VIEWS); view++) {
        const BreakoutRig rig = breakout_rig_open(FAR_BRICK);

        add_balls(rig, 1);
        const Cell lone = cell_at(draw(rig, *view), rig.state->balls[0].position);
        assert_true(lone.paint.role == ROLE_PLAYER &&
                    lone.paint.flags & (PAINT_FILLS | PAINT_BOLD));
        for (int count = 2; count <= BALLS_MAX; count++) {
            add_balls(rig, count);
            const Canvas canvas = draw(rig, *view);
            for (int i = 0; i < count; i++) {
                const Cell cell = cell_at(canvas, rig.state->balls[i].position);
                assert_memory_equal(&cell, &lone, sizeof cell);
            }
        }
    }
}

TEST(test_three_balls_keep_their_trails)
{
    const BreakoutRig rig = breakout_rig_open(FAR_BRICK);

    add_balls(rig, 3);
    breakout_rig_run(rig, 15);
    for (const View *view = VIEWS; view < VIEWS + COUNT_OF(VIEWS); view++)
        for (int i = 0; i < 3; i++)
            assert_non_null(strchr(
                "`-.",
                cell_at(draw(rig, *view), rig.state->balls[i].trail[BALL_TRAIL_LENGTH - 1]).glyph));
}

TEST(test_no_ball_is_drawn_like_debris_or_like_another_kind)
{
    const BallLook looks[] = {BREAKOUT_BALL_LOOK, BREAKOUT_ENERGY_BALL_LOOK,
                              BREAKOUT_BOMB_BALL_LOOK};

    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        const BallLook *next = &looks[(i + 1) % COUNT_OF(looks)];

        assert_null(strpbrk(looks[i].small, "*#%:,.`-@"));
        assert_null(strpbrk(looks[i].large, "*#%:,.`-@"));
        assert_null(strpbrk(looks[i].small, next->small));
        assert_null(strpbrk(looks[i].large, next->large));
    }
}

TEST(test_a_notice_stays_whole_and_clear_of_a_ball)
{
    for (const View *view = VIEWS; view < VIEWS + COUNT_OF(VIEWS); view++) {
        const BreakoutRig rig = breakout_rig_open(FAR_BRICK);
        Ball *ball = breakout_rig_place_ball(rig, 5, 5, 30);

        breakout_notify(rig.state, BREAKOUT_NOTICE_LIGHTNING, 0);
        for (int x = 2; x < FIELD_COLUMNS - 2; x++) {
            ball->position = (Vec2){(float)x, PADDLE_ROW - 3};

            const Canvas canvas = draw(rig, *view);
            assert_contains(text_of(canvas), "lightning lends a hand");
            assert_int_equal(cell_at(canvas, ball->position).paint.role, ROLE_PLAYER);
            for (int dx = -2; dx <= 2; dx++)
                assert_int_not_equal(
                    cell_at(canvas, vec_add(ball->position, (Vec2){(float)dx, 0})).paint.role,
                    ROLE_TEXT);
        }
    }
}

TEST(test_a_drop_does_not_cover_a_notice)
{
    for (const View *view = VIEWS; view < VIEWS + COUNT_OF(VIEWS); view++) {
        const BreakoutRig rig = breakout_rig_open(FAR_BRICK);

        breakout_rig_place_ball(rig, 5, 5, 30);
        breakout_notify(rig.state, BREAKOUT_NOTICE_LIGHTNING, 0);
        breakout_drops_spawn(rig.state, BONUS_GUN, (Vec2){FIELD_COLUMNS / 2.0f, PADDLE_ROW - 3});
        assert_contains(text_of(draw(rig, *view)), "lightning lends a hand");
    }
}

TEST(test_a_falling_drop_says_its_name)
{
    for (const View *view = VIEWS; view < VIEWS + COUNT_OF(VIEWS); view++) {
        for (int bonus = BONUS_GOLD; bonus < BONUS_COUNT; bonus++) {
            const BreakoutRig rig = breakout_rig_open(FAR_BRICK);

            breakout_drops_spawn(rig.state, (Bonus)bonus, (Vec2){0, 5});
            assert_contains(text_of(draw(rig, *view)), BREAKOUT_BONUS_LOOKS[bonus].name);
            assert_true(strlen(BREAKOUT_BONUS_LOOKS[bonus].name) <= 2 * BONUS_DROP_WIDTH - 2);
        }
    }
}

TEST(test_drops_that_overlap_are_both_shown_whole)
{
    const BreakoutRig rig = breakout_rig_open(FAR_BRICK);

    breakout_drops_spawn(rig.state, BONUS_GUN, (Vec2){20, 5});
    breakout_drops_spawn(rig.state, BONUS_FLOOR, (Vec2){22, 5});

    const char *text = text_of(draw(rig, VIEWS[0]));
    assert_contains(text, BREAKOUT_BONUS_LOOKS[BONUS_GUN].glyphs);
    assert_contains(text, BREAKOUT_BONUS_LOOKS[BONUS_FLOOR].glyphs);
}

TEST(test_the_names_of_drops_side_by_side_never_run_together)
{
    const char *name = BREAKOUT_BONUS_LOOKS[BONUS_FLOOR].name;
    const BreakoutRig rig = breakout_rig_open(FAR_BRICK);

    breakout_drops_spawn(rig.state, BONUS_FLOOR, (Vec2){20, 5});
    breakout_drops_spawn(rig.state, BONUS_FLOOR, (Vec2){20 + (float)strlen(name), 5});

    const char *first = strstr(text_of(draw(rig, VIEWS[0])), name);
    assert_non_null(first);
    assert_null(strstr(first + 1, name));
}

TEST(test_a_wide_brick_shows_its_count_of_hits_once)
{
    const BreakoutRig rig = breakout_rig_open("bricks:\nd.............\nend\n");

    rig.state->wall.bricks[0].hits_left = 6;
    assert_contains(text_of(draw(rig, VIEWS[0])), "[#6#]");
}

TEST(test_points_show_where_they_were_earned)
{
    const BreakoutRig rig = breakout_rig_open("bricks:\nd.....d.......\nend\n");

    breakout_rig_place_ball(rig, 27, 3, 0);
    breakout_rig_run_to_bounce(rig);
    breakout_rig_run(rig, 20);
    assert_memory_equal(breakout_rig_picture(rig) + 25, "+100", 4);
}

TEST(test_every_brick_has_glyphs_for_both_sizes_at_each_stage_of_wear)
{
    for (int kind = BRICK_NONE + 1; kind < BRICK_KIND_COUNT; kind++) {
        for (int hits = 1; hits <= BREAKOUT_BRICKS[kind].hits; hits++) {
            assert_int_equal(strlen(breakout_brick_glyphs(kind, hits)->small), BRICK_MIN_WIDTH);
            assert_int_equal(strlen(breakout_brick_glyphs(kind, hits)->large), 4 * BRICK_MIN_WIDTH);
        }
    }
}

TEST(test_the_paddle_keeps_its_mark_at_double_size)
{
    assert_contains(text_of(draw(breakout_rig_open(FAR_BRICK), (View){LOOK_FULL, 2})),
                    "[====================]");
}

TEST(test_scenery_fills_the_screen_and_has_nothing_like_a_ball_a_bolt_or_a_paddle)
{
    const ThemeNames themes = theme_names(&BREAKOUT);

    for (int i = 0; i < 2 * themes.count; i++) {
        const BreakoutRig rig = open_theme(themes.names[i / 2]);
        Canvas canvas = blank_canvas(rig, (View){LOOK_FULL, 1 + i % 2}, MARGIN);

        BREAKOUT.draw_margins(rig.state, rig.play->level, &canvas, (Box){{MARGIN, 9}, {0, 0}});
        for (int cell = 0; cell < canvas.width * canvas.height; cell++)
            assert_true(canvas.cells[cell].paint.flags & PAINT_OPEN);
        assert_null(strpbrk(text_of(canvas), "Oo0QV@$"));
        assert_null(strstr(text_of(canvas), "[="));
        assert_null(strstr(text_of(canvas), "=H="));
        assert_null(strstr(text_of(canvas), "()"));
    }
}

TEST(test_a_ball_lights_the_scenery_beside_it_and_outshines_that_light)
{
    const ThemeNames themes = theme_names(&BREAKOUT);

    for (int i = 0; i < 2 * themes.count; i++) {
        const BreakoutRig rig = open_theme(themes.names[i / 2]);
        const View view = {LOOK_FULL, 1 + i % 2};
        const Vec2 beside = {31.5f, 3.1f};
        const Paint unlit = cell_at(draw(rig, view), beside).paint;
        const Vec2 at = breakout_rig_place_ball(rig, 30.5f, 3.1f, 30)->position;
        const Canvas canvas = draw(rig, view);
        const uint32_t ball = rgb_of_background(cell_at(canvas, at).paint, TERMINAL_PALETTES);
        const uint32_t light = rgb_of_background(cell_at(canvas, beside).paint, TERMINAL_PALETTES);

        assert_true(contrast_of(light, 0) >
                    contrast_of(rgb_of_background(unlit, TERMINAL_PALETTES), 0));
        assert_true(least_contrast_of(ball, light) > 3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_of_many_balls_looks_like_a_lone_one),
        cmocka_unit_test(test_three_balls_keep_their_trails),
        cmocka_unit_test(test_no_ball_is_drawn_like_debris_or_like_another_kind),
        cmocka_unit_test(test_a_notice_stays_whole_and_clear_of_a_ball),
        cmocka_unit_test(test_a_drop_does_not_cover_a_notice),
        cmocka_unit_test(test_a_falling_drop_says_its_name),
        cmocka_unit_test(test_drops_that_overlap_are_both_shown_whole),
        cmocka_unit_test(test_the_names_of_drops_side_by_side_never_run_together),
        cmocka_unit_test(test_a_wide_brick_shows_its_count_of_hits_once),
        cmocka_unit_test(test_points_show_where_they_were_earned),
        cmocka_unit_test(test_every_brick_has_glyphs_for_both_sizes_at_each_stage_of_wear),
        cmocka_unit_test(test_the_paddle_keeps_its_mark_at_double_size),
        cmocka_unit_test(
            test_scenery_fills_the_screen_and_has_nothing_like_a_ball_a_bolt_or_a_paddle),
        cmocka_unit_test(test_a_ball_lights_the_scenery_beside_it_and_outshines_that_light),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
