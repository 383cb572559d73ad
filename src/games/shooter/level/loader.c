#include "games/shooter/level/loader.h"

static const char *const NOUNS[] = {"enemy", "pattern", "path", "formation"};

/* A section counts once it is closed, so it cannot name itself. */
static Names names_of(const Stage *stage, Named named)
{
    switch (named) {
    case NAMED_ENEMY:
        return INLINE_NAMES_OF(stage->kinds, stage->kind_count);
    case NAMED_PATTERN:
        return INLINE_NAMES_OF(stage->patterns, stage->pattern_count);
    case NAMED_PATH:
        return INLINE_NAMES_OF(stage->paths, stage->path_count);
    case NAMED_FORMATION:
        break;
    }
    return INLINE_NAMES_OF(stage->formations, stage->formation_count);
}

bool shooter_has_room(Loader *loader, Span where, int count, int limit, const char *what)
{
    return count < limit ||
           reader_fail(&loader->reader, where, "too many %s: the limit is %d", what, limit);
}

bool shooter_define(Loader *loader, Named named, char name[NAME_SIZE])
{
    Span rest = loader->name;
    const Span word = span_next_word(&rest);

    span_to_ascii(word, name, NAME_SIZE);
    if (word.length == 0 || word.length != loader->name.length || !span_is(word, name))
        return reader_fail(&loader->reader, loader->heading,
                           "this %s needs a name: one word of up to %d ASCII characters",
                           NOUNS[named], NAME_SIZE - 1);
    if (names_find(names_of(loader->stage, named), word) != NONE)
        return reader_fail(&loader->reader, word,
                           "the %s '%s' is defined already, above or in the library", NOUNS[named],
                           name);
    return true;
}

bool shooter_refer(Loader *loader, Span *words, Named named, int *index)
{
    const Span word = span_next_word(words);
    const Names names = names_of(loader->stage, named);

    if (named == NAMED_ENEMY && word.length > 0 && names_find(names, word) == NONE &&
        loader->stage->kind_count < KINDS_MAX &&
        span_is(word, loader->stage->kinds[loader->stage->kind_count].name))
        return reader_fail(&loader->reader, word, "an enemy cannot be a part of itself");
    return reader_name(&loader->reader, word, NOUNS[named], names, index);
}

bool shooter_can_fly(Loader *loader, Span where, int kind, int path)
{
    const Kind *enemy = &loader->stage->kinds[kind];
    return path != NONE || enemy->path != NONE ||
           reader_fail(&loader->reader, where, "the enemy '%s' has no path", enemy->name);
}

bool shooter_no_more_words(Loader *loader, Span words)
{
    const Span word = span_next_word(&words);
    return word.length == 0 ||
           reader_fail(&loader->reader, word, "'%.*s' is one word too many", SPAN_ARGS(word));
}

bool shooter_begin_sprite(Loader *loader, const Line *line, int row_limit, int *index)
{
    Stage *stage = loader->stage;
    if (!shooter_has_room(loader, line->key, stage->sprite_count, SPRITES_MAX, "pictures"))
        return false;

    *index = stage->sprite_count++;
    loader->sprite = &stage->sprites[*index];
    loader->sprite->first_row = stage->art_rows;
    loader->row_limit = row_limit;
    return true;
}

/* A dot is an empty cell, and only bullets are drawn as '*', so '*' is how to write a dot. */
static char glyph_of(char written)
{
    return (char)(written == '.' ? '\0' : written == '*' ? '.' : written);
}

bool shooter_add_sprite_row(Loader *loader, Span row)
{
    Stage *stage = loader->stage;
    Sprite *sprite = loader->sprite;

    if (!shooter_has_room(loader, row, sprite->height, loader->row_limit,
                          "rows in this picture (is its 'end' missing?)") ||
        !shooter_has_room(loader, row, stage->art_rows, ART_ROWS_MAX, "rows in all pictures"))
        return false;
    if (row.length > FIELD_COLUMNS)
        return reader_fail(&loader->reader, (Span){row.start + FIELD_COLUMNS, 1},
                           "a picture is at most %d columns wide", FIELD_COLUMNS);

    for (size_t i = 0; i < row.length; i++)
        stage->art[stage->art_rows][i] = glyph_of(row.start[i]);
    stage->art_rows++;
    sprite->height++;
    sprite->width = max_int(sprite->width, (int)row.length);
    return true;
}
