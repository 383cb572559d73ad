#ifndef BENCH_COMMANDS_H
#define BENCH_COMMANDS_H

/* The median time from the start of cellcade to its end, with its output thrown away. `variable`
 * is its whole environment. The benchmark ends if the command fails. */
double command_ms(const char *option, const char *argument, const char *variable);

#endif
