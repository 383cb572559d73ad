/* Leads from a run's file back into play, where no start card has chosen the set. */
#ifndef UI_RESUME_H
#define UI_RESUME_H

#include "engine/replay.h"
#include "ui/scene.h"

/* Resumes the run. A copy, and a run whose set cannot be found, go on as a new practice run. */
void resume_run(Ui *ui, const Path *path);

/* Resumes, paused, the run that the player's session was in. False if there is none to go on. */
bool resume_session(Ui *ui);

/* Resumes, paused, a race that the visitor has just dropped out of. It must be against `rival`,
 * unless that is 0. False if there is none. */
bool resume_race(Ui *ui, uint64_t rival);

/* Begins a new practice run from this tick of one of a replay's levels. An arcade refuses
 * a daily until the visitor's own try at it is spent. */
void resume_as_practice(Ui *ui, const Replay *replay, int index, int tick);

#endif
