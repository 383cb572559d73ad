/* A level in play, on the whole screen: its field, the frame round it, and the figures. */
#ifndef UI_HUD_H
#define UI_HUD_H

#include "engine/play.h"
#include "store/sets.h"

/* From this size on the games draw at twice the size. */
enum { DOUBLE_WIDTH = 2 * FIELD_COLUMNS + 2, DOUBLE_HEIGHT = 2 * FIELD_ROWS + 1 };

/* The scale that games draw at. The screen's own scale is the most that the player wants. */
int hud_scale(const Canvas *screen);

/* The game's part of the screen, at that scale. */
Canvas hud_field(const Canvas *screen, const Game *game);

/* Gives `screen` the level's theme. `footer` is a line of keys, shown where there is room. */
void hud_draw(Canvas *screen, const LevelSet *set, const Play *play, int number,
              const char *footer);

/* A row for what an arcade adds: the footer's, or else the top of the field. */
Canvas hud_strip(const Canvas *screen, const Game *game);

enum { GHOSTS_MAX = 4 };

/* What a player's own HUD has besides. */
typedef struct {
    const char *kind; /* of run, to show in place of the set's name; or NULL */
    Report pace;
    Medals medals;
    const Play *ghosts[GHOSTS_MAX]; /* each may be NULL */
} HudExtras;

void hud_draw_with(Canvas *screen, const LevelSet *set, const Play *play, int number,
                   const char *footer, const HudExtras *extras);

#endif
