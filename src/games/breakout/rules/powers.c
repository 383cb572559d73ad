#include "games/breakout/rules/powers.h"

#include "games/breakout/rules/ball.h"
#include "games/breakout/rules/bricks.h"
#include "games/breakout/rules/drops.h"
#include "games/breakout/rules/missiles.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/wall.h"

/* What a power is given when it goes off. */
typedef struct {
    BreakoutState *state;
    const BreakoutLevel *level;
    Vec2 position;
    int slot;
} Cast;

static void launch_ball(Cast cast)
{
    if (cast.state->ball_count < POWER_BALLS_MAX)
        breakout_ball_add(cast.state, cast.level);
}

static void split_ball(Cast cast)
{
    if (cast.state->ball_count < POWER_BALLS_MAX)
        breakout_ball_split(cast.state, cast.level, 1);
}

static void end_combo(Cast cast)
{
    cast.state->streak = 0;
}

static void explode(Cast cast)
{
    breakout_bricks_explode(&cast.state->wall, cast.level, cast.slot);
}

static void ignite(Cast cast)
{
    breakout_bricks_ignite(cast.state, cast.level, cast.slot);
}

static void dent_both_sides(Cast cast)
{
    for (int side = -1; side <= 1; side += 2) {
        const int slot =
            breakout_wall_slot_beside(&cast.state->wall, cast.level, cast.slot, side, 0);
        if (slot != WALL_NO_SLOT)
            breakout_dent_brick(cast.state, cast.level, slot);
    }
}

/* Lightning that goes on from each brick to the nearest other. */
static void arc(Cast cast, int hops, float reach)
{
    for (int hop = 0; hop < hops; hop++) {
        cast.slot =
            breakout_nearest_brick(cast.state, cast.level, cast.position, WALL_ROWS, cast.slot);
        if (cast.slot == WALL_NO_SLOT)
            return;

        const Vec2 center = breakout_wall_center(&cast.state->wall, cast.level, cast.slot);
        if (vec_length(vec_sub(center, cast.position)) > reach)
            return;
        breakout_show_ray(cast.state, cast.position, center, true);
        breakout_dent_brick(cast.state, cast.level, cast.slot);
        cast.position = center;
    }
}

static void arc_onward(Cast cast)
{
    arc(cast, TESLA_HOPS, TESLA_REACH_COLUMNS);
}

static void arc_from_the_floor(Cast cast)
{
    cast.slot = WALL_NO_SLOT;
    arc(cast, FAREWELL_BRICKS, HUGE_VALF);
}

/* An odd number of shards, which spread out on both sides of a heading near `degrees`. */
static void throw_fan(Cast cast, float degrees, int shards)
{
    const float middle =
        degrees + random_float(&cast.state->random, -SHARD_SWAY_DEGREES, SHARD_SWAY_DEGREES);
    const float step = SHARD_FAN_DEGREES / (float)(shards - 1);

    for (int i = -shards / 2; i <= shards / 2; i++)
        breakout_missile_launch(cast.state, cast.level,
                                (BreakoutMissile){BREAKOUT_MISSILE_SHARD, cast.position,
                                                  vec_heading(middle + step * (float)i, 1)});
}

static void throw_shrapnel(Cast cast)
{
    throw_fan(cast, 0, SHRAPNEL_SHARDS);
}

static void throw_hail(Cast cast)
{
    throw_fan(cast, 180, HAIL_SHARDS);
}

static void shoot_at_a_brick(Cast cast)
{
    breakout_missile_aim(cast.state, cast.level, BREAKOUT_MISSILE_SHOT, cast.position);
}

static void shoot_upward(Cast cast)
{
    breakout_missile_launch(
        cast.state, cast.level,
        (BreakoutMissile){BREAKOUT_MISSILE_SHOT, cast.position, vec_heading(0, 1)});
}

static void launch_rocket(Cast cast)
{
    breakout_missile_aim(cast.state, cast.level, BREAKOUT_MISSILE_ROCKET, cast.position);
}

static void beam_along_the_row(Cast cast)
{
    const int first = cell_of(cast.position.y) * WALL_COLUMNS;

    breakout_show_ray(cast.state, (Vec2){0, cast.position.y},
                      (Vec2){FIELD_COLUMNS, cast.position.y}, false);
    for (int slot = first; slot < first + WALL_COLUMNS; slot++)
        breakout_dent_brick(cast.state, cast.level, slot);
}

static void beam_upward(Cast cast)
{
    int row = cast.state->wall.remaining.bottom;

    for (int left = LANCE_BRICKS; left > 0 && row > 0;) {
        const int slot =
            breakout_wall_brick_at(&cast.state->wall, cast.level, cell_of(cast.position.x), --row);
        if (slot == WALL_NO_SLOT)
            continue;
        breakout_dent_brick(cast.state, cast.level, slot);
        left--;
    }
    breakout_show_ray(cast.state, cast.position, (Vec2){cast.position.x, (float)row}, false);
}

static void energize(Cast cast)
{
    int16_t *ticks = &cast.state->bonus_ticks[BONUS_ENERGY];
    *ticks = (int16_t)max_int(*ticks, FRENZY_TICKS);
}

static void drop(Cast cast, Bonus bonus)
{
    if (cast.state->drop_count < POWER_DROPS_MAX)
        breakout_drops_spawn(cast.state, bonus, cast.position);
}

