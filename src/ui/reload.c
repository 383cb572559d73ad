#include "ui/reload.h"

static bool have_same_levels(const LevelSet *a, const LevelSet *b)
{
    for (int number = 1; number <= a->count; number++)
        if (a->count != b->count || set_level_hash(a, number) != set_level_hash(b, number))
            return false;
    return true;
}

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
    bool changed = false;

    if (!set_path(set))
        return false;
    if (!read_again(ui->games, set, &fresh, &error)) {
        /* Pausing keeps the error on screen for as long as it takes to read. */
        ui_interrupt(ui);
        player_notify_error(ui->player, &error);
    } else if (have_same_levels(set, &fresh)) {
        player_notify(ui->player, "Nothing has changed in %s.", set->name);
    } else {
        set_close(set);
        *set = set_take(&fresh);
        player_notify(ui->player, "Reloaded %s.", set->name);
        ui->player->notice_ticks = TICKS_PER_SECOND;
        changed = true;
    }
    set_close(&fresh);
    ui->redraw = true;
    return changed;
}
