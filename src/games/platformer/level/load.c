/* Reads a level file: its keys, and its map from one or more pictures joined left to right. */
#include <stdlib.h>
#include <string.h>

#include "games/platformer/level/boss_types.h"
#include "games/platformer/level/enemy_types.h"
#include "games/platformer/level/level.h"
#include "games/platformer/level/validate.h"

enum { PICTURES_MAX = 128, LONGEST_PAR_SECONDS = 3600, LONGEST_INTERVAL_SECONDS = 600 };

typedef struct {
    const char *heading;
    const char *rows[MAP_MAX_ROWS];
    int width, height;
    size_t last_length; /* of the row before */
} Picture;

/* The pictures are joined along their bottom edges, so they are copied into the map only once all
 * their heights are known. */
typedef struct {
    Reader reader;
    PlatformerLevel *level;
    Picture pictures[PICTURES_MAX];
    int picture_count;
    Span signs[SIGNS_MAX];
    int sign_count;
    Span boss;
    bool has_unknown_tile;
} Loader;

#define PLATFORMER_FIELD(name, field_kind, member, least, most)                                    \
    {                                                                                              \
        .key = (name), .kind = (field_kind), .offset = offsetof(PlatformerLevel, member),          \
        .min = (least), .max = (most)                                                              \
    }

static const Field FIELDS[] = {
    LEVEL_FIELDS,
    {.key = "boss", .kind = FIELD_OWN},
    {.key = "sign", .kind = FIELD_OWN},
    PLATFORMER_FIELD("survival", FIELD_FLAG, base.survival, 0, 0),
    PLATFORMER_FIELD("free_lives", FIELD_FLAG, base.free_lives, 0, 0),
    PLATFORMER_FIELD("dash", FIELD_FLAG, has_dash, 0, 0),
    PLATFORMER_FIELD("quick_proof", FIELD_FLAG, quick_proof, 0, 0),
    PLATFORMER_FIELD("life_coins", FIELD_INT, life_coins, 1, 999),
    PLATFORMER_FIELD("lives", FIELD_INT, lives, 1, 9),
    PLATFORMER_FIELD("par", FIELD_INT, par_seconds, 1, LONGEST_PAR_SECONDS),
    PLATFORMER_FIELD("warm_up", FIELD_INT, warm_up_seconds, 1, LONGEST_INTERVAL_SECONDS),
    PLATFORMER_FIELD("coin_every", FIELD_FLOAT, coin_seconds, 1, LONGEST_INTERVAL_SECONDS),
    PLATFORMER_FIELD("bomb_every", FIELD_FLOAT, bomb_seconds, 1, LONGEST_INTERVAL_SECONDS),
    PLATFORMER_FIELD("rocket_every", FIELD_FLOAT, rocket_seconds, 1, LONGEST_INTERVAL_SECONDS),
    PLATFORMER_FIELD("blaze", FIELD_FLOAT, fire_wall_speed, 1, 15),
};

/* Each theme in platformer.themes colours one world's shapes. */
static const struct {
    const char *name;
    int world; /* a WorldId */
} THEMES[] = {
    {"meadow", WORLD_MEADOW},   {"dusk", WORLD_MEADOW},    {"marsh", WORLD_MEADOW},
    {"cavern", WORLD_CAVERN},   {"vault", WORLD_CAVERN},   {"mine", WORLD_CAVERN},
    {"grotto", WORLD_CAVERN},   {"sky", WORLD_SKY},        {"storm", WORLD_SKY},
    {"foundry", WORLD_FOUNDRY}, {"forge", WORLD_FOUNDRY},  {"furnace", WORLD_FOUNDRY},
    {"glacier", WORLD_GLACIER}, {"aurora", WORLD_GLACIER}, {"works", WORLD_FOUNDRY},
    {"default", WORLD_MEADOW},
};

static bool read_theme(Loader *loader, Span name)
{
    int index = 0;
    const bool found = reader_name(&loader->reader, name, "theme", NAMES_OF(THEMES), &index);

    loader->level->world = THEMES[index].world;
    return found;
}

static bool read_sign(Loader *loader, Span text)
{
    if (loader->sign_count == SIGNS_MAX) {
        reader_fail(&loader->reader, text, "more than %d signs", SIGNS_MAX);
        loader->reader.stopped = true;
        return false;
    }
    span_to_text(text, loader->level->signs[loader->sign_count].text, MARKUP_SIZE);
    loader->signs[loader->sign_count++] = text;
    return true;
}

