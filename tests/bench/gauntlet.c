/* What a gauntlet costs: making its levels, and playing the last before the boss with every upgrade
 * at its most. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/inputs.h"
#include "bench/probes.h"
#include "bench/sections.h"
#include "bench/table.h"
#include "store/saved_run.h"

enum { SEEDS = 50, PLAY_SECONDS = 30, MAKE_TARGET_MS = 5, TICK_TARGET_US = 100 };

static Start strongest_start(const LevelSet *set)
{
    const Upgrade *upgrades = set->game->gauntlet->upgrades;
    Start start = {.seed = 1,
                   .number = set->count - 1,
                   .difficulty = DIFFICULTY_NORMAL,
                   .carry.lives = LIVES_MAX};

    for (int i = 0; upgrades[i].name; i++)
        start.build.counts[i] = (uint8_t)upgrades[i].max_count;
    return start;
}

/* Of the level that takes longest, as the mean over the seeds. It includes loading. */
static double make_ms(const LevelSet *set)
{
    double most = 0;

    for (int number = 1; number <= set->count; number++) {
        const double began = terminal_now_ms();
        for (uint32_t seed = 0; seed < SEEDS; seed++) {
            Error error;
            set_generate_from(set, seed, 0);

            Level *level = set_load(set, number, &error);
            expect_no_error(level, &error);
            free(level);
        }
        most = fmax(most, (terminal_now_ms() - began) / SEEDS);
    }
    return most;
}

/* The mean of the busiest second of the bot's play. */
static double tick_us(const LevelSet *set, const Start *start)
{
    static Proof proof;
    double most = 0;

    set_generate_from(set, start->seed, 0);

    Level *level = set_load(set, start->number, &(Error){0});
    Play *play = play_new(set->game, level, start);
    proof = (Proof){0};
    set->game->prove(level, start, (ProgressHook){0}, &proof);
    for (int second = 0; second < PLAY_SECONDS; second++) {
        const double began = terminal_now_ms();
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
            play_follow(play, &proof.plan);
        most = fmax(most, (terminal_now_ms() - began) * 1000 / TICKS_PER_SECOND);
    }
    free(play);
    free(level);
    return most;
}

/* The start card then offers to resume this run. */
static void save_run(const Path *top, const LevelSet *set, const Start *start)
{
    const Home home = home_in(top);
    Player player;
    SavedRun saved;
    Error error;

    player_load(&player, &home);
    expect_no_error(saved_run_begin(&saved, &player, set, &(RunOrigin){.start = *start}, &error),
                    &error);
    saved_run_free(&saved);
}

static void print_game(const Bench *bench, const Game *game)
{
    static Subjects starts;
    static Subjects strong;
    const Path homes[] = {path_join(&bench->scratch, "%s-56k", game->name),
                          path_join(&bench->scratch, "%s-19k", game->name)};
    Probe *const probes[] = {probe_56k_link, probe_19k_link};
    Figures first_frames[2];
    Figures keys = {0};
    LevelSet set;

    terminal_insist(set_open_built_in(&set, game, SET_GAUNTLET), "no gauntlet");

    const Start start = strongest_start(&set);
    starts.count = strong.count = 0;
    subjects_add(&starts, game, SET_DEFAULT);
    subjects_add(&starts, game, SET_GAUNTLET);
    probe_starts(&starts, first_frames);

    Subject *subject = subjects_add(&strong, game, SET_GAUNTLET);
    snprintf(subject->start, sizeof subject->start, "%d", start.number);
    for (size_t i = 0; i < COUNT_OF(probes); i++) {
        save_run(&homes[i], &set, &start);
        subject->display.home = homes[i].text;
        probes[i](subject, &keys);
    }
    table_text(game->name);
    table_figure(make_ms(&set), MAKE_TARGET_MS);
    table_figure(first_frames[1].start_ms, first_frames[0].start_ms * 1.05);
    table_figure(first_frames[0].start_ms, NO_TARGET);
    table_figure(tick_us(&set, &start), TICK_TARGET_US);
    table_figure(keys.key_56k_ms, 150);
    table_figure(keys.key_19k_ms, 400);
    table_end_row();
    set_close(&set);
}

void bench_gauntlet(const Bench *bench)
{
    table_begin("The gauntlet", "game | making a level, ms | first frame, ms | the campaign's | "
                                "strongest tick, us | its key at 56 kbit/s, ms | at 19.2 kbit/s");
    for (GameList game = bench->games; *game; game++)
        print_game(bench, *game);
}
