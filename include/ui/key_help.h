/* What the screen says about keys, by the player's bindings and what the terminal can do. */
#ifndef UI_KEY_HELP_H
#define UI_KEY_HELP_H

#include "ui/paint.h"
#include "ui/scene.h"

enum { KEY_HELP_ROWS = 3 };

/* A game's keys in a few lines. */
void key_help_draw(Canvas area, const Ui *ui, const Game *game, const Level *level);

/* What a command does in these games, as "Launch, jump". Empty if it does nothing. */
Caption key_help_label(GameList games, Command command);

/* "p pause   ? help   q quit", from `first` on. Then comes "r reload" for a set from disk, or else
 * that key with the words in `retry`, unless that is NULL. */
Caption key_help_footer(const Ui *ui, const LevelSet *set, Command first, const char *retry);

/* Adds "q quit" to a footer, if the command has a key that works in the top scene. */
void key_help_append(Caption *footer, const Ui *ui, Command command);

/* Adds a menu item whose hotkey is the command's key. */
void key_help_add_item(const Ui *ui, Menu *menu, int id, Command command, const char *label);

#endif
