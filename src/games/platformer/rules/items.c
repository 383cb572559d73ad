#include "games/platformer/rules/items.h"

#include "games/platformer/rules/effects.h"
#include "games/platformer/rules/score.h"
#include "games/platformer/rules/terrain.h"

static void take_key(PlatformerState *state, const PlatformerLevel *level, TilePos pos)
{
    state->keys++;
    for (int i = 0; i < level->key_item_count; i++)
        if (tile_pos_equals(level->key_items[i], pos))
            state->unsaved_keys |= 1u << i;
}

void platformer_take_item(PlatformerState *state, const PlatformerLevel *level, TilePos pos)
{
    const Vec2 center = box_center(tile_pos_box(pos));

    platformer_toggle_tile(state, level, pos);
    switch (level_tile(level, pos.column, pos.row)) {
    case TILE_KEY:
        platformer_burst(state, center, BURST_KEY_TAKEN);
        take_key(state, level, pos);
        break;
    case TILE_HEART:
    case TILE_LIFE_BLOCK:
        platformer_burst(state, center, BURST_LIFE_GAINED);
        platformer_gain_life(state);
        break;
    case TILE_GEM:
    case TILE_GEM_BLOCK:
        platformer_burst(state, center, BURST_GEM_TAKEN);
        platformer_gain_gem(state);
        break;
    case TILE_SHIELD_BLOCK:
        platformer_burst(state, center, BURST_SHIELD_GAINED);
        state->has_shield = true;
        break;
    case TILE_SPRING_BLOCK:
        platformer_burst(state, center, BURST_SPRING_FREED);
        break;
    default:
        platformer_gain_coins(state, level, 1);
    }
}

void platformer_open_door(PlatformerState *state, const PlatformerLevel *level, TilePos pos)
{
    state->keys--;
    state->unsaved_keys &= state->unsaved_keys - 1; /* one fewer, if there is any */
    platformer_burst(state, box_center(tile_pos_box(pos)), BURST_DOOR_OPENED);
    while (level_tile(level, pos.column, pos.row - 1) == TILE_DOOR)
        pos.row--;
    for (; level_tile(level, pos.column, pos.row) == TILE_DOOR; pos.row++)
        platformer_toggle_tile(state, level, pos);
}

void platformer_return_keys(PlatformerState *state, const PlatformerLevel *level)
{
    for (int i = 0; i < level->key_item_count; i++) {
        if (state->unsaved_keys >> i & 1) {
            platformer_toggle_tile(state, level, level->key_items[i]);
            state->keys--;
        }
    }
    state->unsaved_keys = 0;
}
