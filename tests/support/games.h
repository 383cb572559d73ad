/* Loading, drawing and exercising any game in a test. Tests run from the top of the tree. */
#ifndef SUPPORT_GAMES_H
#define SUPPORT_GAMES_H

#include "engine/play.h"

/* A whole file with a NUL after it, which the caller frees; NULL if it cannot be opened. */
char *read_whole_file(const char *path);

/* The caller frees the level. An error fails the test. */
Level *level_from_text(const Game *game, const char *text);
Level *level_from_file(const Game *game, const char *path);

/* The error of a level that must not load. */
Error error_from_text(const Game *game, const char *text);

/* Level 1 on normal, for a new player. */
Start usual_start(uint32_t seed);

/* Starts a Play that owns the level. The next call frees the Play, and also the level unless it is
 * given the same one. */
Play *only_play(const Game *game, Level *level, Start start);

/* The HUD's or the results card's rows, as lines of "LABEL value". Valid until the next call. */
const char *report_of(const Play *play);

/* What the game draws, as lines of text. Valid until the next call. */
const char *picture_of(const Play *play, int width, int height);

/* Plays `ticks` of random keys and mouse, starting afresh at each outcome and checking after every
 * tick. It plays them twice, and both must lead to the same states. */
void soak(const Game *game, const Level *level, int ticks, void (*check)(const Play *play));

#endif
