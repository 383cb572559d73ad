/* What the editor needs to know of the shooter. */
#ifndef GAMES_SHOOTER_EDIT_EDITING_H
#define GAMES_SHOOTER_EDIT_EDITING_H

#include "edit/editing.h"

extern const Editing SHOOTER_EDITING;

#endif
