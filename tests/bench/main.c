/* Usage: bench [SECTION]... [GAME]...   All of either kind if none is named. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/sections.h"
#include "bench/table.h"
#include "world/basics.h"

static const struct {
    const char *name;
    Section *run;
} SECTIONS[] = {
    {"keys", bench_keys},
    {"cost", bench_cost},
};

static const char *const GAME_NAMES[] = {"shooter", "breakout", "platformer"};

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
    const char *games[COUNT_OF(GAME_NAMES) + 1] = {NULL};
    int sections_named = 0, games_named = 0;

    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++)
        sections_named += count_of_word(argv + 1, SECTIONS[i].name);
    for (size_t i = 0; i < COUNT_OF(GAME_NAMES); i++)
        if (count_of_word(argv + 1, GAME_NAMES[i]))
            games[games_named++] = GAME_NAMES[i];
    if (sections_named + games_named != argc - 1)
        return usage();
    if (games_named == 0)
        memcpy(games, GAME_NAMES, sizeof GAME_NAMES);

    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++)
        if (sections_named == 0 || count_of_word(argv + 1, SECTIONS[i].name))
            SECTIONS[i].run(games);
    printf("\nFigures that miss their targets, in bold: %d.\n", table_misses());
    return EXIT_SUCCESS;
}