static bool read_entry(Loader *loader, const Line *line)
{
    Reader *reader = &loader->reader;
    PlatformerLevel *level = loader->level;

    if (!reader_field(reader, line, FIELDS, COUNT_OF(FIELDS), level))
        return false;
    if (span_is(line->key, "sign"))
        return read_sign(loader, line->value);
    if (span_is(line->key, "theme"))
        return read_theme(loader, line->value);
    if (span_is(line->key, "boss")) {
        loader->boss = line->value;
        return reader_name(reader, line->value, "boss", NAMES_OF(PLATFORMER_BOSSES),
                           &level->boss_type);
    }
    return true;
}

static bool open_picture(Loader *loader, const Line *line)
{
    static const char *const NAMES[] = {"map"};
    int index = 0;

    if (loader->picture_count == PICTURES_MAX)
        return reader_fail(&loader->reader, line->key, "more than %d pictures", PICTURES_MAX);
    loader->pictures[loader->picture_count++].heading = line->key.start;
    return reader_name(&loader->reader, line->key, "picture", NAMES_OF(NAMES), &index);
}

static bool is_map_character(char tile)
{
    return tile_def(tile)->is_defined || platformer_patroller_type(tile) >= 0 ||
           tile_is_pipe_digit(tile);
}

static bool has_room_for_row(Loader *loader, const Picture *picture, Span row)
{
    Reader *reader = &loader->reader;

    if (picture->height == 0 && row.length > (size_t)(MAP_MAX_COLUMNS - loader->level->columns))
        return reader_fail(reader, row, "the map is wider than %d tiles", MAP_MAX_COLUMNS);
    return picture->height < MAP_MAX_ROWS ||
           reader_fail(reader, row, "the map is taller than %d rows", MAP_MAX_ROWS);
}

/* If the first row is the odd one, one error says so, and not one for each other row. */
static void check_row_length(Reader *reader, Picture *picture, Span row)
{
    if (row.length != (size_t)picture->width) {
        reader->lost_rows = true;
        if (row.length != picture->last_length)
            reader_fail(reader, row, "this row has %zu tiles, but the first of its picture has %d",
                        row.length, picture->width);
    }
    picture->last_length = row.length;
}

static void check_tiles(Loader *loader, Span row)
{
    bool is_reported[TILE_CODE_COUNT] = {false};

    for (const char *c = row.start; c < row.start + row.length; c++) {
        if (is_map_character(*c) || is_reported[(int)*c])
            continue;
        reader_fail(&loader->reader, (Span){c, 1}, "unknown tile '%c'; an empty one is '.'", *c);
        is_reported[(int)*c] = loader->has_unknown_tile = true;
    }
}

static void read_row(Loader *loader, Span row)
{
    PlatformerLevel *level = loader->level;
    Picture *picture = &loader->pictures[loader->picture_count - 1];

    if (!has_room_for_row(loader, picture, row)) {
        reader_skip_picture(&loader->reader);
        return;
    }
    if (picture->height == 0) {
        picture->width = (int)row.length;
        level->columns += picture->width;
    }
    check_row_length(&loader->reader, picture, row);
    check_tiles(loader, row);
    picture->rows[picture->height++] = row.start;
    level->rows = max_int(level->rows, picture->height);
}

/* The tile's character in the file, or NULL in the air above a picture that is not the tallest. */
static const char *written_at(const Picture *picture, int rows, TilePos pos)
{
    const int row = pos.row - (rows - picture->height);
    return row < 0 ? NULL : picture->rows[row] + pos.column;
}

static void join_pictures(const Loader *loader)
{
    PlatformerLevel *level = loader->level;
    int left = 0;

    for (const Picture *picture = loader->pictures;
         picture < loader->pictures + loader->picture_count; picture++) {
        for (int column = 0; column < picture->width; column++) {
            for (int row = 0; row < level->rows; row++) {
                const char *written = written_at(picture, level->rows, (TilePos){column, row});
                level->tiles[left + column][row] = (char)(written ? *written : TILE_EMPTY);
            }
        }
        left += picture->width;
    }
}

