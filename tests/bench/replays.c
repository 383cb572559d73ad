/* Recording, resuming, seeking, verifying and listing runs. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

#include "app/games.h"
#include "base/random.h"
#include "bench/commands.h"
#include "bench/inputs.h"
#include "bench/probes.h"
#include "bench/samples.h"
#include "bench/sections.h"
#include "bench/table.h"
#include "engine/verify.h"
#include "os/thread.h"
#include "store/runs.h"
#include "store/saved_run.h"

enum { MINUTE = 60 * TICKS_PER_SECOND, KEPT_RUNS = 10000, SEEKS = 50, FIRST_FRAMES = 61 };

static double cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1000 + (double)now.tv_nsec / 1e6;
}

static double size_of(const Path *path)
{
    struct stat status;
    return stat(path->text, &status) == 0 ? (double)status.st_size : NAN;
}

static void begin(SavedRun *saved, Player *player, const LevelSet *set)
{
    const RunOrigin origin = {.start = {.number = 1, .carry.lives = LIVES_MAX}, .ranked = true};
    Error error;

    expect_no_error(saved_run_begin(saved, player, set, &origin, &error), &error);
}

/* Returns the CPU time of all threads. It waits for each sync, so that none is merged with the
 * next. */
static double play(SavedRun *saved, int ticks, bool records)
{
    Random random = random_seeded(1, 0);
    const double began = cpu_ms();

    for (int tick = 0; tick < ticks && run_state(&saved->run) == RUN_PLAYING; tick++) {
        press_keys(&saved->run.play->keyboard, &random);
        if (records)
            saved_run_tick(saved);
        else
            play_tick(saved->run.play);
        if (tick % TICKS_PER_SECOND == 0)
            nanosleep(&(struct timespec){0, 2000000}, NULL);
    }
    thread_finish_background();
    return cpu_ms() - began;
}

static double slowest_seek_ms(const Replay *replay, double *first_ms)
{
    Random random = random_seeded(2, 0);
    Playback playback = {0};
    Error error;
    double slowest = 0;

    expect_no_error(replay_open_level(replay, 0, &playback, &error), &error);
    playback_keep_snapshots(&playback);
    for (int i = 0; i <= SEEKS; i++) {
        const double began = terminal_now_ms();
        playback_seek(&playback, i == 0 ? replay->ticks : random_int(&random, 0, replay->ticks));
        if (i == 0)
            *first_ms = terminal_now_ms() - began;
        else
            slowest = fmax(slowest, terminal_now_ms() - began);
    }
    playback_close(&playback);
    return slowest;
}

static void print_level(const char *name, LevelSet *set, const Path *top)
{
    const Home home = home_in(top);
    Player player;
    SavedRun saved;
    Replay replay;
    Error error;
    double first_seek_ms;

    player_load(&player, &home);
    begin(&saved, &player, set);
    const double unrecorded_ms = play(&saved, 10 * MINUTE, false);
    saved_run_free(&saved);

    begin(&saved, &player, set);
    const Path path = saved.file.path;
    const double size_before = size_of(&path);
    const double recorded_ms = play(&saved, 10 * MINUTE, true);
    const double minutes = (double)saved.run.play->ticks / MINUTE;
    saved_run_save(&saved);
    saved_run_free(&saved);

    const double began = terminal_now_ms();
    expect_no_error(saved_run_resume(&saved, &player, set, &path, &error), &error);
    const double resume_ms = terminal_now_ms() - began;
    saved_run_free(&saved);
    expect_no_error(runs_read(&replay, GAMES, path.text, &error), &error);
    const double seek_ms = slowest_seek_ms(&replay, &first_seek_ms);
    replay_free(&replay);

    table_text(name);
    table_figure(minutes, NO_TARGET);
    table_figure((recorded_ms - unrecorded_ms) / (minutes * 60) * 1000, NO_TARGET);
    table_figure((size_of(&path) - size_before) / minutes / 1000, 5);
    table_figure(resume_ms, 500);
    table_figure(first_seek_ms, 500);
    table_figure(seek_ms, 100);
    table_figure(floor(minutes * 60000 / command_ms("--verify", path.text, NULL)), NO_TARGET);
    table_end_row();
    set_close(set);
}

static void print_levels(const Bench *bench)
{
    table_begin("Replays",
                "level | minutes | recording, us/s | KB/min | resume, ms | first seek, ms | "
                "later seeks, ms | `--verify`, times real speed");
    for (GameList game = bench->games; *game; game++) {
        LevelSet set;
        Error error;
        char name[64];

        set_open_built_in(&set, *game, SET_DEFAULT);
        snprintf(name, sizeof name, "%s 1", (*game)->name);
        print_level(name, &set, &bench->scratch);
        expect_no_error(set_open_path(&set, GAMES, crowd_of(*game, &bench->scratch).text, &error),
                        &error);
        snprintf(name, sizeof name, "%s, crowd", (*game)->name);
        print_level(name, &set, &bench->scratch);
    }
}

static void fill_with_runs(const Path *top, const Game *game, int count)
{
    const Home home = home_in(top);
    Player player;
    LevelSet set;

    player_load(&player, &home);
    set_open_built_in(&set, game, SET_DEFAULT);
    for (int i = 0; i < count; i++) {
        SavedRun saved;
        begin(&saved, &player, &set);
        for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++)
            saved_run_tick(&saved);
        saved_run_free(&saved);
    }
    set_close(&set);
    thread_finish_background();
}

static void add_first_frame(Samples *samples, const Path *top, const Game *game)
{
    Terminal *terminal =
        terminal_open(&(TerminalSetup){.arguments = {game->name}, .home = top->text});

    expect_text(terminal, "Resume");
    samples_add(samples, terminal_now_ms() - terminal_started_ms(terminal));
    terminal_close(terminal);
}

static void print_many_runs(const Bench *bench)
{
    static Samples few_ms, many_ms;
    const Game *game = bench->games[0];
    const Path few = path_join(&bench->scratch, "few");
    const Path many = path_join(&bench->scratch, "many");
    char variable[sizeof(Path) + 32];

    fill_with_runs(&few, game, 10);
    fill_with_runs(&many, game, KEPT_RUNS);
    for (int i = 0; i < FIRST_FRAMES; i++) {
        add_first_frame(&few_ms, &few, game);
        add_first_frame(&many_ms, &many, game);
    }
    snprintf(variable, sizeof variable, "XDG_STATE_HOME=%s/state", many.text);

    table_begin("With 10,000 kept runs", "measure | figure | target");
    table_row("first frame with 10 runs, ms", samples_median(&few_ms), NO_TARGET);
    table_row("first frame, ms", samples_median(&many_ms), 1.05 * samples_median(&few_ms));
    table_row("`--runs`, ms", command_ms("--runs", NULL, variable), 200);
    table_row("`--runs --json`, ms", command_ms("--runs", "--json", variable), 200);
}

void bench_replays(const Bench *bench)
{
    print_levels(bench);
    print_many_runs(bench);
}
