/* The card after a race. It follows those who are still on their way. */
#include <stdio.h>

#include "store/feed.h"
#include "ui/lobby.h"
#include "ui/scenes/endings.h"

/* The id of a row that watches a racer is their index. */
enum { ITEM_REMATCH = MATCH_PLACES, ITEM_OTHER_LEVEL };
enum { LOCK_TICKS = 2 * TICKS_PER_SECOND };
enum { FIGURE_COLUMN = NAME_COLUMNS + 7, NOTE_COLUMN = FIGURE_COLUMN + 11 };

static Standings *standings_of(const Scene *scene)
{
    return &((const EndingCard *)scene)->play->standings;
}

static int count_in_state(const Standings *standings, RacingState state)
{
    int count = 0;

    for (int i = 0; i < standings->match.count; i++)
        count += standings->entrants[i].state == state;
    return count;
}

/* In a race for time, one who is still on the way cannot catch up any more. */
static bool is_place_known(const Standings *standings)
{
    const Play *own = standings->run->play;

    for (const Entrant *other = standings->entrants;
         other < standings->entrants + standings->match.count; other++)
        if (standings_has_place(standings, other) && other->state != RACING_DONE &&
            other->state != RACING_AWAY &&
            !(own->level->timed && other->play && play_timer(other->play) > play_timer(own)))
            return false;
    return true;
}

static bool is_draw(const Standings *standings)
{
    int winners = 0;

    for (int i = 0; i < standings->match.count; i++)
        winners += standings->entrants[i].racer.kind == RACER_LIVE &&
                   standings_place(standings, &standings->entrants[i]) == 1;
    return winners > 1;
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const Standings *standings = standings_of(scene);

    menu_add(menu, ITEM_REMATCH, 0, "Rematch");
    menu_add(menu, ITEM_OTHER_LEVEL, 0, "Another race");
    for (int i = 0; i < standings->match.count; i++)
        if (standings->entrants[i].is_watchable && standings->entrants[i].state == RACING)
            menu_add(menu, i, 0, "Watch %s", standings->entrants[i].name.text);
    play_add_exits(((EndingCard *)scene)->play, menu);
}

static void choose(Scene *scene, int id, int step)
{
    PlayScene *play = ((EndingCard *)scene)->play;

    (void)step;
    if (id == ITEM_REMATCH || id == ITEM_OTHER_LEVEL)
        play_open_rematch(play, id == ITEM_REMATCH);
    else if (id >= 0)
        watch_open(scene->ui, play->standings.entrants[id].racer.visitor);
    else
        play_choose_common(play, id);
}

static Time refresh(Scene *scene)
{
    Standings *standings = standings_of(scene);
    const int row = menu_current(&scene->menu)->id;

    standings_refresh(standings, scene->ui->now);
    standings_tick(standings);
    scene_refill_menu(scene);
    if (!menu_seek_id(&scene->menu, row))
        scene->menu.cursor = 0;
    scene->ui->redraw = true;
    return match_count_live(&standings->match) > 1 ? SECOND / 4 : NEVER;
}

static const char *note_of(const Entrant *entrant)
{
    static const char *const STATES[] = {
        [RACING] = "still racing", [RACING_PAUSED] = "paused", [RACING_AWAY] = "away", ""};

    if (entrant->racer.kind != RACER_LIVE)
        return racer_is_pacer(&entrant->racer) ? "the medal's pace" : "recorded";
    if (entrant->is_own)
        return entrant->is_out_of_time ? "you, out of time" : "you";
    return entrant->wants_rematch    ? "wants a rematch"
           : entrant->is_out_of_time ? "out of time"
                                     : STATES[entrant->state];
}

