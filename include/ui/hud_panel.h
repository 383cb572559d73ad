/* The HUD's panel of figures, beside the field. */
#ifndef UI_HUD_PANEL_H
#define UI_HUD_PANEL_H

#include "ui/hud.h"

/* At scale 2 it also shows the score in large digits, and the medals. */
void hud_panel_draw(Canvas *panel, const LevelSet *set, const Play *play, const Report *report,
                    const HudExtras *extras);

#endif
