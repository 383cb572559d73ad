/* Where one player's files are. */
#ifndef STORE_HOME_H
#define STORE_HOME_H

#include "os/files.h"

/* A path is empty where there is no such place. */
typedef struct {
    Path config; /* settings */
    Path state;  /* runs and progress */
    Path scores;
    Path levels;
    const char *data_dirs; /* as in XDG_DATA_DIRS; NULL if the system's sets are not offered */
    Path arcade;           /* the folder of the arcade that the player visits */
    uint64_t visitor;      /* in an arcade, the number of the visitor's folder; else 0 */
    uint64_t key;          /* that of the key they came with, which differs once it is joined */
} Home;

static inline bool home_is_in_arcade(const Home *home)
{
    return home->arcade.text[0] != '\0';
}

/* By the XDG variables, or else below HOME. */
Home home_from_environment(void);

/* With ~ for HOME, to be shown, and the reverse for a path that was typed. */
Path home_shorten(const Path *path);
Path home_expand(const char *path);

/* The state folder of this player, or of another visitor of the same arcade. */
Path home_state_of(const Home *home, uint64_t visitor);

#endif
