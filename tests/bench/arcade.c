/* A full arcade, without sshd: each player is a process on a pty, with the variables that sshd
 * would set. */
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "bench/commands.h"
#include "bench/inputs.h"
#include "bench/probes.h"
#include "bench/samples.h"
#include "bench/sections.h"
#include "bench/table.h"
#include "games/shooter/shooter.h"
#include "store/runs.h"
#include "store/saved_run.h"
#include "store/visitors.h"

enum { PLAYERS = 100, REMEMBERED = 10000, PLAY_MS = 15000, REST_MS = 800, PATIENCE_MS = 1000 };

static const ArcadeLimits ROOM_FOR_ALL = {.remembered = 2 * REMEMBERED};

typedef struct {
    const Subject *subject;
    double began_ms, ended_ms, press_at_ms;
    bool is_waiting;
    int direction, column;
} Visitor;

typedef struct {
    Path folder;
    Terminal *terminals[PLAYERS];
    Visitor visitors[PLAYERS];
    Samples admission_ms, key_ms;
    Random random;
} Arcade;

typedef struct {
    char text[64];
} AuthInfo;

static AuthInfo auth_info_of(int number)
{
    AuthInfo info;
    snprintf(info.text, sizeof info.text, "publickey ssh-ed25519 key-of-visitor-%d\n", number);
    return info;
}

static Home home_of(const Arcade *arcade, int number)
{
    return visitors_home(&arcade->folder, &ROOM_FOR_ALL, span_of(auth_info_of(number).text));
}

/* A visitor's files are read only while that visitor plays, so these folders can be empty. */
static void add_past_visitors(const Arcade *arcade)
{
    for (int i = 0; i < REMEMBERED; i++) {
        const Path folder = path_join(&arcade->folder, "visitors/%016x", (unsigned)i);
        Error error;
        expect_no_error(folder_make(&folder, &error), &error);
    }
}

static void admit(Arcade *arcade, int number, const Subject *subject)
{
    char auth[sizeof(Path) + 16], wish[64];
    const Path auth_file = path_join(&arcade->folder, "auth-%d", number);
    Error error;

    expect_no_error(file_replace(auth_file.text, span_of(auth_info_of(number).text), &error),
                    &error);
    snprintf(auth, sizeof auth, "SSH_USER_AUTH=%s", auth_file.text);
    snprintf(wish, sizeof wish, "SSH_ORIGINAL_COMMAND=%s", subject->game->name);
    Terminal *terminal = terminal_open(&(TerminalSetup){
        .arguments = {"--arcade", arcade->folder.text}, .environment = {auth, wish}});
    expect_text(terminal, subject->card);
    samples_add(&arcade->admission_ms, terminal_now_ms() - terminal_started_ms(terminal));
    arcade->terminals[number] = terminal;
    arcade->visitors[number] = (Visitor){.subject = subject, .direction = LEFT};
}

static void pump_all(Arcade *arcade, double ms)
{
    for (const double end = terminal_now_ms() + ms; terminal_now_ms() < end;)
        terminal_step(arcade->terminals, PLAYERS, end - terminal_now_ms());
}

/* A press is timed unless the player vanishes from the screen before it moves. */
static void drive_visitor(Arcade *arcade, Visitor *visitor, Terminal *terminal)
{
    const double waited = terminal_now_ms() - visitor->press_at_ms;
    if (waited < 0)
        return;

    const TerminalPlace place = terminal_find_last(terminal, visitor->subject->player);
    const bool moved = (place.column - visitor->column) * visitor->direction > 0;
    if (place.found && !visitor->is_waiting) {
        visitor->direction = -visitor->direction;
        visitor->column = place.column;
        visitor->is_waiting = true;
        visitor->press_at_ms = terminal_now_ms();
        press_arrow(terminal, visitor->direction);
    } else if (!place.found || moved || waited > PATIENCE_MS) {
        if (place.found)
            samples_add(&arcade->key_ms, waited);
        visitor->is_waiting = false;
        visitor->press_at_ms = terminal_now_ms() + REST_MS + random_int(&arcade->random, 0, 200);
    }
}

