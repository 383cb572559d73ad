#include "ui/standings.h"

#include <limits.h>
#include <stdlib.h>

#include "os/clock.h"
#include "store/runs.h"
#include "store/solutions.h"
#include "store/visitors.h"
#include "ui/company.h"

enum { LANE_FIGURE_COLUMNS = 5, WIDEST_LANE = 30 };

Caption racer_name(const Racer *racer, const Home *home)
{
    static const char *const STAND_INS[] = {[RACER_RECORDED] = "your best",
                                            [RACER_BRONZE] = "bronze",
                                            [RACER_SILVER] = "silver",
                                            [RACER_BOT] = "bot"};
    const bool is_live = racer->kind == RACER_LIVE;
    const bool has_name =
        is_live || (racer->kind == RACER_RECORDED && racer->visitor != home->visitor);
    Caption name = {""};

    text_append(name.text, sizeof name.text, "%s%s", is_live ? "" : "~",
                has_name ? visitors_name(&home->arcade, racer->visitor).text
                         : STAND_INS[racer->kind]);
    return name;
}

static bool is_played_by_bot(const Racer *racer)
{
    return racer->kind == RACER_BOT || racer_is_pacer(racer);
}

static bool open_bot(Standings *standings)
{
    const Run *run = standings->run;
    const Start start = solutions_trial_start(run->position, MATCH_DIFFICULTY);
    Level *level = solutions_find(run->set, &start, &standings->bot_inputs)
                       ? set_load(run->set, run->position, &(Error){0})
                       : NULL;

    return level && playback_open(&standings->bot.playback, run->set->game, level, &start,
                                  &standings->bot_inputs);
}

static void trace_route(Standings *standings)
{
    const Game *game = standings->run->set->game;
    Playback scout = standings->bot.playback;

    /* It runs ahead on a copy, so that the bot itself stays at the start. */
    scout.play = scout.level->timed && game->player_position ? play_clone(scout.play) : NULL;
    for (; scout.play && standings->route_length < ROUTE_POINTS; standings->route_length++) {
        playback_seek(&scout, scout.inputs->ticks * standings->route_length / (ROUTE_POINTS - 1));
        standings->route[standings->route_length] = game->player_position(scout.play->state);
    }
    free(scout.play);
}

/* A live racer's file appears a moment after the start. Their ghost is drawn in the player's
 * level, so it must be the same one. */
static void follow(const Standings *standings, Entrant *entrant)
{
    const Run *run = standings->run;
    const Game *const games[] = {run->set->game, NULL};
    const Path state = home_state_of(&standings->player->home, entrant->racer.visitor);
    const Path path = runs_path(&state, entrant->racer.run);

    if (follower_open(&entrant->follower, games, &path) &&
        rival_find_try(&entrant->follower.replay,
                       level_content_hash(games[0], set_source(run->set, run->position)->text),
                       &run->start, false) < 0)
        follower_close(&entrant->follower);
}

void standings_open(Standings *standings, const Player *player, const Run *run, uint64_t run_id)
{
    Match match;
    bool needs_bot = false;

    standings_free(standings);
    if (!player_is_visitor(player) || run->kind != RUN_TRIAL ||
        !match_load(&match, &player->home) || match_find_run(&match, run_id) < 0)
        return;
    match.starts_at = clock_now();
    *standings = (Standings){.match = match,
                             .is_between_people = match_count_live(&match) > 1,
                             .player = player,
                             .run = run};
    for (int i = 0; i < match.count; i++) {
        Entrant *entrant = &standings->entrants[i];

        entrant->racer = match.racers[i];
        entrant->is_own = i == match_find_run(&match, run_id);
        entrant->name = racer_name(&entrant->racer, &player->home);
        if (entrant->racer.kind == RACER_RECORDED)
            follow(standings, entrant);
        needs_bot |= is_played_by_bot(&entrant->racer);
    }
    if (open_bot(standings))
        trace_route(standings);
    if (!needs_bot)
        follower_close(&standings->bot);
    standings_refresh(standings, 0);
    standings_tick(standings);
}

