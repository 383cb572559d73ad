/* The ways in which the model players differ. A measure must hold for both. */
#ifndef PLAYTEST_TRAITS_H
#define PLAYTEST_TRAITS_H

#include <stdbool.h>

typedef enum { PLAYER_ORDINARY, PLAYER_CAREFUL, PLAYER_KIND_COUNT } PlayerKind;

enum { WATCHED_DANGERS_MAX = 10 };

typedef struct {
    bool has_lapses;    /* looks away now and then */
    int fumble_percent; /* of the presses and releases */

    /* The rest is for the shooter. */
    bool
        learns; /* how far a key moves the ship; otherwise it only notices a key that does little */
    int watched_dangers;
    int overlooked_percent;    /* of the bullets */
    int commit_ticks;          /* a new move is not thought over again any sooner */
    float place_error_columns; /* the most by which a danger or a target is misplaced */
} Traits;

extern const char *const PLAYER_NAMES[];
extern const Traits PLAYER_TRAITS[PLAYER_KIND_COUNT];

#endif
