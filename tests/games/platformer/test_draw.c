/* The picture can be read, in every look and at both sizes. */
#include "engine/themes.h"
#include "games/platformer/draw/sprites.h"
#include "games/platformer/platformer_rig.h"

#define POINTED "AVWX^<>"
#define PLAIN                                                                                      \
    "..............................@.................................................\n"           \
    "################################################################################\n"

enum { WIDTH = 120, HEIGHT = 46 };

static Canvas drawn(Rig rig, Look look, int scale)
{
    static Cell cells[WIDTH * HEIGHT];
    Canvas canvas = canvas_new(cells, WIDTH, HEIGHT, theme_for(look, &PLATFORMER, rig.play->level));

    canvas.scale = scale;
    canvas_clear(&canvas);
    PLATFORMER.draw(rig.state, rig.play->level, &canvas);
    return canvas;
}

static int count_glyph(Canvas canvas, char glyph)
{
    int count = 0;

    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += canvas.cells[i].glyph == glyph;
    return count;
}

static int column_of(Canvas canvas, char glyph)
{
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        if (canvas.cells[i].glyph == glyph)
            return i % WIDTH;
    return -1;
}

static void check_each_theme(void (*check)(Rig rig))
{
    const ThemeNames themes = theme_names(&PLATFORMER);

    for (int i = 0; i < themes.count; i++) {
        char keys[64] = "";
        text_append(keys, sizeof keys, "theme = %s", themes.names[i]);
        check(rig_with_keys(keys, PLAIN));
    }
}

static void check_has_one_head(Rig rig)
{
    for (int look = 0; look < LOOK_COUNT; look++)
        for (int scale = 1; scale <= 2; scale++)
            assert_int_equal(count_glyph(drawn(rig, (Look)look, scale), '@'), 1);
}

TEST(test_the_heros_head_is_the_only_one_in_every_theme_and_pose)
{
    check_each_theme(check_has_one_head);

    const Rig rig = rig_from_map("@.........^^^^^^^^^^^^^^^^^^^^\n"
                                 "##############################\n");
    rig_press(rig, BUTTON_RIGHT);
    for (int tick = 0; tick < 200; tick++) {
        if (tick == 40)
            rig_press(rig, BUTTON_ACTION);
        rig_wait(rig, 1);
        check_has_one_head(rig);
    }
    assert_true(rig.state->deaths > 0);
}

static void check_is_painted(Rig rig)
{
    for (int scale = 1; scale <= 2; scale++) {
        const Canvas canvas = drawn(rig, LOOK_FULL, scale);
        int solid = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            assert_memory_not_equal(&canvas.cells[i].paint, &canvas.theme->paints[STYLE_SCREEN],
                                    sizeof(Paint));
            solid += canvas.cells[i].paint.role == ROLE_SOLID;
        }
        assert_true(solid < WIDTH * HEIGHT / 5);
    }
}

TEST(test_a_tall_window_is_painted_all_over_and_mostly_with_sky)
{
    check_each_theme(check_is_painted);
}

static void check_ground_stands_out(Rig rig)
{
    const Paint *basic = theme_for(LOOK_BASIC, &PLATFORMER, rig.play->level)->paints;

    if (!(basic[PLAT_FAR].flags & PAINT_HIDDEN))
        assert_int_not_equal(basic[PLAT_GROUND_1].foreground, basic[PLAT_FAR].foreground);
}

TEST(test_in_8_colours_ground_never_has_the_colour_of_far_scenery)
{
    check_each_theme(check_ground_stands_out);
}

TEST(test_lava_leaves_the_backdrop_above_its_pit_as_it_is)
{
    static Color over_floor[WIDTH * HEIGHT];

    for (int scale = 1; scale <= 2; scale++) {
        Canvas canvas = drawn(rig_from_map("@.........\n"
                                           "####..####\n"
                                           "##########\n"),
                              LOOK_FULL, scale);
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            over_floor[i] = canvas.cells[i].paint.background;

        canvas = drawn(rig_from_map("@.........\n"
                                    "####..####\n"
                                    "####~~####\n"),
                       LOOK_FULL, scale);
        assert_true(count_glyph(canvas, '~') > 0);
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            if (canvas.cells[i].paint.flags & PAINT_OPEN)
                assert_int_equal(canvas.cells[i].paint.background, over_floor[i]);
    }
}

