/* The page on which a race is made, and the ways that lead to it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "os/clock.h"
#include "store/campaign_map.h"
#include "store/solutions.h"
#include "store/visitors.h"
#include "ui/lobby.h"
#include "ui/page.h"
#include "ui/resume.h"
#include "ui/scenes.h"

/* Another lobby's id is its index. */
enum {
    ITEM_START = -1,
    ITEM_GAME = -2,
    ITEM_LEVEL = -3,
    ITEM_ALONE = -4,
    ITEM_WATCH = -5,
    ITEM_BACK = -6
};
enum { LEVELS_ALWAYS_OPEN = 3, RACERS_ROW = 4, MENU_ROW = 10 };

static const Time LOOK_INTERVAL = 100 * MILLISECOND;

typedef struct {
    Scene scene;
    Lobby lobby;
    uint64_t shown; /* a hash of what the page last showed */
} RacePage;

static Lobby *lobby_of(Scene *scene)
{
    return &((RacePage *)scene)->lobby;
}

static void describe(const Scene *scene, Presence *presence)
{
    if (scene->ui->top == scene)
        lobby_describe(&((const RacePage *)scene)->lobby, presence);
}

static void begin_race(Scene *scene)
{
    Ui *ui = scene->ui;
    Lobby *lobby = lobby_of(scene);
    const Match match = lobby->match;
    Selection selection = {.set = set_take(&lobby->campaign),
                           .kind = RUN_TRIAL,
                           .ghost.kind = GHOST_NONE,
                           .number = match.level};
    RunOrigin origin = {.kind = RUN_TRIAL,
                        .ghost = GHOST_NONE,
                        .start = solutions_trial_start(match.level, MATCH_DIFFICULTY),
                        .ranked = true,
                        .id = lobby->run};
    Error error;

    origin.start.character =
        game_find_character(selection.set.game, ui->player->settings.character);
    ui->player->notice[0] = '\0';
    if (!match_save(&match, &ui->player->home, &error))
        player_trouble(ui->player, "save", STORED_RUN, &error);
    scene_remove(scene);
    play_open_race(ui, &selection, &origin, &match);
}

static int seconds_left(const Scene *scene, const Lobby *lobby)
{
    return lobby_seconds_until(lobby->due_at, scene->ui->now);
}

static uint64_t hash_of_page(const Scene *scene, const Lobby *lobby)
{
    const int figures[] = {lobby->other_count, seconds_left(scene, lobby),
                           lobby->awaited_one.occupant.pid, lobby->awaited_one.activity};
    uint64_t hash = hash_ints((uint64_t)lobby->match.revised_at, figures, COUNT_OF(figures));

    for (int i = 0; i < lobby->match.count; i++)
        hash = hash_int(hash, lobby->are_ready[i]);
    return hash;
}

static Time refresh(Scene *scene)
{
    RacePage *page = (RacePage *)scene;
    const Lobby *lobby = &page->lobby;
    const int row = menu_current(&scene->menu)->id;

    lobby_update(&page->lobby, scene->ui->now);

    const uint64_t shown = hash_of_page(scene, lobby);
    if (lobby->match.starts_at != 0) {
        begin_race(scene);
    } else if (shown != page->shown) {
        page->shown = shown;
        scene->ui->redraw = true;
        scene_refill_menu(scene);
        menu_seek_id(&scene->menu, row);
    }
    return LOOK_INTERVAL;
}

