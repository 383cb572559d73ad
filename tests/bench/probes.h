/* The measurements of one subject. Each probe fills in its own figures and leaves the rest. */
#ifndef BENCH_PROBES_H
#define BENCH_PROBES_H

#include "bench/subject.h"

enum { MEMORY_TARGET_MB = 6 };

typedef struct {
    double key_ms, key_56k_ms, key_19k_ms;
    double slow_key_ms; /* the 90th percentile */
    double stall_ms, stall_key_up_ms;
    double kilobytes, frames, queries, cpu_ms, wakeups; /* each per second */
    double busiest_kilobytes;                           /* per second, over five of them */
    double peak_megabytes, start_ms;
} Figures;

typedef void Probe(const Subject *subject, Figures *figures);

Probe probe_fast_link, probe_56k_link, probe_19k_link, probe_held_key;
Probe probe_play, probe_pause;

/* Runs a probe on all subjects at once, each in a process of its own, so that all of them
 * run under the same load. */
void probe_side_by_side(Probe *probe, const Subjects *subjects, Figures *figures);

/* Times the first frames one subject at a time, in turns, so that load affects all alike. */
void probe_starts(const Subjects *subjects, Figures *figures);

/* Presses a key, and returns the time until the player is seen to obey it. That is infinite if
 * nothing happens, and NaN if the player is lost meanwhile. */
double time_key(Terminal *terminal, const Subject *subject, int direction);

/* Waits a moment for a player who blinks. False if the game is over. */
bool wait_for_player(Terminal *terminal, const Subject *subject);

/* Pumps for a while, and fills in output, frames, CPU, wake-ups and memory. */
void observe(Terminal *terminal, double ms, Figures *figures);

#endif
