/* The games beside the references. */
#include <stdio.h>
#include <string.h>

#include "bench/probes.h"
#include "bench/sections.h"
#include "bench/table.h"

static Subjects subjects_of_sets(const char *const *games)
{
    Subjects subjects = subjects_new();
    for (; *games; games++) {
        subjects.all[subjects.count++] = subject_of_game(*games, "classic");
        subjects.all[subjects.count++] = subject_of_game(*games, "campaign");
    }
    return subjects;
}

static void own_figure(const Subject *subject, double value, double most)
{
    table_figure(value, subject->role == ROLE_OURS ? most : NO_TARGET);
}

static void print_keys(const Subject *subject, const Figures *own, const Figures *references)
{
    table_text(subject->name);
    own_figure(subject, own->key_ms, references[ROLE_NINVADERS].key_ms / 10);
    own_figure(subject, own->key_56k_ms, 150);
    own_figure(subject, own->key_19k_ms, 400);
    own_figure(subject, own->stall_ms, 150);
    own_figure(subject, own->stall_key_up_ms, 150);
    table_end_row();
}

void bench_keys(const char *const *games)
{
    const Subjects subjects = subjects_of_sets(games);
    Figures figures[SUBJECTS_MAX] = {0};

    probe_side_by_side(probe_fast_link, &subjects, figures);
    probe_side_by_side(probe_56k_link, &subjects, figures);
    probe_side_by_side(probe_19k_link, &subjects, figures);
    probe_side_by_side(probe_held_key, &subjects, figures);
    table_begin("Keys, in ms", "program | key to screen | at 56 kbit/s | at 19.2 kbit/s | "
                               "longest stall | with key-up");
    for (int i = 0; i < subjects.count; i++)
        print_keys(&subjects.all[i], &figures[i], figures);
}

static void print_play(const Subject *subject, const Figures *own, const Figures *references)
{
    const Figures *textbook = &references[ROLE_TEXTBOOK];
    const double share = subject->is_crowded ? 1 : subject->scrolls ? 0.7 : 0.5;
    table_text(subject->name);
    own_figure(subject, own->kilobytes, textbook->kilobytes * share);
    table_figure(own->frames, NO_TARGET);
    own_figure(subject, own->cpu_ms, textbook->cpu_ms / 2);
    own_figure(subject, own->peak_megabytes, 4);
}

#define PLAY_HEADINGS "program | output, KB/s | frames/s | CPU, ms/s | peak memory, MB"

void bench_cost(const char *const *games)
{
    const Subjects subjects = subjects_of_sets(games);
    Figures figures[SUBJECTS_MAX] = {0};

    probe_side_by_side(probe_play, &subjects, figures);
    probe_side_by_side(probe_pause, &subjects, figures);
    for (int i = 0; i < subjects.count; i++)
        probe_start(&subjects.all[i], &figures[i]);
    table_begin("Cost of play", PLAY_HEADINGS " | first frame, ms | wake-ups/s, paused");
    for (int i = 0; i < subjects.count; i++) {
        const Subject *subject = &subjects.all[i];
        print_play(subject, &figures[i], figures);
        own_figure(subject, figures[i].start_ms, figures[ROLE_FLOOR].start_ms * 1.5);
        own_figure(subject, figures[i].wakeups, 0);
        table_end_row();
    }
}
