#include "games/platformer/level/secrets.h"

static bool is_open(const PlatformerLevel *level, int column, int row)
{
    return row < level->rows && tile_def(level_tile(level, column, row))->solidity != SOLIDITY_FULL;
}

/* Returns whether the room grew. */
static bool take_in_neighbours(const PlatformerLevel *level, TileRange *room)
{
    const TileRange old = *room;
    bool grew = false;

    for (int column = old.first_column - 1; column <= old.last_column + 1; column++) {
        for (int row = old.first_row - 1; row <= old.last_row + 1; row++) {
            if (level_tile(level, column, row) != TILE_SECRET)
                continue;
            grew |= column < old.first_column || column > old.last_column || row < old.first_row ||
                    row > old.last_row;
            room->first_column = min_int(room->first_column, column);
            room->last_column = max_int(room->last_column, column);
            room->first_row = min_int(room->first_row, row);
            room->last_row = max_int(room->last_row, row);
        }
    }
    return grew;
}

void platformer_mark_secret(PlatformerLevel *level, TilePos pos, int number)
{
    TileRange room = {.first_column = pos.column,
                      .last_column = pos.column,
                      .first_row = pos.row,
                      .last_row = pos.row};

    while (take_in_neighbours(level, &room))
        continue;
    for (int column = room.first_column; column <= room.last_column; column++)
        for (int row = room.first_row; row <= room.last_row; row++)
            if (level->tiles[column][row] != TILE_GROUND)
                level->secrets[column][row] = (uint8_t)number;
}

char platformer_secret_cover(const PlatformerLevel *level, TilePos pos)
{
    static const TilePos SIDES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    for (const TilePos *side = SIDES; side < SIDES + COUNT_OF(SIDES); side++) {
        const int column = pos.column + side->column;
        const int row = pos.row + side->row;
        if (is_open(level, column, row) && level->secrets[column][row] == 0)
            return TILE_FALSE_GROUND;
    }
    return TILE_GROUND;
}
