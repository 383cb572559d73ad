/* The part of a course that a canvas shows. */
#ifndef GAMES_PLATFORMER_VIEW_H
#define GAMES_PLATFORMER_VIEW_H

#include "games/platformer/scene.h"

typedef struct {
    const Scene *scene;
    const Course *course;
    Canvas *canvas;
    int left, top; /* the cell of the world at the canvas's corner */
} View;

#endif