static void play_all(Arcade *arcade)
{
    for (int i = 0; i < PLAYERS; i++) {
        Visitor *visitor = &arcade->visitors[i];
        terminal_send(arcade->terminals[i], " ");
        visitor->began_ms = terminal_now_ms();
        visitor->press_at_ms = visitor->began_ms + REST_MS;
        pump_all(arcade, 10);
        if (visitor->subject->launches)
            terminal_send(arcade->terminals[i], " ");
    }
    for (const double end = terminal_now_ms() + PLAY_MS; terminal_now_ms() < end;) {
        terminal_step(arcade->terminals, PLAYERS, 1);
        for (int i = 0; i < PLAYERS; i++)
            drive_visitor(arcade, &arcade->visitors[i], arcade->terminals[i]);
    }
    for (int i = 0; i < PLAYERS; i++) {
        terminal_send(arcade->terminals[i], "\003");
        arcade->visitors[i].ended_ms = terminal_now_ms();
        pump_all(arcade, 10);
    }
}

/* A visitor's run tells how many ticks were played. */
static double percent_behind(const Arcade *arcade, int number)
{
    const Visitor *visitor = &arcade->visitors[number];
    const Home home = home_of(arcade, number);
    const Game *const games[] = {visitor->subject->game, NULL};
    const Path folder = runs_folder(&home);
    Listing files = folder_list(folder.text);
    Replay replay = {0};
    Error error;

    error_in(&error, folder.text, "no run");
    expect_no_error(files.count > 0 &&
                        runs_read(&replay, games,
                                  path_join(&folder, "%s", listing_name(&files, 0)).text, &error),
                    &error);
    const double played_ms = replay.ticks * 1000.0 / TICKS_PER_SECOND;
    replay_free(&replay);
    listing_free(&files);
    return 100 * (1 - played_ms / (visitor->ended_ms - visitor->began_ms));
}

static double end_of_game_ms(const Arcade *arcade)
{
    Samples samples = {.count = 0};
    LevelSet set;

    set_open_built_in(&set, &SHOOTER, SET_DEFAULT);
    for (int i = 0; i < PLAYERS; i++) {
        const Home home = home_of(arcade, i);
        const Start start = {.number = 1, .carry = {.score = i, .lives = 1}};
        Player player;
        SavedRun run = {0};
        Error error;

        player_load(&player, &home, true);
        expect_no_error(saved_run_begin(&run, &player, &set,
                                        &(RunOrigin){.start = start, .ranked = true}, &error),
                        &error);
        while (run_state(&run.run) == RUN_PLAYING)
            saved_run_tick(&run);
        const double began = terminal_now_ms();
        saved_run_end(&run);
        samples_add(&samples, terminal_now_ms() - began);
        saved_run_free(&run);
    }
    set_close(&set);
    return samples_median(&samples);
}

void bench_arcade(const Bench *bench)
{
    static Arcade arcade;
    Subjects subjects = {.count = 0};
    double behind = 0;

    arcade.folder = path_join(&bench->scratch, "arcade");
    arcade.random = random_seeded(1, 0);
    add_past_visitors(&arcade);
    for (GameList game = bench->games; subjects.count < PLAYERS;
         game = game[1] ? game + 1 : bench->games) {
        const int number = subjects.count;
        admit(&arcade, number, subjects_add(&subjects, *game, SET_DEFAULT));
    }
    play_all(&arcade);
    for (int i = 0; i < PLAYERS; i++) {
        expect_that(arcade.terminals[i], terminal_wait_for_exit(arcade.terminals[i]) == 0,
                    "no end");
        terminal_close(arcade.terminals[i]);
        behind = fmax(behind, percent_behind(&arcade, i));
    }

    table_begin("An arcade with 100 players and 10,000 remembered", "measure | figure | target");
    table_row("key to screen, median, ms", samples_median(&arcade.key_ms), NO_TARGET);
    table_row("key to screen, 99th percentile, ms", samples_percentile(&arcade.key_ms, 99), 20);
    table_row("the slowest game behind the clock, %", behind, 1);
    table_row("a newcomer's first frame, ms", samples_median(&arcade.admission_ms), NO_TARGET);
    table_row("the end of a game, ms", end_of_game_ms(&arcade), 50);
    table_row("`scores`, ms",
              command_ms("--arcade", arcade.folder.text, "SSH_ORIGINAL_COMMAND=scores"), 50);
}
