#include "games/platformer/rules/perk_weapons.h"

#include <limits.h>
#include <string.h>

#include "games/platformer/level/enemy_types.h"
#include "games/platformer/rules/effects.h"
#include "games/platformer/rules/enemies.h"
#include "games/platformer/rules/items.h"
#include "games/platformer/rules/perk_moves.h"
#include "games/platformer/rules/projectiles.h"

/* An attack on an area. */
typedef struct {
    Box area;
    int blows_left;
    Vec2 last; /* where the last blow fell */
} Strike;

static bool lands_on(Strike *strike, Box foe)
{
    if (strike->blows_left == 0 || !box_overlaps(strike->area, foe))
        return false;
    strike->blows_left--;
    strike->last = box_center(foe);
    return true;
}

static void strike_patrollers(PlatformerState *state, const PlatformerLevel *level, Strike *strike)
{
    const IndexRange near = platformer_range_near(level, level->patrollers_before,
                                                  strike->area.min.x, strike->area.max.x);
    Box box;

    for (int i = near.first; i < near.end; i++)
        if (platformer_find_patroller(state, level, i, strike->area, &box) &&
            !patroller_is_boss_machine(&level->patrollers[i], level) && lands_on(strike, box))
            platformer_fell_patroller(state, level, i, box);
}

/* A plant below the level stays there, as one that fell into a pit does. */
static void strike_plants(PlatformerState *state, const PlatformerLevel *level, Strike *strike)
{
    for (int i = 0; i < state->chaser_count; i++) {
        if (platformer_chaser_type(level, i) == CHASER_PLANT &&
            lands_on(strike, platformer_chaser_box(state, level, i))) {
            platformer_burst(state, strike->last, BURST_STOMP);
            state->chasers[i].center.y = (float)(level->rows + 4 * FIELD_ROWS);
        }
    }
}

static void strike_projectiles(PlatformerState *state, Strike *strike)
{
    int kept = 0;

    for (int i = 0; i < state->projectile_count; i++) {
        const Projectile *shot = &state->projectiles[i];
        const ProjectileDef *def = &PROJECTILE_DEFS[shot->type];

        if (shot->type != PROJECTILE_COIN && !def->fixed && shot->age > 0 &&
            lands_on(strike, box_around(shot->center, def->size)))
            platformer_burst(state, strike->last, BURST_STOMP);
        else
            state->projectiles[kept++] = *shot;
    }
    state->projectile_count = kept;
}

static void strike_foes(PlatformerState *state, const PlatformerLevel *level, Strike *strike)
{
    strike_projectiles(state, strike);
    strike_patrollers(state, level, strike);
    strike_plants(state, level, strike);
}

static void fell_all_in(PlatformerState *state, const PlatformerLevel *level, Box area)
{
    strike_foes(state, level, &(Strike){.area = area, .blows_left = INT_MAX});
}

static Box within(Vec2 center, float columns)
{
    return box_around(center, (Vec2){2 * columns, 2 * columns / CELL_ASPECT});
}

static void show_streak(Perks *perks, Vec2 end, bool is_spark)
{
    memmove(perks->streaks + 1, perks->streaks, sizeof perks->streaks - sizeof(PerkStreak));
    perks->streaks[0] =
        (PerkStreak){(int16_t)cell_of(end.x), (int16_t)cell_of(end.y), STREAK_TICKS, is_spark};
}

static void gather_in(PlatformerState *state, const PlatformerLevel *level, Box area,
                      bool takes_gems)
{
    const TileRange range = platformer_tiles_under(area);

    for (int column = range.first_column; column <= range.last_column; column++) {
        for (int row = range.first_row; row <= range.last_row; row++) {
            const TilePos pos = {column, row};
            const char tile = level_tile(level, column, row);

            if ((tile == TILE_COIN || (tile == TILE_GEM && takes_gems)) &&
                platformer_current_tile(state, level, pos) == tile) {
                platformer_take_item(state, level, pos);
                show_streak(&state->perks, box_center(tile_pos_box(pos)), false);
            }
        }
    }
}

static void quake(PlatformerState *state, const PlatformerLevel *level)
{
    const int count = state->perks.counts[PERK_QUAKE];

    if (count == 0)
        return;
    fell_all_in(state, level, within(state->hero.center, QUAKE_REACH(count)));
    state->perks.quake_center = state->hero.center;
    state->perks.quake_ticks = QUAKE_SHOW_TICKS;
}