static void add_start(const Scene *scene, const Lobby *lobby, Menu *menu)
{
    MenuItem *item = menu_add(menu, ITEM_START, 0, "Start");

    if (lobby->is_ready && lobby->due_at == NEVER)
        menu_set_value(item, "when the others are ready, or press Space");
    else if (lobby->is_ready)
        menu_set_value(item, "when the others are ready, or in %d s", seconds_left(scene, lobby));
    else
        menu_set_value(item, "press Space%s",
                       match_count_live(&lobby->match) > 1 ? " when you are ready" : "");
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const Lobby *lobby = lobby_of(scene);
    char position[32];

    add_start(scene, lobby, menu);
    menu_add_dial(menu, ITEM_GAME, "Game", lobby->campaign.game->name);
    snprintf(position, sizeof position, "%d", lobby->match.level);
    menu_add_dial(menu, ITEM_LEVEL, paint_capitalised(lobby->campaign.game->level_noun).text,
                  position);
    if (company_is_watchable(&lobby->awaited_one))
        menu_set_value(menu_add(menu, ITEM_WATCH, 0, "Watch"), "%s", lobby->awaited_one.name);
    for (int i = 0; i < lobby->other_count; i++)
        menu_set_value(menu_add(menu, i, 0, "Join"), "%s: %s", lobby->others[i].name,
                       lobby->others[i].caption);
    if (match_count_live(&lobby->match) > 1)
        menu_set_value(menu_add(menu, ITEM_ALONE, 0, "New race"), "without these people");
    menu_add(menu, ITEM_BACK, 0, "Back");
}

/* Through the levels that this player has reached. */
static void turn_level(Lobby *lobby, int step)
{
    CampaignMap map = {0};
    int level = lobby->match.level;

    campaign_map_load(&map, lobby->player, &lobby->campaign, MATCH_DIFFICULTY);
    for (bool is_open = map.count == 0; !is_open;) {
        level = 1 + dial_step(level - 1, step, map.count);
        is_open = level <= LEVELS_ALWAYS_OPEN || map.levels[level - 1].is_open;
    }
    campaign_map_free(&map);
    lobby_choose_level(lobby, lobby->campaign.game, level);
}

static void choose(Scene *scene, int id, int step)
{
    Lobby *lobby = lobby_of(scene);

    scene->refresh_at = 0;
    if (id == ITEM_BACK) {
        scene_pop(scene);
    } else if (id == ITEM_START) {
        lobby_get_ready(lobby, scene->ui->now);
    } else if (id == ITEM_WATCH) {
        lobby->is_ready = false;
        watch_open(scene->ui, lobby->awaited);
    } else if (id == ITEM_GAME) {
        lobby_choose_level(lobby, dial_next_game(lobby->games, lobby->campaign.game, step), 1);
    } else if (id == ITEM_LEVEL) {
        turn_level(lobby, step);
    } else {
        lobby->awaited = 0;
        lobby->expected = 0;
        lobby_enter(lobby, id == ITEM_ALONE ? clock_unique_number() : lobby->others[id].match.id,
                    scene->ui->now);
        scene->menu.cursor = 0;
    }
}

static const char *note_on_racer(const Lobby *lobby, int place)
{
    const Racer *racer = &lobby->match.racers[place];

    if (racer->kind != RACER_LIVE)
        return racer_is_pacer(racer) ? "keeps that medal's pace" : "a recorded run";
    if (racer->run == lobby->run)
        return "you";
    return lobby->are_ready[place] ? "is ready: press Space to race too" : "is here";
}

static void draw_racers(const Lobby *lobby, Canvas *page)
{
    paint_rule(page, RACERS_ROW, "Racers");
    for (int i = 0; i < lobby->match.count; i++) {
        const bool is_live = lobby->match.racers[i].kind == RACER_LIVE;
        const int y = RACERS_ROW + 1 + i;

        canvas_text(page, 2, y, lobby->names[i].text, is_live ? STYLE_STRONG : STYLE_TEXT);
        canvas_text(page, NAME_COLUMNS + 5, y, note_on_racer(lobby, i),
                    is_live ? STYLE_GOOD : STYLE_NOTE);
    }
}

static bool is_waiting(const Lobby *lobby)
{
    return lobby->awaited && !match_has_live(&lobby->match, lobby->awaited);
}

/* A name that a shell would mangle is not offered for a command. */
static Caption note_of(const Lobby *lobby)
{
    const Presence *awaited = &lobby->awaited_one;
    const char *name = lobby->player->settings.name;
    Caption note = {""};

    if (is_waiting(lobby))
        text_append(note.text, sizeof note.text, "%s %s. You will meet when they choose Race.",
                    visitors_name(&lobby->player->home.arcade, lobby->awaited).text,
                    awaited->visitor ? company_describe(awaited).text : "is not here");
    else if (!name[0] || strpbrk(name, "!\"#$&'()*;<>?[\\]`{|}~"))
        text_append(note.text, sizeof note.text, "Others join by Race in the menu.");
    else
        text_append(
            note.text, sizeof note.text,
            "Others join by Race in the menu, or by adding \"race %s\" to their ssh -t command.",
            name);
    return note;
}

