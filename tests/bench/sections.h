/* The parts of the benchmark. Each prints a table, for the games in a list that is ended by NULL.
 */
#ifndef BENCH_SECTIONS_H
#define BENCH_SECTIONS_H

typedef void Section(const char *const *games);

Section bench_keys, bench_cost, bench_levels, bench_menu, bench_rules, bench_commands, bench_arcade;

#endif
