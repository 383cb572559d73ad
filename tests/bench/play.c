/* Measures the games and the reference programs side by side. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/inputs.h"
#include "bench/probes.h"
#include "bench/sections.h"
#include "bench/table.h"
#include "games/breakout/breakout.h"
#include "games/platformer/platformer.h"
#include "games/shooter/shooter.h"
#include "store/catalog.h"
#include "store/solutions.h"

enum { LONGEST_LEVEL_MS = 190000, OTHER_LOOKS_MS = 50000, BUSIEST_PER_GAME = 4 };

/* The most that play may cost, per second. */
typedef struct {
    double kilobytes, busiest_kilobytes, cpu_ms;
} Budget;

static const Budget NO_BUDGET = {NO_TARGET, NO_TARGET, NO_TARGET};
static const Budget FULL_BUDGET = {15, NO_TARGET, NO_TARGET};
static const Budget LARGE_BUDGET = {80, NO_TARGET, 12};

#define PLAY_HEADINGS "program | output, KB/s | busiest 5 s | frames/s | CPU, ms/s | memory, MB"

static Subjects subjects_of_sets(GameList games)
{
    Catalog catalog;
    Subjects subjects = subjects_new();

    for (GameList game = games; *game; game++) {
        catalog_fill(&catalog, *game, games, NULL);
        for (int i = 0; i < catalog.count && catalog.entries[i].origin == ORIGIN_BUILT_IN; i++)
            subjects_add(&subjects, *game, catalog.entries[i].name);
        catalog_free(&catalog);
    }
    return subjects;
}

static Subject *add_crowd(Subjects *subjects, const Game *game, const Bench *bench)
{
    Subject *subject = subjects_add(subjects, game, crowd_of(game, &bench->scratch).text);
    snprintf(subject->name, sizeof subject->name, "%s, %s", game->name,
             game == &BREAKOUT ? "16 balls" : "a jump while scrolling");
    return subject;
}

static void own_figure(const Subject *subject, double value, double most)
{
    table_figure(value, subject->role == ROLE_OURS ? most : NO_TARGET);
}

static void print_keys(const Subject *subject, const Figures *own, const Figures *references)
{
    table_text(subject->name);
    own_figure(subject, own->key_ms, references[ROLE_NINVADERS].key_ms / 10);
    own_figure(subject, own->key_56k_ms, subject->jumps_on_the_run ? 250 : 150);
    own_figure(subject, own->key_19k_ms, 400);
    own_figure(subject, own->stall_ms, 150);
    own_figure(subject, own->stall_key_up_ms, 150);
    table_end_row();
}

void bench_keys(const Bench *bench)
{
    Subjects subjects = subjects_of_sets(bench->games);
    Figures figures[SUBJECTS_MAX] = {0};

    for (GameList game = bench->games; *game; game++)
        if (*game != &SHOOTER)
            add_crowd(&subjects, *game, bench)->jumps_on_the_run = *game == &PLATFORMER;
    probe_side_by_side(probe_fast_link, &subjects, figures);
    probe_side_by_side(probe_56k_link, &subjects, figures);
    probe_side_by_side(probe_19k_link, &subjects, figures);
    probe_side_by_side(probe_held_key, &subjects, figures);
    table_begin("Keys, in ms", "program | key to screen | at 56 kbit/s | at 19.2 kbit/s | "
                               "longest stall | with key-up");
    for (int i = 0; i < subjects.count; i++)
        print_keys(&subjects.all[i], &figures[i], figures);
}

static Budget basic_budget(const Subject *subject, const Figures *textbook)
{
    const double kilobytes = textbook->kilobytes * (subject->scrolls ? 0.7 : 0.5);
    return (Budget){kilobytes, subject->game == &SHOOTER ? 2 * kilobytes : NO_TARGET,
                    textbook->cpu_ms / 2};
}

static void print_play(const Subject *subject, const Figures *own, Budget budget)
{
    table_text(subject->name);
    own_figure(subject, own->kilobytes, budget.kilobytes);
    own_figure(subject, own->busiest_kilobytes, budget.busiest_kilobytes);
    table_figure(own->frames, NO_TARGET);
    own_figure(subject, own->cpu_ms, budget.cpu_ms);
    own_figure(subject, own->peak_megabytes, MEMORY_TARGET_MB);
}

static void print_play_row(const Subject *subject, const Figures *own, Budget budget)
{
    print_play(subject, own, budget);
    table_end_row();
}

