#include "engine/themes.h"

#include <string.h>

#include "engine/embedded.h"

enum { COLOR_BLUE = 4, MAX_LIKES = 8, CACHED_THEMES = 4 };

static const char *const SECTION_KINDS[LOOK_COUNT] = {"theme", "basic", "mono"};

/* In the order of their numbers. */
static const char *const BASIC_COLORS[] = {"plain", "red",     "green", "yellow",
                                           "blue",  "magenta", "cyan",  "white"};

static const struct {
    const char *name;
    uint8_t flag;
} FLAGS[] = {{"bold", PAINT_BOLD},
             {"dim", PAINT_DIM},
             {"reverse", PAINT_REVERSE},
             {"blank", PAINT_BLANK},
             {"hidden", PAINT_HIDDEN}};

typedef struct {
    Theme *theme;
    Names common, own;
} Builder;

static Builder builder_for(Theme *theme, const Game *game)
{
    const StyleKind *own = game ? game->styles : NULL;

    return (Builder){theme, NAMES_UNTIL_NULL(COMMON_STYLES), NAMES_UNTIL_NULL(own)};
}

/* The first 16 colours differ from terminal to terminal, so the full look does without them. */
static bool read_color(Reader *reader, Span word, Look look, Color *color)
{
    int value = 0;
    const bool read =
        look == LOOK_FULL
            ? reader_int(reader, word, "a colour", FIRST_FIXED_COLOR, UINT8_MAX, &value)
            : reader_name(reader, word, "colour", NAMES_OF(BASIC_COLORS), &value);

    *color = (Color)value;
    return read;
}

static bool read_paint(Reader *reader, Span words, Look look, Paint *paint)
{
    bool has_foreground = false;

    while (words.length > 0) {
        const Span word = span_next_word(&words);
        const int flag = names_find(NAMES_OF(FLAGS), word);

        if (flag >= 0) {
            paint->flags |= FLAGS[flag].flag;
        } else if (span_is(word, "on") ? paint->flags & PAINT_FILLS : has_foreground) {
            return reader_fail(reader, word,
                               "a style has one colour, and one background after 'on'");
        } else if (span_is(word, "on")) {
            paint->flags |= PAINT_FILLS;
            if (!read_color(reader, span_next_word(&words), look, &paint->background))
                return false;
        } else if (!read_color(reader, word, look, &paint->foreground)) {
            return false;
        } else {
            has_foreground = true;
        }
    }
    return true;
}

static bool read_style(const Builder *builder, Reader *reader, Span name, Span words, Look look)
{
    const int common = names_find(builder->common, name);
    int own = 0;
    Paint paint = {0};

    if ((common < 0 &&
         !reader_name(reader, name, "style",
                      builder->own.count > 0 ? builder->own : builder->common, &own)) ||
        !read_paint(reader, words, look, &paint))
        return false;
    builder->theme->paints[common >= 0 ? common : STYLE_FIRST_OWN + own] = paint;
    return true;
}

/* Passes over the lines before the next heading without reading them. */
static bool next_section(Reader *reader, Line *line)
{
    Span *rest = &reader->rest;

    for (const char *bracket; (bracket = memchr(rest->start, '[', rest->length));) {
        span_take(rest, (size_t)(bracket - rest->start));
        if (bracket == reader->source->text.start || bracket[-1] == '\n')
            return reader_next(reader, line);
        span_take(rest, 1);
    }
    return false;
}

static bool find_section(Reader *reader, Look look, Span name)
{
    for (Line line; next_section(reader, &line);)
        if (span_is(line.key, SECTION_KINDS[look]) && line.value.length == name.length &&
            memcmp(line.value.start, name.start, name.length) == 0)
            return true;
    return false;
}

/* A section that is not there changes nothing. */
static bool apply_section(const Builder *builder, const Source *file, Look look, Span name,
                          Error *error)
{
    Reader chain[MAX_LIKES];
    int count = 0;
    Line line;

    while (count < MAX_LIKES) {
        Reader *reader = &chain[count];
        *reader = reader_open(file, error);
        if (!find_section(reader, look, name))
            break;
        count++;
        Reader ahead = *reader;
        if (!reader_next(&ahead, &line) || !span_is(line.key, "like"))
            break;
        *reader = ahead;
        name = line.value;
    }
    while (count-- > 0) {
        while (reader_next(&chain[count], &line) && line.kind == LINE_ENTRY)
            read_style(builder, &chain[count], line.key, line.value, look);
        if (chain[count].failed)
            return false;
    }
    return true;
}

static Source themes_of(const Game *game)
{
    return game ? embedded_file("%s/%s.themes", game->name, game->name)
                : source_of("", span_of(""));
}

static bool apply_look(const Builder *builder, Look look, const Game *game, const Level *level,
                       Error *error)
{
    const Source common = embedded_file("common.themes");
    const Source own = themes_of(game);

    return apply_section(builder, &common, look, span_of("default"), error) &&
           apply_section(builder, &own, look, span_of("default"), error) &&
           (!level || !level->theme[0] ||
            apply_section(builder, &own, look, span_of(level->theme), error));
}

