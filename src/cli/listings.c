/* --list and --pack. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/print.h"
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

static void list_installed(const CatalogEntry *entry)
{
    const SetInfo *info = &entry->info;

    cli_print("  %s", entry->path.text);
    if (info->title[0] || info->author[0])
        cli_print("      %s%s%s", catalog_title(entry).text, info->author[0] ? ", by " : "",
                  info->author);
    if (info->blurb[0])
        cli_print("      %s", info->blurb);
}

int command_list(const Options *options, const Home *home)
{
    for (GameList game = options->games; *game; game++) {
        Catalog catalog;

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
                list_installed(&catalog.entries[i]);
        }
        catalog_free(&catalog);
    }
    return EXIT_SUCCESS;
}

/* A folder that does not describe itself lends its name, and its first level the author. */
static SetInfo info_to_pack(const LevelSet *set)
{
    SetInfo info = *set_info(set);
    Level *first = set_load(set, 1, &(Error){0});

    memcpy(info.title, set->name, sizeof info.title);
    if (!info.author[0] && first)
        span_to_text(span_of(first->author), info.author, sizeof info.author);
    free(first);
    return info;
}

static bool holds_output(const char *folder)
{
    const Path path = path_of(folder);
    Listing listing = folder_list(folder);
    struct stat output;
    struct stat file;
    bool holds = false;

    for (int i = 0; i < listing.count && !holds && fstat(STDOUT_FILENO, &output) == 0; i++)
        holds = stat(path_join(&path, "%s", listing_name(&listing, i)).text, &file) == 0 &&
                file.st_dev == output.st_dev && file.st_ino == output.st_ino;
    listing_free(&listing);
    return holds;
}

static int pack(const LevelSet *set)
{
    const SetInfo info = info_to_pack(set);
    Buffer text = {0};
    Error error;
    const bool is_written = set_file_write(set, &info, &text, &error);

    if (is_written)
        fwrite(text.bytes, 1, text.length, stdout);
    buffer_free(&text);
    if (is_written && !set_info(set)->title[0])
        cli_error(EXIT_SUCCESS,
                  "the set's title is \"%s\". Change it at the top of the output, or give the "
                  "folder a set.txt with the lines \"[set]\" and \"title = ...\"",
                  info.title);
    return is_written ? EXIT_SUCCESS : cli_file_error(&error);
}

int command_pack(const Options *options, const Home *home)
{
    LevelSet set = {0};
    int status = options_open_set(options, home, &set);

    if (status == EXIT_SUCCESS && set_path(&set) && holds_output(set_path(&set))) {
        status = cli_error(EXIT_FAILURE, "the output is in the set's own folder, where it would "
                                         "double every level. Delete it, and write it elsewhere");
    } else if (status == EXIT_SUCCESS) {
        print_set_warnings(options, home);
        status = pack(&set);
    }
    set_close(&set);
    return status;
}
