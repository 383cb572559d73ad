/* An arcade's boards, and the feed and notes that come from them. */
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/thread.h"
#include "store/beaten.h"
#include "store/feed.h"
#include "store/moderation.h"
#include "store/month.h"
#include "store/process.h"
#include "store/visitors.h"
#include "support/games.h"
#include "terminal/visit.h"

#define BOARD_FILE "boards/shooter.campaign.easy.txt"
#define SHORT "game = platformer\nmap:\n.....\n.....\n.....\n.@E..\n#####\n"
#define DEADLY "game = platformer\nmap:\n.......\n.......\n.......\n.@o^^.E\n#######\n"

static const Edition CURRENT = {3, 5};

static ScoreTableId table_id(void)
{
    return (ScoreTableId){.game = GAMES[0], .set_key = "shooter.campaign"};
}

static ScoreTable enter(const Home *home, uint64_t visitor, uint64_t run, int points)
{
    const Home own = visitors_home_of(&home->state, visitor);
    const Score score = {run,        visitor,       CURRENT, (Time)run, .score = points,
                         .level = 1, .character = 3};
    ScoreTable table = {.id = table_id(), .heading.title = "shooter, campaign, easy"};

    assert_true(scores_enter(&table, &own, &score, CURRENT, &(Error){0}));
    return table;
}

static ScoreTable load(const Home *home, uint64_t visitor, ScoreTableId id)
{
    const Home own = visitors_home_of(&home->state, visitor);
    ScoreTable table;

    assert_true(scores_load(&table, &own, &id, (Edition){id.game->rules_version, 0}, &(Error){0}));
    return table;
}

static ScoreTable load_board(const Home *home, uint64_t visitor)
{
    const Home own = visitors_home_of(&home->state, visitor);
    const ScoreTableId id = table_id();
    ScoreTable table;

    assert_true(scores_load(&table, &own, &id, CURRENT, &(Error){0}));
    return table;
}

HOME_TEST(test_a_visitor_has_one_row_their_best_and_the_file_does_not_grow)
{
    enter(home, 1, 10, 300);
    enter(home, 2, 20, 200);
    const size_t size = strlen(scratch_read(home->state.text, BOARD_FILE));
    enter(home, 1, 11, 100);
    enter(home, 2, 21, 400);

    const ScoreTable table = load_board(home, 1);
    assert_true(table.count == 2 && table.rows[0].run == 21 && table.rows[1].run == 10);
    assert_int_equal(scores_own_row(&table), 1);
    assert_contains(scores_format_row(&table, 1).text, "300 Condor");
    assert_int_equal(strlen(scratch_read(home->state.text, BOARD_FILE)), size);
}

HOME_TEST(test_a_board_shows_its_top_and_the_rows_round_your_own)
{
    const Home own = visitors_home_of(&home->state, 22);

    for (int place = 1; place <= 30; place++)
        enter(home, (uint64_t)place, (uint64_t)place, 1000 - place);

    const ScoreTable table = load_board(home, own.visitor);
    assert_int_equal(table.count, SCORES_KEPT + 2 * SCORES_NEAR + 1);
    assert_int_equal(table.rows[SCORES_KEPT].place, 22 - SCORES_NEAR);
    assert_contains(scores_format_row(&table, scores_own_row(&table)).text, "22. ");
    assert_string_equal(scores_format_standing(&table, &own).text, "You are 22nd of 30.");
}

HOME_TEST(test_connections_that_enter_at_once_lose_nobodys_best)
{
    enum { PROCESSES = 8, VISITORS = 4, ENTRIES = 25 };

    thread_finish_background();
    for (int i = 0; i < PROCESSES; i++)
        if (fork() == 0) {
            for (int entry = 1; entry <= ENTRIES; entry++)
                enter(home, 1 + (uint64_t)i % VISITORS, 1 + (uint64_t)i, entry * PROCESSES + i);
            _exit(0);
        }
    for (int status; wait(&status) > 0;)
        assert_int_equal(status, 0);

    const ScoreTable table = load_board(home, 0);
    assert_int_equal(table.total, VISITORS);
    for (int row = 0; row < VISITORS; row++)
        assert_int_equal(table.rows[row].score, (ENTRIES + 1) * PROCESSES - 1 - row);
}

HOME_TEST(test_a_torn_line_costs_only_itself)
{
    enter(home, 1, 10, 300);
    assert_true(
        file_append(path_join(&home->state, BOARD_FILE).text, span_of("row = 00000"), &(Error){0}));
    enter(home, 2, 20, 200);
    assert_int_equal(load_board(home, 0).total, 2);
}

