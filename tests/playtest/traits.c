#include "playtest/traits.h"

#include <stddef.h>

const char *const PLAYER_NAMES[] = {"ordinary", "careful", NULL};

const Traits PLAYER_TRAITS[PLAYER_KIND_COUNT] = {
    /* People can follow only four or five moving things at once. */
    [PLAYER_ORDINARY] = {.has_lapses = true,
                         .fumble_percent = 10,
                         .learns = true,
                         .watched_dangers = 5,
                         .overlooked_percent = 20,
                         .commit_ticks = 12,
                         .place_error_columns = 1},
    /* It hardly ever dies with key-up, so it shows every death that plain keys add. */
    [PLAYER_CAREFUL] = {.watched_dangers = WATCHED_DANGERS_MAX},
};
