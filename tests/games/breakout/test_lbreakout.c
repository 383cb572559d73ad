#include <stdio.h>

#include "breakout_rig.h"
#include "os/locale.h"

#define BLANK "..............\n"
#define FOUR_BLANKS BLANK BLANK BLANK BLANK
#define SIXTEEN_BLANKS FOUR_BLANKS FOUR_BLANKS FOUR_BLANKS FOUR_BLANKS

/* ROWS builds a picture from its first and last rows. LEVEL builds a level of 41 lines. */
#define ROWS(first, last) first "\n" SIXTEEN_BLANKS last "\n"
#define LEVEL(author, name, bricks, bonuses)                                                       \
    "Level:\n" author "\n" name "\nBricks:\n" bricks "Bonus:\n" bonuses
#define NOTHING ROWS("..............", "..............")
#define SMALL(name) LEVEL("Author", name, ROWS("d.............", ".............c"), NOTHING)

typedef struct {
    Level *levels[4];
    int count;
    Error error;
} Set;

/* Splits and loads a set in the same way as the program. */
static Set load_set(const char *text)
{
    Set set = {0};
    Source source = source_of("set", span_of(text));

    for (Span rest = source.file; rest.length > 0 && set.error.cause[0] == '\0';) {
        source.text = BREAKOUT.foreign.split(&rest);
        assert_true(source.text.length > 0 && set.count < (int)COUNT_OF(set.levels));
        set.levels[set.count] = level_load(&BREAKOUT, &source, &(Source){0}, &set.error);
        set.count += set.levels[set.count] != NULL;
    }
    return set;
}

static void free_set(Set *set)
{
    for (int i = 0; i < set->count; i++)
        free(set->levels[i]);
}

static BreakoutRig open_level(const char *text)
{
    const Set set = load_set(text);
    require(set.count == 1, "line %d: %s", set.error.line, set.error.cause);
    return breakout_rig_start(set.levels[0], usual_start(1));
}

static void assert_error(const char *text, int line, const char *cause)
{
    Set set = load_set(text);
    free_set(&set);
    assert_contains(set.error.cause, cause);
    assert_int_equal(set.error.line, line);
}

TEST(test_a_set_splits_into_levels_with_their_authors)
{
    Set set = load_set("Version: 1.00\n" SMALL("One") SMALL("Two") "\n" SMALL("Level:") "\n \n");

    require(set.count == 3, "%s", set.error.cause);
    assert_string_equal(set.levels[1]->title, "Two");
    assert_string_equal(set.levels[2]->title, "Level:");
    assert_string_equal(set.levels[2]->author, "Author");
    free_set(&set);
}

TEST(test_our_own_format_is_not_split)
{
    Span rest = span_of("game = breakout\n" FAR_BRICK);
    const size_t length = rest.length;

    assert_int_equal(BREAKOUT.foreign.split(&rest).length, 0);
    assert_int_equal(rest.length, length);
}

TEST(test_crlf_and_a_missing_last_newline_change_nothing)
{
    char text[2048] = "";
    size_t length = 0;

    for (const char *c = SMALL("One"); c[1] != '\0'; c++) {
        if (*c == '\n')
            text[length++] = '\r';
        text[length++] = *c;
    }
    const BreakoutLevel clean = *open_level(SMALL("One")).level;
    assert_memory_equal(open_level(text).level, &clean, sizeof clean);
}

TEST(test_odd_names_are_made_printable_and_cut_to_fit)
{
    const Level *level = open_level(LEVEL("", "", NOTHING, NOTHING)).play->level;
    assert_string_equal(level->author, "");
    assert_string_equal(level->title, "Untitled");

    level = open_level(LEVEL("Ren\xe9 \x1b[2J",
                             "A name that goes on for far longer than any title could", NOTHING,
                             NOTHING))
                .play->level;
    assert_string_equal(level->author, "René ?[2J");
    assert_int_equal(text_columns(level->title), 47);
}