static void drop_surprise(Cast cast)
{
    static const Bonus GOOD[] = {BONUS_BALL,   BONUS_GUN,       BONUS_LONGER,
                                 BONUS_ENERGY, BONUS_EXPLOSIVE, BONUS_FLOOR};
    static const Bonus BAD[] = {BONUS_SHORTER, BONUS_FAST, BONUS_WEAK};
    Random *random = &cast.state->random;
    const bool is_bad = random_percent(random, PINATA_BAD_PERCENT);
    const int index = random_int(random, 0, (int)(is_bad ? COUNT_OF(BAD) : COUNT_OF(GOOD)) - 1);

    drop(cast, is_bad ? BAD[index] : GOOD[index]);
}

static void drop_coin(Cast cast)
{
    drop(cast, BREAKOUT_COIN);
}

/* Taken once, a power goes off at every `period`th event. */
static const struct {
    BreakoutUpgrade upgrade;
    PowerTrigger trigger;
    int period;
    void (*go_off)(Cast cast);
} POWERS[] = {
    {BREAKOUT_UP_TURRET, POWER_ON_TICK, 55, shoot_upward},
    {BREAKOUT_UP_TWIN, POWER_ON_SERVE, 1, launch_ball},
    {BREAKOUT_UP_JUGGLER, POWER_ON_CATCH, 3, launch_ball},
    {BREAKOUT_UP_LANCE, POWER_ON_CATCH, 1, beam_upward},
    {BREAKOUT_UP_ROCKETS, POWER_ON_CATCH, 4, launch_rocket},
    {BREAKOUT_UP_WRECKER, POWER_ON_HIT, 1, dent_both_sides},
    {BREAKOUT_UP_GLASS_CANNON, POWER_ON_HIT, 2, explode},
    {BREAKOUT_UP_TESLA, POWER_ON_HIT, 2, arc_onward},
    {BREAKOUT_UP_WILDFIRE, POWER_ON_HIT, 4, ignite},
    {BREAKOUT_UP_SHRAPNEL, POWER_ON_HIT, 2, throw_shrapnel},
    {BREAKOUT_UP_SPLITTER, POWER_ON_BREAK, 16, split_ball},
    {BREAKOUT_UP_CROSSCUT, POWER_ON_BREAK, 9, beam_along_the_row},
    {BREAKOUT_UP_FRENZY, POWER_ON_BREAK, 16, energize},
    {BREAKOUT_UP_PINATA, POWER_ON_BREAK, 9, drop_surprise},
    {BREAKOUT_UP_GOLD_RUSH, POWER_ON_BREAK, 8, drop_coin},
    {BREAKOUT_UP_HAIL, POWER_ON_TOP, 1, throw_hail},
    {BREAKOUT_UP_RICOCHET, POWER_ON_SIDE, 1, shoot_at_a_brick},
    {BREAKOUT_UP_JUGGLER, POWER_ON_LOSS, 1, end_combo},
    {BREAKOUT_UP_FAREWELL, POWER_ON_LOSS, 1, arc_from_the_floor},
};

_Static_assert(COUNT_OF(POWERS) <= BREAKOUT_UP_COUNT, "each power needs a meter");

void breakout_powers_trigger(BreakoutState *state, const BreakoutLevel *level, PowerEvent event)
{
    for (size_t i = 0; i < COUNT_OF(POWERS) && state->powers.has_any; i++) {
        int *meter = &state->powers.meters[i];

        if (POWERS[i].trigger != event.trigger)
            continue;
        *meter += breakout_taken(state, POWERS[i].upgrade);
        for (; *meter >= POWERS[i].period; *meter -= POWERS[i].period)
            POWERS[i].go_off((Cast){state, level, event.position, event.slot});
    }
}

void breakout_powers_start(BreakoutState *state, const Build *build)
{
    BreakoutPowers *powers = &state->powers;

    powers->build = *build;
    for (int i = 0; i < BREAKOUT_UP_COUNT; i++)
        powers->has_any |= build->counts[i] > 0;
    powers->speed_factor = breakout_build_speed_factor(build);
    powers->nets = breakout_taken(state, BREAKOUT_UP_NET);
    for (int i = 0; i < breakout_taken(state, BREAKOUT_UP_SAPPER); i++) {
        breakout_wall_convert(&state->wall, &state->random, BRICK_CANNON, 1);
        breakout_wall_convert(&state->wall, &state->random, BRICK_EXPLOSIVE, SAPPER_BRICKS);
    }
}

/* Bricks that break meanwhile count in the next tick, so a chain reaction can be watched. */
void breakout_powers_tick(BreakoutState *state, const BreakoutLevel *level)
{
    BreakoutPowers *powers = &state->powers;
    const PowerEvent broken = {.trigger = POWER_ON_BREAK, .position = powers->last_break};
    const int breaks = powers->fresh_breaks;

    powers->fresh_breaks = 0;
    if (!powers->has_any || state->phase != BREAKOUT_PHASE_RALLY)
        return;
    for (int i = 0; i < breaks; i++) {
        breakout_add_bustle(powers);
        breakout_powers_trigger(state, level, broken);
    }
    breakout_powers_trigger(
        state, level,
        (PowerEvent){.trigger = POWER_ON_TICK,
                     .position = {breakout_paddle_x(&state->paddle), PADDLE_ROW}});
    breakout_missiles_tick(state, level);
    count_down(&powers->deflector_ticks);
}
