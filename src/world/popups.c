#include "world/popups.h"

#include "base/basics.h"

enum { MERGE_COLUMNS = 7, MERGE_TICKS = 20, MAX_POINTS = 999999 };

void popups_add(Popups *popups, Vec2 position, int points)
{
    if (points <= 0)
        return;
    points = min_int(points, MAX_POINTS);
    for (Popup *popup = popups->pool; popup < popups->pool + POPUP_MAX; popup++) {
        if (popup->ticks_left > POPUP_TICKS - MERGE_TICKS &&
            vec_length(vec_sub(popup->position, position)) < MERGE_COLUMNS) {
            popup->points = min_int(popup->points + points, MAX_POINTS);
            return;
        }
    }
    popups->pool[popups->next] = (Popup){position, points, POPUP_TICKS};
    popups->next = (popups->next + 1) % POPUP_MAX;
}

void popups_tick(Popups *popups)
{
    for (int i = 0; i < POPUP_MAX; i++)
        count_down(&popups->pool[i].ticks_left);
}