static void draw_entrant(const Scene *scene, const Entrant *entrant, Canvas *card, int y)
{
    const Standings *standings = standings_of(scene);
    const bool has_place = standings_has_place(standings, entrant);
    const Style style = entrant->is_own ? STYLE_STRONG : has_place ? STYLE_TEXT : STYLE_NOTE;
    const PlaceText place = scores_format_place(standings_place(standings, entrant));

    canvas_printf(card, 0, y, style, "%s  %s",
                  has_place && entrant->state == RACING_DONE ? place.text : "   ",
                  entrant->name.text);
    canvas_printf(card, FIGURE_COLUMN, y, style, "%9s", standings_figure(standings, entrant).text);

    const int x = canvas_text(card, NOTE_COLUMN, y, note_of(entrant),
                              entrant->wants_rematch ? STYLE_GOOD : STYLE_NOTE);
    if (entrant->wants_rematch && entrant->rematch_at != NEVER)
        canvas_printf(card, x, y, STYLE_GOOD, " in %d s",
                      lobby_seconds_until(entrant->rematch_at, scene->ui->now));
}

/* Those who have a place, or those who have none. Returns the row after them. */
static int draw_places(const Scene *scene, Canvas *card, int y, bool with_place)
{
    const Standings *standings = standings_of(scene);

    for (int place = 1; place <= standings->match.count; place++)
        for (const Entrant *entrant = standings->entrants;
             entrant < standings->entrants + standings->match.count; entrant++)
            if (standings_has_place(standings, entrant) == with_place &&
                standings_place(standings, entrant) == place)
                draw_entrant(scene, entrant, card, y++);
    return y;
}

static void draw(Scene *scene, Canvas *screen)
{
    static const char *const BANNERS[MATCH_PLACES] = {"YOU WIN", "SECOND", "THIRD", "FOURTH"};
    EndingCard *ending = (EndingCard *)scene;
    const Standings *standings = standings_of(scene);
    const int place = standings_place(standings, standings_own(standings));
    const char *banner = !is_place_known(standings)         ? "FINISHED"
                         : place == 1 && is_draw(standings) ? "A DRAW"
                                                            : BANNERS[place - 1];
    const int height = 3 + standings->match.count + scene->menu.count;
    const Canvas under = ending_draw_surroundings(ending, screen, true, banner, height);
    Canvas card = card_draw(&under, banner, STYLE_GOOD, ENDING_WIDTH, height);
    const int x = canvas_text(&card, 0, 0, ending->caption.text, STYLE_HEADING);

    if (ending_is_record(ending))
        canvas_text(&card, x + 2, 0, "Your best!", STYLE_GOOD);
    draw_places(scene, &card, draw_places(scene, &card, 2, true), false);
    ending_draw_menu(ending, screen, &card);
}

/* Only the last to finish knows the winner. */
static void note_winner(const Standings *standings)
{
    const Match *match = &standings->match;

    if (match_count_live(match) < 2 || count_in_state(standings, RACING_DONE) < match->count ||
        is_draw(standings))
        return;

    const Entrant *best = standings_own(standings);
    for (const Entrant *other = standings->entrants; other < standings->entrants + match->count;
         other++)
        if (other->racer.kind == RACER_LIVE &&
            standings_place(standings, other) < standings_place(standings, best))
            best = other;

    FeedEvent event = {
        .kind = FEED_RACE_WON, .visitor = best->racer.visitor, .run = best->racer.run};
    snprintf(event.where, sizeof event.where, "%d in the %s", match_count_live(match), match->game);
    feed_note(&standings->player->home.arcade, &event);
}

void race_over_open(const EndingCard *card)
{
    static const SceneType RACE_CARD = {.size = sizeof(EndingCard),
                                        .fill_menu = fill_menu,
                                        .choose = choose,
                                        .input = ending_input,
                                        .back = scene_pop_to_title,
                                        .deadline = ending_deadline,
                                        .tick = ending_tick,
                                        .refresh = refresh,
                                        .draw = draw};
    EndingCard locked = *card;

    standings_tick(&card->play->standings);
    note_winner(&card->play->standings);
    locked.lock_ticks = LOCK_TICKS;
    scene_push(card->play->scene.ui, &RACE_CARD, &locked);
}

void race_over_open_out_of_time(PlayScene *play)
{
    const Run *run = &play->saved.run;

    keyboard_release_all(&run->play->keyboard);
    saved_run_abandon(&play->saved);
    play_note_exit_message(play);
    race_over_open(
        &(EndingCard){.play = play, .caption = paint_caption(run->set, run->level, run->position)});
}
