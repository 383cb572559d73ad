/* The part of a course that a canvas shows. */
#ifndef GAMES_PLATFORMER_DRAW_VIEW_H
#define GAMES_PLATFORMER_DRAW_VIEW_H

#include "games/platformer/draw/themes.h"
#include "games/platformer/rules/state.h"

typedef struct {
    const Scene *scene;
    const Course *course;
    const Theme *theme;
    Canvas *canvas;
    int left, top; /* the cell of the world at the canvas's corner */
} View;

typedef void Painter(const View *view, Spot spot, char mark);

/* For each tile of the course that is not empty, and whose art may reach the canvas. */
void platformer_view_each_tile(const View *view, Painter *painter);

/* The art's top left corner is that of the tile. */
void platformer_view_paint(const View *view, Spot spot, const char *art, Ink ink);

/* A sprite, centred on the bottom of a box. Each row hides all that lies between its first glyph
 * and its last. */
void platformer_view_stand(const View *view, Box box, const char *sprite, Ink ink);

/* The same, but walls and lava hide it. */
void platformer_view_figure(const View *view, Box box, const char *sprite, Ink ink);

/* The range of patrollers or moving platforms that may be on screen. See platformer_course_near().
 */
IndexRange platformer_view_range(const View *view, const uint16_t *before);

/* The layers of the picture, from back to front. Each has its own file, draw_NAME.c. */
void platformer_draw_scenery(const View *view);
void platformer_draw_tiles(const View *view);
void platformer_draw_enemies(const View *view);
void platformer_draw_hero(const View *view);

#endif