void platformer_perks_stomp(PlatformerState *state, const PlatformerLevel *level)
{
    state->perks.air_jumps_used = 0;
    state->perks.parasol_open = false;
    quake(state, level);
}

void platformer_perks_count_coin(PlatformerState *state)
{
    Perks *perks = &state->perks;

    if (perks->counts[PERK_GOLD_RUSH] == 0 || ++perks->rush_coins < HERO_GOLD_RUSH_COINS)
        return;
    if (perks->rush_ticks == 0)
        platformer_burst(state, state->hero.center, BURST_GOLD_RUSH);
    perks->rush_coins = 0;
    perks->rush_ticks = GOLD_RUSH_TICKS * (1 + perks->counts[PERK_GOLD_RUSH]);
}

/* It flies out level from where it was thrown, and comes back to where the hero is by then. */
Vec2 platformer_boomerang_center(const PlatformerState *state)
{
    const Perks *perks = &state->perks;
    const float done = 1 - (float)perks->boomerang_ticks / BOOMERANG_TICKS;
    const Vec2 moved = vec_sub(state->hero.center, perks->boomerang_from);
    const float out = (float)perks->boomerang_direction * parabola_height(done) *
                      BOOMERANG_REACH(perks->counts[PERK_BOOMERANG]);

    return vec_add(perks->boomerang_from,
                   (Vec2){moved.x * done + out, moved.y * done * done * done});
}

static void fly_boomerang(PlatformerState *state, const PlatformerLevel *level, const Hero *before)
{
    Perks *perks = &state->perks;
    const int count = perks->counts[PERK_BOOMERANG];

    count_down(&perks->boomerang_ticks);
    if (count > 0 && perks->boomerang_ticks == 0 && state->hero.jumping &&
        state->hero.velocity.y < before->velocity.y) {
        perks->boomerang_ticks = BOOMERANG_TICKS;
        perks->boomerang_direction = state->hero.facing;
        perks->boomerang_from = before->center;
    }
    if (perks->boomerang_ticks == 0)
        return;

    const Box area = within(platformer_boomerang_center(state), (float)(1 + count));
    fell_all_in(state, level, area);
    gather_in(state, level, area, true);
}

static void sting(PlatformerState *state, const PlatformerLevel *level)
{
    Perks *perks = &state->perks;
    Strike strike = {.area = within(state->hero.center, FIREFLY_REACH), .blows_left = 1};

    count_down(&perks->firefly_ticks);
    if (perks->counts[PERK_FIREFLY] == 0 || perks->firefly_ticks > 0)
        return;
    strike_foes(state, level, &strike);
    if (strike.blows_left > 0)
        return;
    perks->firefly_ticks = FIREFLY_REST_TICKS >> (perks->counts[PERK_FIREFLY] - 1);
    show_streak(perks, strike.last, true);
}

static void strike_by_touch(PlatformerState *state, const PlatformerLevel *level)
{
    Perks *perks = &state->perks;
    const Box hero = hero_box(&state->hero);

    count_down(&perks->rush_ticks);
    if (perks->rush_ticks > 0 || (perks_are_charging(perks) && state->hero.stance == STANCE_GROUND))
        fell_all_in(state, level, within(state->hero.center, TOUCH_REACH));
    if (perks->parasol_open)
        fell_all_in(state, level, within((Vec2){state->hero.center.x, hero.min.y}, TOUCH_REACH));
}

void platformer_perks_attack(PlatformerState *state, const PlatformerLevel *level,
                             const Hero *before)
{
    Perks *perks = &state->perks;

    for (PerkStreak *streak = perks->streaks; streak < perks->streaks + STREAKS_MAX; streak++)
        if (streak->ticks_left > 0)
            streak->ticks_left--;
    count_down(&perks->quake_ticks);
    if (state->phase != PLATFORMER_PLAYING)
        return;
    if (before->velocity.y >= QUAKE_FALL_SPEED && state->hero.stance == STANCE_GROUND)
        quake(state, level);
    if (perks->counts[PERK_MAGNET] > 0)
        gather_in(state, level,
                  within(state->hero.center, MAGNET_REACH(perks->counts[PERK_MAGNET])), false);
    fly_boomerang(state, level, before);
    sting(state, level);
    strike_by_touch(state, level);
}
