/* Finds the lines of a stage's text that describe what is on the field. */
#ifndef GAMES_SHOOTER_EDIT_SUBJECTS_H
#define GAMES_SHOOTER_EDIT_SUBJECTS_H

#include "edit/editing.h"
#include "games/shooter/rules/state.h"

/* The last WaveStep that has shown something, or else the first. */
int shooter_shown_step(const ShooterState *state, const ShooterStage *stage);

/* The boss's phase, the wave's line, and the enemies with their paths and patterns. What the
 * library defines has no line in the text. */
void shooter_find_subjects(const void *data, const Level *level, Span text, Subjects *subjects);

#endif
