/* The main loop: it sleeps until input, a tick or a frame is due. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "ui/scene.h"

/* Returns when the app is done, or false after that long without the player (0 for ever). */
bool loop_run(App *app, int idle_seconds);

/* Takes events and sends a frame if one is wanted, for a scene that keeps the loop waiting.
 * Events that come after one has left that scene are kept for the loop. */
void loop_serve_meanwhile(App *app);

#endif
