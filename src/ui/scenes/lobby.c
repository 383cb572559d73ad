/* Where a race is made. Everyone here may change it or start it; store/match.h says how they agree.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/clock.h"
#include "store/campaign_map.h"
#include "store/runs.h"
#include "store/solutions.h"
#include "store/visitors.h"
#include "ui/company.h"
#include "ui/page.h"
#include "ui/resume.h"
#include "ui/scenes.h"
#include "ui/standings.h"

/* Another lobby's id is its index. */
enum { ITEM_START = -1, ITEM_GAME = -2, ITEM_LEVEL = -3, ITEM_ALONE = -4, ITEM_BACK = -5 };
enum { OTHER_LOBBIES = 3, LEVELS_ALWAYS_OPEN = 3, RACERS_ROW = 3, MENU_ROW = 9 };

static const Time LOOK_INTERVAL = 100 * MILLISECOND;
static const Time COUNTDOWN = 3 * SECOND;

/* A race that was left for longer is an ordinary trial under Runs. */
static const Time RETURN_WITHIN = 900 * SECOND;

typedef struct {
    Scene scene;
    Match match;
    uint64_t run;     /* the id that the player's run will have */
    uint64_t awaited; /* a visitor whose lobby to go to, or 0 */
    Time since;

    /* Of the match as it was last revised. */
    LevelSet campaign;
    Caption caption;
    bool timed;
    VisitorName names[MATCH_PLACES];

    Presence others[OTHER_LOBBIES]; /* somebody from each */
    int other_count;
} Lobby;

static bool open_campaign(LevelSet *campaign, GameList games, const char *name)
{
    const Game *game = game_find(games, span_of(name));

    set_close(campaign);
    return set_open_built_in(campaign, game ? game : games[0], SET_DEFAULT);
}

static void take_match(Lobby *lobby, const Match *match)
{
    const Ui *ui = lobby->scene.ui;

    lobby->match = *match;
    open_campaign(&lobby->campaign, ui->games, match->game);
    lobby->match.level = clamp_int(match->level, 1, lobby->campaign.count);

    Level *level = set_load(&lobby->campaign, lobby->match.level, &(Error){0});
    if (level) {
        lobby->caption = paint_caption(&lobby->campaign, level, lobby->match.level);
        lobby->timed = level->timed;
    }
    free(level);
    for (int i = 0; i < match->count; i++)
        lobby->names[i] = racer_name(&match->racers[i], &ui->player->home);
}

static void describe(const Scene *scene, Presence *presence)
{
    const Lobby *lobby = (const Lobby *)scene;

    if (scene->ui->top != scene)
        return;
    presence->activity = ACTIVITY_LOBBY;
    presence->since = lobby->since;
    presence->run = lobby->run;
    presence->match = lobby->match;
    company_set_caption(presence, &lobby->campaign, NULL, lobby->match.level);
}

static bool is_member(const Lobby *lobby, const Presence *other)
{
    return other->activity == ACTIVITY_LOBBY && other->match.id == lobby->match.id;
}

