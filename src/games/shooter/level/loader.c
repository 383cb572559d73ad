#include "games/shooter/level/loader.h"

static const char *const NOUNS[] = {"enemy", "pattern", "path", "formation"};

/* A definition is counted only when its section closes, so it cannot refer to itself. */
static Names names_of(const ShooterStage *stage, StageDefKind def_kind)
{
    switch (def_kind) {
    case STAGE_DEF_ENEMY:
        return INLINE_NAMES_OF(stage->enemy_defs, stage->enemy_def_count);
    case STAGE_DEF_PATTERN:
        return INLINE_NAMES_OF(stage->patterns, stage->pattern_count);
    case STAGE_DEF_PATH:
        return INLINE_NAMES_OF(stage->paths, stage->path_count);
    default:
        return INLINE_NAMES_OF(stage->formations, stage->formation_count);
    }
}

void shooter_begin_scope(StageLoader *loader)
{
    for (StageDefKind def_kind = 0; def_kind < STAGE_DEF_KIND_COUNT; def_kind++)
        loader->first_own[def_kind] = (int)names_of(loader->stage, def_kind).count;
}

/* Looks only among the definitions of the file that is being read. */
static int find_own(const StageLoader *loader, StageDefKind def_kind, Span word)
{
    const int first = loader->first_own[def_kind];
    Names names = names_of(loader->stage, def_kind);

    names.rows = (const char *)names.rows + (size_t)first * names.stride;
    names.count -= (size_t)first;
    const int found = names_find(names, word);
    return found == NO_INDEX ? NO_INDEX : first + found;
}

bool shooter_require_room(StageLoader *loader, Span where, int count, int limit, const char *what)
{
    Reader *reader = &loader->reader;

    if (count < limit)
        return true;
    if (what == loader->full_table && reader->picture.length == 0)
        reader->error_count++;
    else
        reader_fail(reader, where, "too many %s: the limit is %d", what, limit);
    loader->full_table = what;
    return reader->picture.length > 0 && reader_skip_picture(reader);
}

bool shooter_section_is_damaged(const StageLoader *loader)
{
    return loader->reader.error_count > loader->errors_above;
}

static bool is_lost(const StageLoader *loader, Span word)
{
    char name[DEF_NAME_SIZE];

    span_to_ascii(word, name, sizeof name);
    for (int i = 0; i < loader->lost_count; i++)
        if (span_is(loader->lost_names[i], name))
            return true;
    return false;
}

bool shooter_define(StageLoader *loader, StageDefKind def_kind, char name[DEF_NAME_SIZE])
{
    Span rest = loader->name;
    const Span word = span_next_word(&rest);

    span_to_ascii(word, name, DEF_NAME_SIZE);
    if (word.length == 0 || word.length != loader->name.length || !span_is(word, name))
        return reader_fail(&loader->reader, loader->heading,
                           "this %s needs a name: one word of up to %d ASCII characters",
                           NOUNS[def_kind], DEF_NAME_SIZE - 1);
    if (find_own(loader, def_kind, word) != NO_INDEX)
        return reader_fail(&loader->reader, word, "the %s '%s' is defined already", NOUNS[def_kind],
                           name);
    return true;
}

bool shooter_read_reference(StageLoader *loader, Span *words, StageDefKind def_kind, int *index)
{
    const Span word = span_next_word(words);
    const Names names = names_of(loader->stage, def_kind);

    *index = find_own(loader, def_kind, word);
    if (*index != NO_INDEX)
        return true;
    if (loader->lost_count > 0 && is_lost(loader, word)) {
        loader->reader.error_count++;
        return false;
    }
    if (def_kind == STAGE_DEF_ENEMY && word.length > 0 && names_find(names, word) == NO_INDEX &&
        loader->stage->enemy_def_count < ENEMY_DEFS_MAX &&
        span_is(word, loader->stage->enemy_defs[loader->stage->enemy_def_count].name))
        return reader_fail(&loader->reader, word, "an enemy cannot be a part of itself");
    return reader_name(&loader->reader, word, NOUNS[def_kind], names, index);
}

bool shooter_require_path(StageLoader *loader, Span where, int kind, int path)
{
    const EnemyDef *enemy = &loader->stage->enemy_defs[kind];
    if (path != NO_INDEX || enemy->path != NO_INDEX)
        return true;
    return !loader->is_damaged[kind] &&
           reader_fail(&loader->reader, where, "the enemy '%s' has no path", enemy->name);
}

bool shooter_require_line_end(StageLoader *loader, Span words)
{
    const Span word = span_next_word(&words);
    return word.length == 0 ||
           reader_fail(&loader->reader, word, "'%.*s' is one word too many", SPAN_ARGS(word));
}

bool shooter_begin_sprite(StageLoader *loader, const Line *line, int row_limit, int *index)
{
    ShooterStage *stage = loader->stage;
    if (!shooter_require_room(loader, line->key, stage->sprite_count, STAGE_SPRITES_MAX,
                              "pictures"))
        return false;

    *index = stage->sprite_count++;
    loader->sprite = &stage->sprites[*index];
    loader->sprite->first_row = stage->art_rows;
    loader->row_limit = row_limit;
    return true;
}

/* In a picture '.' is an empty cell and '*' draws a dot. Only bullets are drawn as '*'. */
static char glyph_of(char written)
{
    return (char)(written == '.' ? '\0' : written == '*' ? '.' : written);
}

bool shooter_add_sprite_row(StageLoader *loader, const Line *line)
{
    ShooterStage *stage = loader->stage;
    StageSprite *sprite = loader->sprite;
    const Span row = line->value;
    const int room = max_int(FIELD_COLUMNS - line->indent, 0);

    if (!shooter_require_room(loader, row, sprite->height, loader->row_limit,
                              "rows in this picture") ||
        !shooter_require_room(loader, row, stage->art_rows, ART_ROWS_MAX, "rows in all pictures"))
        return false;
    if (row.length > (size_t)room) {
        reader_fail(&loader->reader, (Span){row.start + room, 1},
                    "a picture is at most %d columns wide", FIELD_COLUMNS);
        return reader_skip_picture(&loader->reader);
    }

    char *glyphs = stage->art[stage->art_rows++] + line->indent;
    for (size_t i = 0; i < row.length; i++)
        glyphs[i] = glyph_of(row.start[i]);
    sprite->height++;
    sprite->width = max_int(sprite->width, line->indent + (int)row.length);
    return true;
}

int shooter_hue_named(const char *name)
{
    return names_find(names_of_list(HUE_NAMES), span_of(name));
}