HOME_TEST(test_a_removed_run_never_returns_and_its_owner_may_have_a_worse_row)
{
    enter(home, 1, 10, 300);
    assert_true(moderation_remove_run(&home->state, 10, &(Error){0}));
    assert_int_equal(enter(home, 1, 10, 400).count, 0);
    enter(home, 1, 11, 100);
    assert_int_equal(load_board(home, 0).rows[0].run, 11);
}

HOME_TEST(test_an_entry_names_only_those_whom_it_passes)
{
    for (int place = 1; place <= 5; place++)
        enter(home, (uint64_t)place, (uint64_t)place, 100 - 10 * place);

    const ScoreChange change = enter(home, 4, 40, 85).change;
    assert_true(change.passed_count == 2 && change.passed[0] == 2 && change.passed[1] == 3);
    assert_int_equal(enter(home, 4, 40, 86).change.passed_count, 0);
}

HOME_TEST(test_a_copy_or_a_stray_file_is_no_board)
{
    static const char *const STRAYS[] = {
        "boards/shooter.campaign.easy.txt~", "boards/shooter.campaign.EASY.txt", "boards/notes.txt",
        "scores/shooter.copy.easy.txt", "scores/shooter.campaign.hard/1.txt"};
    const Home guest = visitors_guest_home(&home->state);
    int count;

    enter(home, 1, 10, 300);
    for (size_t i = 0; i < COUNT_OF(STRAYS); i++)
        scratch_write(home->state.text, STRAYS[i], "title = t\nrow = 1 50 1 0 9 2027-01-01 eve\n");
    free(scores_list(&guest, GAMES, &count));
    assert_int_equal(count, 1);

    ScoreTableId hard = table_id();
    ScoreTable table;
    hard.difficulty = DIFFICULTY_HARD;
    scratch_write(home->state.text, "boards/shooter.campaign.hard.txt",
                  scratch_read(home->state.text, BOARD_FILE));
    assert_false(scores_load(&table, &guest, &hard, CURRENT, &(Error){0}));
    assert_int_equal(table.count, 0);
}

HOME_TEST(test_a_resumed_run_of_format_1_takes_over_its_old_row)
{
    scratch_write(home->state.text, "scores/shooter.campaign.easy.txt",
                  "row = a 50 1 0 9 2027-01-01 player\nrow = b 40 1 0 9 2027-01-01 player\n");
    assert_int_equal(load_board(home, 0).count, 2);
    enter(home, 1, 0xa, 60);

    const ScoreTable table = load_board(home, 0);
    assert_true(table.count == 2 && table.rows[0].visitor == 1 && table.rows[1].run == 0xb);
}

HOME_TEST(test_a_row_of_format_1_follows_a_visitor_who_alone_had_its_name)
{
    scratch_write(home->state.text, "scores/shooter.campaign.easy.txt",
                  "row = a 50 1 0 9 2027-01-01 Ada\nrow = b 40 1 0 9 2027-01-01 Ada\n"
                  "row = c 30 1 0 9 2027-01-01 Tom\n");
    scratch_write(home->state.text, "visitors/0000000000000001/settings.txt", "name = Ada\n");
    scratch_write(home->state.text, "visitors/0000000000000002/settings.txt", "name = Tom\n");
    scratch_write(home->state.text, "visitors/0000000000000003/settings.txt", "name = Tom\n");
    visitors_index_names(&home->state);
    assert_true(visitors_rename(&home->state, 1, span_of("Grace"), &(Error){0}) &&
                moderation_set_banned(&home->state, 2, true, &(Error){0}));

    const ScoreTable table = load_board(home, 0);
    assert_int_equal(table.count, 3);
    assert_string_equal(table.rows[1].name, "Grace");
    assert_string_equal(table.rows[2].name, "Tom");
}

/* With a level's text, it plays that; else the first game's gauntlet. */
static void connect_as(Process *process, const Home *home, const char *name, const char *level)
{
    const Home own = visit_register(home, name);

    if (level)
        process_open_level(process, home, level);
    else
        process_open(process, home, GAMES[0], SET_GAUNTLET);
    player_load(&process->player, &own);
}

static ScoreTable board_of(const Process *process)
{
    return load(&(Home){.state = process->player.home.arcade}, 0,
                scores_table_of(&process->set, DIFFICULTY_NORMAL, RUN_CAMPAIGN, (LevelKey){0}));
}

