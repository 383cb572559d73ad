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

/* What was drawn, for hud_update(). */
typedef struct {
    Canvas field;
    int score, lives, period;
    bool has_margins;
} HudFrame;

/* Gives `screen` the level's theme. `footer` is a line of keys, shown where there is room. */
HudFrame hud_draw(Canvas *screen, const LevelSet *set, const Play *play, int number,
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

HudFrame hud_draw_with(Canvas *screen, const LevelSet *set, const Play *play, int number,
                       const char *footer, const HudExtras *extras);

/* Draws only the field again, over the last frame. Returns false, and draws nothing, when the rest
 * is due: twice a second, four times where margins show, and at once for the score, the lives and a
 * trial's timer. `ghost` may be NULL. */
bool hud_update(const HudFrame *last, const Play *play, const Play *ghost);

#endif
