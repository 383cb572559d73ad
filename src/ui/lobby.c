#include "ui/lobby.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/clock.h"
#include "ui/standings.h"

static const Time COUNTDOWN = 3 * SECOND;
static const Time WAIT_FOR_OTHERS = 6 * SECOND;

static bool open_campaign(Lobby *lobby, const char *name)
{
    const Game *named = game_find(lobby->games, span_of(name));
    const Game *game = named ? named : lobby->games[0];

    if (lobby->campaign.game == game && lobby->campaign.count > 0)
        return true;
    set_close(&lobby->campaign);
    return set_open_built_in(&lobby->campaign, game, SET_DEFAULT);
}

static void take_match(Lobby *lobby, const Match *match)
{
    lobby->is_ready &=
        match->level == lobby->match.level && strcmp(match->game, lobby->match.game) == 0;
    lobby->match = *match;
    open_campaign(lobby, match->game);
    lobby->match.level = clamp_int(match->level, 1, lobby->campaign.count);

    Level *level = set_load(&lobby->campaign, lobby->match.level, &(Error){0});
    if (level) {
        lobby->caption = paint_caption(&lobby->campaign, level, lobby->match.level);
        lobby->timed = level->timed;
    }
    free(level);
    for (int i = 0; i < match->count; i++)
        lobby->names[i] = racer_name(&match->racers[i], &lobby->player->home);
}

static bool is_member(const Lobby *lobby, const Presence *other)
{
    return other->activity == ACTIVITY_LOBBY && other->match.id == lobby->match.id;
}

/* A visitor has one place, which goes to the terminal that came last. */
static bool is_replaced(const Lobby *lobby, const Company *company, uint64_t visitor, Time since)
{
    for (int i = 0; i < company->count; i++) {
        const Presence *other = &company->all[i];
        if (is_member(lobby, other) && other->visitor == visitor && other->since > since)
            return true;
    }
    return visitor == lobby->player->home.visitor && lobby->since > since;
}

/* The match with only its live racers: the first four to have come, in that order. */
static Match with_members(const Lobby *lobby, const Company *company)
{
    Match match = lobby->match;
    Time came[MATCH_PLACES + 1] = {lobby->since};
    Racer racers[MATCH_PLACES + 1] = {{RACER_LIVE, lobby->player->home.visitor, lobby->run}};

    match.count = 1;
    for (int i = 0; i < company->count; i++) {
        const Presence *other = &company->all[i];
        if (!is_member(lobby, other) || is_replaced(lobby, company, other->visitor, other->since))
            continue;
        int at = match.count;
        for (; at > 0 && came[at - 1] > other->since; at--) {
            came[at] = came[at - 1];
            racers[at] = racers[at - 1];
        }
        came[at] = other->since;
        racers[at] = (Racer){RACER_LIVE, other->visitor, other->run};
        match.count = min_int(match.count + 1, MATCH_PLACES);
    }
    memcpy(match.racers, racers, sizeof match.racers);
    return match;
}

static void revise(Lobby *lobby, Match members)
{
    if (open_campaign(lobby, members.game))
        match_fill_places(&members, &lobby->player->home, &lobby->campaign);
    members.revised_at = clock_now();
    take_match(lobby, &members);
}

static bool has_same_members(const Match *match, const Match *members)
{
    for (int i = 0; i < members->count; i++)
        if (match_find_run(match, members->racers[i].run) < 0)
            return false;
    return match_count_live(match) == members->count;
}

/* The game and level stay until a revision from the new lobby replaces them. */
static void move_to(Lobby *lobby, uint64_t id)
{
    lobby->match.id = id;
    lobby->match.count = 0;
    lobby->match.revised_at = lobby->match.starts_at = 0;
    lobby->since = clock_now();
    lobby->is_ready = false;
}

/* Racers go on showing the match that they began, so one who comes late learns that it has. */
static void agree(Lobby *lobby, const Company *company)
{
    const Match *best = &lobby->match;

    for (int i = 0; i < company->count; i++)
        if (company->all[i].match.id == best->id && match_beats(&company->all[i].match, best))
            best = &company->all[i].match;
    if (best != &lobby->match)
        take_match(lobby, best);

    const Match members = with_members(lobby, company);
    const bool has_begun = lobby->match.starts_at != 0;
    if (!has_begun && is_replaced(lobby, company, lobby->player->home.visitor, lobby->since)) {
        lobby->awaited = 0;
        lobby->expected = 0;
        player_notify(lobby->player, "Your other terminal has taken your place in that race.");
        move_to(lobby, clock_unique_number());
    } else if (match_find_run(has_begun ? &lobby->match : &members, lobby->run) < 0) {
        lobby->expected = has_begun ? match_count_live(&lobby->match) + 1 : 0;
        player_notify(lobby->player, "%s",
                      has_begun ? "That race has begun. Its rematch will meet here."
                                : "That race is full, so this is a new one.");
        move_to(lobby, has_begun ? match_rematch_id(lobby->match.id) : clock_unique_number());
    } else if (!has_begun && !has_same_members(&lobby->match, &members)) {
        revise(lobby, members);
    }
}

