/* Measures the 8-colour look beside release 1.0.0, which had no other. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/inputs.h"
#include "bench/probes.h"
#include "bench/sections.h"
#include "bench/table.h"
#include "games/platformer/platformer.h"
#include "store/sets.h"

enum { LEVEL_MS = 40000, BUSIEST = 4, RELEASED_PLATFORMER_LEVELS = 24 };

typedef struct {
    double kilobytes, cpu_ms;
} Cost;

static int count_levels(const Game *game)
{
    LevelSet set;

    set_open_built_in(&set, game, SET_DEFAULT);
    const int count = set.count;
    set_close(&set);
    return count;
}

static void add_level(Subjects *subjects, const Game *game, int number, const char *program,
                      const char *home)
{
    Subject *subject = subjects_add(subjects, game, SET_DEFAULT);

    snprintf(subject->start, sizeof subject->start, "%d", number);
    subject->program = program;
    subject->play_ms = LEVEL_MS;
    subject->display = (Display){.fps = "30", .home = home};
}

static Cost cost_of_busiest(const Subjects *subjects, const Figures *figures, const char *program)
{
    Cost cost = {0};

    for (int i = 0; i < subjects->count; i++) {
        int busier = 0;
        for (int other = 0; other < subjects->count; other++)
            busier += subjects->all[other].program == program &&
                      figures[other].kilobytes > figures[i].kilobytes;
        if (subjects->all[i].program == program && busier < BUSIEST) {
            cost.kilobytes += figures[i].kilobytes / BUSIEST;
            cost.cpu_ms += figures[i].cpu_ms / BUSIEST;
        }
    }
    return cost;
}

static void compare(const Game *game, const char *peer, const char *basic_home)
{
    const int levels = count_levels(game);
    Subjects subjects = {.count = 0};
    Figures figures[SUBJECTS_MAX] = {0};

    for (int number = 1; number <= levels; number++) {
        add_level(&subjects, game, number, NULL, basic_home);
        if (game != &PLATFORMER || number <= RELEASED_PLATFORMER_LEVELS)
            add_level(&subjects, game, number, peer, NULL);
    }
    probe_side_by_side(probe_play, &subjects, figures);

    const Cost own = cost_of_busiest(&subjects, figures, NULL);
    const Cost released = cost_of_busiest(&subjects, figures, peer);
    table_text(game->name);
    table_figure(own.kilobytes, released.kilobytes);
    table_figure(released.kilobytes, NO_TARGET);
    table_figure(own.cpu_ms, released.cpu_ms);
    table_figure(released.cpu_ms, NO_TARGET);
    table_end_row();
}

void bench_release(const Bench *bench)
{
    const char *peer = getenv("PEER");

    if (!peer)
        return;

    const Path basic_home = write_basic_home(&bench->scratch);
    table_begin("8 colours beside 1.0.0", "game | output, KB/s | 1.0.0's | CPU, ms/s | 1.0.0's");
    for (GameList game = bench->games; *game; game++)
        compare(*game, peer, basic_home.text);
}
