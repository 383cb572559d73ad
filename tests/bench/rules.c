/* Loading, ticking and drawing, timed inside this process. */
#include <stdio.h>
#include <stdlib.h>

#include "app/games.h"
#include "bench/inputs.h"
#include "bench/samples.h"
#include "bench/sections.h"
#include "bench/table.h"
#include "engine/playback.h"
#include "games/platformer/platformer.h"
#include "store/solutions.h"
#include "support/terminal.h"

enum { REPEATS = 5, CROWD_SECONDS = 30 };

typedef struct {
    double load_ms;
    double tick_us, draw_us; /* the means of the busiest second */
} Times;

static double load_ms(const LevelSet *set, int number)
{
    Samples samples = {.count = 0};
    for (int i = 0; i < REPEATS; i++) {
        Error error;
        const double began = terminal_now_ms();
        Level *level = set_load(set, number, &error);
        samples_add(&samples, terminal_now_ms() - began);
        expect_no_error(level, &error);
        free(level);
    }
    return samples_median(&samples);
}

/* Plays a second several times over from a snapshot. The fastest try has the least noise. */
static double tick_us(Playback *playback)
{
    Play *play = playback->play;
    Play *before = play_clone(play);
    double least = HUGE_VAL;
    for (int i = 0; i < REPEATS; i++) {
        play_copy(play, before);
        const double began = terminal_now_ms();
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
            playback_step(playback);
        least = fmin(least, terminal_now_ms() - began);
    }
    free(before);
    return least * 1000 / TICKS_PER_SECOND;
}

static double draw_us(const Play *play)
{
    Cell cells[FIELD_ROWS * FIELD_COLUMNS];
    Canvas canvas = {cells, FIELD_COLUMNS, FIELD_ROWS, FIELD_COLUMNS, .sparse = false};
    double least = HUGE_VAL;
    for (int i = 0; i < REPEATS; i++) {
        canvas_clear(&canvas);
        const double began = terminal_now_ms();
        play->game->draw(play->state, play->level, &canvas);
        least = fmin(least, terminal_now_ms() - began);
    }
    return least * 1000;
}

/* For a crowd: the hero runs, and the others stay where they are and launch what they can. */
static void make_simple_plan(const Game *game, int seconds, Plan *plan)
{
    const Move move = game == &PLATFORMER ? MOVE_RIGHT
                      : game->action_verb ? MOVE_ACTION
                                          : MOVE_SECOND;
    plan->length = 0;
    while (plan->length * BEAT_TICKS < seconds * TICKS_PER_SECOND)
        plan_add(plan, plan->length % 16 == 0 ? move : MOVE_KEEP);
}

static void time_level(const LevelSet *set, int number, Times *worst)
{
    static Plan plan;
    const Start start = solutions_start(number, DIFFICULTY_NORMAL);
    worst->load_ms = fmax(worst->load_ms, load_ms(set, number));
    Level *level = set_load(set, number, &(Error){0});
    InputLog inputs = {0};
    Playback playback = {0};

    if (!solutions_find(set, &start, &inputs)) {
        make_simple_plan(set->game, CROWD_SECONDS, &plan);
        plan_record(&plan, set->game, level, &start, &inputs);
    }
    playback_open(&playback, set->game, level, &start, &inputs);
    while (playback_step(&playback)) {
        worst->tick_us = fmax(worst->tick_us, tick_us(&playback));
        worst->draw_us = fmax(worst->draw_us, draw_us(playback.play));
    }
    playback_close(&playback);
    input_log_free(&inputs);
}

static void print_set(const char *kind, LevelSet *set)
{
    char name[80];
    Times worst = {0};

    for (int number = 1; number <= set->count; number++)
        time_level(set, number, &worst);
    snprintf(name, sizeof name, "%s, %s", set->game->name, kind);
    table_text(name);
    table_figure(worst.load_ms, 10);
    table_figure(worst.tick_us, 100);
    table_figure(worst.draw_us, NO_TARGET);
    table_end_row();
    set_close(set);
}

static void print_file(const char *kind, Path path)
{
    LevelSet set;
    Error error;
    expect_no_error(set_open_path(&set, GAMES, path.text, &error), &error);
    print_set(kind, &set);
}

void bench_rules(const Bench *bench)
{
    const Path *scratch = &bench->scratch;

    table_begin("The rules", "levels | load, ms | tick, us | draw, us");
    for (GameList game = bench->games; *game; game++) {
        LevelSet set;
        set_open_built_in(&set, *game, SET_DEFAULT);
        print_set("worst of the campaign", &set);
        if (*game == &PLATFORMER)
            print_file("200 columns", write_runway(scratch, 200));
        print_file(*game == &PLATFORMER ? "2,000 columns" : "crowd", crowd_of(*game, scratch));
    }
}
