/* From a terminal's bytes to the player's motion: the mouse, the number pad and the bomb's keys. */
#include <stdio.h>

#include "app/games.h"
#include "input/open_ground.h"
#include "support/check.h"
#include "support/games.h"
#include "term/sequence.h"
#include "ui/controls.h"
#include "ui/input.h"

enum { SHOOTER_GAME, BREAKOUT_GAME, PLATFORMER_GAME };
enum { MOST_COLUMNS = 200, ROWS = 24 };
enum { LEFT_BUTTON = 0, RIGHT_BUTTON = 2, MOTION = 35 };

static struct {
    Cell cells[MOST_COLUMNS * ROWS];
    Player player;
    Ui ui;
    Decoder decoder;
    PlayControls controls;
    OpenGround ground;
} desk;

static void sit_down(int game, int columns)
{
    open_ground_free(&desk.ground);
    memset(&desk, 0, sizeof desk);
    desk.player.settings = settings_default();
    desk.ui =
        (Ui){.player = &desk.player, .screen = {desk.cells, columns, ROWS, columns, .scale = 1}};
    desk.ground = open_ground_new(game, (KeyRepeat){30, 2});
}

static Input run(int ticks)
{
    Input input = {0};

    while (ticks-- > 0) {
        controls_tick(&desk.controls, &desk.ui, desk.ground.play);
        input = play_tick(desk.ground.play);
    }
    return input;
}

/* One character, or a sequence without its Esc. */
static void send(const char *text)
{
    const Event event =
        text[1] ? sequence_meaning(&desk.decoder, span_of(text)) : sequence_typed(text[0]);
    controls_input(&desk.controls, &desk.ui, desk.ground.play, &event);
}

static void mouse(int button, int column, char final)
{
    char text[32];

    snprintf(text, sizeof text, "[<%d;%d;20%c", button, column + 1, final);
    send(text);
}

static void sweep(int from, int reports, int ticks_apart)
{
    for (int i = 0; i < reports; i++) {
        mouse(MOTION, from + 2 * i, 'M');
        run(ticks_apart);
    }
}

static int hero_on_screen(void)
{
    const Play *play = desk.ground.play;
    return play->game->player_column(play->state, play->level, desk.ui.screen.width);
}

static int head_row(void)
{
    const char *picture = picture_of(desk.ground.play, FIELD_COLUMNS, FIELD_ROWS);
    return (int)strcspn(picture, "@") / (FIELD_COLUMNS + 1);
}

TEST(test_a_brush_of_the_touchpad_does_not_take_over_from_the_keys)
{
    for (int game = SHOOTER_GAME; game <= PLATFORMER_GAME; game++) {
        sit_down(game, 60);
        send("[C");
        run(60);
        const int column = open_ground_column(&desk.ground);
        for (int brush = 0; brush < 3; brush++) {
            sweep(40, 8, 1);
            run(30);
        }
        assert_int_equal(open_ground_column(&desk.ground), column);
        sweep(40, 8, 3);
        run(20);
        assert_true(open_ground_column(&desk.ground) > column + 5);
    }
}

static bool note_input(Scene *scene, const Event *event, Command command)
{
    (void)event;
    (void)command;
    scene->ticks++;
    return true;
}

TEST(test_a_mouse_that_is_switched_off_reaches_no_scene)
{
    static const SceneType LISTENER = {.input = note_input};
    static Scene scene = {.type = &LISTENER, .ui = &desk.ui};

    sit_down(SHOOTER_GAME, 80);
    desk.ui.top = &scene;
    for (int on = 0; on <= 1; on++) {
        desk.player.settings.mouse = on;
        for (EventKind kind = EVENT_POINT; kind <= EVENT_WHEEL; kind++)
            ui_input(&desk.ui, &(Event){.kind = kind}, 0);
        assert_int_equal(scene.ticks > 0, on);
    }
}

TEST(test_the_paddle_follows_the_mouse_at_once_until_a_key_is_used)
{
    sit_down(BREAKOUT_GAME, 60);
    mouse(MOTION, 40, 'M');
    assert_true(run(1).pointing);
    send("[D");
    mouse(MOTION, 41, 'M');
    assert_false(run(1).pointing);
    mouse(LEFT_BUTTON, 41, 'M');
    assert_true(run(1).pointing);
}