static void list_other_lobbies(Lobby *lobby, const Company *company)
{
    lobby->other_count = 0;
    for (int i = 0; i < company->count; i++) {
        const Presence *other = &company->all[i];
        if (company_is_joinable(other) && !is_member(lobby, other) &&
            other->visitor != lobby->player->home.visitor &&
            other->match.racers[0].run == other->run && lobby->other_count < OTHER_LOBBIES)
            lobby->others[lobby->other_count++] = *other;
    }
}

/* Of two who wait for each other, only the later moves. */
static void join_awaited(Lobby *lobby, const Company *company)
{
    const Presence *awaited = company_find(company, lobby->awaited);

    lobby->awaited_one = awaited ? *awaited : (Presence){0};
    if (!awaited || !company_is_joinable(awaited) || match_count_live(&lobby->match) > 1)
        return;
    if (!is_member(lobby, awaited) &&
        (awaited->since < lobby->since || clock_now() - awaited->since > SECOND))
        move_to(lobby, awaited->match.id);
}

/* The match with only those who are ready. */
static Match with_ready_members(Lobby *lobby, const Company *company)
{
    Match ready = lobby->match;

    ready.count = 0;
    lobby->due_at = NEVER;
    for (int i = 0; i < lobby->match.count; i++) {
        const Racer *racer = &lobby->match.racers[i];
        const Presence *other = company_find_run(company, racer->run);

        lobby->are_ready[i] =
            racer->kind == RACER_LIVE &&
            (racer->run == lobby->run ? lobby->is_ready : other && other->is_ready);
        if (!lobby->are_ready[i])
            continue;
        ready.racers[ready.count++] = *racer;
        lobby->due_at = earlier(lobby->due_at, other ? other->starts_by : lobby->starts_by);
    }
    return ready;
}

/* Whether somebody else still plays the last race, or looks at its result. */
static bool awaits_last_race(const Lobby *lobby, const Company *company)
{
    for (int i = 0; i < company->count; i++) {
        const Presence *other = &company->all[i];
        if (presence_has_game(other) && match_rematch_id(other->match.id) == lobby->match.id)
            return true;
    }
    return false;
}

static void start_if_due(Lobby *lobby, const Company *company, Time now)
{
    if (lobby->is_ready && !awaits_last_race(lobby, company))
        lobby_get_ready(lobby, now);

    const Match ready = with_ready_members(lobby, company);
    const bool has_all = ready.count == match_count_live(&lobby->match);

    if (!lobby->is_ready || lobby->match.starts_at != 0 ||
        (now < lobby->starts_by && !(has_all && ready.count >= lobby->expected)))
        return;
    if (!has_all)
        revise(lobby, ready);
    lobby->match.starts_at = clock_now() + COUNTDOWN;
}

void lobby_update(Lobby *lobby, Time now)
{
    const Company company = seat_company(&lobby->player->seat);

    join_awaited(lobby, &company);
    agree(lobby, &company);
    /* It has had to move on to another lobby. */
    if (lobby->match.count == 0)
        agree(lobby, &company);
    start_if_due(lobby, &company, now);
    list_other_lobbies(lobby, &company);
    free(company.all);
}

void lobby_enter(Lobby *lobby, uint64_t id, Time now)
{
    move_to(lobby, id);
    lobby_update(lobby, now);
}

void lobby_enter_rematch(Lobby *lobby, bool is_ready, Time now)
{
    lobby->expected = match_count_live(&lobby->match);
    move_to(lobby, match_rematch_id(lobby->match.id));
    /* Set before the update, which takes it back if the others have chosen another level. */
    lobby->is_ready = is_ready;
    lobby->starts_by = NEVER;
    lobby_update(lobby, now);
}

void lobby_choose_level(Lobby *lobby, const Game *game, int level)
{
    Match members = lobby->match;

    members.count = match_count_live(&members);
    members.level = level;
    snprintf(members.game, sizeof members.game, "%s", game->name);
    revise(lobby, members);
}

void lobby_get_ready(Lobby *lobby, Time now)
{
    if (!lobby->is_ready || lobby->starts_by == NEVER)
        lobby->starts_by = now + WAIT_FOR_OTHERS;
    lobby->is_ready = true;
}

int lobby_seconds_until(Time starts_by, Time now)
{
    return starts_by == NEVER ? 0 : (int)((later(starts_by - now, 1) + SECOND - 1) / SECOND);
}

void lobby_describe(const Lobby *lobby, Presence *presence)
{
    presence->activity = ACTIVITY_LOBBY;
    presence->is_ready = lobby->is_ready;
    presence->starts_by = lobby->starts_by;
    presence->since = lobby->since;
    presence->run = lobby->run;
    presence->match = lobby->match;
    company_set_caption(presence, &lobby->campaign, NULL, lobby->match.level);
}

void lobby_free(Lobby *lobby)
{
    set_close(&lobby->campaign);
}
