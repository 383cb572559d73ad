/* Levels, settings and keys that exist only to be measured. */
#ifndef BENCH_INPUTS_H
#define BENCH_INPUTS_H

#include "base/random.h"
#include "input/keyboard.h"
#include "store/home.h"
#include "store/sets.h"

/* Flat ground under ordinary scenery, along which a hero can run and jump unharmed. */
Path write_runway(const Path *folder, int columns);

Path write_lbreakout_set(const Path *folder, int levels);

/* Returns a home folder whose settings ask for 8 colours. */
Path write_basic_home(const Path *folder);

/* The heaviest level of a game, which can be played for ten minutes. */
Path crowd_of(const Game *game, const Path *folder);

/* One tick of seeded keys: four taps a second, and now and then the action key. */
void press_keys(Keyboard *keyboard, Random *random);

/* Ends the benchmark with the error unless `succeeded`. */
void expect_no_error(bool succeeded, const Error *error);

/* The files of a program whose home folder is `top`. */
Home home_in(const Path *top);

#endif
