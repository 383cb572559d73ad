#include "store/found_upgrades.h"

#include "store/line_file.h"

static const char HEADING[] = "# The gauntlet's upgrades that have been taken.\n";

/* Leaves the file open. */
static bool load(LineFile *lines, const Home *home, const Game *game, Build *found, Error *error)
{
    const Path path = path_join(&home->state, "upgrades/%s.txt", game->name);
    const bool opened = line_file_open(lines, &path, error);

    while (line_file_next(lines)) {
        const int upgrade = gauntlet_find_upgrade(game->gauntlet, lines->line.value);
        if (span_is(lines->line.key, "found") && upgrade >= 0)
            found->counts[upgrade] = 1;
    }
    return opened;
}

Build found_upgrades_load(const Home *home, const Game *game)
{
    Build found = {{0}};
    LineFile lines;

    load(&lines, home, game, &found, &(Error){0});
    line_file_close(&lines);
    return found;
}

bool found_upgrades_note(const Home *home, const Game *game, const Build *build, Error *error)
{
    Build found = {{0}};
    Buffer added = {0};
    LineFile lines;
    const bool opened = load(&lines, home, game, &found, error);

    for (int i = 0; i < UPGRADE_MAX; i++)
        if (build->counts[i] > 0 && found.counts[i] == 0)
            buffer_printf(&added, "found = %s\n", game->gauntlet->upgrades[i].name);

    const bool noted = opened && (added.length == 0 ||
                                  line_file_append(&lines, HEADING, buffer_text(&added), error));
    buffer_free(&added);
    line_file_close(&lines);
    return noted;
}
