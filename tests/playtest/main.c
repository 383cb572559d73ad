/* Prints how a model player fares in each level, on plain keys and with key-up. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/games.h"
#include "cli/print.h"
#include "engine/themes.h"
#include "playtest/gauntlet.h"
#include "store/sets.h"
#include "store/settings.h"

static const char USAGE[] =
    "usage: playtest [GAME...] [--set NAME] [--levels FIRST[-LAST]] [--tries N] [--seed N]\n"
    "                [--difficulty easy|normal|hard] [--keys hold|steer|step]\n"
    "                [--player ordinary|careful] [--only plain|key-up] [--show plain|key-up]\n"
    "A try starts one level as a new player. Deaths are for each try, and the time is the mean of\n"
    "the cleared tries. `clean` is the share of tries cleared without a death, and `stuck` counts\n"
    "those that the player gave up. Tries go through four keyboards in turn, so ask for a "
    "multiple\n"
    "of four. --show draws the moment before each death.\n"
    "With --set gauntlet a try is a whole run on plain keys, with upgrades taken at random, and\n"
    "--twist 1 to 7 adds a weekday's twist. `in best` is an upgrade's share of the best fifth of "
    "the\n"
    "runs. `levels` and `score` compare the runs that took it with all that got as far.";

enum { DEFAULT_TRIES = 8, NUMBER_MAX = 1000000, GAMES_MAX = 8 };
enum { PLAIN, KEY_UP, MODE_COUNT };

static const char *const MODE_NAMES[] = {"plain", "key-up", NULL};

typedef struct {
    const Game *games[GAMES_MAX + 1];
    const char *set;
    int first, last, tries, seed, difficulty, scheme, player, twist;
    int only;  /* the one mode that is played, or MODE_COUNT */
    int shown; /* the mode whose deaths are drawn, or MODE_COUNT */
} Request;

typedef struct {
    int tries, cleared, clean, stuck, deaths;
    int64_t cleared_ticks;
} Tally;

static bool read_number(Span text, int *number)
{
    uint64_t value;

    if (!span_to_unsigned(text, 10, &value) || value < 1 || value > NUMBER_MAX)
        return false;
    *number = (int)value;
    return true;
}

static bool read_levels(const char *text, Request *request)
{
    const char *dash = strchr(text, '-');
    return read_number((Span){text, strcspn(text, "-")}, &request->first) &&
           read_number(span_of(dash ? dash + 1 : text), &request->last);
}

static bool read_choice(const char *text, const char *const names[], int *choice)
{
    *choice = names_find(names_of_list(names), span_of(text));
    return *choice >= 0;
}

static bool read_option(const char *name, const char *value, Request *request)
{
    if (strcmp(name, "--levels") == 0)
        return read_levels(value, request);
    if (strcmp(name, "--tries") == 0)
        return read_number(span_of(value), &request->tries);
    if (strcmp(name, "--twist") == 0)
        return read_number(span_of(value), &request->twist) && request->twist <= TWIST_COUNT;
    if (strcmp(name, "--seed") == 0)
        return read_number(span_of(value), &request->seed);
    if (strcmp(name, "--show") == 0)
        return read_choice(value, MODE_NAMES, &request->shown);
    if (strcmp(name, "--only") == 0)
        return read_choice(value, MODE_NAMES, &request->only);
    if (strcmp(name, "--player") == 0)
        return read_choice(value, PLAYER_NAMES, &request->player);
    if (strcmp(name, "--keys") == 0)
        return read_choice(value, SCHEME_NAMES, &request->scheme);
    if (strcmp(name, "--difficulty") == 0)
        return read_choice(value, DIFFICULTY_NAMES, &request->difficulty);
    if (strcmp(name, "--set") != 0)
        return false;
    request->set = value;
    return true;
}

static bool read_request(char *words[], Request *request)
{
    for (int games = 0; *words; words++) {
        const Game *game = game_find(GAMES, span_of(*words));
        if (game && games < GAMES_MAX)
            request->games[games++] = game;
        else if (words[1] && read_option(words[0], words[1], request))
            words++;
        else
            return false;
    }
    return true;
}

static void count(Tally *tally, Attempt attempt)
{
    tally->tries++;
    tally->cleared += attempt.cleared;
    tally->clean += attempt.cleared && attempt.deaths == 0;
    tally->stuck += attempt.gave_up;
    tally->deaths += attempt.deaths;
    tally->cleared_ticks += attempt.cleared ? attempt.ticks : 0;
}

static void print_row(const char *label, const Tally tallies[MODE_COUNT])
{
    printf("%-26.26s", label);
    for (const Tally *tally = tallies; tally < tallies + MODE_COUNT; tally++)
        if (tally->tries > 0)
            printf(" | %5.0f%% %4.0f%% %6.2f %4.0f s %5d", 100.0 * tally->cleared / tally->tries,
                   100.0 * tally->clean / tally->tries, (double)tally->deaths / tally->tries,
                   (double)tally->cleared_ticks / max_int(tally->cleared, 1) / TICKS_PER_SECOND,
                   tally->stuck);
    printf("\n");
    fflush(stdout);
}

