/* Another visitor's game, live. It is played here from their run's file, at this window's size. */
#include <stdlib.h>
#include <string.h>

#include "store/follower.h"
#include "store/runs.h"
#include "store/visitors.h"
#include "ui/company.h"
#include "ui/hud.h"
#include "ui/page.h"
#include "ui/run_text.h"
#include "ui/scenery.h"
#include "ui/scenes.h"

enum { ITEM_SCORES, ITEM_BACK };
enum { CARD_WIDTH = 44 };

static const Time LOOK_INTERVAL = 200 * MILLISECOND;

/* How long a game that stands still is shown before one that moves. */
static const Time PATIENCE = 5 * SECOND;

typedef struct {
    Scene scene;
    Presence player; /* as last seen; its pid is 0 for nobody */
    bool is_chosen;  /* by name or by a key, so the view stays with them while they are here */
    Follower follower;
    Time moved_at, look_round_at;
    int other_games;
} WatchScene;

static bool has_game(const WatchScene *watch)
{
    return watch->follower.playback.play != NULL;
}

static void follow_run(WatchScene *watch)
{
    const Ui *ui = watch->scene.ui;
    const Presence *player = &watch->player;
    const Path state = home_state_of(&ui->player->home, player->visitor);
    const Path path = runs_path(&state, player->run);

    if (!company_is_watchable(player))
        follower_close(&watch->follower);
    else if (watch->follower.replay.header.id != player->run)
        follower_open(&watch->follower, ui->games, &path);
}

static void turn_to(WatchScene *watch, const Presence *player)
{
    Ui *ui = watch->scene.ui;

    watch->player = *player;
    watch->moved_at = ui->now;
    follow_run(watch);
    follower_catch_up(&watch->follower);
    company_publish(ui);
    seat_knock(&ui->player->seat, player->occupant);
}

/* The next game in the order of the seats, going round, or NULL. */
static const Presence *next_game(const WatchScene *watch, const Company *company, int step,
                                 bool must_move)
{
    int at = 0;

    while (at < company->count && company->all[at].occupant.seat < watch->player.occupant.seat)
        at++;
    for (int i = 0; i < company->count; i++) {
        const Presence *other =
            &company->all[(at + (step > 0 ? i : company->count - 1 - i)) % company->count];
        if (company_is_watchable(other) &&
            !occupants_match(other->occupant, watch->player.occupant) &&
            (!must_move || other->activity == ACTIVITY_PLAYING))
            return other;
    }
    return NULL;
}

static void look_round(WatchScene *watch, Time now)
{
    const Company company = seat_company(&watch->scene.ui->player->seat);
    const Presence *moving = next_game(watch, &company, 1, true);
    const Presence *same = company_find(&company, watch->player.visitor);

    /* After a dropped line they come back to another seat. */
    if (same && !occupants_match(same->occupant, watch->player.occupant) &&
        (watch->player.occupant.pid == 0 ||
         (same->activity == ACTIVITY_PLAYING && watch->player.activity != ACTIVITY_PLAYING)))
        turn_to(watch, same);
    else if (!watch->is_chosen && moving && (!has_game(watch) || now - watch->moved_at > PATIENCE))
        turn_to(watch, moving);
    else if (!watch->is_chosen && !has_game(watch) && next_game(watch, &company, 1, false))
        turn_to(watch, next_game(watch, &company, 1, false));

    watch->other_games = 0;
    for (int i = 0; i < company.count; i++)
        watch->other_games += company_is_watchable(&company.all[i]) &&
                              !occupants_match(company.all[i].occupant, watch->player.occupant);
    free(company.all);
    watch->look_round_at = now + SECOND;
}

static Time refresh(Scene *scene)
{
    WatchScene *watch = (WatchScene *)scene;
    Presence *player = &watch->player;
    const Time now = scene->ui->now;

    if (player->occupant.pid != 0 && !seat_look_again(&scene->ui->player->seat, player)) {
        player->occupant.pid = 0;
        player->activity = ACTIVITY_MENU;
    }
    follow_run(watch);
    if (has_game(watch) && player->activity == ACTIVITY_PLAYING) {
        watch->moved_at = now;
        scene->ui->is_engaged = true;
    } else {
        follower_catch_up(&watch->follower);
        scene->ui->redraw = true;
    }
    if (now >= watch->look_round_at)
        look_round(watch, now);
    scene_refill_menu(scene);
    return LOOK_INTERVAL;
}

static void enter(Scene *scene)
{
    WatchScene *watch = (WatchScene *)scene;

    /* While another scene lay over this one, the player stopped counting us. */
    if (watch->player.occupant.pid != 0) {
        company_publish(scene->ui);
        seat_knock(&scene->ui->player->seat, watch->player.occupant);
    }
    look_round(watch, scene->ui->now);
}

static void describe(const Scene *scene, Presence *presence)
{
    const WatchScene *watch = (const WatchScene *)scene;

    if (scene->ui->top != scene)
        return;
    presence->activity = ACTIVITY_WATCHING;
    presence->watched = watch->player.occupant;
}

static void change_game(WatchScene *watch, int step)
{
    Player *player = watch->scene.ui->player;
    const Company company = seat_company(&player->seat);
    const Presence *next = next_game(watch, &company, step, false);

    if (next) {
        watch->is_chosen = true;
        player->notice[0] = '\0';
        turn_to(watch, next);
    } else {
        player_notify(player, "There is no other game to watch now.");
    }
    free(company.all);
}

