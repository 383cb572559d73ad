/* Loading, ticking, drawing and resuming, timed inside this process. */
#include <stdio.h>
#include <stdlib.h>

#include "app/games.h"
#include "bench/inputs.h"
#include "bench/samples.h"
#include "bench/sections.h"
#include "bench/table.h"
#include "games/platformer/platformer.h"
#include "store/saved_run.h"
#include "store/solutions.h"
#include "support/terminal.h"

enum { REPEATS = 5, TEN_MINUTES = 10 * 60 * TICKS_PER_SECOND, CROWD_SECONDS = 30 };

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
static double tick_us(Play *play, const Plan *plan)
{
    Play *before = play_clone(play);
    double least = HUGE_VAL;
    for (int i = 0; i < REPEATS; i++) {
        play_copy(play, before);
        const double began = terminal_now_ms();
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
            play_follow(play, plan);
        least = fmin(least, terminal_now_ms() - began);
    }
    free(before);
    return least * 1000 / TICKS_PER_SECOND;
}

static double draw_us(const Play *play)
{
    Cell cells[FIELD_ROWS * FIELD_COLUMNS];
    Canvas canvas = {cells, FIELD_COLUMNS, FIELD_ROWS, FIELD_COLUMNS, false};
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
    const Move move = game == &PLATFORMER ? MOVE_RIGHT : MOVE_ACTION;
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
    Play *play = play_new(set->game, level, &start);

    if (!solutions_find(set, &start, &plan))
        make_simple_plan(set->game, CROWD_SECONDS, &plan);
    while (play_follow(play, &plan)) {
        worst->tick_us = fmax(worst->tick_us, tick_us(play, &plan));
        worst->draw_us = fmax(worst->draw_us, draw_us(play));
    }
    free(play);
    free(level);
}

static void play_ten_minutes(SavedRun *run)
{
    Keyboard *keyboard = &run->run.play->keyboard;
    for (int tick = 0; tick < TEN_MINUTES; tick++) {
        if (tick % (2 * TICKS_PER_SECOND) == 0)
            keyboard_stroke(keyboard, BUTTON_ACTION, STROKE_TYPED);
        run_tick(&run->run);
    }
}

/* NaN for a level that does not last so long. */
static double resume_ms(const LevelSet *set, const Path *folder)
{
    const Start start = solutions_start(1, DIFFICULTY_NORMAL);
    Player player;
    SavedRun run = {0};
    Error error;

    player_load(&player, &(Home){.state = *folder, .scores = *folder}, false);
    expect_no_error(saved_run_begin(&run, &player, set, &start, true, &error), &error);
    play_ten_minutes(&run);
    saved_run_save(&run);

    const double began = terminal_now_ms();
    expect_no_error(saved_run_resume(&run, &player, set, &error), &error);
    const double elapsed = run.run.play->ticks == TEN_MINUTES ? terminal_now_ms() - began : NAN;
    saved_run_free(&run);
    return elapsed;
}

static void print_set(const char *kind, LevelSet *set, double resume)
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
    table_figure(resume, 500);
    table_end_row();
    set_close(set);
}

static void print_file(const char *kind, Path path, const Path *scratch)
{
    LevelSet set;
    Error error;
    expect_no_error(set_open_path(&set, GAMES, path.text, &error), &error);
    print_set(kind, &set, resume_ms(&set, scratch));
}

void bench_rules(const Bench *bench)
{
    const Path *scratch = &bench->scratch;

    table_begin("The rules", "levels | load, ms | tick, us | draw, us | resume after 10 min, ms");
    for (GameList game = bench->games; *game; game++) {
        LevelSet set;
        set_open_built_in(&set, *game, SET_DEFAULT);
        print_set("worst of the campaign", &set, NAN);
        if (*game == &PLATFORMER)
            print_file("200 columns", write_runway(scratch, 200), scratch);
        print_file(*game == &PLATFORMER ? "2,000 columns" : "crowd", crowd_of(*game, scratch),
                   scratch);
    }
}
