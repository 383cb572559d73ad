/* Explosions, banners and other decoration. The rules never read it. */
#ifndef GAMES_SHOOTER_EFFECTS_H
#define GAMES_SHOOTER_EFFECTS_H

#include "games/shooter/battle.h"

void shooter_show_banner(Effects *effects, BannerKind banner, int subject);
void shooter_show_impact(Effects *effects, Vec2 position, bool harmed);
void shooter_show_blast(Effects *effects, Vec2 position, Ink ink);
void shooter_show_wreck(Effects *effects, const Stage *stage, const Enemy *enemy);

void shooter_effects_tick(Effects *effects);

/* Belongs beneath all that can hurt. */
void shooter_effects_draw(const Battle *battle, const Stage *stage, Canvas *canvas);

#endif