TEST(test_the_hero_runs_toward_the_mouse_and_stops_under_it_at_any_width)
{
    for (int columns = 60; columns <= MOST_COLUMNS; columns += 70) {
        sit_down(PLATFORMER_GAME, columns);
        sweep(hero_on_screen() + 10, 8, 3);
        const Input input = run(5);
        assert_true(input.x.direction == 1 && input.x.pace == PACE_RUN && input.pointer_x == 0);
        mouse(MOTION, hero_on_screen(), 'M');
        assert_int_equal(run(5).x.pace, PACE_REST);
        mouse(MOTION, hero_on_screen() - 9, 'M');
        assert_int_equal(run(2).x.direction, -1);
    }
}

static int rows_jumped_by_click(int ticks_held)
{
    sit_down(PLATFORMER_GAME, 60);
    const int floor = head_row();
    int top = floor;

    mouse(LEFT_BUTTON, hero_on_screen(), 'M');
    for (int tick = 0; tick < 40; tick++) {
        if (tick == ticks_held)
            mouse(LEFT_BUTTON, hero_on_screen(), 'm');
        mouse(RIGHT_BUTTON, hero_on_screen(), 'm');
        run(1);
        top = min_int(top, head_row());
    }
    return floor - top;
}

TEST(test_holding_the_mouse_button_jumps_higher)
{
    assert_in_range(rows_jumped_by_click(3), 1, 2);
    assert_in_range(rows_jumped_by_click(30), 5, 6);
}

TEST(test_x_and_a_right_click_are_the_second_action)
{
    sit_down(SHOOTER_GAME, 60);
    send("x");
    assert_true(input_unpack(input_pack(run(1))).second);
    mouse(LEFT_BUTTON, 9, 'M');
    assert_false(run(1).second);
    mouse(RIGHT_BUTTON, 9, 'M');
    assert_true(run(1).second);
}

TEST(test_the_number_pad_moves_with_num_lock_on_or_off)
{
    static const struct {
        int x, y;
        const char *keys[6];
    } PAD[] = {
        {-1, -1, {"7", "Ow", "[H", "[1~", "[57406;129u", "[57423u"}},
        {0, -1, {"8", "Ox", "[A", "OA", "[57407;129u", "[57419u"}},
        {1, -1, {"9", "Oy", "[5~", "u", "[57408;129u", "[57421u"}},
        {-1, 0, {"4", "Ot", "[D", "OD", "[57403;129u", "[57417u"}},
        {1, 0, {"6", "Ov", "[C", "OC", "[57405;129u", "[57418u"}},
        {-1, 1, {"1", "Oq", "[F", "[8~", "[57400;129u", "[57424u"}},
        {0, 1, {"2", "Or", "[B", "OB", "[57401;129u", "[57420u"}},
        {1, 1, {"3", "Os", "[6~", "n", "[57402;129u", "[57422u"}},
    };

    for (size_t i = 0; i < COUNT_OF(PAD) * COUNT_OF(PAD[0].keys); i++) {
        const size_t place = i % COUNT_OF(PAD);
        const char *key = PAD[place].keys[i / COUNT_OF(PAD)];
        sit_down(SHOOTER_GAME, 60);
        send(key);
        const Input input = run(1);
        require(input.x.direction == PAD[place].x && input.y.direction == PAD[place].y, "%s", key);
    }
}

TEST(test_with_key_up_a_diagonal_lasts_until_its_release)
{
    sit_down(SHOOTER_GAME, 60);
    desk.decoder.key_up = true;
    send("[57408;129u");
    const Input input = run(100);
    assert_true(input.x.pace == PACE_RUN && input.y.direction == -1);
    send("[57408;129:3u");
    assert_int_equal(run(1).x.pace, PACE_REST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_brush_of_the_touchpad_does_not_take_over_from_the_keys),
        cmocka_unit_test(test_a_mouse_that_is_switched_off_reaches_no_scene),
        cmocka_unit_test(test_the_paddle_follows_the_mouse_at_once_until_a_key_is_used),
        cmocka_unit_test(test_the_hero_runs_toward_the_mouse_and_stops_under_it_at_any_width),
        cmocka_unit_test(test_holding_the_mouse_button_jumps_higher),
        cmocka_unit_test(test_x_and_a_right_click_are_the_second_action),
        cmocka_unit_test(test_the_number_pad_moves_with_num_lock_on_or_off),
        cmocka_unit_test(test_with_key_up_a_diagonal_lasts_until_its_release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
