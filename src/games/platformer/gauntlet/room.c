#include "games/platformer/gauntlet/room.h"

#include <string.h>

enum { MARK_IN = '[', MARK_OUT = ']', SHIELD_BLOCK_PERCENT = 12 };

typedef enum { BY_FOE_ODDS, BY_FLOOR_ODDS, BY_LAVA, BY_LUCK } Chance;

/* Each becomes one of its `hard` tiles by its chance, and otherwise its `mild` one. */
static const struct {
    char mark, mild;
    const char *hard;
    Chance chance;
    bool is_uniform; /* chosen once for the whole room */
} SWAPS[] = {
    {'m', 'b', "fs", BY_FOE_ODDS, false},  {'q', '.', "bfs", BY_FOE_ODDS, false},
    {'y', '.', "a", BY_FOE_ODDS, false},   {'z', '.', "e", BY_FOE_ODDS, false},
    {';', '.', "^", BY_FLOOR_ODDS, true},  {':', '=', "%", BY_FLOOR_ODDS, true},
    {'"', '#', "<>", BY_FLOOR_ODDS, true}, {'_', '^', "~", BY_LAVA, true},
    {'Q', '?', "A", BY_LUCK, false},
};

bool platformer_room_is(const Piece *piece, const char *word)
{
    for (Span rest = piece->words; rest.length > 0;)
        if (span_is(span_next_word(&rest), word))
            return true;
    return false;
}

static char mirror_image(char tile)
{
    static const char PAIRS[] = "[]<>rR";
    const char *found = strchr(PAIRS, tile);

    return (char)(found ? PAIRS[(found - PAIRS) ^ 1] : tile);
}

static void read_row(Room *room, Span row, bool mirrored)
{
    room->columns = min_int((int)row.length, ROOM_MAX_COLUMNS);
    for (int column = 0; column < room->columns; column++) {
        char tile = row.start[mirrored ? room->columns - 1 - column : column];

        tile = (char)(mirrored ? mirror_image(tile) : tile);
        if (tile == MARK_IN || tile == MARK_OUT) {
            room->doors[tile == MARK_IN ? DOOR_IN : DOOR_OUT] =
                (RoomDoor){room->rows, room->tiles[0][column] == TILE_GROUND};
            tile = TILE_EMPTY;
        }
        room->tiles[room->rows][column] = tile;
    }
    room->rows++;
}

void platformer_room_read(Room *room, const Piece *piece, bool mirrored)
{
    Span rest = piece->text;

    *room = (Room){.rows = 0};
    for (Span line; span_next_line(&rest, &line);) {
        const bool is_key = memchr(line.start, ' ', line.length) != NULL;

        if (is_key && room->key_count < ROOM_MAX_KEYS)
            room->keys[room->key_count++] = line;
        else if (!is_key && line.length > 0 && room->rows < ROOM_MAX_ROWS)
            read_row(room, line, mirrored);
    }
}

static char choose(size_t swap, RoomOdds odds, Random *random)
{
    const int percents[] = {
        [BY_FOE_ODDS] = odds.foe_percent,
        [BY_FLOOR_ODDS] = odds.floor_percent,
        [BY_LAVA] = odds.has_lava ? 100 : 0,
        [BY_LUCK] = SHIELD_BLOCK_PERCENT,
    };
    const char *hard = SWAPS[swap].hard;

    if (!random_percent(random, percents[SWAPS[swap].chance]))
        return SWAPS[swap].mild;
    return hard[random_int(random, 0, (int)strlen(hard) - 1)];
}

void platformer_room_vary(Room *room, RoomOdds odds, Random *random)
{
    for (size_t swap = 0; swap < COUNT_OF(SWAPS); swap++) {
        const char uniform = choose(swap, odds, random);

        for (int row = 0; row < room->rows; row++) {
            char *tile = room->tiles[row];
            const char *end = tile + room->columns;

            while ((tile = memchr(tile, SWAPS[swap].mark, (size_t)(end - tile))))
                *tile = (char)(SWAPS[swap].is_uniform ? uniform : choose(swap, odds, random));
        }
    }
}

char platformer_room_tile(const Room *room, int column, int row)
{
    if (row >= room->rows)
        return TILE_GROUND;

    const char tile = room->tiles[max_int(row, 0)][column];
    return (char)(row >= 0 || tile == TILE_GROUND || tile == TILE_STONE || tile == TILE_PIPE
                      ? tile
                      : TILE_EMPTY);
}
