/* What the editor needs to know of the breakout. */
#ifndef GAMES_BREAKOUT_EDIT_EDITING_H
#define GAMES_BREAKOUT_EDIT_EDITING_H

#include "edit/editing.h"

extern const Editing BREAKOUT_EDITING;

#endif