static void check_points(Artwork art, bool is_deadly)
{
    require((strpbrk(art.small, POINTED) != NULL) == is_deadly, "%s", art.small);
    require((strpbrk(art.large, POINTED) != NULL) == is_deadly, "%s", art.large);
}

TEST(test_what_kills_is_pointed_and_what_can_be_stomped_is_not)
{
    for (int type = 0; type < PATROLLER_TYPE_COUNT; type++)
        for (int frame = 0; frame < 2; frame++)
            check_points(PATROLLER_SPRITES[type].frames[frame], !PATROLLER_DEFS[type].stompable);
    for (int type = 0; type < PLATFORMER_BOSS_COUNT; type++) {
        check_points(PLATFORMER_BOSS_SPRITES[type].armed, true);
        check_points(PLATFORMER_BOSS_SPRITES[type].resting, false);
    }
}

TEST(test_a_piston_has_teeth_and_on_top_too_if_it_crushes_its_rider)
{
    assert_contains(rig_picture(rig_from_map("....|..\n....|..\n@...MM.\n#######\n")), "oooooo");
    assert_contains(rig_picture(rig_from_map("....|..\n....|..\n@...NN.\n#######\n")), "[WWWW]");
    assert_contains(rig_picture(rig_from_map("....##.\n....|..\n....|..\n@...NN.\n#######\n")),
                    "[MMMM]");
}

TEST(test_a_sign_never_hides_a_danger)
{
    char map[256] = "....|.....\n....NN....\n@!........\n";

    for (int row = 3; row < FIELD_ROWS; row++)
        text_append(map, sizeof map, "##########\n");

    const Rig rig = rig_with_keys("sign = A sign that reaches across the whole map", map);
    assert_contains(rig_picture(rig), "[MMMM]across the whole map");
}

TEST(test_at_twice_the_size_a_runner_stays_still_on_the_screen)
{
    const Rig rig = rig_from_map(PLAIN);
    const int column = column_of(drawn(rig, LOOK_BASIC, 2), '@');

    rig_press(rig, BUTTON_RIGHT);
    for (int tick = 0; tick < 120; tick++) {
        rig_wait(rig, 1);
        assert_int_equal(column_of(drawn(rig, LOOK_BASIC, 2), '@'), column);
    }
}

TEST(test_points_flags_and_deaths_each_say_what_happened)
{
    const Rig rig = rig_from_map("@....o.......C.........^\n"
                                 "########################\n");

    rig_press(rig, BUTTON_RIGHT);
    rig_until(rig, strstr(rig_picture(rig), "+10"), 90);
    rig_until(rig, strstr(rig_picture(rig), "SAVED"), 120);
    rig_until(rig, strstr(rig_picture(rig), "OUCH!"), 150);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_heros_head_is_the_only_one_in_every_theme_and_pose),
        cmocka_unit_test(test_a_tall_window_is_painted_all_over_and_mostly_with_sky),
        cmocka_unit_test(test_in_8_colours_ground_never_has_the_colour_of_far_scenery),
        cmocka_unit_test(test_lava_leaves_the_backdrop_above_its_pit_as_it_is),
        cmocka_unit_test(test_what_kills_is_pointed_and_what_can_be_stomped_is_not),
        cmocka_unit_test(test_a_piston_has_teeth_and_on_top_too_if_it_crushes_its_rider),
        cmocka_unit_test(test_a_sign_never_hides_a_danger),
        cmocka_unit_test(test_at_twice_the_size_a_runner_stays_still_on_the_screen),
        cmocka_unit_test(test_points_flags_and_deaths_each_say_what_happened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
