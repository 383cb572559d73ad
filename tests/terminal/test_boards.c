/* Names and boards, as an arcade's visitors and its host meet them. */
#include <inttypes.h>
#include <stdio.h>

#include "app/games.h"
#include "os/clock.h"
#include "store/club_sets.h"
#include "store/join_codes.h"
#include "store/process.h"
#include "store/visitors.h"
#include "support/games.h"
#include "terminal/visit.h"

#define SHORT_LEVEL(title)                                                                         \
    "game = platformer\ntitle = " title "\nmap:\n.....\n.....\n.....\n.@E..\n#####\n"

/* Leaves an unfinished run of the breakout that began with this score, and has a row. */
static uint64_t leave_run(const Home *home, const char *name, RunKind kind, int score)
{
    const Home own = visit_register(home, name);
    const int day = kind == RUN_DAILY ? clock_utc_day() : 0;
    RunOrigin origin = {kind, .day = day, .start = usual_start(daily_seed(day)), .ranked = true};
    SavedRun saved = {0};
    Player player;
    LevelSet set;

    origin.start.carry.score = score;
    player_load(&player, &own);
    assert_true(set_open_built_in(&set, game_find(GAMES, span_of("breakout")),
                                  day ? SET_GAUNTLET : SET_DEFAULT) &&
                saved_run_begin(&saved, &player, &set, &origin, &(Error){0}));
    saved_run_tick(&saved);
    saved_run_pause(&saved, false);

    const uint64_t id = saved.header.id;
    saved_run_free(&saved);
    set_close(&set);
    return id;
}

/* What a command printed, until the next call. */
static const char *output_of(Terminal *terminal, int status)
{
    static char output[1 << 16];

    await_exit(terminal, status);
    snprintf(output, sizeof output, "%s", terminal_output(terminal));
    terminal_close(terminal);
    return output;
}

static const char *ask(const Home *home, const char *key, const char *command, int status)
{
    return output_of(visit_as_stranger(home, key, command), status);
}

static const char *host(const Home *home, const char *command, const char *first,
                        const char *second, int status)
{
    return output_of(terminal_open(&(TerminalSetup){
                         .arguments = {"--arcade", home->state.text, command, first, second}}),
                     status);
}

HOME_TEST(test_a_first_visit_asks_for_a_name_once_and_then_does_as_asked)
{
    Terminal *terminal = visit_as_stranger(home, "AAAA", "breakout");

    await(terminal, "Your name");
    press_and_await(terminal, "\r", "press Space");
    finish(terminal);
    terminal = visit_as_stranger(home, "AAAA", "daily");
    await(terminal, "Streak");
    finish(terminal);
}

HOME_TEST(test_typing_replaces_the_offered_name_and_a_taken_one_is_refused)
{
    visit_register(home, "Ada");

    Terminal *terminal = visit_as_stranger(home, "BBBB", NULL);
    await(terminal, "Your name");
    press_and_await(terminal, "ADA\r", "ADA is taken");
    await(terminal, "ADA2");
    press_and_await(terminal, "Tom\r", "Settings");
    finish(terminal);
    assert_contains(host(home, "names", NULL, NULL, 0), "Tom          visitors/");
}

HOME_TEST(test_the_code_in_settings_joins_the_key_that_types_it)
{
    char keys[16];
    Terminal *first = visit(home, "Ada", NULL);
    Terminal *second = visit_as_stranger(home, "BBBB", NULL);

    choose_row(first, "Settings");
    choose_row(first, "Another key");
    await(first, "play as you");
    snprintf(keys, sizeof keys, "%.11s\r", strstr(terminal_text(first), "  join ") + 7);
    await(second, "Your name");
    press_and_await(second, keys, "now plays as Ada");
    await(first, "The code is used");
    finish(first);
    finish(second);
}

HOME_TEST(test_a_mistyped_code_does_not_become_a_name)
{
    Terminal *stranger = visit_as_stranger(home, "BBBB", NULL);

    await(stranger, "Your name");
    press_and_await(stranger, "k7m2p-qx9o4\r", "That code is wrong");
    assert_int_equal(visitors_find(&home->state, span_of("k7m2p-qx9o4")), 0);
    assert_false(join_code_looks_like("Sarah-Baker"));
    finish(stranger);
}

