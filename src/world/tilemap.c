#include "world/tilemap.h"

bool tilemap_is_seam(const TileMap *map, int column, int row, Vec2 normal)
{
    return (normal.x != 0 && tilemap_is_solid(map, column + sign_of(normal.x), row)) ||
           (normal.y != 0 && tilemap_is_solid(map, column, row + sign_of(normal.y)));
}

Box tilemap_box(const TileMap *map, int column, int row)
{
    const Vec2 offset = {(float)column * map->tile_size.x, (float)row * map->tile_size.y};
    return box_at(vec_add(map->origin, offset), map->tile_size);
}

TileRange tilemap_range(const TileMap *map, Box area)
{
    const Vec2 min = vec_sub(area.min, map->origin);
    const Vec2 max = vec_sub(area.max, map->origin);
    return (TileRange){
        .first_column = cell_of((min.x - SKIN) / map->tile_size.x),
        .last_column = cell_of((max.x + SKIN) / map->tile_size.x),
        .first_row = cell_of((min.y - SKIN) / map->tile_size.y),
        .last_row = cell_of((max.y + SKIN) / map->tile_size.y),
    };
}
