/* The settings file. A change rewrites only its own line, so the player's comments stay. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "input/bindings.h"
#include "store/scores.h"

typedef enum { COLOR_AUTO, COLOR_ON_BLACK, COLOR_OFF, COLOR_BASIC } ColorChoice;

enum { FPS_MAX = TICKS_PER_SECOND };

extern const char *const SCHEME_NAMES[];
extern const char *const COLOR_NAMES[];

typedef struct {
    char name[NAME_SIZE]; /* empty until chosen */
    int difficulty;       /* a Difficulty */
    char character[16];   /* its name; empty or unknown for a game's first */
    int scheme;           /* a Scheme */
    int color;            /* a ColorChoice */
    bool bell, mouse;
    bool large;    /* twice the size in a large window */
    bool shake;    /* and flicker */
    bool watchers; /* others in an arcade may watch */
    int fps;       /* 0 for the default */
    Bindings bindings;
} Settings;

Settings settings_default(void);

/* Takes what can be read. False if not all of it could, with the first error. */
bool settings_load(Settings *settings, const Home *home, Error *error);

/* Writes what differs between the two, so that values which came from flags stay out. */
bool settings_save(const Settings *before, const Settings *after, const Home *home, Error *error);

#endif
