#include "games/platformer/level/level.h"

#include "games/platformer/level/tuning.h"

Solidity platformer_initial_solidity(const PlatformerLevel *level, int column, int row)
{
    const char tile = level_tile(level, column, row);

    if (tile == TILE_LADDER && level_tile(level, column, row - 1) != TILE_LADDER)
        return SOLIDITY_ONE_WAY;
    return tile_def(tile)->solidity;
}

IndexRange platformer_range_near(const PlatformerLevel *level, const uint16_t *before, float left,
                                 float right)
{
    const int first = cell_of(left / TILE_COLUMNS) - MOVER_REACH_TILES - 1;
    const int end = cell_of(right / TILE_COLUMNS) + MOVER_REACH_TILES + 2;
    return (IndexRange){before[clamp_int(first, 0, level->columns)],
                        before[clamp_int(end, 0, level->columns)]};
}

Vec2 platformer_pipe_entrance(const PipeMouth *mouth)
{
    const Box first = tile_pos_box(mouth->pos);
    const float reach = HERO_SIZE.y / 2 + SKIN;
    return (Vec2){first.min.x + (float)(mouth->width * TILE_COLUMNS) / 2,
                  mouth->opens_up ? first.min.y - reach : first.max.y + reach};
}

const PipeMouth *platformer_pipe_mouth_at(const PlatformerLevel *level, TilePos pos)
{
    const int slot = level->slots[pos.column][pos.row];
    return &level->mouths[slot / 2][slot % 2];
}

const PipeMouth *platformer_pipe_other_end(const PlatformerLevel *level, TilePos pos)
{
    const int slot = level->slots[pos.column][pos.row];
    return &level->mouths[slot / 2][1 - slot % 2];
}
