#include "store/player.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "store/arcade_log.h"
#include "store/key_repeat.h"
#include "store/moderation.h"
#include "store/visitors.h"

enum { NOTICE_TICKS = 5 * TICKS_PER_SECOND };

static const char *const STORED_NAMES[STORED_COUNT] = {"your run", "the scores", "your progress",
                                                       "your settings"};

void player_load(Player *player, const Home *home)
{
    Error error;

    *player = (Player){.home = *home,
                       .repeat = key_repeat_load(home),
                       .max_fps = FPS_MAX,
                       .is_guest = home_is_in_arcade(home) && !home->state.text[0]};
    if (!settings_load(&player->settings, home, &error))
        player_trouble(player, "read all of", STORED_SETTINGS, &error);
    /* A read error is reported apart from a later write error. */
    player->told[STORED_SETTINGS] = false;
    if (player->is_guest)
        player_notify(player, "You are a guest: your scores count, but your games are not saved.");
}

void player_name(const Player *player, char name[NAME_SIZE])
{
    const char *login = player_is_visitor(player) ? NULL : getenv("USER");
    const char *fallback = player->is_guest  ? NAME_OF_GUESTS
                           : login && *login ? login
                                             : NAME_OF_THE_UNNAMED;
    span_to_text(span_of(player->settings.name[0] ? player->settings.name : fallback), name,
                 NAME_SIZE);
}

void player_update_name(Player *player)
{
    memcpy(player->settings.name,
           visitors_held_name(&player->home.arcade, player->home.visitor).text,
           sizeof player->settings.name);
}

static const Time LOOK_INTERVAL = 3 * SECOND;

bool player_is_welcome(Player *player, Time now)
{
    const Home *home = &player->home;

    if (home->visitor == 0 || now < player->next_look)
        return true;
    player->next_look = now + LOOK_INTERVAL;
    if (!visitors_holds_name(&home->arcade, home->visitor, span_of(player->settings.name)))
        player_update_name(player);
    return !moderation_is_banned(home) && !visitors_key_has_moved(home);
}

void player_notify(Player *player, const char *format, ...)
{
    char text[sizeof player->notice];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    span_to_text(span_of(text), player->notice, sizeof player->notice);
    player->notice_ticks = NOTICE_TICKS;
}

void player_age_notice(Player *player)
{
    if (player->notice[0] && --player->notice_ticks <= 0)
        player->notice[0] = '\0';
}

/* The folders would not fit the screen. An arcade's files are named only in its log. */
static void describe_briefly(const Player *player, const Error *error, char *out, size_t size)
{
    Error brief = *error;

    if (player_is_visitor(player)) {
        arcade_log_problem(&player->home.arcade, error);
        snprintf(out, size, "%s", error->cause);
        return;
    }
    snprintf(brief.file, sizeof brief.file, "%s", path_name(error->file));
    error_describe(&brief, out, size);
}

void player_notify_error(Player *player, const Error *error)
{
    char text[sizeof(Error)];
    describe_briefly(player, error, text, sizeof text);
    player_notify(player, "%s", text);
}

void player_trouble(Player *player, const char *verb, Stored stored, const Error *error)
{
    char text[sizeof(Error)];

    if (player->told[stored] || (player->is_guest && stored != STORED_SCORES))
        return;
    player->told[stored] = true;
    /* One cause, such as a full disk, fails them all in the same moment. The run matters most. */
    if (stored != STORED_RUN && player->told[STORED_RUN] && player->notice[0] &&
        player->notice_ticks == NOTICE_TICKS)
        return;
    describe_briefly(player, error, text, sizeof text);
    player_notify(player, "Could not %s %s. %s", verb, STORED_NAMES[stored], text);
    if (!player_is_visitor(player))
        error_describe(error, text, sizeof text);
    snprintf(player->trouble, sizeof player->trouble, "could not %s %s: %s", verb,
             STORED_NAMES[stored], text);
}

void player_change_settings(Player *player, const Settings *settings)
{
    Error error;

    if (!settings_save(&player->settings, settings, &player->home, &error))
        player_trouble(player, "save", STORED_SETTINGS, &error);
    player->settings = *settings;
}
