/* Spectators and rivals in an arcade: how far behind they are, and what they cost the player. */
#include <stdio.h>

#include "base/random.h"
#include "bench/commands.h"
#include "bench/inputs.h"
#include "bench/samples.h"
#include "bench/sections.h"
#include "bench/subject.h"
#include "bench/table.h"
#include "store/visitors.h"

enum { WATCHERS = 200, PRESSES = 25, REST_MS = 850, PATIENCE_MS = 2000 };
enum { BEHIND_TARGET_MS = 100, WHO_TARGET_MS = 20 };

/* The middle row of the shooter's ghost. */
#define GHOST ":o:"

typedef struct {
    Path folder;
    Terminal *all[WATCHERS + 8];
    int count;
    Random random;
} Hall;

/* What is timed after a key: a mark that moves on somebody's screen. */
typedef struct {
    Terminal *terminal;
    const char *mark;
    Samples ms;
} Screen;

static Terminal *visit(Hall *hall, const char *name, const char *command, const char *awaited)
{
    const Path auth_file = path_join(&hall->folder, "../auth");
    char key[64] = "";
    char auth[sizeof(Path) + 16] = "";
    char wish[64] = "";
    Error error;

    text_append(key, sizeof key, "publickey ssh-ed25519 %s\n", name);
    text_append(auth, sizeof auth, "SSH_USER_AUTH=%s", auth_file.text);
    text_append(wish, sizeof wish, "SSH_ORIGINAL_COMMAND=%s", command);

    const Home home =
        visitors_home(&hall->folder, &(ArcadeLimits){.remembered = 2 * WATCHERS}, span_of(key));
    expect_no_error(visitors_rename(&hall->folder, home.visitor, span_of(name), &error) &&
                        file_replace(auth_file.text, span_of(key), &error),
                    &error);

    Terminal *terminal = terminal_open(&(TerminalSetup){
        .arguments = {"--arcade", hall->folder.text}, .environment = {auth, wish}});
    hall->all[hall->count++] = terminal;
    for (const double end = terminal_now_ms() + TERMINAL_DEADLINE_MS;
         !terminal_shows(terminal, awaited) && terminal_now_ms() < end;)
        terminal_step(hall->all, hall->count, 10);
    expect_text(terminal, awaited);
    return terminal;
}

static void pump(Hall *hall, double ms)
{
    for (const double end = terminal_now_ms() + ms; terminal_now_ms() < end;)
        terminal_step(hall->all, hall->count, end - terminal_now_ms());
}

static void empty(Hall *hall)
{
    while (hall->count > 0)
        terminal_close(hall->all[--hall->count]);
}

/* The first screen is the player's own. Only the timed screens are read meanwhile. */
static void time_press(Screen *screens, int count, int direction)
{
    Terminal *terminals[2];
    int columns[2];
    int left = 0;

    for (int i = 0; i < count; i++) {
        const TerminalPlace place = terminal_find_last(screens[i].terminal, screens[i].mark);
        terminals[i] = screens[i].terminal;
        columns[i] = place.found ? place.column : -1;
        left += place.found;
    }

    const double pressed = terminal_now_ms();
    press_arrow(terminals[0], direction);
    while (left > 0 && terminal_now_ms() < pressed + PATIENCE_MS) {
        terminal_step(terminals, count, PATIENCE_MS);

        const double waited = terminal_now_ms() - pressed;
        for (int i = 0; i < count; i++) {
            const TerminalPlace place = terminal_find_last(terminals[i], screens[i].mark);
            if (columns[i] >= 0 && place.found && (place.column - columns[i]) * direction > 0) {
                samples_add(&screens[i].ms, waited);
                columns[i] = -1;
                left--;
            }
        }
    }
}

static void rest(Hall *hall)
{
    pump(hall, REST_MS + random_int(&hall->random, 0, 50));
}

static void print_lag(const char *who, Screen *screen)
{
    char label[96];

    snprintf(label, sizeof label, "from a key to %s, median", who);
    table_row(label, samples_median(&screen->ms), BEHIND_TARGET_MS);
    table_row("the same, at the 90th percentile", samples_percentile(&screen->ms, 90),
              BEHIND_TARGET_MS);
}

/* Two play the same wall under the same load, and all the spectators watch the first. */
static void bench_watching(Hall *hall)
{
    static Screen watched[2], unwatched;

    watched[0] = (Screen){.terminal = visit(hall, "star", "breakout", "> Play"), .mark = "[="};
    unwatched = (Screen){.terminal = visit(hall, "other", "breakout", "> Play"), .mark = "[="};
    terminal_send(watched[0].terminal, " ");
    terminal_send(unwatched.terminal, " ");
    for (int i = 0; i < WATCHERS; i++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "fan%d", i);
        watched[1] = (Screen){.terminal = visit(hall, name, "watch star", "LIVE"), .mark = "[="};
    }
    for (int i = 0; i < PRESSES; i++) {
        rest(hall);
        time_press(watched, 2, i % 2 ? LEFT : RIGHT);
        rest(hall);
        time_press(&unwatched, 1, i % 2 ? LEFT : RIGHT);
    }
    expect_text(watched[0].terminal, "200 watching");
    table_row("key to screen, unwatched", samples_median(&unwatched.ms), NO_TARGET);
    table_row("key to screen, with 200 watching", samples_median(&watched[0].ms),
              1.25 * samples_median(&unwatched.ms));
    print_lag("a spectator's screen", &watched[1]);
    table_row("`who`, with 202 seated",
              command_ms("--arcade", hall->folder.text, "SSH_ORIGINAL_COMMAND=who"), WHO_TARGET_MS);
    empty(hall);
}

static void bench_racing(Hall *hall)
{
    static Screen screens[2];
    Terminal *first = visit(hall, "star", "race", "> Start");
    Terminal *second = visit(hall, "other", "race star", "when you are ready");

    /* These two keep the bot out. Their ghosts rest under the second player's ship. */
    visit(hall, "fan0", "race star", "when you are ready");
    visit(hall, "fan1", "race star", "when you are ready");
    /* The game after the one that is offered is the shooter, whose ghost has room to move. */
    terminal_send(first, "j ");
    pump(hall, REST_MS);
    expect_text(second, "Shooter");
    terminal_send(first, "k");
    for (int i = 0; i < hall->count; i++)
        terminal_send(hall->all[i], " ");
    pump(hall, 5 * REST_MS);
    for (int i = 0; i < 3; i++) {
        press_arrow(first, RIGHT);
        rest(hall);
    }
    screens[0] = (Screen){.terminal = first, .mark = "=H="};
    screens[1] = (Screen){.terminal = second, .mark = GHOST};
    for (int i = 0; i < PRESSES; i++) {
        rest(hall);
        time_press(screens, 2, i % 2 ? LEFT : RIGHT);
    }
    print_lag("its ghost on a rival's screen", &screens[1]);
    empty(hall);
}

void bench_company(const Bench *bench)
{
    Hall hall = {.folder = path_join(&bench->scratch, "company"), .random = random_seeded(1, 0)};
    Error error;

    expect_no_error(
        file_replace(path_join(&hall.folder, "limits.txt").text, span_of("seats = 300\n"), &error),
        &error);
    table_begin("Spectators and rivals", "measure | ms | target");
    bench_watching(&hall);
    bench_racing(&hall);
}
