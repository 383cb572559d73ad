#include "games/platformer/rules/terrain.h"

#include <string.h>

/* The area is larger than any body can cross in a tick. Spikes and lava hurt only in the middle
 * HAZARD_SIZE of their tile. */
static const Vec2 NEARBY_AREA_SIZE = {12, 8};
static const Vec2 HAZARD_SIZE = {2.4f, 0.6f};

static const TileMap GRID = {.tile_size = {TILE_COLUMNS, 1}};

TileRange platformer_tiles_under(Box box)
{
    return tilemap_range(&GRID, box);
}

int platformer_blink_ticks_left(const PlatformerState *state, char tile)
{
    const int time = state->clock + (tile == TILE_BLINK_LATE ? BLINK_TICKS : 0);
    return BLINK_TICKS + BLINK_OVERLAP_TICKS - time % (2 * BLINK_TICKS);
}

static char changed_form(char tile)
{
    if (tile == TILE_SPRING_BLOCK)
        return TILE_SPRING;
    return tile_def(tile)->flags & TILE_FLAG_BLOCK ? TILE_STONE : TILE_EMPTY;
}

char platformer_current_tile(const PlatformerState *state, const PlatformerLevel *level,
                             TilePos pos)
{
    const char tile = level_tile(level, pos.column, pos.row);

    if (tile == TILE_EMPTY || tile == TILE_GROUND)
        return tile;
    if (tile_def(tile)->flags & TILE_FLAG_CHANGES &&
        bit_is_set(state->changed, level->slots[pos.column][pos.row]))
        return changed_form(tile);
    if ((tile == TILE_GATE && state->boss.health == 0) ||
        (tile == TILE_TRAP_GATE && !boss_is_fighting(&state->boss)))
        return TILE_EMPTY;
    if (tile_has_fallen(tile, state->boss.phase) && state->boss.health > 0)
        return TILE_EMPTY;
    if ((tile == TILE_BLINK_EARLY || tile == TILE_BLINK_LATE) &&
        platformer_blink_ticks_left(state, tile) <= 0)
        return TILE_EMPTY;
    return tile;
}

void platformer_toggle_tile(PlatformerState *state, const PlatformerLevel *level, TilePos pos)
{
    bit_flip(state->changed, level->slots[pos.column][pos.row]);
}

static Solidity solidity_now(const void *context, int column, int row)
{
    const LocalTerrain *nearby = context;

    if (platformer_current_tile(nearby->state, nearby->level, (TilePos){column, row}) == TILE_EMPTY)
        return SOLIDITY_NONE;
    return platformer_initial_solidity(nearby->level, column, row);
}

Box platformer_platform_box(const MovingPlatform *platform, int time)
{
    /* Round to whole columns. Otherwise a platform and its rider would change column on different
     * ticks. */
    const Vec2 corner = patrol_route_position(&platform->route, time);
    return box_at((Vec2){floorf(corner.x + 0.5f), corner.y}, platform->size);
}

void platformer_terrain_around(LocalTerrain *nearby, const PlatformerState *state,
                               const PlatformerLevel *level, Vec2 around)
{
    const Box area = box_around(around, NEARBY_AREA_SIZE);
    const IndexRange near =
        platformer_range_near(level, level->platforms_before, area.min.x, area.max.x);

    nearby->state = state;
    nearby->level = level;
    nearby->terrain =
        (Terrain){{GRID.origin, GRID.tile_size, solidity_now, nearby}, nearby->platforms, 0};
    for (int i = near.first; i < near.end; i++) {
        const MovingPlatform *platform = &level->platforms[i];
        if (!box_overlaps(platform->range, area))
            continue;
        const Box box = platformer_platform_box(platform, state->clock);
        const Box before = platformer_platform_box(platform, state->clock - 1);
        nearby->platforms[nearby->terrain.platform_count++] =
            (Platform){box, vec_sub(box.min, before.min),
                       platform->tile == TILE_PISTON ? SOLIDITY_FULL : SOLIDITY_ONE_WAY};
    }
}

bool platformer_touches_hazard(const PlatformerLevel *level, Box box)
{
    const TileRange range = platformer_tiles_under(box);

    for (int column = range.first_column; column <= range.last_column; column++) {
        for (int row = range.first_row; row <= range.last_row; row++) {
            if (tile_def(level_tile(level, column, row))->flags & TILE_FLAG_HURTS &&
                box_overlaps(
                    box, box_around(box_center(tile_pos_box((TilePos){column, row})), HAZARD_SIZE)))
                return true;
        }
    }
    return false;
}

bool platformer_is_crumbling(const PlatformerState *state, TilePos pos)
{
    for (int i = 0; i < state->crumble_count; i++)
        if (state->crumbles[i].column == pos.column && state->crumbles[i].row == pos.row)
            return true;
    return false;
}

void platformer_start_crumbling(PlatformerState *state, TilePos pos)
{
    if (state->crumble_count < CRUMBLES_MAX && !platformer_is_crumbling(state, pos))
        state->crumbles[state->crumble_count++] =
            (Crumble){(int16_t)pos.column, (uint8_t)pos.row, 0};
}

bool platformer_remove_for_a_while(PlatformerState *state, const PlatformerLevel *level,
                                   TilePos pos)
{
    if (state->crumble_count == CRUMBLES_MAX)
        return false;

    /* The list is sorted by age, and this tile begins at the age at which a plank falls. */
    int at = state->crumble_count++;
    for (; at > 0 && state->crumbles[at - 1].age < CRUMBLE_TICKS; at--)
        state->crumbles[at] = state->crumbles[at - 1];
    state->crumbles[at] = (Crumble){(int16_t)pos.column, (uint8_t)pos.row, CRUMBLE_TICKS};
    platformer_toggle_tile(state, level, pos);
    return true;
}

void platformer_crumbles_tick(PlatformerState *state, const PlatformerLevel *level)
{
    int regrown = 0;

    for (int i = 0; i < state->crumble_count; i++) {
        Crumble *crumble = &state->crumbles[i];
        crumble->age++;
        if (crumble->age == CRUMBLE_TICKS || crumble->age == REGROW_TICKS)
            platformer_toggle_tile(state, level, (TilePos){crumble->column, crumble->row});
        regrown += crumble->age == REGROW_TICKS;
    }
    if (regrown > 0) {
        state->crumble_count -= regrown;
        memmove(state->crumbles, state->crumbles + regrown,
                (size_t)state->crumble_count * sizeof(Crumble));
    }
}
