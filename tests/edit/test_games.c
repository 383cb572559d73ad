/* What each game tells the editor. */
#include <stdio.h>

#include "app/games.h"
#include "edit/editing.h"
#include "edit/rewrite.h"
#include "edit/timeline.h"
#include "engine/embedded.h"
#include "games/breakout/breakout.h"
#include "games/platformer/platformer.h"
#include "games/shooter/shooter.h"
#include "store/sets.h"
#include "support/check.h"
#include "support/games.h"

/* `level` has a '?' in the layer's picture. */
static void check_palette(const Game *game, int layer, const char *level)
{
    Palette palette = {.count = 0};

    game->editing->painting->fill_palette(&palette);
    for (int symbol = '!'; symbol <= '~'; symbol++) {
        char text[200];
        Error error = {.cause = ""};

        snprintf(text, sizeof text, "%s", level);
        *strchr(text, '?') = (char)symbol;

        const Source source = source_of("level", span_of(text));
        free(level_load(game, &source, &(Source){0}, &error));

        const bool is_refused = strstr(error.cause, "unknown") || strstr(error.cause, "LBreakout");
        require(symbol == GRID_EMPTY || is_refused == !palette_find(&palette, symbol, layer),
                "'%c' in the %s: %s", symbol, game->name, error.cause);
    }
}

TEST(test_a_palette_has_exactly_the_symbols_that_its_loader_takes)
{
    check_palette(&PLATFORMER, 0, "map:\n@.?.E\n#####\n");
    check_palette(&BREAKOUT, 0, "bricks:\nd?\n");
    check_palette(&BREAKOUT, 1, "bricks:\nd\nend\nbonuses:\n?\n");
}

TEST(test_the_arc_is_the_jump_that_the_manual_promises)
{
    const Play *play =
        only_play(&PLATFORMER, level_from_text(&PLATFORMER, "map:\n@..........E\n############\n"),
                  usual_start(1));
    Arc arc = {.count = 0};
    float highest = 21;

    PLATFORMER.editing->painting->trace_jump(play->state, play->level, (Spot){1, 20}, 1, &arc);
    for (int i = 0; i < arc.count; i++)
        highest = min_float(highest, arc.points[i].y);
    assert_in_range(20 - cell_of(highest), 5, 6);
    assert_int_equal(cell_of(arc.points[arc.count - 1].y), 20);
    assert_in_range(cell_of(arc.points[arc.count - 1].x / 3) - 1, 5, 7);
}

TEST(test_a_hero_who_is_placed_over_a_pit_starts_beside_it)
{
    const Painting *painting = PLATFORMER.editing->painting;
    Play *play = only_play(&PLATFORMER, level_from_text(&PLATFORMER, "map:\n@......E\n##....##\n"),
                           usual_start(1));

    painting->place_player(play->state, play->level, (Spot){5, 3});
    assert_near(painting->player_position(play->state).x, 6 * 3 + 1.5, 0.01);
    assert_near(painting->player_position(play->state).y, 20.5, 0.01);
}

static Span first_subject(const Timeline *timeline, Span text)
{
    Subjects subjects = {.count = 0};

    SHOOTER.editing->previewing->find_subjects(timeline->play->state, timeline->play->level, text,
                                               &subjects);
    assert_true(subjects.count > 0);
    return line_around(text, subjects.places[0]);
}

TEST(test_the_preview_stops_at_each_line_of_a_wave_and_each_phase)
{
    static const char *const LINES[] = {
        "send = dart at 15 in vee",   "send = carrier at 40 with spread",
        "send = moth at 25 in arrow", "boss = lantern",
        "[phase It takes aim]",       "[phase It spins]"};
    const Span text = embedded_file("shooter/starter.txt").text;
    Level *level = level_from_file(&SHOOTER, "levels/shooter/starter.txt");
    const Start start = usual_start(1);
    Timeline timeline;

    assert_true(timeline_open(&timeline, &SHOOTER, level, &start));
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        timeline_seek(&timeline, timeline_next_cue(&timeline, timeline.play->ticks, 1));
        const Span line = first_subject(&timeline, text);
        require(spans_match(line, span_of(LINES[i])), "%.*s is not %s", SPAN_ARGS(line), LINES[i]);
    }
    timeline_close(&timeline);
    free(level);
}

TEST(test_each_campaign_stage_is_previewed_to_its_end_and_alike_from_either_side)
{
    const Start start = usual_start(1);
    LevelSet set;

    set_open_built_in(&set, &SHOOTER, SET_DEFAULT);
    for (int number = 1; number <= set.count; number++) {
        Level *level = set_load(&set, number, &(Error){0});
        Timeline timeline;

        assert_true(timeline_open(&timeline, &SHOOTER, level, &start));
        assert_true(timeline.length < TIMELINE_MAX_TICKS / 2);
        for (int tick = 0; tick <= 1000; tick++)
            timeline_seek(&timeline, tick);

        const uint64_t forward = SHOOTER.fingerprint(timeline.play->state);
        timeline_seek(&timeline, timeline.length);
        assert_int_equal(timeline.play->status.hits_taken, 0);
        timeline_seek(&timeline, 1000);
        assert_true(SHOOTER.fingerprint(timeline.play->state) == forward);
        timeline_close(&timeline);
        free(level);
    }
    set_close(&set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_palette_has_exactly_the_symbols_that_its_loader_takes),
        cmocka_unit_test(test_the_arc_is_the_jump_that_the_manual_promises),
        cmocka_unit_test(test_a_hero_who_is_placed_over_a_pit_starts_beside_it),
        cmocka_unit_test(test_the_preview_stops_at_each_line_of_a_wave_and_each_phase),
        cmocka_unit_test(
            test_each_campaign_stage_is_previewed_to_its_end_and_alike_from_either_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
