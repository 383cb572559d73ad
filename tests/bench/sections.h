/* The parts of the benchmark. Each prints a table. */
#ifndef BENCH_SECTIONS_H
#define BENCH_SECTIONS_H

#include "store/sets.h"

typedef struct {
    GameList games;
    Path scratch; /* a temporary folder */
} Bench;

typedef void Section(const Bench *bench);

Section bench_keys, bench_cost, bench_levels, bench_release, bench_menu, bench_rules,
    bench_commands, bench_arcade, bench_overload, bench_sshd, bench_replays, bench_trials,
    bench_gauntlet, bench_company, bench_boards, bench_ssh;

#endif