HOME_TEST(test_a_key_with_runs_joins_only_when_told_and_can_go_back)
{
    const Home ada = visit_register(home, "Ada");
    char command[64] = "";
    JoinCode code;

    leave_run(home, "Tom", RUN_CAMPAIGN, 100);
    assert_true(join_code_make(&ada, &code, &(Error){0}));
    assert_contains(ask(home, "Tom", "join AAAAA-AAAAA", 1), "wrong, used or too old");
    text_append(command, sizeof command, "join %s", code.text);
    assert_contains(ask(home, "Tom", command, 1), "would stay with that name");
    text_append(command, sizeof command, " anyway");
    assert_contains(ask(home, "Tom", command, 0), "plays as Ada");
    assert_contains(ask(home, "Tom", "runs", 0), "No runs");
    assert_contains(ask(home, "Tom", "unjoin", 0), "plays as Tom");
    assert_contains(ask(home, "Tom", "runs", 0), "breakout");
}

HOME_TEST(test_scores_are_chosen_by_words_and_show_no_path)
{
    leave_run(home, "Ada", RUN_CAMPAIGN, 200);
    leave_run(home, "Tom", RUN_CAMPAIGN, 100);
    leave_run(home, "Tom", RUN_DAILY, 300);

    assert_contains(ask(home, "Tom", "scores", 0), "You are 2nd of 2.");
    assert_null(strstr(ask(home, "Tom", "scores month", 0), "Ada"));
    assert_contains(ask(home, "Tom", "scores shooter", 0), "No board has");

    const char *json = ask(home, NULL, "scores json", 0);
    assert_contains(json, "\"kind\": \"month\"");
    assert_contains(json, "\"name\": \"Ada\", \"character\": null, \"score\": 200");
    assert_null(strstr(json, "visitors"));
}

HOME_TEST(test_a_visitor_takes_home_their_own_replay_and_no_other)
{
    char command[32];

    snprintf(command, sizeof command, "replay %016" PRIx64,
             leave_run(home, "Ada", RUN_CAMPAIGN, 0));
    assert_contains(ask(home, "Ada", "runs", 0), command + strlen("replay "));

    const Path file = scratch_write(home->state.text, "run.txt", ask(home, "Ada", command, 0));
    assert_contains(
        output_of(terminal_open(&(TerminalSetup){.arguments = {"--verify", file.text}}), 0),
        "true");
    visit_register(home, "Tom");
    assert_contains(ask(home, "Tom", command, 1), "you have no run");
    assert_contains(ask(home, "Ada", "replay ../key", 1), "you have no run");
}

HOME_TEST(test_who_was_beaten_is_told_once_and_can_race_that_run)
{
    leave_run(home, "Tom", RUN_CAMPAIGN, 100);
    leave_run(home, "Ada", RUN_CAMPAIGN, 200);

    Terminal *terminal = visit(home, "Tom", NULL);
    await(terminal, "While you were away");
    choose_row(terminal, "Race Ada");
    await(terminal, "GHOST");
    finish(terminal);
    terminal = visit(home, "Tom", NULL);
    await(terminal, "Settings");
    finish(terminal);
}

HOME_TEST(test_a_months_row_is_reached_from_the_menu_and_raced)
{
    leave_run(home, "Ada", RUN_DAILY, 200);

    Terminal *terminal = visit(home, "Tom", NULL);
    choose_row(terminal, "Scores");
    choose_row(terminal, "All boards");
    press_and_await(terminal, DOWN, "> Boards of");
    press_and_await(terminal, RIGHT, "months");
    choose_row(terminal, "month 2");
    await(terminal, "1. Ada");
    press_and_await(terminal, "g", "your one ranked try");
    press_and_await(terminal, " ", "GHOST");
    finish(terminal);
}

HOME_TEST(test_the_dailys_page_leads_to_its_board_and_its_month)
{
    leave_run(home, "Ada", RUN_DAILY, 200);

    Terminal *terminal = visit(home, "Ada", "daily");
    await(terminal, "Streak");
    press_and_await(terminal, DOWN, "You are 1st of 1.");
    press_and_await(terminal, "m", "points");
    press_and_await(terminal, "\177", "Streak");
    press_and_await(terminal, "b", "Space watch");
    press_and_await(terminal, " ", "REPLAY");
    finish(terminal);
}

