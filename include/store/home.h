/* Where one player's files are. */
#ifndef STORE_HOME_H
#define STORE_HOME_H

#include "os/files.h"

/* A path is empty where there is no such place. */
typedef struct {
    Path config; /* settings */
    Path state;  /* saves and progress */
    Path scores;
    Path levels;
} Home;

/* By the XDG variables, or else below HOME. */
Home home_from_environment(void);

#endif
