/* The plans that the bots found for the built-in levels, in levels/GAME/SET.solutions. Each line is
 * "LEVEL DIFFICULTY = MOVES", and a long plan goes on over many. */
#ifndef STORE_SOLUTIONS_H
#define STORE_SOLUTIONS_H

#include <stdio.h>

#include "store/sets.h"

/* Where every proof and every stored plan begins. */
Start solutions_start(int number, Difficulty difficulty);

/* False if there is none. */
bool solutions_find(const LevelSet *set, const Start *start, Plan *plan);

void solutions_write(const Start *start, const Plan *plan, FILE *out);

#endif