TEST(test_spaces_short_rows_long_rows_and_stray_bonuses_are_accepted)
{
    const BreakoutRig rig =
        open_level(LEVEL("A", "B", ROWS(" d", ".............cQQ"), ROWS("+l", ".............f.")));

    assert_int_equal(rig.state->wall.remaining.bricks, 2);
    assert_int_equal(breakout_rig_brick(rig, 1, 0)->bonus, BONUS_LIFE);
    assert_int_equal(breakout_rig_brick(rig, 13, 17)->bonus, BONUS_FROZEN);
}

TEST(test_row_18_is_on_screen_with_room_for_the_ball_below)
{
    const char *picture = breakout_rig_picture(open_level(SMALL("One")));
    assert_memory_equal(picture + 17 * (FIELD_COLUMNS + 1) + 53, "[###]", 5);
}

TEST(test_a_level_with_nothing_to_break_ends_at_once)
{
    const BreakoutRig rig = open_level(LEVEL("A", "B", ROWS("E#@", "."), NOTHING));

    breakout_rig_run(rig, 1);
    assert_int_equal(rig.play->status.outcome, OUTCOME_WON);
    assert_int_equal(rig.play->status.carry.score, 0);
}

TEST(test_a_broken_set_is_named_by_its_line)
{
    assert_error("Version: 1.00\n", 2, "ends where Level: should be");
    assert_error(SMALL("One") "\nThe end\n" SMALL("Two"), 43, "expected 'Level:', found 'The end'");
    assert_error(SMALL("One") "Level:\nA\nB\nBricks:\n" BLANK, 47, "ends where a row should be");
    assert_error(LEVEL("A", "B", SIXTEEN_BLANKS, NOTHING) SMALL("Two"), 21, "has 16 rows");
    assert_error(LEVEL("A", "B", NOTHING BLANK, NOTHING), 23, "expected 'Bonus:'");
}

#define EVERY_KIND                                                                                 \
    LEVEL("A", "B", ROWS("E#@abcvxyz*!dE", "defghijk*!*!dd"),                                      \
          ROWS(".012345g+-lsW.", "bmwfp><?jdc~&*"))

TEST(test_random_play_on_every_kind_keeps_the_invariants_and_repeats)
{
    soak(&BREAKOUT, open_level(EVERY_KIND).play->level, 30000, breakout_rig_check);
}

TEST(test_lightning_lets_the_bot_finish_a_level_with_bricks_behind_steel)
{
    static Proof proof;
    const Start start = usual_start(1);
    const Level *level =
        open_level(LEVEL("A", "B", ROWS("ddddd", "EEEEEEEEEEEEEE"), NOTHING)).play->level;

    BREAKOUT.prove(level, &start, (ProgressHook){0}, &proof);
    assert_true(plan_proves(&proof.plan, &BREAKOUT, level, &start));
    assert_contains(proof.detail, "lightning strikes: 5");
}

TEST(test_the_author_is_credited_on_the_field_before_the_serve)
{
    const BreakoutRig rig = open_level(LEVEL("Ann Author", "B", ROWS("d", "."), NOTHING));

    assert_contains(breakout_rig_picture(rig), "by Ann Author");
    breakout_rig_press(rig, BUTTON_ACTION);
    assert_null(strstr(breakout_rig_picture(rig), "Ann Author"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_set_splits_into_levels_with_their_authors),
        cmocka_unit_test(test_our_own_format_is_not_split),
        cmocka_unit_test(test_crlf_and_a_missing_last_newline_change_nothing),
        cmocka_unit_test(test_odd_names_are_made_printable_and_cut_to_fit),
        cmocka_unit_test(test_spaces_short_rows_long_rows_and_stray_bonuses_are_accepted),
        cmocka_unit_test(test_row_18_is_on_screen_with_room_for_the_ball_below),
        cmocka_unit_test(test_a_level_with_nothing_to_break_ends_at_once),
        cmocka_unit_test(test_a_broken_set_is_named_by_its_line),
        cmocka_unit_test(test_random_play_on_every_kind_keeps_the_invariants_and_repeats),
        cmocka_unit_test(test_lightning_lets_the_bot_finish_a_level_with_bricks_behind_steel),
        cmocka_unit_test(test_the_author_is_credited_on_the_field_before_the_serve),
    };

    locale_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
