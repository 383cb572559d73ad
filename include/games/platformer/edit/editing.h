/* What the editor needs to know of the platformer. */
#ifndef GAMES_PLATFORMER_EDIT_EDITING_H
#define GAMES_PLATFORMER_EDIT_EDITING_H

#include "edit/editing.h"

extern const Editing PLATFORMER_EDITING;

#endif