HOME_TEST(test_playing_on_from_anothers_replay_earns_no_row)
{
    leave_run(home, "Ada", RUN_CAMPAIGN, 200);

    Terminal *terminal = visit(home, "Tom", NULL);
    choose_row(terminal, "Scores");
    await(terminal, "1. Ada");
    press_and_await(terminal, " ", "REPLAY");
    press_and_await(terminal, "c", "practice");
    finish(terminal);
    assert_contains(ask(home, "Tom", "runs", 0), " 200 ");
    assert_contains(ask(home, "Tom", "scores", 0), "1 on this board");
}

HOME_TEST(test_a_levels_row_is_raced_in_that_level_and_that_try_is_ranked)
{
    scratch_write(home->state.text, "levels/club/1.txt", SHORT_LEVEL("First"));
    scratch_write(home->state.text, "levels/club/2.txt", SHORT_LEVEL("Second"));

    const Home ada = visit_register(home, "Ada");
    RunOrigin origin = {RUN_TRIAL, .start = usual_start(TRIAL_SEED), .ranked = true};
    Process process = {0};

    origin.start.number = 2;
    origin.start.trial = true;
    player_load(&process.player, &ada);
    assert_true(
        club_set_open(&process.set, GAMES, &home->state, "club", NULL) &&
        saved_run_begin(&process.saved, &process.player, &process.set, &origin, &(Error){0}));
    process_finish_level(&process);
    process_kill(&process);

    Terminal *terminal = visit(home, "Tom", NULL);
    choose_row(terminal, "Scores");
    choose_row(terminal, "All boards");
    await(terminal, "< levels >");
    choose_row(terminal, "club, normal, trial 2 Second");
    await(terminal, "1. Ada");
    press_and_await(terminal, "g", "GHOST");
    press_and_await(terminal, RIGHT, "Retry");
    finish(terminal);
    assert_contains(ask(home, "Tom", "scores trial 2", 0), " of 2.");
}

HOME_TEST(test_deleting_the_run_of_a_row_warns_of_that)
{
    leave_run(home, "Ada", RUN_CAMPAIGN, 200);

    Terminal *terminal = visit(home, "Ada", NULL);
    choose_row(terminal, "Runs");
    await(terminal, "Del delete");
    press_and_await(terminal, "\033[3~", "will have no replay");
    finish(terminal);
}

HOME_TEST(test_the_hosts_rename_shows_on_the_boards_and_keeps_names_unique)
{
    leave_run(home, "Ada", RUN_CAMPAIGN, 200);
    visit_register(home, "Tom");
    assert_contains(host(home, "rename", "ada", "TOM", 1), "TOM is taken");
    assert_contains(host(home, "rename", "Eve", "Bob", 1), "nobody has the name");
    host(home, "rename", "ada", "Grace", 0);
    assert_contains(ask(home, "Tom", "scores", 0), "1. Grace");
}

HOME_TEST(test_a_ban_ends_a_visit_and_hides_the_rows_until_it_is_lifted)
{
    leave_run(home, "Ada", RUN_CAMPAIGN, 200);

    Terminal *terminal = visit(home, "Ada", "shooter");
    begin_play(terminal);
    host(home, "ban", "Ada", NULL, 0);
    assert_contains(output_of(terminal, 1), "banned");
    assert_contains(ask(home, "Ada", NULL, 1), "banned");
    assert_null(strstr(ask(home, NULL, "scores", 0), "Ada"));
    host(home, "unban", "Ada", NULL, 0);
    assert_contains(ask(home, "Ada", "scores", 0), "1. Ada");
}

HOME_TEST(test_a_removed_row_stays_away_when_its_owner_resumes)
{
    leave_run(home, "Ada", RUN_CAMPAIGN, 200);
    leave_run(home, "Ada", RUN_DAILY, 300);
    scratch_write(home->state.text, "scores/shooter.campaign.normal.txt",
                  "title = shooter, campaign, normal\nrow = 1 50 1 0 9 2027-01-01 Ada\n");
    assert_contains(host(home, "remove", "Ada", NULL, 1), "3 rows match");
    host(home, "remove", "Ada", "shooter", 0);
    assert_contains(host(home, "rows", "Ada", NULL, 0), "breakout, campaign, normal: 200");
    host(home, "remove", "Ada", "all", 0);

    Terminal *terminal = visit(home, "Ada", "breakout");
    await(terminal, "> Resume");
    press_and_await(terminal, " ", "SCORE");
    finish(terminal);
    assert_contains(ask(home, "Ada", "scores", 0), "No scores yet");
}

