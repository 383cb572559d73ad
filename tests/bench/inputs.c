#include "bench/inputs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/platformer/level/tiles.h"
#include "games/platformer/platformer.h"
#include "store/settings.h"
#include "support/terminal.h"

enum { WALL_ROWS = 18 };

static const char *const STRETCH[] = {
    "......&..................", "..................&......", ".........................",
    "...o.o...........b.......", "..B?B?B.......======.....", ".........................",
    ".........................", ".........................", ".........................",
    ".........................", ".........................", ".........................",
    ".........................", ".........................", "......T....o.o.o...,.....",
    "#########################", "#########################",
};

static FILE *create(const Path *path)
{
    FILE *file = fopen(path->text, "w");
    terminal_insist(file, path->text);
    return file;
}

Path write_runway(const Path *folder, int columns)
{
    const Path path = path_join(folder, "runway-%d.txt", columns);
    const size_t tiles = (size_t)columns / TILE_COLUMNS, standing_row = COUNT_OF(STRETCH) - 3;
    FILE *file = create(&path);

    fputs("game = platformer\ntitle = Runway\nmap:\n", file);
    for (size_t row = 0; row < COUNT_OF(STRETCH); row++) {
        for (size_t tile = 0; tile <= tiles; tile++) {
            const bool is_marked = row == standing_row && (tile == 3 || tile == tiles);
            const char scenery = STRETCH[row][tile % strlen(STRETCH[row])];
            fputc(!is_marked ? scenery : tile == tiles ? 'E' : '@', file);
        }
        fputc('\n', file);
    }
    fclose(file);
    return path;
}

Path write_lbreakout_set(const Path *folder, int levels)
{
    const Path path = path_join(folder, "set-%d", levels);
    FILE *file = create(&path);

    for (int level = 1; level <= levels; level++) {
        fprintf(file, "Level:\nNobody\nWall %d\nBricks:\n", level);
        for (int row = 0; row < WALL_ROWS; row++)
            fputs("abc.defg*hijk#\n", file);
        fputs("Bonus:\n", file);
        for (int row = 0; row < WALL_ROWS; row++)
            fputs("0...+...b...m.\n", file);
    }
    fclose(file);
    return path;
}

Path write_basic_home(const Path *folder)
{
    const Path top = path_join(folder, "basic");
    const Home home = {.config = path_join(&top, "config/cellcade")};
    const Settings defaults = settings_default();
    Settings basic = defaults;
    Error error;

    basic.color = COLOR_BASIC;
    expect_no_error(settings_save(&defaults, &basic, &home, &error), &error);
    return top;
}

Path crowd_of(const Game *game, const Path *folder)
{
    const Path here = path_of("tests/bench");
    return game == &PLATFORMER ? write_runway(folder, 2000)
                               : path_join(&here, "%s-crowd.txt", game->name);
}

void expect_no_error(bool succeeded, const Error *error)
{
    char text[sizeof *error];
    if (succeeded)
        return;
    error_describe(error, text, sizeof text);
    fprintf(stderr, "bench: %s\n", text);
    exit(EXIT_FAILURE);
}

Home home_in(const Path *top)
{
    const Path state = path_join(top, "state/cellcade");
    return (Home){.state = state, .scores = path_join(&state, "scores")};
}

void press_keys(Keyboard *keyboard, Random *random)
{
    if (random_int(random, 0, 14) == 0)
        keyboard_stroke(keyboard, random_percent(random, 50) ? BUTTON_LEFT : BUTTON_RIGHT,
                        STROKE_TYPED);
    else if (random_int(random, 0, 119) == 0)
        keyboard_stroke(keyboard, BUTTON_ACTION, STROKE_TYPED);
}
