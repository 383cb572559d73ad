/* Three short lines about a daily, to paste into a chat. */
#ifndef UI_SHARE_H
#define UI_SHARE_H

#include "ui/scene.h"

/* Fills `ui->share` from the day's ranked run, if there is one. */
void share_daily(Ui *ui, const Game *game, int day);

#endif
