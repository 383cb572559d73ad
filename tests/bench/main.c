/* Usage: bench [SECTION]... [GAME]...   The default is every section and every game. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/games.h"
#include "bench/sections.h"
#include "bench/table.h"
#include "os/thread.h"
#include "store/sets.h"
#include "support/terminal.h"

static const struct {
    const char *name;
    Section *run;
} SECTIONS[] = {
    {"keys", bench_keys},         {"cost", bench_cost},         {"levels", bench_levels},
    {"menu", bench_menu},         {"trials", bench_trials},     {"gauntlet", bench_gauntlet},
    {"rules", bench_rules},       {"commands", bench_commands}, {"arcade", bench_arcade},
    {"overload", bench_overload}, {"sshd", bench_sshd},         {"replays", bench_replays},
    {"company", bench_company},   {"boards", bench_boards},     {"ssh", bench_ssh},
    {"release", bench_release},
};

enum { GAMES_MAX = 8 };

static int count_of_word(char **words, const char *word)
{
    int count = 0;
    for (; *words; words++)
        count += strcmp(*words, word) == 0;
    return count;
}

static int usage(void)
{
    fprintf(stderr, "bench: the sections are");
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++)
        fprintf(stderr, " %s", SECTIONS[i].name);
    fprintf(stderr, ", and a game's name leaves out the others\n");
    return 2;
}

int main(int argc, char **argv)
{
    const Game *games[GAMES_MAX + 1] = {NULL};
    int sections_named = 0, games_named = 0;

    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++)
        sections_named += count_of_word(argv + 1, SECTIONS[i].name);
    for (GameList game = GAMES; *game && games_named < GAMES_MAX; game++)
        if (count_of_word(argv + 1, (*game)->name))
            games[games_named++] = *game;
    if (sections_named + games_named != argc - 1)
        return usage();

    char *scratch = terminal_make_home();
    const Bench bench = {games_named ? games : GAMES, path_of(scratch)};
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++)
        if (sections_named == 0 || count_of_word(argv + 1, SECTIONS[i].name))
            SECTIONS[i].run(&bench);
    thread_finish_background();
    terminal_remove_home(scratch);
    printf("\nFigures that miss their targets, in bold: %d.\n", table_misses());
    return EXIT_SUCCESS;
}
