#include "games/platformer/bot/review.h"

#include "games/platformer/bot/reach.h"
#include "games/platformer/level/enemy_types.h"

/* Each tile here is of no use without one of the tiles that it needs. */
static const struct {
    char tile;
    const char *needs, *warning;
} DEPENDENT_TILES[] = {
    {TILE_DOOR, "k", "a door, but no key 'k'"},
    {TILE_GATE, "Z", "a boss's gate, but no boss 'Z'"},
    {TILE_TRAP_GATE, "Z", "a boss's gate, but no boss 'Z'"},
    {TILE_HORIZONTAL_TRACK, "MN", "a track, but no platform 'M' or 'N'; a plank is '='"},
    {TILE_VERTICAL_TRACK, "MN", "a track, but no platform 'M' or 'N'; a ladder is 'H'"},
};

static void warn_at(const Source *source, TilePos pos, const char *warning)
{
    source_warn(source, platformer_locate(source, pos), "%s", warning);
}

static bool uses_any(const PlatformerLevel *level, const char *tiles)
{
    while (*tiles && !level->uses[(int)*tiles])
        tiles++;
    return *tiles != '\0';
}

static TilePos first_tile(const PlatformerLevel *level, char tile)
{
    for (int column = 0; column < level->columns; column++)
        for (int row = 0; row < level->rows; row++)
            if (level->tiles[column][row] == tile)
                return (TilePos){column, row};
    return level->start;
}

static void review_tiles(const PlatformerLevel *level, const Source *source)
{
    for (size_t i = 0; i < COUNT_OF(DEPENDENT_TILES); i++)
        if (level->uses[(int)DEPENDENT_TILES[i].tile] && !uses_any(level, DEPENDENT_TILES[i].needs))
            warn_at(source, first_tile(level, DEPENDENT_TILES[i].tile), DEPENDENT_TILES[i].warning);
}

static void review_walkers(const PlatformerLevel *level, const Source *source)
{
    for (int column = 0; column < level->columns && !source->faults->is_full; column++) {
        for (int row = 0; row < level->rows; row++) {
            const int type = platformer_patroller_type(level->tiles[column][row]);
            const bool walks = type >= 0 && (PATROLLER_DEFS[type].movement == PATROL_WALK ||
                                             PATROLLER_DEFS[type].movement == PATROL_HOP);
            if (walks && platformer_initial_solidity(level, column, row + 1) == SOLIDITY_NONE)
                warn_at(source, (TilePos){column, row}, "this foe has no floor to walk on");
        }
    }
}

static void review_ways(const PlatformerLevel *level, Reach *reach, const Source *source)
{
    if (!platformer_reach_touches(reach, level->exit)) {
        warn_at(source, level->exit, "no way leads from the start to this exit");
        return;
    }
    for (const TilePos *item = level->key_items; item < level->key_items + level->key_item_count;
         item++) {
        const char tile = level_tile(level, item->column, item->row);
        if ((tile == TILE_GEM || tile == TILE_KEY) && !platformer_reach_touches(reach, *item))
            warn_at(source, *item,
                    tile == TILE_GEM ? "no way leads to this gem" : "no way leads to this key");
    }
    /* A wall of fire comes to every pit. */
    if (level->fire_wall_speed > 0)
        return;
    for (TilePos pit; !source->faults->is_full && platformer_reach_next_trap(reach, &pit);)
        warn_at(source, pit, "a pit with no way out; give it a ladder, spikes or no floor");
}

void platformer_review(const Level *base, const Source *source)
{
    const PlatformerLevel *level = platformer_level_of(base);

    review_tiles(level, source);
    review_walkers(level, source);
    /* An arena has no exit, and bombs and rockets from outside can come anywhere. */
    if (base->survival || level->bomb_seconds > 0 || level->rocket_seconds > 0)
        return;

    Reach *reach = platformer_reach_new(level);
    if (reach) {
        review_ways(level, reach, source);
        platformer_reach_free(reach);
    }
}
