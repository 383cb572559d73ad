/* An old and crowded arcade beside a new one. In both, every visitor is on one board. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/hash.h"
#include "bench/commands.h"
#include "bench/inputs.h"
#include "bench/samples.h"
#include "bench/sections.h"
#include "bench/subject.h"
#include "bench/table.h"
#include "os/clock.h"
#include "os/thread.h"
#include "store/disk_use.h"
#include "store/feed.h"
#include "store/known_sets.h"
#include "store/run_results.h"
#include "store/runs.h"
#include "store/score_files.h"
#include "store/visitors.h"

enum { FEW = 20, MANY = 20000, RUNS_EACH = 10, DAYS = 360, EVENTS = 300, TRIES = 15 };
enum { TARGET_MS = 20, LINKS_TO_A_FILE = 20000, BEST_SCORE = 1000000 };

enum { NEWCOMER, MENU, BOARD, JSON, ENTRY, START, MEASURE_COUNT };
static const char *const MEASURES[MEASURE_COUNT] = {
    "a newcomer's first screen", "the menu's first frame", "from the menu to the largest board",
    "`scores json` for it",      "entering a score on it", "starting a run"};

typedef struct {
    Path folder;
    int visitors;
    LevelSet set;
    ScoreTableId largest;
    Samples ms[MEASURE_COUNT];
} Arcade;

static uint64_t visitor_of(int number)
{
    return hash_int(0, number);
}

/* Not file_replace(), which would sync each of them. */
static void write_file(const Path *path, const char *text)
{
    FILE *file =
        folder_make((Path[]){path_folder(path->text)}, &(Error){0}) ? fopen(path->text, "w") : NULL;

    terminal_insist(file && fputs(text, file) >= 0 && fclose(file) == 0, path->text);
}

/* Nothing that is measured reads another visitor's runs, so they are links to a few files. */
static void add_visitors(const Arcade *arcade)
{
    for (int i = 0; i < arcade->visitors; i++) {
        const Home home = visitors_home_of(&arcade->folder, visitor_of(i));
        const Path sample =
            path_join(&arcade->folder, "sample-%d", i * RUNS_EACH / LINKS_TO_A_FILE);
        char settings[32];

        snprintf(settings, sizeof settings, "name = v%d\n", i);
        write_file((Path[]){path_join(&home.state, "settings.txt")}, settings);
        if (!path_exists(sample.text))
            write_file(&sample, "");
        folder_make((Path[]){runs_folder(&home)}, &(Error){0});
        for (int run = 0; run < RUNS_EACH; run++)
            terminal_insist(link(sample.text, runs_path(&home.state, (uint64_t)run).text) == 0,
                            "link");
    }
    visitors_index_names(&arcade->folder);
}

static void add_board(const Arcade *arcade, const ScoreTable *table, int rows)
{
    const Home home = visitors_guest_home(&arcade->folder);
    Score row = {.edition = known_sets_edition(&home, &table->id), .level = 1};
    BoardFile file;
    Buffer text = {0};
    Error error;

    board_read(&file, &home, &table->id, &(ScoreHeading){0}, &(ScoreRows){0}, &error);
    for (int i = 0; i < rows; i++) {
        row.visitor = visitor_of(i);
        row.run = hash_bits(table->id.level, row.visitor);
        row.score = (int)(row.run % BEST_SCORE);
        row.time = clock_wall_time();
        if (i == 0)
            expect_no_error(board_write(&file, table, &row, &error), &error);
        else
            board_format_row(&row, &text);
    }
    expect_no_error(file_append(file.path.text, buffer_text(&text), &error), &error);
    buffer_free(&text);
}

/* A run that is not on the largest board is on one of a year's dailies. */
static void populate(Arcade *arcade, GameList games)
{
    ScoreTable table = {.id = arcade->largest};
    const int days = min_int(DAYS, arcade->visitors);

    add_visitors(arcade);
    snprintf(table.heading.title, sizeof table.heading.title, "%s, campaign, normal",
             games[0]->name);
    add_board(arcade, &table, arcade->visitors);
    for (int day = 1; day <= days; day++)
        for (GameList game = games; *game; game++) {
            table.id = scores_table_of_daily(*game, clock_utc_day() - day);
            table.heading = scores_heading_of_daily(&table.id);
            add_board(arcade, &table, arcade->visitors * (RUNS_EACH - 1) / days / 3);
        }
    for (int i = 0; i < min_int(EVENTS, arcade->visitors); i++)
        feed_note(&arcade->folder, &(FeedEvent){FEED_PASSED, visitor_of(i), visitor_of(0),
                                                .where = "the shooter daily"});
    write_file((Path[]){path_join(&arcade->folder, "limits.txt")}, "remembered = 30000\n");
}

