/* Who is playing: their files, their settings, and what they should be told. */
#ifndef STORE_PLAYER_H
#define STORE_PLAYER_H

#include "store/seats.h"
#include "store/settings.h"

/* The kinds of things that are stored. The player hears of trouble with each only once. */
typedef enum { STORED_RUN, STORED_SCORES, STORED_PROGRESS, STORED_SETTINGS, STORED_COUNT } Stored;

typedef struct {
    Seat seat; /* in an arcade */
    Settings settings;
    KeyRepeat repeat;
    bool has_key_up;  /* their terminal reports key releases */
    int max_fps;      /* what an arcade's host allows */
    bool is_guest;    /* a visitor for whom only scores are stored */
    uint64_t session; /* of the --connect that they came by, or 0 */
    Time next_look;   /* for player_is_welcome() */
    bool told[STORED_COUNT];
    int notice_ticks;
    char notice[TEXT_SIZE(400)]; /* for the screen; empty if none */
    char trouble[900];           /* the last error, printed in the shell afterwards */
    Home home;
} Player;

void player_load(Player *player, const Home *home);

/* A visitor sees no path, and cannot suspend. */
static inline bool player_is_visitor(const Player *player)
{
    return home_is_in_arcade(&player->home);
}

/* For the scores: never empty. */
void player_name(const Player *player, char name[NAME_SIZE]);

/* Takes the name that the arcade has for this visitor now, which is empty for a newcomer. */
void player_update_name(Player *player);

/* Follows the host's commands, by a look every few seconds. False once the visitor is banned,
 * or their key opens another home. */
bool player_is_welcome(Player *player, Time now);

void player_notify(Player *player, const char *format, ...) PRINTF_LIKE(2, 3);

/* Call once a tick. A still screen keeps its notice until the next key. */
void player_age_notice(Player *player);

void player_notify_error(Player *player, const Error *error);

/* `verb` is "read" or "save". */
void player_trouble(Player *player, const char *verb, Stored stored, const Error *error);

/* Makes these the settings, and stores what changed. */
void player_change_settings(Player *player, const Settings *settings);

#endif