static int progress_of(const Standings *standings, const Play *play)
{
    if (standings->route_length == 0)
        return play->status.carry.score;

    const Vec2 position = play->game->player_position(play->state);
    float least = 0;
    int nearest = 0;

    for (int i = 0; i < standings->route_length; i++) {
        const float distance = vec_length(vec_sub(standings->route[i], position));
        if (i == 0 || distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static bool is_over(const Play *play)
{
    return play->status.outcome != OUTCOME_PLAYING || play->ticks >= MATCH_TICKS;
}

/* A pacer plays as the bot does, but so much slower, or for so much less, that it just earns its
 * medal. */
static void keep_pace(const Standings *standings, Entrant *entrant)
{
    const Play *own = standings->run->play;
    const int *needs = own->level->medals[MATCH_DIFFICULTY].needs;
    const int need =
        max_int(needs[entrant->racer.kind == RACER_BRONZE ? MEDAL_BRONZE : MEDAL_SILVER], 1);

    entrant->result = need;
    if (own->level->timed) {
        entrant->progress = min_int(play_timer(own), need) * (ROUTE_POINTS - 1) / need;
        entrant->state = play_timer(own) >= need || is_over(own) ? RACING_DONE : RACING;
    } else {
        entrant->progress =
            entrant->state == RACING_DONE
                ? need
                : (int)((int64_t)entrant->progress * need / max_int(needs[MEDAL_BOT], 1));
    }
}

static void take_figures(const Standings *standings, Entrant *entrant)
{
    const Play *play = entrant->play;

    entrant->progress = progress_of(standings, play);
    entrant->result = play->status.skipped ? -1
                      : play->level->timed ? play_timer(play)
                                           : entrant->progress;
    if (is_over(play)) {
        entrant->state = RACING_DONE;
        entrant->is_out_of_time = play->status.outcome == OUTCOME_PLAYING;
    }
    if (racer_is_pacer(&entrant->racer))
        keep_pace(standings, entrant);
}

static void keep_up(Follower *follower, const Play *own)
{
    if (!is_over(own))
        follower_tick(follower, own->ticks);
    else
        follower_catch_up(follower);
}

void standings_tick(Standings *standings)
{
    if (standings->match.count == 0)
        return;

    const Play *own = standings->run->play;
    keep_up(&standings->bot, own);
    for (int i = 0; i < standings->match.count; i++) {
        Entrant *entrant = &standings->entrants[i];
        const Follower *source =
            is_played_by_bot(&entrant->racer) ? &standings->bot : &entrant->follower;

        keep_up(&entrant->follower, own);
        entrant->play = entrant->is_own ? own : source->playback.play;
        if (entrant->play)
            take_figures(standings, entrant);
    }
}

static bool has_inputs_left(const Entrant *entrant)
{
    return entrant->play && entrant->play->ticks < entrant->follower.playback.inputs->ticks;
}

static void look_at_racer(const Standings *standings, Entrant *entrant, const Company *company)
{
    const Presence *racing = company_find_run(company, entrant->racer.run);
    const Presence *anywhere = company_find(company, entrant->racer.visitor);

    entrant->wants_rematch =
        anywhere && anywhere->match.id == match_rematch_id(standings->match.id);
    entrant->rematch_at =
        entrant->wants_rematch && anywhere->is_ready ? anywhere->starts_by : NEVER;
    entrant->is_watchable = racing && company_is_watchable(racing);
    if (entrant->state == RACING_DONE)
        return;
    if (has_inputs_left(entrant) || (racing && racing->activity != ACTIVITY_PAUSED))
        entrant->state = RACING;
    else
        entrant->state = racing ? RACING_PAUSED : RACING_AWAY;
}

static bool is_live_rival(const Entrant *entrant)
{
    return entrant->racer.kind == RACER_LIVE && !entrant->is_own;
}

void standings_refresh(Standings *standings, Time now)
{
    for (int i = 0; i < standings->match.count; i++)
        if (is_live_rival(&standings->entrants[i]) && !standings->entrants[i].follower.is_open &&
            (standings->entrants[i].state == RACING || now >= standings->look_at))
            follow(standings, &standings->entrants[i]);
    if (match_count_live(&standings->match) < 2 || now < standings->look_at)
        return;

    const Company company = seat_company(&standings->player->seat);
    for (int i = 0; i < standings->match.count; i++)
        if (is_live_rival(&standings->entrants[i]))
            look_at_racer(standings, &standings->entrants[i], &company);
    free(company.all);
    standings->look_at = now + SECOND / 2;
}

/* More is better. A time beats any way along the route, and leaving a level unfinished is last. */
static int merit_of(const Standings *standings, const Entrant *entrant)
{
    if (entrant->state != RACING_DONE || entrant->is_out_of_time)
        return entrant->progress;
    return standings->run->level->timed && entrant->result >= 0 ? INT_MAX - entrant->result
                                                                : entrant->result;
}

bool standings_has_place(const Standings *standings, const Entrant *entrant)
{
    return entrant->racer.kind == RACER_LIVE || !standings->is_between_people;
}

int standings_place(const Standings *standings, const Entrant *entrant)
{
    const bool has_place = standings_has_place(standings, entrant);
    const int merit = merit_of(standings, entrant);
    int place = 1;

    for (const Entrant *other = standings->entrants;
         other < standings->entrants + standings->match.count; other++)
        place += standings_has_place(standings, other) == has_place &&
                 merit_of(standings, other) > merit;
    return place;
}

const Entrant *standings_own(const Standings *standings)
{
    const Entrant *entrant = standings->entrants;

    while (!entrant->is_own)
        entrant++;
    return entrant;
}

ResultText standings_figure(const Standings *standings, const Entrant *entrant)
{
    ResultText text = {""};

    if (entrant->state == RACING_DONE && entrant->result < 0)
        text_append(text.text, sizeof text.text, "skipped");
    else if (entrant->state == RACING_DONE && !entrant->is_out_of_time)
        text = result_text(standings->run->level->timed, entrant->result);
    else
        text_append(text.text, sizeof text.text, standings->route_length > 0 ? "%d%%" : "%d",
                    standings->route_length > 0 ? 100 * entrant->progress / ROUTE_POINTS
                                                : entrant->progress);
    return text;
}

void standings_add_to_hud(const Standings *standings, HudExtras *extras)
{
    const int place = standings_place(standings, standings_own(standings));
    int places = 0;

    _Static_assert((int)MATCH_PLACES <= (int)GHOSTS_MAX, "each place needs a ghost");
    for (int i = 0; i < standings->match.count; i++) {
        const Entrant *entrant = &standings->entrants[i];
        places += standings_has_place(standings, entrant);
        extras->ghosts[i] =
            entrant->is_own || entrant->state != RACING || racer_is_pacer(&entrant->racer)
                ? NULL
                : entrant->play;
    }
    extras->pace.count = 0;
    report_add(&extras->pace, "PLACE", place == 1 ? STYLE_GOOD : STYLE_VALUE, "%s of %d",
               scores_format_place(place).text, places);
}

/* The whole route, or else the leader's score. */
static int full_bar(const Standings *standings)
{
    int most = max_int(standings->route_length, 1);

    for (int i = 0; i < standings->match.count; i++)
        most = max_int(most, standings->entrants[i].progress);
    return most;
}

static void draw_lane(const Standings *standings, const Entrant *entrant, Canvas *lane)
{
    const Style style = entrant->is_own ? STYLE_CURSOR : STYLE_TEXT;
    const char *name = entrant->is_own ? "you" : entrant->name.text;
    const ResultText figure = standings_figure(standings, entrant);
    const int columns =
        min_int(text_columns(name),
                lane->width - max_int(text_columns(figure.text), LANE_FIGURE_COLUMNS) - 4);

    canvas_fill(lane, 0, 0, lane->width - 1, 1, ' ', style);

    const int place =
        standings_has_place(standings, entrant) ? '0' + standings_place(standings, entrant) : ' ';
    int x = canvas_printf(lane, 0, 0, style, "%c %s ", place, text_padded(name, columns).text);
    if (entrant->state == RACING_PAUSED || entrant->state == RACING_AWAY) {
        canvas_text(lane, x, 0, entrant->state == RACING_AWAY ? "away" : "paused", STYLE_NOTE);
        return;
    }
    if (entrant->state == RACING_DONE || standings->route_length == 0)
        x = canvas_printf(lane, x, 0, style, "%5s ", figure.text);
    if (entrant->state == RACING) {
        const int width = lane->width - x - 1;
        const int done = (int)((int64_t)width * entrant->progress / full_bar(standings));

        canvas_fill(lane, x, 0, width, 1, '.', style);
        canvas_fill(lane, x, 0, min_int(done + 1, width), 1, '#', style);
    }
}

void standings_draw(const Standings *standings, Canvas *strip)
{
    const int count = standings->match.count;

    canvas_fill(strip, 0, 0, strip->width, 1, ' ', STYLE_TRAY);
    for (int i = 0; i < count; i++) {
        const int width = min_int(strip->width / count, WIDEST_LANE);
        Canvas lane = canvas_window(strip, i * width, 0, width, 1);
        draw_lane(standings, &standings->entrants[i], &lane);
    }
}

void standings_free(Standings *standings)
{
    for (int i = 0; i < standings->match.count; i++)
        follower_close(&standings->entrants[i].follower);
    follower_close(&standings->bot);
    input_log_free(&standings->bot_inputs);
    *standings = (Standings){0};
}