static void begin_with(Process *process, int score)
{
    RunOrigin origin = {.start = usual_start(7), .ranked = true};

    origin.start.carry.score = score;
    saved_run_free(&process->saved);
    assert_true(
        saved_run_begin(&process->saved, &process->player, &process->set, &origin, &(Error){0}));
    saved_run_pause(&process->saved, false);
}

static bool resume(Process *process, const Path *path)
{
    saved_run_free(&process->saved);
    return saved_run_resume(&process->saved, &process->player, &process->set, path, &(Error){0});
}

HOME_TEST(test_a_file_put_into_a_visitors_folder_is_practice)
{
    Process local;
    Process visitor;

    process_open_level(&local, home, SHORT);
    begin_with(&local, 5000);
    connect_as(&visitor, home, "Ada", SHORT);

    const char *name = path_name(local.saved.file.path.text);
    const Path dropped = scratch_write(runs_folder(&visitor.player.home).text, name,
                                       scratch_read(runs_folder(home).text, name));
    assert_true(resume(&visitor, &dropped));
    process_finish_level(&visitor);
    assert_contains(visitor.player.notice, "practice");
    assert_int_equal(board_of(&visitor).count, 0);

    begin_with(&visitor, 0);
    assert_true(resume(&visitor, (Path[]){visitor.saved.file.path}));
    process_finish_level(&visitor);
    assert_int_equal(board_of(&visitor).count, 1);
    process_kill(&local);
    process_kill(&visitor);
}

static void lose_a_life(Process *process)
{
    const int lives = process_play(process)->status.carry.lives;

    keyboard_stroke(&process->saved.run.play->keyboard, BUTTON_RIGHT, STROKE_DOWN);
    while (process_play(process)->status.carry.lives == lives)
        saved_run_tick(&process->saved);
}

HOME_TEST(test_a_second_connection_cannot_retry_a_death)
{
    Process first;
    Process second;

    connect_as(&first, home, "Ada", DEADLY);
    connect_as(&second, home, "Ada", DEADLY);
    begin_with(&first, 0);
    lose_a_life(&first);
    assert_true(resume(&second, &first.saved.file.path));
    assert_int_equal(process_play(&second)->status.carry.lives,
                     process_play(&first)->status.carry.lives);

    /* Nor can the first, which was left behind, go on to a score. */
    const int score = process_play(&second)->status.carry.score;
    first.saved.run.play->status.carry.score += 1000;
    saved_run_pause(&first.saved, false);
    saved_run_pause(&second.saved, false);
    assert_int_equal(board_of(&first).rows[0].score, score);
    process_kill(&first);
    process_kill(&second);
}

static void play_daily(Process *process, int day)
{
    RunOrigin origin = {.kind = RUN_DAILY, .day = day, .start = usual_start(1), .ranked = true};

    saved_run_free(&process->saved);
    assert_true(
        saved_run_begin(&process->saved, &process->player, &process->set, &origin, &(Error){0}));
    process_play_until_it_scores(process);
    saved_run_pause(&process->saved, false);
}

HOME_TEST(test_a_second_connection_cannot_retry_a_daily)
{
    Process first;
    Process second;

    connect_as(&first, home, "Ada", NULL);
    connect_as(&second, home, "Ada", NULL);
    play_daily(&first, 100);
    play_daily(&second, 100);
    process_play_until_it_scores(&second);
    saved_run_pause(&second.saved, false);

    const ScoreTable table = load(home, 0, scores_table_of_daily(GAMES[0], 100));
    assert_true(table.count == 1 && table.rows[0].run == first.saved.header.id);
    process_kill(&first);
    process_kill(&second);
}

HOME_TEST(test_a_month_adds_up_its_own_dailies_but_not_removed_ones)
{
    enum { JANUARY_30 = 29, JANUARY_31, FEBRUARY_1 };
    const ScoreTableId january = scores_table_of_month(GAMES[0], JANUARY_31);
    Process process;

    connect_as(&process, home, "Ada", NULL);
    play_daily(&process, FEBRUARY_1);
    play_daily(&process, JANUARY_30);
    play_daily(&process, JANUARY_31);

    ScoreTable table = load(home, 0, january);
    assert_string_equal(table.heading.part, "month 1970-01");
    assert_true(table.count == 1 && table.rows[0].score == 20 && table.rows[0].level == 2);
    assert_true(path_exists(runs_path_of_row(&process.player.home, &table.rows[0]).text));

    assert_true(moderation_remove_run(&home->state, process.saved.header.id, &(Error){0}) &&
                month_enter(&process.player.home, GAMES[0], JANUARY_31, &(Error){0}));
    table = load(home, 0, january);
    assert_true(table.count == 1 && table.rows[0].score == 10);
    process_kill(&process);
}

