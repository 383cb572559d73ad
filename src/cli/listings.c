/* --list and --new. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/print.h"
#include "engine/embedded.h"
#include "store/catalog.h"

static void list_built_in(const Game *game, const char *name)
{
    const Padded padded = text_padded(name, clamp_int(text_columns(name), 12, 80));
    LevelSet set;
    Error error;
    Level *level = set_open_built_in(&set, game, name) ? set_load(&set, 1, &error) : NULL;

    if (level && (level->endless || level->survival))
        cli_print("  %s %s", padded.text, level->survival ? "survival" : "endless");
    else if (level)
        cli_print("  %s %d %s%s", padded.text, set.count, game->level_noun,
                  set.count == 1 ? "" : "s");
    free(level);
    set_close(&set);
}

int command_list(const Options *options, const Home *home)
{
    static Catalog catalog;

    for (GameList game = options->games; *game; game++) {
        if (options->game && options->game != *game)
            continue;
        cli_print("%s: %s", (*game)->name, (*game)->blurb);
        catalog_fill(&catalog, *game, options->games, home);
        for (int i = 0; i < catalog.count; i++) {
            if (catalog.entries[i].origin == ORIGIN_BUILT_IN)
                list_built_in(*game, catalog.entries[i].name);
            else if (catalog.entries[i].origin == ORIGIN_GENERATED)
                cli_print("  %-12s a new run every time", catalog.entries[i].name);
            else
                cli_print("  %s", catalog_path(&catalog.entries[i], *game, home).text);
        }
    }
    return EXIT_SUCCESS;
}

int command_new(const Options *options)
{
    const Span text = embedded_file("%s/starter.txt", options->game->name).text;
    fwrite(text.start, 1, text.length, stdout);
    return EXIT_SUCCESS;
}
