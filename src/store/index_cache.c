/* The file is scratch, in this machine's byte order: the keys, and then a Seal. */
#include "store/index_cache.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/hash.h"

typedef struct {
    uint64_t levels; /* of the edition */
    uint64_t check;  /* of the set's texts, and of all else in the file */
} Seal;

/* Eight bytes at a step, unlike the hashes that players' files hold. */
static uint64_t hash_quickly(uint64_t hash, Span bytes)
{
    uint64_t word;

    hash = hash_bits(hash, bytes.length);
    for (; bytes.length >= sizeof word; bytes.start += sizeof word, bytes.length -= sizeof word) {
        memcpy(&word, bytes.start, sizeof word);
        hash = hash_bits(hash, word);
    }
    return hash_text(hash, bytes.start, bytes.length);
}

static Span keys_of(const SetIndex *index)
{
    return (Span){(const char *)index->keys, (size_t)index->count * sizeof *index->keys};
}

static uint64_t check_of(const SetIndex *index, const LevelSet *set)
{
    uint64_t hash = hash_quickly(index->edition.levels, span_of(CELLCADE_VERSION));

    for (const Source *level = set->levels; level < set->levels + set->count; level++)
        hash = hash_quickly(hash_quickly(hash, span_of(level->name)), level->text);
    return hash_quickly(hash, keys_of(index));
}

static bool read_index(SetIndex *index, const LevelSet *set, const Path *path)
{
    Bytes content;
    Seal seal;
    const bool is_read = file_read(path->text, &content, &(Error){0});

    *index = (SetIndex){(LevelKey *)content.bytes, set->count, {set->game->rules_version, 0}};
    if (!is_read || content.length != keys_of(index).length + sizeof seal)
        return false;
    memcpy(&seal, content.bytes + keys_of(index).length, sizeof seal);
    index->edition.levels = seal.levels;
    return seal.check == check_of(index, set);
}

static void write_index(const SetIndex *index, const LevelSet *set, const Path *path)
{
    const Seal seal = {index->edition.levels, check_of(index, set)};
    Buffer content = {0};

    buffer_add(&content, keys_of(index));
    buffer_add(&content, (Span){(const char *)&seal, sizeof seal});
    file_replace(path->text, buffer_text(&content), &(Error){0});
    buffer_free(&content);
}

bool set_index_load(SetIndex *index, const LevelSet *set, const Home *home, Error *error)
{
    if (!home_is_in_arcade(home) || set->generator)
        return set_index_build(index, set, error);

    const Path path = path_join(&home->arcade, ".indexes/%s", set->key);
    if (read_index(index, set, &path))
        return true;
    set_index_free(index);
    if (!set_index_build(index, set, error))
        return false;
    write_index(index, set, &path);
    return true;
}