static void show(const Play *play)
{
    Cell cells[FIELD_ROWS * FIELD_COLUMNS];
    Canvas canvas =
        canvas_new(cells, FIELD_COLUMNS, FIELD_ROWS, theme_for(LOOK_MONO, play->game, play->level));
    canvas.sparse = true;

    canvas_clear(&canvas);
    play->game->draw(play->state, play->level, &canvas);
    printf("-- %s, tick %d\n", play->level->title, play->ticks);
    for (int i = 0; i < FIELD_ROWS * FIELD_COLUMNS; i++)
        printf("%c%s", cells[i].glyph, (i + 1) % FIELD_COLUMNS == 0 ? "\n" : "");
}

static bool plays_mode(const Request *request, int mode)
{
    return request->only == MODE_COUNT || request->only == mode;
}

static Setup setup_of(const Request *request, int mode)
{
    return (Setup){.key_up = mode == KEY_UP,
                   .scheme = (Scheme)request->scheme,
                   .witness = mode == request->shown ? show : NULL,
                   .player = (PlayerKind)request->player};
}

static void test_level(const Request *request, const Game *game, const Level *level, int number,
                       Tally totals[MODE_COUNT])
{
    Start start = {.number = number, .difficulty = (Difficulty)request->difficulty};
    Tally tallies[MODE_COUNT] = {{0}};
    char label[64];

    for (int i = 0; i < request->tries; i++) {
        start.seed = (uint32_t)(request->seed + i);
        for (int mode = 0; mode < MODE_COUNT; mode++) {
            if (!plays_mode(request, mode))
                continue;
            const Attempt attempt = player_attempt(game, level, &start, setup_of(request, mode));
            count(&tallies[mode], attempt);
            count(&totals[mode], attempt);
        }
    }
    snprintf(label, sizeof label, "%2d %.40s", number, level->title);
    print_row(label, tallies);
}

static void print_heading(const Request *request, const LevelSet *set)
{
    static const char *const TITLES[MODE_COUNT] = {"on plain keys", "with key-up"};

    printf("\n%-10s %-6s %-8s", set->game->name, DIFFICULTY_NAMES[request->difficulty],
           PLAYER_NAMES[request->player]);
    for (int mode = 0; mode < MODE_COUNT; mode++)
        if (plays_mode(request, mode))
            printf(" | %-32s", TITLES[mode]);
    printf("\n%-26s", set->name);
    for (int mode = 0; mode < MODE_COUNT; mode++)
        if (plays_mode(request, mode))
            printf(" |  clear clean deaths   time stuck");
    printf("\n");
}

static bool test_set(const Request *request, const LevelSet *set, Error *error)
{
    Tally totals[MODE_COUNT] = {{0}};

    if (set->generator) {
        const Start first = {.seed = (uint32_t)request->seed,
                             .number = 1,
                             .difficulty = (Difficulty)request->difficulty};
        gauntlet_playtest(set, first, request->twist, request->tries,
                          setup_of(request, request->only == KEY_UP ? KEY_UP : PLAIN));
        return true;
    }
    print_heading(request, set);
    for (int number = request->first; number <= min_int(request->last, set->count); number++) {
        Level *level = set_load(set, number, error);
        if (!level)
            return false;
        test_level(request, set->game, level, number, totals);
        free(level);
    }
    if (totals[PLAIN].tries + totals[KEY_UP].tries > 0)
        print_row("   all", totals);
    if (totals[PLAIN].tries > 0 && totals[KEY_UP].deaths > 0)
        printf("Deaths on plain keys for each one with key-up: %.2f (%d to %d)\n",
               (double)totals[PLAIN].deaths / totals[KEY_UP].deaths, totals[PLAIN].deaths,
               totals[KEY_UP].deaths);
    return true;
}

int main(int argc, char *argv[])
{
    Request request = {.set = SET_DEFAULT,
                       .first = 1,
                       .last = NUMBER_MAX,
                       .tries = DEFAULT_TRIES,
                       .seed = 1,
                       .only = MODE_COUNT,
                       .shown = MODE_COUNT,
                       .difficulty = DIFFICULTY_NORMAL};
    LevelSet set;
    Error error;

    if (argc < 1 || !read_request(argv + 1, &request)) {
        puts(USAGE);
        return argc == 2 && strcmp(argv[1], "--help") == 0 ? EXIT_SUCCESS : EXIT_USAGE;
    }
    for (GameList game = request.games[0] ? request.games : GAMES; *game; game++) {
        if (!set_open_built_in(&set, *game, request.set))
            return cli_error(EXIT_USAGE, "%s has no set '%s'", (*game)->name, request.set);
        const bool loaded = test_set(&request, &set, &error);
        set_close(&set);
        if (!loaded)
            return cli_file_error(&error);
    }
    return EXIT_SUCCESS;
}
