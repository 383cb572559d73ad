/* The inputs that the bots found for the built-in levels, in levels/GAME/SET.solutions. Each line
 * is "LEVEL DIFFICULTY = INPUTS", and a long solution goes on over many. SET.ghosts has the trials
 * that earn the bot's medal. */
#ifndef STORE_SOLUTIONS_H
#define STORE_SOLUTIONS_H

#include "engine/input_log.h"
#include "store/sets.h"

/* Where every proof and every stored solution begins. */
Start solutions_start(int number, Difficulty difficulty);

/* Replaces what `inputs` held. False if there is no solution. */
bool solutions_find(const LevelSet *set, const Start *start, InputLog *inputs);

/* Where every ranked trial begins. */
Start solutions_trial_start(int number, Difficulty difficulty);

void solutions_write(const Start *start, const InputLog *inputs, Buffer *out);

#endif