static void draw(Scene *scene, Canvas *screen)
{
    const Lobby *lobby = lobby_of(scene);
    Canvas page = page_draw(screen, "Race", "Space choose   Esc back");

    canvas_printf(&page, 0, 0, STYLE_HEADING, "%s, %s",
                  paint_capitalised(lobby->campaign.game->name).text, lobby->caption.text);
    canvas_printf(&page, 0, 1, STYLE_TEXT, "The %s wins. You have up to %d minutes.",
                  lobby->timed ? "best time" : "highest score", MATCH_MINUTES);
    canvas_printf(&page, 0, 2, STYLE_TEXT, "Lives never run out, but a death costs %s.",
                  lobby->timed ? "time" : "points");
    draw_racers(lobby, &page);
    if (!lobby->is_ready && lobby->due_at != NEVER)
        canvas_printf(&page, 2, MENU_ROW - 1, STYLE_BAD, "The race starts without you in %d s.",
                      seconds_left(scene, lobby));
    menu_draw(&scene->menu, screen,
              canvas_window(&page, 0, MENU_ROW, page.width, page.height - MENU_ROW - 2));
    paint_wrapped(&page, page.height - 2, note_of(lobby).text,
                  is_waiting(lobby) ? STYLE_VALUE : STYLE_NOTE);
}

static void close_scene(Scene *scene)
{
    lobby_free(lobby_of(scene));
}

static const SceneType RACE_PAGE = {.size = sizeof(RacePage),
                                    .close = close_scene,
                                    .fill_menu = fill_menu,
                                    .choose = choose,
                                    .back = scene_pop,
                                    .refresh = refresh,
                                    .describe = describe,
                                    .draw = draw};

static RacePage page_like(const Ui *ui, const Match *match)
{
    return (RacePage){.lobby = {.player = ui->player,
                                .games = ui->games,
                                .match = *match,
                                .run = clock_unique_number()}};
}

static void open_lobby(Ui *ui, const Match *like, uint64_t id, uint64_t awaited)
{
    RacePage page = page_like(ui, like);

    page.lobby.awaited = awaited;
    lobby_enter(&page.lobby, id, ui->now);
    scene_push(ui, &RACE_PAGE, &page);
}

void race_page_open_rematch(Ui *ui, const Match *match, bool is_ready)
{
    RacePage page = page_like(ui, match);

    lobby_enter_rematch(&page.lobby, is_ready, ui->now);
    scene_push(ui, &RACE_PAGE, &page);
}

/* A race against the clock is the plainest, so that is offered to somebody who has had none. */
static Match first_offer(const Ui *ui)
{
    Match match;

    if (match_load(&match, &ui->player->home))
        return match;
    match = (Match){.level = 1};
    for (GameList game = ui->games; *game; game++)
        if ((*game)->player_position)
            snprintf(match.game, sizeof match.game, "%s", (*game)->name);
    return match;
}

static const Presence *longest_waiting(const Company *company)
{
    const Presence *found = NULL;

    for (int i = 0; i < company->count; i++) {
        const Presence *other = &company->all[i];
        if (company_is_joinable(other) && (!found || other->since < found->since))
            found = other;
    }
    return found;
}

void race_page_open(Ui *ui, uint64_t awaited)
{
    Player *player = ui->player;

    if (player->is_guest) {
        player_notify(player, "A guest cannot race, because a guest's runs are not recorded.");
        return;
    }
    if (awaited == player->home.visitor)
        awaited = 0;
    if (resume_race(ui, awaited))
        return;

    const Company company = seat_company(&player->seat);
    const Presence *other = awaited ? company_find(&company, awaited) : longest_waiting(&company);
    const Match offer = first_offer(ui);

    if (other && other->match.id != 0)
        open_lobby(ui, &other->match, other->match.id, awaited);
    else
        open_lobby(ui, &offer, clock_unique_number(), awaited);
    free(company.all);
}
