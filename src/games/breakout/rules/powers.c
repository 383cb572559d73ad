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
} PowerUse;

static void launch_ball(PowerUse use)
{
    if (use.state->ball_count < POWER_BALLS_MAX)
        breakout_ball_add(use.state, use.level);
}

static void split_ball(PowerUse use)
{
    if (use.state->ball_count < POWER_BALLS_MAX)
        breakout_ball_split(use.state, use.level, 1);
}

static void end_combo(PowerUse use)
{
    use.state->streak = 0;
}

static void explode(PowerUse use)
{
    breakout_bricks_explode(&use.state->wall, use.level, use.slot);
}

static void ignite(PowerUse use)
{
    breakout_bricks_ignite(use.state, use.level, use.slot);
}

static void dent_both_sides(PowerUse use)
{
    for (int side = -1; side <= 1; side += 2) {
        const int slot = breakout_wall_slot_beside(&use.state->wall, use.level, use.slot, side, 0);
        if (slot != WALL_NO_SLOT)
            breakout_dent_brick(use.state, use.level, slot);
    }
}

/* Lightning that goes on from each brick to the nearest other. */
static void arc(PowerUse use, int hops, float reach)
{
    for (int hop = 0; hop < hops; hop++) {
        use.slot = breakout_nearest_brick(use.state, use.level, use.position, WALL_ROWS, use.slot);
        if (use.slot == WALL_NO_SLOT)
            return;

        const Vec2 center = breakout_wall_center(&use.state->wall, use.level, use.slot);
        if (vec_length(vec_sub(center, use.position)) > reach)
            return;
        breakout_show_ray(use.state, use.position, center, true);
        breakout_dent_brick(use.state, use.level, use.slot);
        use.position = center;
    }
}

static void arc_onward(PowerUse use)
{
    arc(use, TESLA_HOPS, TESLA_REACH_COLUMNS);
}

static void arc_from_the_floor(PowerUse use)
{
    use.slot = WALL_NO_SLOT;
    arc(use, FAREWELL_BRICKS, HUGE_VALF);
}

/* An odd number of shards, which spread out on both sides of a heading near `degrees`. */
static void throw_fan(PowerUse use, float degrees, int shards)
{
    const float middle =
        degrees + random_float(&use.state->random, -SHARD_SWAY_DEGREES, SHARD_SWAY_DEGREES);
    const float step = SHARD_FAN_DEGREES / (float)(shards - 1);

    for (int i = -shards / 2; i <= shards / 2; i++)
        breakout_missile_launch(use.state, use.level,
                                (BreakoutMissile){BREAKOUT_MISSILE_SHARD, use.position,
                                                  vec_heading(middle + step * (float)i, 1)});
}

static void throw_shrapnel(PowerUse use)
{
    throw_fan(use, 0, SHRAPNEL_SHARDS);
}

static void throw_hail(PowerUse use)
{
    throw_fan(use, 180, HAIL_SHARDS);
}

static void shoot_at_a_brick(PowerUse use)
{
    breakout_missile_aim(use.state, use.level, BREAKOUT_MISSILE_SHOT, use.position);
}

static void shoot_upward(PowerUse use)
{
    breakout_missile_launch(
        use.state, use.level,
        (BreakoutMissile){BREAKOUT_MISSILE_SHOT, use.position, vec_heading(0, 1)});
}

static void launch_rocket(PowerUse use)
{
    breakout_missile_aim(use.state, use.level, BREAKOUT_MISSILE_ROCKET, use.position);
}

static void beam_along_the_row(PowerUse use)
{
    const int first = cell_of(use.position.y) * WALL_COLUMNS;

    breakout_show_ray(use.state, (Vec2){0, use.position.y}, (Vec2){FIELD_COLUMNS, use.position.y},
                      false);
    for (int slot = first; slot < first + WALL_COLUMNS; slot++)
        breakout_dent_brick(use.state, use.level, slot);
}

static void beam_upward(PowerUse use)
{
    int row = use.state->wall.remaining.bottom;

    for (int left = LANCE_BRICKS; left > 0 && row > 0;) {
        const int slot =
            breakout_wall_brick_at(&use.state->wall, use.level, cell_of(use.position.x), --row);
        if (slot == WALL_NO_SLOT)
            continue;
        breakout_dent_brick(use.state, use.level, slot);
        left--;
    }
    breakout_show_ray(use.state, use.position, (Vec2){use.position.x, (float)row}, false);
}

static void energize(PowerUse use)
{
    int16_t *ticks = &use.state->bonus_ticks[BONUS_ENERGY];
    *ticks = (int16_t)max_int(*ticks, FRENZY_TICKS);
}

static void drop(PowerUse use, Bonus bonus)
{
    if (use.state->drop_count < POWER_DROPS_MAX)
        breakout_drops_spawn(use.state, bonus, use.position);
}

static void drop_surprise(PowerUse use)
{
    static const Bonus GOOD[] = {BONUS_BALL,   BONUS_GUN,       BONUS_LONGER,
                                 BONUS_ENERGY, BONUS_EXPLOSIVE, BONUS_FLOOR};
    static const Bonus BAD[] = {BONUS_SHORTER, BONUS_FAST, BONUS_WEAK};
    Random *random = &use.state->random;
    const bool is_bad = random_percent(random, PINATA_BAD_PERCENT);
    const int index = random_int(random, 0, (int)(is_bad ? COUNT_OF(BAD) : COUNT_OF(GOOD)) - 1);

    drop(use, is_bad ? BAD[index] : GOOD[index]);
}

static void drop_coin(PowerUse use)
{
    drop(use, BREAKOUT_COIN);
}

/* Taken once, a power goes off at every `period`th event. */
static const struct {
    BreakoutUpgrade upgrade;
    PowerTrigger trigger;
    int period;
    void (*go_off)(PowerUse use);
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
            POWERS[i].go_off((PowerUse){state, level, event.position, event.slot});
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
        breakout_add_activity(powers);
        breakout_powers_trigger(state, level, broken);
    }
    breakout_powers_trigger(
        state, level,
        (PowerEvent){.trigger = POWER_ON_TICK,
                     .position = {breakout_paddle_x(&state->paddle), PADDLE_ROW}});
    breakout_missiles_tick(state, level);
    count_down(&powers->deflector_ticks);
}
