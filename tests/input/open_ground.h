/* Each game's player with room to run to the right, and where the picture shows them. */
#ifndef INPUT_OPEN_GROUND_H
#define INPUT_OPEN_GROUND_H

#include "engine/play.h"

typedef struct {
    Level *level;
    Play *play;
    const char *marker;
    int width;
    int wall_column; /* where the player can go no farther */
} OpenGround;

/* For GAMES[index]. The keyboard is new, with `repeat` as its learned auto-repeat. */
OpenGround open_ground_new(int index, KeyRepeat repeat);
void open_ground_free(OpenGround *ground);

int open_ground_column(const OpenGround *ground);

#endif