HOME_TEST(test_an_open_terminal_is_sent_off_when_its_key_joins_or_unjoins)
{
    const Home ada = visit_register(home, "Ada");
    char join[32] = "";
    JoinCode code;

    assert_true(join_code_make(&ada, &code, &(Error){0}));
    text_append(join, sizeof join, "join %s", code.text);
    for (int i = 0; i < 2; i++) {
        Terminal *terminal = visit(home, "Tom", NULL);

        await(terminal, "Settings");
        ask(home, "Tom", i == 0 ? join : "unjoin", 0);
        assert_contains(output_of(terminal, 0), "Please connect again");
    }
}

HOME_TEST(test_every_command_to_type_has_the_hosts_address)
{
    const Home ada = visit_register(home, "Ada");
    JoinCode code;

    scratch_write(home->state.text, "limits.txt", "address = -p 7 fun@club\n");
    leave_run(home, "Tom", RUN_CAMPAIGN, 0);
    assert_contains(ask(home, "Tom", "runs", 0), "ssh -p 7 fun@club replay ID");
    assert_contains(ask(home, "Tom", "help", 0), "ssh -t -p 7 fun@club");
    assert_null(strstr(ask(home, "Tom", "help", 0), "HOST"));
    assert_true(join_code_make(&ada, &code, &(Error){0}));

    Terminal *terminal = visit(home, "Tom", NULL);
    choose_row(terminal, "Settings");
    choose_row(terminal, "Name");
    press_and_await(terminal, "\t", "Join code");
    terminal_send(terminal, code.text);
    press_and_await(terminal, "\r", "fun@club");
    finish(terminal);
}

HOME_TEST(test_a_replay_is_found_by_any_beginning_that_only_its_id_has)
{
    bool has_first_digit[16] = {false};
    char command[32];
    uint64_t id;

    /* Until two ids begin alike. */
    while (!has_first_digit[(id = leave_run(home, "Ada", RUN_CAMPAIGN, 0)) >> 60])
        has_first_digit[id >> 60] = true;
    snprintf(command, sizeof command, "replay %" PRIx64, id >> 60);
    assert_contains(ask(home, "Ada", command, 1), "2 of your runs begin with");
    snprintf(command, sizeof command, "replay %012" PRIX64, id >> 16);

    const char *replay = ask(home, "Ada", command, 0);
    snprintf(command, sizeof command, "%016" PRIx64, id);
    assert_contains(replay, command);
    assert_contains(ask(home, "Ada", "replay", 1), "you have no run");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_a_first_visit_asks_for_a_name_once_and_then_does_as_asked),
        IN_A_HOME(test_typing_replaces_the_offered_name_and_a_taken_one_is_refused),
        IN_A_HOME(test_the_code_in_settings_joins_the_key_that_types_it),
        IN_A_HOME(test_a_mistyped_code_does_not_become_a_name),
        IN_A_HOME(test_a_key_with_runs_joins_only_when_told_and_can_go_back),
        IN_A_HOME(test_scores_are_chosen_by_words_and_show_no_path),
        IN_A_HOME(test_a_visitor_takes_home_their_own_replay_and_no_other),
        IN_A_HOME(test_who_was_beaten_is_told_once_and_can_race_that_run),
        IN_A_HOME(test_a_months_row_is_reached_from_the_menu_and_raced),
        IN_A_HOME(test_the_dailys_page_leads_to_its_board_and_its_month),
        IN_A_HOME(test_playing_on_from_anothers_replay_earns_no_row),
        IN_A_HOME(test_a_levels_row_is_raced_in_that_level_and_that_try_is_ranked),
        IN_A_HOME(test_deleting_the_run_of_a_row_warns_of_that),
        IN_A_HOME(test_the_hosts_rename_shows_on_the_boards_and_keeps_names_unique),
        IN_A_HOME(test_a_ban_ends_a_visit_and_hides_the_rows_until_it_is_lifted),
        IN_A_HOME(test_a_removed_row_stays_away_when_its_owner_resumes),
        IN_A_HOME(test_an_open_terminal_is_sent_off_when_its_key_joins_or_unjoins),
        IN_A_HOME(test_every_command_to_type_has_the_hosts_address),
        IN_A_HOME(test_a_replay_is_found_by_any_beginning_that_only_its_id_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
