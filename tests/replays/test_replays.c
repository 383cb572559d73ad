/* One committed run of each game must stay true. The breakout's also serves to try the reader. */
#include <stdio.h>

#include "app/games.h"
#include "base/random.h"
#include "engine/verify.h"
#include "store/runs.h"
#include "store/sets.h"
#include "support/check.h"
#include "support/games.h"

#define SAMPLE "tests/replays/breakout.txt"

typedef enum { REFUSED, FALSE_CLAIM, TRUE_RUN } Finding;

static Replay replay;
static Error error;

static Finding judge(Span text)
{
    const Source source = source_of("test", text);

    replay_free(&replay);
    if (!replay_read(&replay, GAMES, &source, &error))
        return REFUSED;
    error = replay.damage;
    if (error.line > 0)
        return REFUSED;
    return verify_replay(&replay, &error) ? TRUE_RUN : FALSE_CLAIM;
}

/* The sample with the first `old`, or every one, replaced. */
static Finding judge_edited(const char *old, const char *replacement, bool all)
{
    char *sample = read_whole_file(SAMPLE);
    const char *rest = sample;
    Buffer text = {0};

    require(sample && strstr(sample, old), "the sample has no '%s'", old);
    for (const char *found; (found = strstr(rest, old)) && (all || rest == sample);
         rest = found + strlen(old))
        buffer_printf(&text, "%.*s%s", (int)(found - rest), rest, replacement);
    buffer_add(&text, span_of(rest));

    const Finding finding = judge(buffer_text(&text));
    buffer_free(&text);
    free(sample);
    return finding;
}

TEST(test_each_games_committed_run_is_true)
{
    for (GameList game = GAMES; *game; game++) {
        char path[64];
        snprintf(path, sizeof path, "tests/replays/%s.txt", (*game)->name);
        replay_free(&replay);
        require(runs_read_strictly(&replay, GAMES, path, &error) && verify_replay(&replay, &error),
                "%s:%d: %s (see docs/FILES.md)", path, error.line, error.cause);
        assert_true(replay.levels[0].outcome == OUTCOME_WON && verify_has_usual_start(&replay));
    }
}

TEST(test_line_endings_blank_lines_and_a_byte_order_mark_change_nothing)
{
    assert_int_equal(judge_edited("\n", "\n", true), TRUE_RUN);
    const int score = replay.status.score;

    assert_int_equal(judge_edited("\n", "\r\n", true), TRUE_RUN);
    assert_int_equal(replay.status.score, score);
    assert_int_equal(judge_edited("\n", " \n\n", true), TRUE_RUN);
    assert_int_equal(replay.status.score, score);
    assert_int_equal(judge_edited("#", "\xef\xbb\xbf#", false), TRUE_RUN);
    assert_int_equal(replay.status.score, score);
}

TEST(test_every_score_in_the_file_is_checked)
{
    char *sample = read_whole_file(SAMPLE);
    int tried = 0;

    require(sample, "no sample");
    for (char *at = sample; (at = strstr(at, " score ")); at++, tried++) {
        char *digit = at + strlen(" score ");
        const char before = *digit;
        *digit = before == '9' ? '8' : '9';
        require(judge(span_of(sample)) == FALSE_CLAIM, "not noticed: %.40s", at);
        *digit = before;
    }
    assert_true(tried > 20);
    free(sample);
}

TEST(test_other_false_claims_are_noticed)
{
    static const char *const EDITS[][2] = {
        {"difficulty = normal", "difficulty = hard"},
        {"seed = 1", "seed = 2"},
        {"seed 1 boss", "seed 2 boss"},
        {"lives 0", "lives 9"},
        {"result won", "result lost"},
        {" time ", " time 1"},
        {" stats ", " stats 1"},
        {"| game = breakout", "| game = breakout\\0aspeed = 40"},
    };

    for (size_t i = 0; i < COUNT_OF(EDITS); i++)
        require(judge_edited(EDITS[i][0], EDITS[i][1], false) == FALSE_CLAIM && error.line > 0,
                "not noticed: %s", EDITS[i][1]);
}

