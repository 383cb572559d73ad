#include "store/known_sets.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "os/clock.h"
#include "store/catalog.h"
#include "store/club_sets.h"
#include "store/index_cache.h"
#include "store/line_file.h"

enum { SAMPLE_LEVELS = 16 };

static const char HEADING[] =
    "# Where a level set was last seen, and the contents of its first levels.\n";

typedef struct {
    Path path; /* empty if the key is not known */
    uint64_t levels;
    uint64_t samples[SAMPLE_LEVELS];
    int sample_count;
} KnownSet;

static Path file_of(const Home *home, const char *key)
{
    return path_join(&home->state, "sets/%s.txt", key);
}

static Path read_path(Span escaped)
{
    Buffer text = {0};
    const bool whole = buffer_add_unescaped(&text, escaped);

    buffer_add(&text, (Span){"", 1});
    const Path path = path_of(whole && !text.failed ? text.bytes : "");
    buffer_free(&text);
    return path;
}

static KnownSet load(const Home *home, const char *key)
{
    const Path file = file_of(home, key);
    KnownSet known = {0};
    LineFile lines;

    line_file_open(&lines, &file, &(Error){0});
    while (line_file_next(&lines)) {
        if (span_is(lines.line.key, "path"))
            known.path = read_path(lines.line.value);
        else if (span_is(lines.line.key, "set_hash"))
            line_file_hash(&lines, &known.levels);
        else if (span_is(lines.line.key, "level") && known.sample_count < SAMPLE_LEVELS)
            known.sample_count += line_file_hash(&lines, &known.samples[known.sample_count]);
    }
    line_file_close(&lines);
    return known;
}

static void store(const Home *home, const char *key, const char *path, const SetIndex *index)
{
    const Path file = file_of(home, key);
    Buffer text = {0};

    buffer_printf(&text, "path = ");
    buffer_add_escaped(&text, span_of(path));
    buffer_printf(&text, "\nset_hash = %016" PRIx64 "\n", index->edition.levels);
    for (int i = 0; i < min_int(index->count, SAMPLE_LEVELS); i++)
        buffer_printf(&text, "level = %016" PRIx64 "\n", index->keys[i].content);
    /* A failure here costs only the recognition after a move. */
    line_file_replace(&file, HEADING, &text, &(Error){0});
}

/* How well a known set fits the one at `path`: 0 for not at all, and over 100 for the same path. */
static int match_percent(const KnownSet *known, const char *path, const SetIndex *index)
{
    int shared = 0;

    if (strcmp(known->path.text, path) == 0)
        return 101;
    if (known->sample_count == 0 || path_exists(known->path.text))
        return 0;
    for (int i = 0; i < known->sample_count; i++)
        shared += set_index_find(index, (LevelKey){.content = known->samples[i]}) > 0;
    return 2 * shared >= known->sample_count ? 100 * shared / known->sample_count : 0;
}

static bool take_known_key(const Home *home, LevelSet *set, const char *path, const SetIndex *index)
{
    const Path folder = path_join(&home->state, "sets");
    Listing files = folder_list(folder.text);
    int best = 0;

    for (int i = 0; i < files.count; i++) {
        const char *name = listing_name(&files, i);
        char key[sizeof set->key];
        if (!set_is_level_file(name) || !span_is((Span){name, strcspn(name, ".")}, set->game->name))
            continue;
        snprintf(key, sizeof key, "%.*s", (int)set_file_stem(name).length, name);

        const KnownSet known = load(home, key);
        const int percent = match_percent(&known, path, index);
        if (percent > best)
            memcpy(set->key, key, sizeof key);
        best = max_int(best, percent);
    }
    listing_free(&files);
    return best > 0;
}

void known_sets_identify(const Home *home, LevelSet *set)
{
    char *path = set_path(set) ? realpath(set_path(set), NULL) : NULL;
    SetIndex index = {0};

    if (path && set_index_build(&index, set, &(Error){0})) {
        /* This path's own key may have gone along with a set that has moved away. */
        if (!take_known_key(home, set, path, &index) && path_exists(file_of(home, set->key).text))
            snprintf(set->key, sizeof set->key, "%s.%016" PRIx64, set->game->name,
                     clock_unique_number());

        const KnownSet known = load(home, set->key);
        if (strcmp(known.path.text, path) != 0 || known.levels != index.edition.levels)
            store(home, set->key, path, &index);
    }
    set_index_free(&index);
    free(path);
}

static bool open_built_in(LevelSet *set, const Game *game, const char *key)
{
    const char *dot = strchr(key, '.');

    *set = (LevelSet){0};
    return dot && set_open_built_in(set, game, dot + 1);
}

static bool open_if_it_has_key(LevelSet *set, const Home *home, const Game *game, const char *key,
                               const Path *path)
{
    const Game *const games[] = {game, NULL};
    Error error;

    set_close(set);
    if (!set_open_path(set, games, path->text, &error))
        return false;
    known_sets_identify(home, set);
    return strcmp(set->key, key) == 0 && set_check(set, &error);
}

bool known_sets_open(LevelSet *set, const Home *home, const Game *game, const char *key)
{
    if (open_built_in(set, game, key))
        return true;
    if (home_is_in_arcade(home))
        return club_set_open_by_key(set, game, &home->arcade, key);

    const KnownSet known = load(home, key);
    if (open_if_it_has_key(set, home, game, key, &known.path))
        return true;

    Catalog catalog;
    bool found = false;
    catalog_fill(&catalog, game, (const Game *const[]){game, NULL}, home);
    for (int i = 0; i < catalog.count && !found; i++) {
        const CatalogEntry *entry = &catalog.entries[i];
        if (entry->origin == ORIGIN_OWN || entry->origin == ORIGIN_SYSTEM)
            found = open_if_it_has_key(set, home, game, key, &entry->path);
    }
    catalog_free(&catalog);
    return found;
}

Edition known_sets_edition(const Home *home, const ScoreTableId *id)
{
    /* The hash of a player's own whole set is remembered, so only other tables need its files. */
    const bool is_remembered = id->kind != RUN_TRIAL && !home_is_in_arcade(home);
    Edition edition = {.rules_version = id->game->rules_version};
    SetIndex index = {0};
    LevelSet set = {0};
    const bool opened = is_remembered ? open_built_in(&set, id->game, id->set_key)
                                      : known_sets_open(&set, home, id->game, id->set_key);

    if (opened && set_index_load(&index, &set, home, &(Error){0}))
        edition = scores_edition_of(id, &index);
    else if (is_remembered)
        edition.levels = load(home, id->set_key).levels;
    set_index_free(&index);
    set_close(&set);
    return edition;
}