static bool read_level_style(const Builder *builder, Reader *reader, Span words)
{
    const Span name = span_next_word(&words);

    if (words.length == 0)
        return reader_fail(reader, name,
                           "a style needs a name and colours, as in 'frame 208 on 17'");
    return read_style(builder, reader, name, words, LOOK_FULL);
}

static void apply_level_styles(const Builder *builder, const Level *level, Error *error)
{
    const Source source = source_of("", span_of(level->styles));
    Reader reader = reader_open(&source, error);
    Span rest = source.text;

    for (Span line; span_next_line(&rest, &line);)
        read_level_style(builder, &reader, line);
}

static void remove_colors(Theme *theme)
{
    for (Paint *paint = theme->paints; paint < theme->paints + STYLE_MAX; paint++) {
        if (paint->foreground == COLOR_BLUE && !(paint->flags & PAINT_ATTRIBUTES))
            paint->flags |= PAINT_DIM;
        paint->foreground = paint->background = 0;
    }
}

static void set_roles(const Builder *builder)
{
    const Names tables[] = {builder->common, builder->own};

    for (size_t table = 0; table < COUNT_OF(tables); table++) {
        const StyleKind *kinds = tables[table].rows;
        Paint *paints = builder->theme->paints + (table == 0 ? 0 : STYLE_FIRST_OWN);
        for (size_t i = 0; i < tables[table].count; i++) {
            paints[i].role = (uint8_t)kinds[i].role;
            if (kinds[i].role == ROLE_BACKDROP && paints[i].flags & PAINT_FILLS)
                paints[i].flags |= PAINT_OPEN;
        }
    }
}

bool theme_build(Theme *theme, Look look, const Game *game, const Level *level, Error *error)
{
    const Builder builder = builder_for(theme, game);
    bool whole = true;

    *theme = (Theme){.look = look};
    if (look == LOOK_MONO) {
        whole = apply_look(&builder, LOOK_BASIC, game, level, error);
        remove_colors(theme);
    }
    whole = whole && apply_look(&builder, look, game, level, error);
    if (look == LOOK_FULL && level)
        apply_level_styles(&builder, level, error);
    set_roles(&builder);
    return whole;
}

const Theme *theme_for(Look look, const Game *game, const Level *level)
{
    static struct {
        Theme theme;
        bool is_built;
        const Game *game;
        char name[THEME_NAME_SIZE], styles[LEVEL_STYLES_SIZE];
        unsigned used_at;
    } cache[CACHED_THEMES];
    static unsigned uses;
    static const Level PLAIN;
    int slot = 0;

    level = level ? level : &PLAIN;
    for (int i = 0; i < CACHED_THEMES; i++) {
        if (cache[i].is_built && cache[i].theme.look == look && cache[i].game == game &&
            strcmp(cache[i].name, level->theme) == 0 &&
            strcmp(cache[i].styles, level->styles) == 0) {
            cache[i].used_at = ++uses;
            return &cache[i].theme;
        }
        slot = cache[i].used_at < cache[slot].used_at ? i : slot;
    }
    /* A test reads every built-in theme, and a level's lines were checked when it was loaded. */
    theme_build(&cache[slot].theme, look, game, level, &(Error){0});
    cache[slot].is_built = true;
    cache[slot].game = game;
    cache[slot].used_at = ++uses;
    memcpy(cache[slot].name, level->theme, sizeof level->theme);
    memcpy(cache[slot].styles, level->styles, sizeof level->styles);
    return &cache[slot].theme;
}

ThemeNames theme_names(const Game *game)
{
    const Source file = themes_of(game);
    Error error;
    Reader reader = reader_open(&file, &error);
    ThemeNames themes = {.count = 0};

    for (Line line; next_section(&reader, &line) && themes.count < (int)COUNT_OF(themes.names);)
        if (span_is(line.key, SECTION_KINDS[LOOK_FULL]))
            span_to_ascii(line.value, themes.names[themes.count++], THEME_NAME_SIZE);
    return themes;
}

static void read_theme_name(Level *level, const Game *game, Reader *reader, Span word)
{
    const ThemeNames themes = theme_names(game);
    int index;

    if (reader_name(reader, word, "theme", INLINE_NAMES_OF(themes.names, themes.count), &index))
        memcpy(level->theme, themes.names[index], THEME_NAME_SIZE);
}

static void read_style_line(Level *level, const Game *game, Reader *reader, Span words)
{
    Theme scratch;
    const Builder builder = builder_for(&scratch, game);

    if (strlen(level->styles) + words.length + 1 >= sizeof level->styles)
        reader_fail(reader, words, "a level's style lines may have %d characters in all",
                    LEVEL_STYLES_SIZE - 1);
    else if (read_level_style(&builder, reader, words))
        text_append(level->styles, sizeof level->styles, "%.*s\n", (int)words.length, words.start);
}

bool theme_read_level_keys(Level *level, const Game *game, const Source *source, Error *error)
{
    Reader reader = reader_open(source, error);

    for (Line line; reader_next(&reader, &line) && line.kind != LINE_SECTION;) {
        if (line.kind == LINE_ENTRY && span_is(line.key, "theme"))
            read_theme_name(level, game, &reader, line.value);
        else if (line.kind == LINE_ENTRY && span_is(line.key, "style"))
            read_style_line(level, game, &reader, line.value);
    }
    return !reader.failed;
}