static bool input(Scene *scene, const Event *event, Command command)
{
    WatchScene *watch = (WatchScene *)scene;
    const bool is_click = event->kind == EVENT_CLICK;

    if (!event_is_press(event) && !is_click)
        return false;
    if (command == COMMAND_QUIT)
        scene_pop(scene);
    else if (command == COMMAND_LEFT || command == COMMAND_RIGHT ||
             (has_game(watch) && (is_click || command <= COMMAND_ACTION)))
        change_game(watch, command == COMMAND_LEFT || command == COMMAND_UP ? -1 : 1);
    else
        return false;
    scene->ui->redraw = true;
    return true;
}

static void fill_menu(Scene *scene, Menu *menu)
{
    if (has_game((const WatchScene *)scene))
        return;
    menu_add(menu, ITEM_SCORES, 0, "Watch the best runs");
    menu_add(menu, ITEM_BACK, 0, "Back");
}

static void choose(Scene *scene, int id, int step)
{
    (void)step;
    if (id == ITEM_SCORES)
        scores_open(scene->ui);
    else
        scene_pop(scene);
}

static Deadline deadline(const Scene *scene)
{
    const WatchScene *watch = (const WatchScene *)scene;
    const bool moves = has_game(watch) && watch->player.activity == ACTIVITY_PLAYING;

    return (Deadline){.kind = moves ? WAKE_NEXT_FRAME : WAKE_ON_INPUT};
}

static void tick(Scene *scene)
{
    follower_tick(&((WatchScene *)scene)->follower, INPUT_LOG_MAX_TICKS);
}

static void draw_bar(const WatchScene *watch, Canvas strip)
{
    const Presence *player = &watch->player;
    const char *keys = watch->other_games > 0 ? "Space next game   Esc leave" : "Esc leave";
    const int keys_width = text_columns(keys) + 2;
    Canvas right = canvas_window(&strip, strip.width - keys_width, 0, keys_width, 1);

    canvas_fill(&strip, 0, 0, strip.width, 1, ' ', STYLE_TRAY);

    int x = canvas_printf(&strip, 0, 0, STYLE_CURSOR, " %s ",
                          player->activity == ACTIVITY_PLAYING ? "LIVE"
                          : player->has_ended                  ? "ENDED"
                                                               : "PAUSED");
    x = canvas_printf(&strip, x, 0, STYLE_STRONG, " %s ", player->name);
    if (player->watchers > 1 && x + (int)sizeof " 1000 watching" < strip.width - keys_width)
        canvas_printf(&strip, x, 0, STYLE_NOTE, " %d watching", player->watchers);
    paint_footer(&right, keys);
}

static Caption why_no_game(const WatchScene *watch)
{
    const Presence *player = &watch->player;
    Caption text = {""};

    if (!watch->is_chosen)
        text_append(text.text, sizeof text.text, "No game is on show now.");
    else
        text_append(text.text, sizeof text.text, "%s %s.", player->name,
                    player->occupant.pid == 0   ? "is not here"
                    : presence_has_game(player) ? "plays, but cannot be watched"
                                                : "is here, but not playing");
    if (!presence_has_game(player) || !watch->is_chosen)
        text_append(text.text, sizeof text.text, " %s next one will show here.",
                    watch->is_chosen ? "Their" : "The");
    if (watch->other_games > 0)
        text_append(text.text, sizeof text.text, " Right shows another game.");
    return text;
}

static void draw_waiting(WatchScene *watch, Canvas *screen)
{
    Menu *menu = &watch->scene.menu;
    const Caption text = why_no_game(watch);
    const int rows = paint_wrapped_height(CARD_WIDTH, text.text) + 1;

    scenery_dusk(screen);

    Canvas card = card_draw(screen, "Watch", STYLE_TITLE, CARD_WIDTH, rows + menu->count);
    paint_wrapped(&card, 0, text.text, STYLE_TEXT);
    menu_draw(menu, screen, canvas_window(&card, 0, rows, card.width, menu->count));
}

static void draw(Scene *scene, Canvas *screen)
{
    WatchScene *watch = (WatchScene *)scene;
    const Follower *follower = &watch->follower;

    if (!has_game(watch)) {
        draw_waiting(watch, screen);
        return;
    }
    const LevelSet set = replay_set_outline(&follower->replay.header);
    const HudExtras extras = {
        .kind = watch->player.match.id ? "race"
                                       : run_text_kind_name((RunKind)follower->replay.header.kind)};
    hud_draw_with(screen, &set, follower->playback.play,
                  follower->replay.levels[follower->index].start.number, "", &extras);
    draw_bar(watch, hud_strip(screen, set.game));
}

static void close_scene(Scene *scene)
{
    follower_close(&((WatchScene *)scene)->follower);
}

void watch_open(Ui *ui, uint64_t visitor)
{
    static const SceneType WATCH = {.size = sizeof(WatchScene),
                                    .enter = enter,
                                    .close = close_scene,
                                    .fill_menu = fill_menu,
                                    .choose = choose,
                                    .input = input,
                                    .back = scene_pop,
                                    .deadline = deadline,
                                    .tick = tick,
                                    .refresh = refresh,
                                    .describe = describe,
                                    .draw = draw};
    WatchScene watch = {.player.visitor = visitor, .is_chosen = visitor != 0};

    if (visitor != 0)
        memcpy(watch.player.name, visitors_name(&ui->player->home.arcade, visitor).text, NAME_SIZE);
    scene_push(ui, &WATCH, &watch);
}
