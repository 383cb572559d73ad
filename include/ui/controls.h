/* Turns the keys and the mouse during play into strokes for the keyboard model. */
#ifndef UI_CONTROLS_H
#define UI_CONTROLS_H

#include "engine/play.h"
#include "input/mouse.h"
#include "ui/scene.h"

/* All zeros is a valid start. */
typedef struct {
    int held_code[BUTTON_COUNT]; /* with key-up, the code of the key that holds each button */
    bool keys_in_charge;         /* a direction key was used since the mouse last was */
    MouseStroke stroke;
    int pointer_column; /* on the field */
    int ticks;
} PlayControls;

/* Returns whether the event is urgent: the next tick should run and be drawn at once. */
bool controls_input(PlayControls *controls, const Ui *ui, Play *play, const Event *event);

/* Whether the mouse is switched on, and moves the player in this game. */
bool controls_use_mouse(const Ui *ui, const Game *game);

/* Call before each tick. */
void controls_tick(PlayControls *controls, const Ui *ui, Play *play);

/* For the SceneType of a scene that is played. */
bool controls_repeats(const Event *event, Command command);
InputNeeds controls_needs(const Ui *ui, const Game *game);

#endif
