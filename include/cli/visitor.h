/* An arcade's answers to requests that need no terminal. Each returns the exit status, and none
 * prints a path. */
#ifndef CLI_VISITOR_H
#define CLI_VISITOR_H

#include "engine/game.h"
#include "store/arcade_limits.h"
#include "store/home.h"

/* visitor.c */
int visitor_print_runs(const Home *home, GameList games, const ArcadeLimits *limits);

/* `id` may be any beginning that only one run has. */
int visitor_print_replay(const Home *home, GameList games, Span id);

int visitor_join(const Home *home, Span words);
int visitor_unjoin(const Home *home);

/* Prints the ssh command that repeats a request with a terminal. `word` and `name` may be empty. */
void visitor_print_command(const char *lead, const ArcadeLimits *limits, const char *word,
                           const char *name);

/* who.c. The games that can be watched, or else what this one visitor does. */
void visitor_print_watchable(const Path *arcade, uint64_t visitor);

/* scores.c. The words choose boards as in score_search(), except for "json". */
int visitor_print_scores(const Home *home, GameList games, Span words);
int visitor_print_daily(const Home *home, GameList games);

#endif