/* For a place above its picture or below the map, the nearest tile that is written. */
static Span place_in_file(const Loader *loader, TilePos pos)
{
    const Picture *picture = loader->pictures;
    const int rows = loader->level->rows;

    if (pos.column < 0)
        return (Span){picture->heading, 1};
    pos.column = min_int(pos.column, loader->level->columns - 1);
    for (; pos.column >= picture->width; picture++)
        pos.column -= picture->width;
    pos.row = clamp_int(pos.row, rows - picture->height, rows - 1);
    return (Span){written_at(picture, rows, pos), 1};
}

/* An unknown tile may have been meant as the floor or the track that its neighbour lacks. */
static bool is_near_unknown_tile(const PlatformerLevel *level, TilePos pos)
{
    for (int column = pos.column - 1; column <= pos.column + 1; column++)
        for (int row = pos.row - 1; row <= pos.row + 1; row++)
            if (!is_map_character(level_tile(level, column, row)))
                return true;
    return false;
}

static bool report_map_error(void *context, TilePos pos, const char *cause)
{
    Loader *loader = context;

    if (!loader->has_unknown_tile || !is_near_unknown_tile(loader->level, pos))
        reader_fail(&loader->reader, place_in_file(loader, pos), "%s", cause);
    return !loader->reader.stopped;
}

static void check_signs(Loader *loader)
{
    const PlatformerLevel *level = loader->level;

    for (int i = loader->sign_count; i < level->sign_count; i++)
        reader_fail(&loader->reader, place_in_file(loader, level->signs[i].pos),
                    "this sign has no text; give a line 'sign = ...' for each '!'");
    for (int i = level->sign_count; i < loader->sign_count; i++)
        reader_fail(&loader->reader, loader->signs[i], "the map has no '!' for this sign");
}

static void check_map(Loader *loader)
{
    Reader *reader = &loader->reader;
    PlatformerLevel *level = loader->level;
    MapErrors errors = {report_map_error, loader, .lost_keys = reader->lost_keys};

    if (level->columns == 0) {
        reader_fail(reader, (Span){0}, "no map; a line 'map:' and its rows are needed");
        return;
    }
    join_pictures(loader);
    platformer_validate(level, &errors);
    if (errors.stopped)
        return;
    if (!errors.lost_keys)
        check_signs(loader);
    if (loader->boss.start && !level->uses[TILE_BOSS])
        reader_fail(reader, loader->boss, "the map has no '%c' for this boss", TILE_BOSS);
}

static void read_file(Loader *loader, PlatformerLevel *level, const Source *source, Error *error)
{
    Line line;

    loader->reader = reader_open(source, error);
    loader->level = level;
    while (reader_next(&loader->reader, &line)) {
        if (line.kind == LINE_ROW)
            read_row(loader, line.value);
        else if (line.kind != LINE_PICTURE)
            read_entry(loader, &line);
        else if (!open_picture(loader, &line))
            reader_skip_picture(&loader->reader);
    }
    level->rows = max_int(level->rows, FIELD_ROWS); /* adds air above a low map */
}

bool platformer_load(PlatformerLevel *level, const Source *source, Error *error)
{
    Loader *loader = calloc(1, sizeof *loader);

    if (!loader)
        return error_in(error, source->name, "out of memory");
    read_file(loader, level, source, error);
    if (!loader->reader.stopped && !loader->reader.lost_rows)
        check_map(loader);
    if (level->base.survival)
        strcpy(level->base.theme, "dusk"); /* unless the level names another */
    level->base.lacks_second = !level->has_dash;
    level->base.timed = !level->base.survival;

    const bool loaded = !loader->reader.failed;
    free(loader);
    return loaded;
}

const char *platformer_locate(const Source *source, TilePos pos)
{
    const Source plain = source_unchecked(source);
    Loader *loader = calloc(1, sizeof *loader);
    PlatformerLevel *level = calloc(1, sizeof *level);
    const char *place = NULL;

    if (loader && level) {
        read_file(loader, level, &plain, &(Error){0});
        pos.column = max_int(pos.column, 0);
        if (!loader->reader.failed && level->columns > 0)
            place = place_in_file(loader, pos).start;
    }
    free(level);
    free(loader);
    return place;
}

FieldTable platformer_level_fields(void)
{
    return (FieldTable){FIELDS, COUNT_OF(FIELDS)};
}
