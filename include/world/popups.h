/* Points that float up from where they were earned. They are decoration, and a full pool drops the
 * oldest. render/effects.h draws them. */
#ifndef WORLD_POPUPS_H
#define WORLD_POPUPS_H

#include "world/geometry.h"

enum { POPUP_MAX = 6, POPUP_TICKS = 42 };

typedef struct {
    Vec2 position;
    int points;
    int ticks_left;
} Popup;

/* All zeros is an empty pool. */
typedef struct {
    Popup pool[POPUP_MAX];
    int next;
} Popups;

/* Points that are earned close to a fresh popup are added to it, so that the two do not overlap. */
void popups_add(Popups *popups, Vec2 position, int points);
void popups_tick(Popups *popups);

#endif
