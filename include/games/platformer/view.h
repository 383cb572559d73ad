/* The part of a course that a canvas shows. */
#ifndef GAMES_PLATFORMER_VIEW_H
#define GAMES_PLATFORMER_VIEW_H

#include <string.h>

#include "games/platformer/scene.h"

typedef struct {
    const Scene *scene;
    const Course *course;
    Canvas *canvas;
    int left, top; /* the cell of the world at the canvas's corner */
} View;

/* Of a sprite whose rows are all of one length. */
static inline Spot sprite_extent(const char *sprite)
{
    const int width = (int)strcspn(sprite, "\n");
    return (Spot){width, ((int)strlen(sprite) + 1) / (width + 1)};
}

#endif
