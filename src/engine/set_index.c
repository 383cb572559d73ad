/* These hashes are stored in players' files, so they must never change. */
#include "engine/set_index.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

static const char *const COSMETIC_KEYS[] = {"author",  "hint",   "theme", "style",
                                            "chapter", "ending", "medals"};

static uint64_t hash_word(uint64_t hash, Span word, bool fold_case)
{
    for (size_t i = 0; i < word.length; i++) {
        const unsigned char byte = (unsigned char)word.start[i];
        hash = hash_bits(hash, fold_case && byte >= 'A' && byte <= 'Z' ? byte + 'a' - 'A' : byte);
    }
    return hash_bits(hash, ' ');
}

static uint64_t hash_line(uint64_t hash, const Line *line)
{
    Span words = line->value;

    hash = hash_int(hash, line->kind);
    if (line->kind == LINE_ROW)
        return hash_word(line->indent > 0 ? hash_int(hash, line->indent) : hash, words, false);
    hash = hash_word(hash, line->key, true);
    while (words.length > 0)
        hash = hash_word(hash, span_next_word(&words), false);
    return hash;
}

/* Its name is 0 if it has no title. */
static LevelKey key_of_own_format(Span text)
{
    const Source source = {"", text, text, NULL};
    Error error;
    Reader reader = reader_open(&source, &error);
    LevelKey key = {0};
    bool in_section = false;

    for (Line line; reader_next(&reader, &line);) {
        in_section |= line.kind == LINE_SECTION;
        if (!in_section && span_is(line.key, "title"))
            key.name = hash_word(0, line.value, true);
        else if (in_section || names_find(NAMES_OF(COSMETIC_KEYS), line.key) < 0)
            key.content = hash_line(key.content, &line);
    }
    return key;
}

static LevelKey key_of(const Game *game, Span text)
{
    LevelKey key = {0};

    if (!game_is_foreign_text(game, text))
        return key_of_own_format(text);
    for (Span line; span_next_line(&text, &line);)
        if (line.length > 0)
            key.content = hash_word(key.content, line, false);
    return key;
}

uint64_t level_content_hash(const Game *game, Span text)
{
    return key_of(game, text).content;
}

/* A file with many levels numbers them. */
static uint64_t name_by_file(const LevelSet *set, int at)
{
    const char *path = set->levels[at].name;
    const char *slash = strrchr(path, '/');
    int first = at;

    while (first > 0 && set->levels[first - 1].name == path)
        first--;
    return hash_int(hash_word(0, span_of(slash ? slash + 1 : path), true), at - first);
}

static bool is_name_used(const SetIndex *index, int before, uint64_t name)
{
    for (int i = 0; i < before; i++)
        if (index->keys[i].name == name)
            return true;
    return false;
}

bool set_index_build(SetIndex *index, const LevelSet *set, Error *error)
{
    *index = (SetIndex){.keys = calloc((size_t)set->count, sizeof(LevelKey)),
                        .edition.rules_version = set->game->rules_version};
    if (!index->keys)
        return error_in(error, set->name, "out of memory");

    if (set->generator) {
        index->count = set->count;
        index->edition.levels = pieces_hash(set->game->name);
        return true;
    }
    for (int i = 0; i < set->count; i++) {
        LevelKey key = key_of(set->game, set->levels[i].text);
        if (key.name == 0 || is_name_used(index, i, key.name))
            key.name = name_by_file(set, i);
        index->keys[index->count++] = key;
        index->edition.levels = hash_bits(index->edition.levels, key.content);
    }
    return true;
}

void set_index_free(SetIndex *index)
{
    free(index->keys);
    *index = (SetIndex){0};
}

LevelKey set_index_key(const SetIndex *index, int number)
{
    return index->keys[clamp_int(number, 1, index->count) - 1];
}

LevelKey set_level_key(const LevelSet *set, const SetIndex *index, int number)
{
    return set->generator ? key_of(set->game, set_source(set, number)->text)
                          : set_index_key(index, number);
}

int set_index_find(const SetIndex *index, LevelKey key)
{
    int best = 0;
    int best_match = 0;

    for (int i = 0; i < index->count; i++) {
        const int match =
            2 * (index->keys[i].content == key.content) + (index->keys[i].name == key.name);
        if (match > best_match) {
            best = i + 1;
            best_match = match;
        }
    }
    return best;
}

int set_index_follow(const SetIndex *index, LevelKey key, int old_number, int old_count)
{
    const int found = set_index_find(index, key);
    const int wave = found == index->count ? max_int(0, old_number - old_count) : 0;

    return found == 0 ? min_int(old_number, index->count) : min_int(found + wave, LEVEL_NUMBER_MAX);
}
