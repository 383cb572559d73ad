#include "ui/company.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void company_publish(const Ui *ui)
{
    Player *player = ui->player;
    const Scene *scene = ui->top;
    Presence presence = {.visitor = player->home.visitor, .name = "A newcomer"};

    if (!player->seat.is_taken)
        return;
    while (scene && !scene->type->describe)
        scene = scene->below;
    if (scene)
        scene->type->describe(scene, &presence);
    if (player->settings.name[0] || player->is_guest)
        player_name(player, presence.name);
    seat_publish(&player->seat, &presence);
}

void company_set_caption(Presence *presence, const LevelSet *set, const char *kind, int number)
{
    char text[TEXT_SIZE(80)];

    snprintf(text, sizeof text, "%s%s%s, %s %d", set->game->name, kind ? " " : "", kind ? kind : "",
             set->game->level_noun, number);
    span_to_text(span_of(text), presence->caption, sizeof presence->caption);
}

Caption company_describe(const Presence *presence)
{
    Caption text = {""};

    if (presence_has_game(presence))
        text_append(text.text, sizeof text.text, "%s: %s",
                    presence->activity == ACTIVITY_PLAYING ? "plays"
                    : presence->has_ended                  ? "finished"
                                                           : "paused",
                    presence->caption);
    else if (presence->activity == ACTIVITY_LOBBY)
        text_append(text.text, sizeof text.text, "wants to race: %s", presence->caption);
    else
        text_append(text.text, sizeof text.text, "%s",
                    presence->activity == ACTIVITY_WATCHING ? "is watching" : "is in the menu");
    return text;
}

bool company_is_watchable(const Presence *presence)
{
    return presence_has_game(presence) && presence->is_watchable;
}

bool company_is_joinable(const Presence *presence)
{
    return presence->activity == ACTIVITY_LOBBY && presence->match.starts_at == 0 &&
           match_count_live(&presence->match) < MATCH_PLACES;
}

void audience_update(Audience *audience, Player *player, Time now)
{
    Seat *seat = &player->seat;

    if (now < audience->listen_at)
        return;
    audience->listen_at = now + AUDIENCE_INTERVAL;
    if (!seat_take_knock(seat) && now < audience->count_at)
        return;

    audience->watchers = player->settings.watchers ? seat_count_watchers(seat) : 0;
    audience->count_at = audience->watchers > 0 ? now + SECOND : NEVER;
}

Canvas audience_draw(const Audience *audience, Canvas row)
{
    char text[32];
    const int width = audience->watchers > 0
                          ? snprintf(text, sizeof text, " %d watching ", audience->watchers)
                          : 0;

    if (width > 0) {
        canvas_fill(&row, row.width - width, 0, width, 1, ' ', STYLE_TRAY);
        canvas_text(&row, row.width - width, 0, text, STYLE_GOOD);
    }
    return canvas_window(&row, 0, 0, row.width - width, 1);
}
