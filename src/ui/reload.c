#include "ui/reload.h"

#include <string.h>

#include "store/known_sets.h"

static bool read_again(GameList games, const LevelSet *old, LevelSet *set, Error *error)
{
    return set_open_path(set, games, set_path(old), error) && set_check(set, error) &&
           (set->game == old->game ||
            error_in(error, set_path(old), "it is no longer a %s level", old->game->name));
}

bool reload_set(Ui *ui, LevelSet *set)
{
    LevelSet fresh;
    Error error;
    bool is_read = false;

    if (!set_path(set))
        return false;
    if (!read_again(ui->games, set, &fresh, &error)) {
        /* Pausing keeps the error on screen for as long as it takes to read. */
        ui_interrupt(ui);
        player_notify_error(ui->player, &error);
    } else {
        memcpy(fresh.key, set->key, sizeof fresh.key);
        set_close(set);
        *set = set_take(&fresh);
        known_sets_identify(&ui->player->home, set);
        player_notify(ui->player, "Reloaded %s.", set->name);
        ui->player->notice_ticks = TICKS_PER_SECOND;
        is_read = true;
    }
    set_close(&fresh);
    ui->redraw = true;
    return is_read;
}