void bench_cost(const Bench *bench)
{
    const Subjects subjects = subjects_of_sets(bench->games);
    Figures figures[SUBJECTS_MAX] = {0};

    probe_side_by_side(probe_play, &subjects, figures);
    probe_side_by_side(probe_pause, &subjects, figures);
    probe_starts(&subjects, figures);
    table_begin("Cost of play", PLAY_HEADINGS " | first frame, ms | wake-ups/s, paused");
    for (int i = 0; i < subjects.count; i++) {
        const Subject *subject = &subjects.all[i];
        print_play(subject, &figures[i], NO_BUDGET);
        own_figure(subject, figures[i].start_ms, figures[ROLE_FLOOR].start_ms * 1.5);
        own_figure(subject, figures[i].wakeups, 0);
        table_end_row();
    }
}

/* Each level is measured for as long as its solution lasts. */
static void add_levels(Subjects *subjects, const Game *game)
{
    static InputLog inputs;
    LevelSet set;

    set_open_built_in(&set, game, SET_DEFAULT);
    for (int number = 1; number <= set.count; number++) {
        const Start start = solutions_start(number, DIFFICULTY_NORMAL);
        Subject *subject = subjects_add(subjects, game, SET_DEFAULT);
        snprintf(subject->name, sizeof subject->name, "%s %d", game->name, number);
        snprintf(subject->start, sizeof subject->start, "%d", number);
        if (solutions_find(&set, &start, &inputs))
            subject->play_ms = min_int(inputs.ticks * 1000 / TICKS_PER_SECOND, LONGEST_LEVEL_MS);
    }
    set_close(&set);
}

static int count_busier(const Subjects *subjects, const Figures *figures, int index)
{
    int busier = 0;
    for (int i = 0; i < subjects->count; i++)
        busier += subjects->all[i].game == subjects->all[index].game &&
                  figures[i].kilobytes > figures[index].kilobytes;
    return busier;
}

/* Plays every level in the full look, and prints and returns those that send the most. */
static Subjects measure_all_levels(const Bench *bench)
{
    Subjects subjects = subjects_new(), busiest = subjects_new();
    Figures figures[SUBJECTS_MAX] = {0};

    for (GameList game = bench->games; *game; game++) {
        add_levels(&subjects, *game);
        if (*game == &BREAKOUT)
            add_crowd(&subjects, *game, bench);
    }
    for (int i = ROLE_OURS; i < subjects.count; i++)
        subjects.all[i].display.fps = "30";
    probe_side_by_side(probe_play, &subjects, figures);
    table_begin("The busiest levels: 256 colours, 80x24, 30 frames", PLAY_HEADINGS);
    for (int i = ROLE_OURS; i < subjects.count; i++) {
        const Subject *subject = &subjects.all[i];
        const bool is_crowd = strcmp(subject->levels, SET_DEFAULT) != 0;
        if (is_crowd || count_busier(&subjects, figures, i) < BUSIEST_PER_GAME) {
            print_play_row(subject, &figures[i], FULL_BUDGET);
            busiest.all[busiest.count++] = *subject;
        }
    }
    return busiest;
}

static void add_on_display(Subjects *subjects, const Subjects *levels, Display display)
{
    for (int i = ROLE_OURS; i < levels->count; i++) {
        Subject *subject = &subjects->all[subjects->count++];
        *subject = levels->all[i];
        subject->display = display;
        subject->play_ms = min_int(subject->play_ms, OTHER_LOOKS_MS);
    }
}

/* Plays the start of each level in the cheapest colour look and in the dearest, all at once. */
static void measure_other_looks(const Bench *bench, const Subjects *levels)
{
    const Path basic_home = write_basic_home(&bench->scratch);
    Subjects subjects = subjects_new();
    Figures figures[SUBJECTS_MAX] = {0};
    const Figures *textbook = &figures[ROLE_TEXTBOOK];

    subjects.all[ROLE_TEXTBOOK].play_ms = OTHER_LOOKS_MS;
    add_on_display(&subjects, levels, (Display){.fps = "30", .home = basic_home.text});
    const int first_large = subjects.count;
    add_on_display(&subjects, levels, (Display){.columns = 200, .rows = 55, .fps = "60"});
    probe_side_by_side(probe_play, &subjects, figures);

    table_begin("The busiest levels: 8 colours, 80x24, 30 frames", PLAY_HEADINGS);
    print_play_row(&subjects.all[ROLE_TEXTBOOK], textbook, NO_BUDGET);
    for (int i = ROLE_OURS; i < first_large; i++)
        print_play_row(&subjects.all[i], &figures[i], basic_budget(&subjects.all[i], textbook));
    table_begin("The busiest levels: 256 colours, 200x55, 60 frames", PLAY_HEADINGS);
    for (int i = first_large; i < subjects.count; i++)
        print_play_row(&subjects.all[i], &figures[i], LARGE_BUDGET);
}

void bench_levels(const Bench *bench)
{
    const Subjects busiest = measure_all_levels(bench);
    measure_other_looks(bench, &busiest);
}