/* The match with only its live racers: the first four to have come, in that order. */
static Match with_members(const Lobby *lobby, const Company *company)
{
    Match match = lobby->match;
    Time came[MATCH_PLACES + 1] = {lobby->since};
    Racer racers[MATCH_PLACES + 1] = {
        {RACER_LIVE, lobby->scene.ui->player->home.visitor, lobby->run}};

    match.count = 1;
    for (const Presence *other = company->all; other < company->all + company->count; other++) {
        if (!is_member(lobby, other))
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
    const Ui *ui = lobby->scene.ui;

    if (open_campaign(&lobby->campaign, ui->games, members.game))
        match_fill_places(&members, &ui->player->home, &lobby->campaign);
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
    if (match_find_run(has_begun ? &lobby->match : &members, lobby->run) < 0) {
        player_notify(lobby->scene.ui->player, "That race %s, so this is a new one.",
                      has_begun ? "has begun" : "is full");
        move_to(lobby, has_begun ? match_rematch_id(lobby->match.id) : clock_unique_number());
    } else if (!has_begun && !has_same_members(&lobby->match, &members)) {
        revise(lobby, members);
    }
}

static void list_other_lobbies(Lobby *lobby, const Company *company)
{
    lobby->other_count = 0;
    for (const Presence *other = company->all; other < company->all + company->count; other++)
        if (company_is_joinable(other) && !is_member(lobby, other) &&
            other->match.racers[0].run == other->run && lobby->other_count < OTHER_LOBBIES)
            lobby->others[lobby->other_count++] = *other;
}

/* Of two who wait for each other, only the later moves. */
static void join_awaited(Lobby *lobby, const Company *company)
{
    const Presence *awaited = company_find(company, lobby->awaited);

    if (!awaited || !company_is_joinable(awaited) || match_count_live(&lobby->match) > 1)
        return;
    if (!is_member(lobby, awaited) &&
        (awaited->since < lobby->since || clock_now() - awaited->since > SECOND))
        move_to(lobby, awaited->match.id);
}

static void begin_race(Lobby *lobby)
{
    Ui *ui = lobby->scene.ui;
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
    scene_remove(&lobby->scene);
    play_open_race(ui, &selection, &origin, &match);
}

static void update(Lobby *lobby)
{
    const Company company = seat_company(&lobby->scene.ui->player->seat);

    join_awaited(lobby, &company);
    agree(lobby, &company);
    if (lobby->match.count == 0)
        agree(lobby, &company);
    list_other_lobbies(lobby, &company);
    free(company.all);
}

static Time refresh(Scene *scene)
{
    Lobby *lobby = (Lobby *)scene;
    const Time revised_at = lobby->match.revised_at;
    const int other_count = lobby->other_count;
    const int row = menu_current(&scene->menu)->id;

    update(lobby);
    if (lobby->match.starts_at != 0) {
        begin_race(lobby);
    } else if (revised_at != lobby->match.revised_at || other_count != lobby->other_count) {
        scene->ui->redraw = true;
        scene_refill_menu(scene);
        menu_seek_id(&scene->menu, row);
    }
    return LOOK_INTERVAL;
}

static void enter(Scene *scene)
{
    Lobby *lobby = (Lobby *)scene;

    take_match(lobby, &lobby->match);
    update(lobby);
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const Lobby *lobby = (const Lobby *)scene;
    char position[32];

    menu_set_value(menu_add(menu, ITEM_START, 0, "Start"), "%s",
                   match_count_live(&lobby->match) > 1 ? "for all of you" : "press Space");
    menu_add_dial(menu, ITEM_GAME, "Game", lobby->campaign.game->name);
    snprintf(position, sizeof position, "%d", lobby->match.level);
    menu_add_dial(menu, ITEM_LEVEL, paint_capitalised(lobby->campaign.game->level_noun).text,
                  position);
    for (int i = 0; i < lobby->other_count; i++)
        menu_set_value(menu_add(menu, i, 0, "Join"), "%s: %s", lobby->others[i].name,
                       lobby->others[i].caption);
    if (match_count_live(&lobby->match) > 1)
        menu_set_value(menu_add(menu, ITEM_ALONE, 0, "New race"), "without these people");
    menu_add(menu, ITEM_BACK, 0, "Back");
}

static void turn_game(const Lobby *lobby, Match *match, int step)
{
    const GameList games = lobby->scene.ui->games;
    int count = 0;
    int at = 0;

    for (; games[count]; count++)
        at = games[count] == lobby->campaign.game ? count : at;
    snprintf(match->game, sizeof match->game, "%s", games[(at + step + count) % count]->name);
    match->level = 1;
}

/* Through the levels that this player has reached. */
static void turn_level(const Lobby *lobby, Match *match, int step)
{
    CampaignMap map = {0};

    campaign_map_load(&map, lobby->scene.ui->player, &lobby->campaign, MATCH_DIFFICULTY);
    for (bool is_open = map.count == 0; !is_open;) {
        match->level = 1 + (match->level - 1 + step + map.count) % map.count;
        is_open = match->level <= LEVELS_ALWAYS_OPEN || map.levels[match->level - 1].is_open;
    }
    campaign_map_free(&map);
}

static void change_match(Lobby *lobby, int id, int step)
{
    const Company company = seat_company(&lobby->scene.ui->player->seat);
    Match members = with_members(lobby, &company);

    free(company.all);
    if (id == ITEM_GAME)
        turn_game(lobby, &members, step);
    else if (id == ITEM_LEVEL)
        turn_level(lobby, &members, step);
    if (id != ITEM_START || !has_same_members(&lobby->match, &members))
        revise(lobby, members);
    if (id == ITEM_START)
        lobby->match.starts_at = clock_now() + COUNTDOWN;
}

static void choose(Scene *scene, int id, int step)
{
    Lobby *lobby = (Lobby *)scene;

    scene->refresh_at = 0;
    if (id == ITEM_BACK) {
        scene_pop(scene);
    } else if (id >= 0 || id == ITEM_ALONE) {
        lobby->awaited = 0;
        move_to(lobby, id >= 0 ? lobby->others[id].match.id : clock_unique_number());
        update(lobby);
        scene->menu.cursor = 0;
    } else {
        change_match(lobby, id, step);
    }
}

static void draw_racers(const Lobby *lobby, Canvas *page)
{
    const Match *match = &lobby->match;

    paint_rule(page, RACERS_ROW, "Racers");
    for (int i = 0; i < MATCH_PLACES; i++) {
        const Racer *racer = &match->racers[i];
        const bool is_live = i < match->count && racer->kind == RACER_LIVE;
        const int y = RACERS_ROW + 1 + i;

        canvas_text(page, 2, y, i < match->count ? lobby->names[i].text : "-",
                    is_live ? STYLE_STRONG : STYLE_TEXT);
        canvas_text(page, NAME_COLUMNS + 4, y,
                    i >= match->count          ? "a free place"
                    : !is_live                 ? "a recorded run, until somebody joins"
                    : racer->run == lobby->run ? "you"
                                               : "is here",
                    is_live ? STYLE_GOOD : STYLE_NOTE);
    }
}

static void draw(Scene *scene, Canvas *screen)
{
    const Lobby *lobby = (const Lobby *)scene;
    Canvas page = page_draw(screen, "Race", "Space choose   Esc back");
    char name[NAME_SIZE];
    Caption note;

    canvas_printf(&page, 0, 0, STYLE_HEADING, "%s, %s",
                  paint_capitalised(lobby->campaign.game->name).text, lobby->caption.text);
    canvas_printf(&page, 0, 1, STYLE_TEXT, "The %s wins. No lives are at stake.",
                  lobby->timed ? "best time" : "highest score");
    draw_racers(lobby, &page);
    menu_draw(&scene->menu, screen,
              canvas_window(&page, 0, MENU_ROW, page.width, page.height - MENU_ROW - 2));
    player_name(scene->ui->player, name);
    snprintf(note.text, sizeof note.text,
             "Others join by Race in the menu, or by adding \"race %s\" to their ssh -t command.",
             name);
    paint_wrapped(&page, page.height - 2, note.text, STYLE_NOTE);
}

static void close_scene(Scene *scene)
{
    set_close(&((Lobby *)scene)->campaign);
}

static void open_lobby(Ui *ui, const Match *like, uint64_t id, uint64_t awaited)
{
    static const SceneType LOBBY = {.size = sizeof(Lobby),
                                    .enter = enter,
                                    .close = close_scene,
                                    .fill_menu = fill_menu,
                                    .choose = choose,
                                    .back = scene_pop,
                                    .refresh = refresh,
                                    .describe = describe,
                                    .draw = draw};
    Lobby lobby = {.match = *like, .run = clock_unique_number(), .awaited = awaited};

    move_to(&lobby, id);
    scene_push(ui, &LOBBY, &lobby);
}

void lobby_open_rematch(Ui *ui, const Match *match)
{
    open_lobby(ui, match, match_rematch_id(match->id), 0);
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

bool lobby_return_to_race(Ui *ui)
{
    const Home *home = &ui->player->home;
    Match match;

    if (!ui->player->seat.is_taken || !match_load(&match, home))
        return false;

    const Company company = seat_company(&ui->player->seat);
    Path path = {""};
    for (const Racer *racer = match.racers; racer < match.racers + match.count; racer++) {
        const Presence *player = company_find_run(&company, racer->run);
        const Path own = runs_path(&home->state, racer->run);
        RunSummary run;

        if (racer->kind == RACER_LIVE && (!player || player->activity != ACTIVITY_PLAYING) &&
            runs_summarise(&run, ui->games, own.text, &(Error){0}) &&
            run.status.outcome == OUTCOME_PLAYING && clock_wall_time() - run.played < RETURN_WITHIN)
            path = own;
    }
    free(company.all);
    if (!path.text[0])
        return false;
    resume_run(ui, &path);
    ui_interrupt(ui);
    return true;
}

static const Presence *longest_waiting(const Company *company)
{
    const Presence *found = NULL;

    for (const Presence *other = company->all; other < company->all + company->count; other++)
        if (company_is_joinable(other) && (!found || other->since < found->since))
            found = other;
    return found;
}

void lobby_open(Ui *ui, uint64_t awaited)
{
    Player *player = ui->player;

    if (player->is_guest) {
        player_notify(player, "A guest cannot race, because a guest's runs are not recorded.");
        return;
    }
    if (lobby_return_to_race(ui))
        return;

    const Company company = seat_company(&player->seat);
    const Presence *other = awaited ? company_find(&company, awaited) : longest_waiting(&company);
    const Match offer = first_offer(ui);

    if (other && other->match.id != 0) {
        open_lobby(ui, &other->match, other->match.id, awaited);
    } else {
        open_lobby(ui, &offer, clock_unique_number(), awaited);
        if (awaited)
            player_notify(player, "%s is %s. You will meet when they choose Race.",
                          visitors_name(&player->home.arcade, awaited).text,
                          other ? "here, but not in a race" : "not here");
    }
    free(company.all);
}
