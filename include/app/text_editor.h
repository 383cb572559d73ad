/* Lends the terminal to the player's text editor. */
#ifndef APP_TEXT_EDITOR_H
#define APP_TEXT_EDITOR_H

#include "ui/scene.h"

/* Takes the request in `ui->text_editor`, and returns when that editor has ended. */
void text_editor_run(Ui *ui);

#endif