static Terminal *visit(const Arcade *arcade, const char *key, const char *awaited, Samples *ms)
{
    const Path auth_file = path_join(&arcade->folder, "auth");
    char auth[sizeof(Path) + 16] = "";

    write_file(&auth_file, key);
    text_append(auth, sizeof auth, "SSH_USER_AUTH=%s", auth_file.text);

    Terminal *terminal = terminal_open(
        &(TerminalSetup){.arguments = {"--arcade", arcade->folder.text}, .environment = {auth}});
    expect_text(terminal, awaited);
    samples_add(ms, terminal_now_ms() - terminal_started_ms(terminal));
    return terminal;
}

/* The new run passes half of the board. */
static void time_a_run(Arcade *arcade, const char *key)
{
    const Home home = visitors_known_home(&arcade->folder, span_of(key));
    const RunOrigin origin = {.start = {.number = 1,
                                        .difficulty = DIFFICULTY_NORMAL,
                                        .carry = {.score = BEST_SCORE / 2, .lives = 1}},
                              .ranked = true};
    SavedRun saved = {0};
    Player player;
    Error error;

    player_load(&player, &home);

    const double began = terminal_now_ms();
    expect_no_error(saved_run_begin(&saved, &player, &arcade->set, &origin, &error), &error);
    saved_run_load_scores(&saved);
    samples_add(&arcade->ms[START], terminal_now_ms() - began);

    const double paused = terminal_now_ms();
    saved_run_enter_score(&saved);
    samples_add(&arcade->ms[ENTRY], terminal_now_ms() - paused);
    error_in(&error, arcade->folder.text, "the score has no row");
    expect_no_error(scores_own_row(&saved.scores) >= 0, &error);
    saved_run_free(&saved);
}

static void time_a_visitor(Arcade *arcade, int number)
{
    char key[64];

    snprintf(key, sizeof key, "publickey ssh-ed25519 newcomer-%d\n", number);

    Terminal *terminal = visit(arcade, key, "Your name", &arcade->ms[NEWCOMER]);
    terminal_send(terminal, "\r");
    expect_text(terminal, "Settings");
    terminal_close(terminal);
    time_a_run(arcade, key);

    terminal = visit(arcade, key, "Settings", &arcade->ms[MENU]);
    while (!terminal_shows(terminal, "> Scores")) {
        terminal_send(terminal, "j");
        terminal_pump(terminal, 50);
    }
    const double pressed = terminal_now_ms();
    terminal_send(terminal, " ");
    expect_text(terminal, "You are");
    samples_add(&arcade->ms[BOARD], terminal_now_ms() - pressed);
    terminal_close(terminal);
}

static void measure(Arcade *arcade, const Bench *bench, int visitors)
{
    char command[96] = "";

    arcade->folder = path_join(&bench->scratch, "boards-%d", visitors);
    arcade->visitors = visitors;
    set_open_built_in(&arcade->set, bench->games[0], SET_DEFAULT);
    arcade->largest = scores_table_of(&arcade->set, DIFFICULTY_NORMAL, RUN_CAMPAIGN, (LevelKey){0});
    populate(arcade, bench->games);
    disk_use_recount(&arcade->folder);
    thread_finish_background();
    for (int i = 0; i < TRIES; i++)
        time_a_visitor(arcade, i);
    text_append(command, sizeof command, "SSH_ORIGINAL_COMMAND=scores json %s campaign normal",
                bench->games[0]->name);
    samples_add(&arcade->ms[JSON], command_ms("--arcade", arcade->folder.text, command));
    set_close(&arcade->set);
}

void bench_boards(const Bench *bench)
{
    static Arcade small;
    static Arcade large;

    measure(&small, bench, FEW);
    measure(&large, bench, MANY);
    table_begin("Boards, in ms", "measure | 20 visitors | 20,000 visitors, 200,000 runs | target");
    for (int i = 0; i < MEASURE_COUNT; i++) {
        table_text(MEASURES[i]);
        table_figure(samples_median(&small.ms[i]), NO_TARGET);
        table_figure(samples_median(&large.ms[i]), TARGET_MS);
        table_figure(TARGET_MS, NO_TARGET);
        table_end_row();
    }
}
