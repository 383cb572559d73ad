/* Reads themes from levels/common.themes, levels/GAME/GAME.themes and a level's own lines.
 *
 *     [theme NAME]    for 256 colours; [basic NAME] is for 8, and [mono NAME] for none
 *     like = OTHER    begins from a section of the same kind that stands above
 *     STYLE = [COLOUR] [on COLOUR] [bold] [dim] [reverse] [blank] [hidden]
 *
 * A look takes the sections named "default", then those that the level names. Monochrome first
 * takes the basic ones without their colours, with blue as dim. */
#ifndef ENGINE_THEMES_H
#define ENGINE_THEMES_H

#include "engine/game.h"

/* `game` and `level` may be NULL. After an error the theme has what could be read. */
bool theme_build(Theme *theme, Look look, const Game *game, const Level *level, Error *error);

/* The same, kept until a few others have been asked for. Main thread only. */
const Theme *theme_for(Look look, const Game *game, const Level *level);

/* Reads the "theme" and "style" lines of a level's header into the level. */
bool theme_read_level_keys(Level *level, const Game *game, const Source *source, Error *error);

typedef struct {
    char names[32][THEME_NAME_SIZE];
    int count;
} ThemeNames;

/* A game's 256-colour themes. */
ThemeNames theme_names(const Game *game);

#endif
