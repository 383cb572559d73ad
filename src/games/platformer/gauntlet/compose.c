#include "games/platformer/gauntlet/compose.h"

/* Rows of sky above the highest door, and of ground below the lowest room. */
enum { SKY_ROWS = 14, BEDROCK_ROWS = 1 };

enum {
    FIRST_LIVES = 2,
    LIFE_COINS = 250,
    PAR_TILES_PER_SECOND = 4,
    BOSS_PAR_SECONDS = 60,
    PIPES_IN_A_ROOM = 2
};

typedef struct {
    Room rooms[2 * LEVEL_ROOMS_MAX + 1];
    int tops[2 * LEVEL_ROOMS_MAX + 1]; /* each room's first row, counted from the first door */
    int count, columns;
    int door_row, top, bottom; /* the last door's row, and the extent so far */
    int pipes;
} Chain;

static bool replace(Room *room, char from, char to)
{
    bool found = false;

    for (int row = 0; row < room->rows; row++) {
        for (char *tile = room->tiles[row]; tile < room->tiles[row] + room->columns; tile++) {
            found |= *tile == from;
            *tile = (char)(*tile == from ? to : *tile);
        }
    }
    return found;
}

/* Each room counts its pipes from 1. The highest goes first, so that none is renamed twice. */
static void renumber_pipes(Chain *chain, Room *room)
{
    const int before = chain->pipes;

    for (int pipe = PIPES_IN_A_ROOM - 1; pipe >= 0; pipe--)
        chain->pipes +=
            replace(room, (char)(TILE_PIPE_MOUTH + pipe), (char)(TILE_PIPE_MOUTH + before + pipe));
}

static void append(Chain *chain, Room *room, LevelRecipe *recipe)
{
    const int top = chain->door_row - room->doors[DOOR_IN].row;

    platformer_room_vary(room, recipe->odds, &recipe->random);
    renumber_pipes(chain, room);
    chain->rooms[chain->count] = *room;
    chain->tops[chain->count++] = top;
    chain->columns += room->columns;
    chain->door_row = top + room->doors[DOOR_OUT].row;
    chain->top = min_int(chain->top, min_int(top - SKY_ROWS / 4, chain->door_row - SKY_ROWS));
    chain->bottom = max_int(chain->bottom, top + room->rows + BEDROCK_ROWS);
}

static void append_join(Chain *chain, const Pieces *pieces, const char *kind, LevelRecipe *recipe)
{
    Deck deck;
    Room join;

    deck_shuffle(&deck, pieces, kind, 0, random_next(&recipe->random));
    platformer_room_read(&join, deck_card(&deck, 0), false);
    if (recipe->lacks_flags)
        replace(&join, TILE_CHECKPOINT, TILE_EMPTY);
    append(chain, &join, recipe);
}

static bool is_boss(const Piece *piece)
{
    return span_is(piece->kind, "boss");
}

/* A boss's room has its own flag and exit. */
static void link_rooms(Chain *chain, const Pieces *pieces, LevelRecipe *recipe)
{
    append_join(chain, pieces, "start", recipe);
    for (int i = 0; i < recipe->room_count; i++) {
        const RoomChoice *choice = &recipe->rooms[i];
        const bool is_under_roof = chain->rooms[chain->count - 1].doors[DOOR_OUT].is_roofed;
        Room room;

        platformer_room_read(&room, choice->piece, choice->mirrored);
        if (i != recipe->gem_room)
            replace(&room, TILE_GEM, TILE_COIN);
        if (i > 0 && !is_boss(choice->piece))
            append_join(chain, pieces,
                        is_under_roof && room.doors[DOOR_IN].is_roofed ? "tunnel" : "landing",
                        recipe);
        append(chain, &room, recipe);
    }
    if (!is_boss(recipe->rooms[recipe->room_count - 1].piece))
        append_join(chain, pieces, "finish", recipe);
}

static void write_unless_zero(const char *key, int value, Buffer *text)
{
    if (value != 0)
        buffer_printf(text, "%s = %d\n", key, value);
}

/* A level is named after its boss's room, or else after the room with the gem. */
static void write_keys(const Chain *chain, const LevelRecipe *recipe, Buffer *text)
{
    const Piece *last = recipe->rooms[recipe->room_count - 1].piece;

    buffer_printf(text, "game = platformer\nquick_proof = yes\nlives = %d\nlife_coins = %d\n",
                  FIRST_LIVES, LIFE_COINS);
    buffer_printf(text, "title = ");
    piece_write_name(is_boss(last) ? last : recipe->rooms[max_int(recipe->gem_room, 0)].piece,
                     text);
    buffer_printf(text, "\nhint = %sTake the gem <*> to earn a second upgrade.\n",
                  recipe->has_dash ? "{second} dashes. " : "");
    if (!is_boss(last))
        buffer_printf(text, "theme = %s\n", recipe->theme);
    if (recipe->has_dash)
        buffer_printf(text, "dash = yes\n");
    write_unless_zero(
        "par", chain->columns / PAR_TILES_PER_SECOND + (is_boss(last) ? BOSS_PAR_SECONDS : 0),
        text);
    write_unless_zero("blaze", recipe->blaze, text);
    write_unless_zero("bomb_every", recipe->bomb_seconds, text);
    write_unless_zero("rocket_every", recipe->rocket_seconds, text);
    for (const Room *room = chain->rooms; room < chain->rooms + chain->count; room++)
        for (const Span *key = room->keys; key < room->keys + room->key_count; key++)
            buffer_printf(text, "%.*s\n", (int)key->length, key->start);
}

static void write_map(const Chain *chain, Buffer *text)
{
    buffer_printf(text, "map:\n");
    for (int row = chain->top; row < chain->bottom; row++) {
        for (int i = 0; i < chain->count; i++) {
            const Room *room = &chain->rooms[i];
            char tiles[ROOM_MAX_COLUMNS];

            for (int column = 0; column < room->columns; column++)
                tiles[column] = platformer_room_tile(room, column, row - chain->tops[i]);
            buffer_add(text, (Span){tiles, (size_t)room->columns});
        }
        buffer_add(text, span_of("\n"));
    }
    buffer_printf(text, "end\n");
}

void platformer_compose(const Pieces *pieces, LevelRecipe recipe, Buffer *text)
{
    Chain chain = {.count = 0};

    link_rooms(&chain, pieces, &recipe);
    write_keys(&chain, &recipe, text);
    write_map(&chain, text);
}