HOME_TEST(test_pruning_keeps_the_run_of_a_row_until_it_is_bettered)
{
    Process process;

    connect_as(&process, home, "Ada", SHORT);
    process_begin(&process, true);
    process_finish_level(&process);
    /* The level's record stays with that run, so only its row protects the next. */
    begin_with(&process, 5000);
    process_finish_level(&process);

    const Path held = process.saved.file.path;
    for (int i = 0; i < RUNS_KEPT + 10; i++)
        process_begin(&process, false);
    runs_prune(&process.player.home, GAMES);
    assert_true(path_exists(held.text));
    begin_with(&process, 9000);
    runs_prune(&process.player.home, GAMES);
    assert_false(path_exists(held.text));
    process_kill(&process);
}

HOME_TEST(test_passing_somebody_is_news_once_and_they_are_told_once)
{
    Process ada;
    Process tom;
    FeedLine lines[8];
    Beaten notes[2];

    connect_as(&ada, home, "Ada", SHORT);
    connect_as(&tom, home, "Tom", SHORT);
    begin_with(&tom, 100);
    assert_int_equal(feed_latest(&home->state, lines, 8), 0);
    begin_with(&ada, 200);
    const size_t size = strlen(scratch_read(home->state.text, "feed.txt"));
    ada.saved.run.play->status.carry.score += 10;
    saved_run_pause(&ada.saved, false);

    assert_int_equal(strlen(scratch_read(home->state.text, "feed.txt")), size);
    assert_int_equal(feed_latest(&home->state, lines, 8), 1);
    assert_contains(lines[0].text, "Ada passed Tom in the platformer");
    assert_int_equal(beaten_take(&ada.player.home, GAMES, notes, 2), 0);
    assert_int_equal(beaten_take(&tom.player.home, GAMES, notes, 2), 1);
    assert_int_equal(notes[0].by, ada.player.home.visitor);
    assert_int_equal(beaten_take(&tom.player.home, GAMES, notes, 2), 0);
    process_kill(&ada);
    process_kill(&tom);
}

HOME_TEST(test_one_busy_visitor_neither_fills_the_feed_nor_makes_it_grow)
{
    const uint64_t tom = visit_register(home, "Tom").visitor;
    FeedLine lines[10];

    feed_note(&home->state, &(FeedEvent){FEED_RACE_WON, tom, .where = "breakout"});
    for (int i = 0; i < 700; i++) {
        FeedEvent event = {.kind = FEED_RECORD, .visitor = 1};
        snprintf(event.where, sizeof event.where, "level %d", i);
        feed_note(&home->state, &event);
    }
    assert_int_equal(feed_latest(&home->state, lines, 10), FEED_LINES_PER_VISITOR + 1);
    assert_string_equal(lines[FEED_LINES_PER_VISITOR].text, "Tom won a race of breakout");
    assert_true(strlen(scratch_read(home->state.text, "feed.txt")) < 40000);

    assert_true(moderation_set_banned(&home->state, 1, true, &(Error){0}));
    assert_int_equal(feed_latest(&home->state, lines, 10), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_a_visitor_has_one_row_their_best_and_the_file_does_not_grow),
        IN_A_HOME(test_a_board_shows_its_top_and_the_rows_round_your_own),
        IN_A_HOME(test_connections_that_enter_at_once_lose_nobodys_best),
        IN_A_HOME(test_a_torn_line_costs_only_itself),
        IN_A_HOME(test_a_removed_run_never_returns_and_its_owner_may_have_a_worse_row),
        IN_A_HOME(test_an_entry_names_only_those_whom_it_passes),
        IN_A_HOME(test_a_copy_or_a_stray_file_is_no_board),
        IN_A_HOME(test_a_resumed_run_of_format_1_takes_over_its_old_row),
        IN_A_HOME(test_a_row_of_format_1_follows_a_visitor_who_alone_had_its_name),
        IN_A_HOME(test_a_file_put_into_a_visitors_folder_is_practice),
        IN_A_HOME(test_a_second_connection_cannot_retry_a_death),
        IN_A_HOME(test_a_second_connection_cannot_retry_a_daily),
        IN_A_HOME(test_a_month_adds_up_its_own_dailies_but_not_removed_ones),
        IN_A_HOME(test_pruning_keeps_the_run_of_a_row_until_it_is_bettered),
        IN_A_HOME(test_passing_somebody_is_news_once_and_they_are_told_once),
        IN_A_HOME(test_one_busy_visitor_neither_fills_the_feed_nor_makes_it_grow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
