/* An arcade's visitors, each with their scenes on a UI rig of their own. */
#ifndef UI_ARCADE_RIG_H
#define UI_ARCADE_RIG_H

#include "ui/scenes/play.h"
#include "ui/ui_rig.h"

#define RIGHT "\033[C"

enum { ADA, BEA, CAL, DOT, EVE };

Ui *ui_of(int who);
PlayScene *play_of(int who);

/* Selects this visitor's rig for the ui_rig calls that follow. So do `choose` and `expect`. */
Ui *as(int who);

void arrive(const Home *folder, int who);
void arrive_with_key_of(const Home *folder, int who, int owner);
void leave(int who);
void all_leave(void);

/* Time passes for everyone. */
void all_wait(int ms);

void choose(int who, const char *row);
void expect(int who, const char *text);
void start_playing(int who, const char *game);

#endif