TEST(test_bad_input_is_refused_with_its_line_and_cause)
{
    static const char *const EDITS[][3] = {
        {"format = 2", "format = 3", "newer"},
        {"format = 2", "game = shooter", "not a replay"},
        {"game = breakout", "game = chess", "unknown game"},
        {"set_key = ", "set_key = ../", "set_key holds"},
        {"seed = 1", "seed = -1", "seed must be"},
        {"name = the bot\n", "", "lacks its line 'name"},
        {"keys 1 0 score 0 ;", "keys 1 0 score 0 a ;", "do not follow"},
        {"keys 1 0 score 0 ;", "keys 1 0 score 0 a99999999 ;", "48 hours"},
        {"keys 1 0 score 0 ;", "jump ;", "unknown event"},
        {"keys 1 0 score 0 ;", "keys 1 0 score 0 ;\nhello there", "expected a tag"},
        {"lives 0", "lives 100", "from 0 to 99"},
        {"| game", "| \\game", "backslash"},
    };

    for (size_t i = 0; i < COUNT_OF(EDITS); i++) {
        require(judge_edited(EDITS[i][0], EDITS[i][1], false) == REFUSED && error.line > 0,
                "not refused: %s", EDITS[i][1]);
        assert_contains(error.cause, EDITS[i][2]);
    }
}

TEST(test_what_a_former_owner_wrote_is_skipped)
{
    const char *late = "p00002 owner ;\np00001 keys 1 5 score 7 a5 ;\np00001 end won 1 5 score 7 "
                       ";\np00001 owner ;\n"
                       "p00001 keys 1 0 score 0 ;";
    ReplayStatus status;

    assert_int_equal(judge_edited("p00001 keys 1 0 score 0 ;", late, false), TRUE_RUN);
    assert_true(replay_read_status(
        &status,
        span_of("r00001 keys 1 0 score 3 ;\nr00002 owner ;\nr00001 end won 1 5 score 7 ;\n")));
    assert_true(status.score == 3 && status.outcome == OUTCOME_PLAYING);
}

TEST(test_its_text_stays_text)
{
    assert_int_equal(judge_edited("name = the bot", "name = \033[2J\a", false), TRUE_RUN);
    assert_string_equal(replay.header.name, "?[2J?");
}

TEST(test_it_tells_built_in_levels_from_others)
{
    LevelSet set;

    assert_int_equal(judge_edited("| game", "| # A comment ;\np00001 | game", false), TRUE_RUN);
    assert_true(set_open_built_in(&set, replay.header.game, SET_DEFAULT));
    set.levels[0].text = replay.levels[0].text;
    set.levels[1].text = replay.levels[1].text;
    assert_true(verify_has_levels_of(&replay, &set));
    set.levels[1].text = replay.levels[0].text;
    assert_false(verify_has_levels_of(&replay, &set));
    set_close(&set);
}

TEST(test_seeking_in_any_order_gives_the_state_that_playing_does)
{
    Playback seeking = {0};
    Playback straight = {0};
    Random random = random_seeded(5, 0);

    assert_int_equal(judge_edited("\n", "\n", true), TRUE_RUN);
    assert_true(replay_open_level(&replay, 0, &seeking, &error));
    playback_keep_snapshots(&seeking);
    for (int i = 0; i < 40; i++) {
        const int tick = random_int(&random, 0, replay.levels[0].inputs.ticks);
        playback_seek(&seeking, tick);
        assert_true(replay_open_level(&replay, 0, &straight, &error));
        while (straight.play->ticks < tick)
            assert_true(playback_step(&straight));
        assert_int_equal(seeking.play->ticks, tick);
        assert_memory_equal(seeking.play->state, straight.play->state,
                            replay.header.game->state_size);
    }
    playback_close(&seeking);
    playback_close(&straight);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_games_committed_run_is_true),
        cmocka_unit_test(test_line_endings_blank_lines_and_a_byte_order_mark_change_nothing),
        cmocka_unit_test(test_every_score_in_the_file_is_checked),
        cmocka_unit_test(test_other_false_claims_are_noticed),
        cmocka_unit_test(test_bad_input_is_refused_with_its_line_and_cause),
        cmocka_unit_test(test_what_a_former_owner_wrote_is_skipped),
        cmocka_unit_test(test_its_text_stays_text),
        cmocka_unit_test(test_it_tells_built_in_levels_from_others),
        cmocka_unit_test(test_seeking_in_any_order_gives_the_state_that_playing_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
