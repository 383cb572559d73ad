/* The main loop. It sleeps until input, a tick or a frame is due, and knows no scene by name. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "ui/scene.h"

/* Returns true when the player quits, or false after `idle_seconds` without input (0: never). */
bool loop_run(Ui *ui, int idle_seconds);

#endif
