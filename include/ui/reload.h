/* Reading a set's files again, for authors who edit while they play. */
#ifndef UI_RELOAD_H
#define UI_RELOAD_H

#include "ui/scene.h"

/* Replaces the set and returns true, unless it is not from disk or has an error. */
bool reload_set(Ui *ui, LevelSet *set);

#endif
