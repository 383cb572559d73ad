#include "games/platformer/rules/perk_moves.h"

#include "games/platformer/rules/effects.h"

static bool is_blocked(const Hero *hero, const LocalTerrain *nearby, Vec2 motion)
{
    const SlideResult slide = slide_move(&nearby->terrain, (Body){hero->center, HERO_SIZE}, motion);
    return slide.wall || slide.floor;
}

static bool touches_wall(const Hero *hero, const LocalTerrain *nearby)
{
    return is_blocked(hero, nearby, (Vec2){CLAW_REACH, 0}) ||
           is_blocked(hero, nearby, (Vec2){-CLAW_REACH, 0});
}

/* A press just before a landing is meant for the floor, unless that is deadly. */
static bool is_about_to_land(const Hero *hero, const LocalTerrain *nearby)
{
    const Vec2 drop = {0, hero->velocity.y * TICK_SECONDS * JUMP_BUFFER_TICKS / 2};

    return drop.y > 0 && is_blocked(hero, nearby, drop) &&
           !platformer_touches_hazard(nearby->level, box_swept(hero_box(hero), drop));
}

/* The ordinary jump follows, as it does just after a ledge. */
static void allow_jump(PlatformerState *state, PlatformerBurst burst)
{
    state->hero.coyote_ticks = 1;
    state->perks.parasol_open = false;
    platformer_burst(state, state->hero.center, burst);
}

static void press_in_air(PlatformerState *state, const LocalTerrain *nearby)
{
    Perks *perks = &state->perks;

    if (perks->counts[PERK_CLAWS] > 0 && touches_wall(&state->hero, nearby)) {
        allow_jump(state, BURST_WALL_KICK);
    } else if (perks_air_jumps_left(perks) > 0) {
        perks->air_jumps_used++;
        allow_jump(state, BURST_WING_BEAT);
    } else if (perks->counts[PERK_PARASOL] > 0) {
        perks->parasol_open = !perks->parasol_open;
    }
}

static void keep_run(Perks *perks, const Hero *hero)
{
    const int direction = sign_of(hero->velocity.x);

    if (hero->stride_ticks == 0 || direction * perks->run_ticks < 0 || direction == 0)
        perks->run_ticks = 0;
    else if (hero->stance == STANCE_GROUND)
        perks->run_ticks = clamp_int(perks->run_ticks + direction, -CHARGE_TICKS, CHARGE_TICKS);
}

void platformer_perks_steer(PlatformerState *state, const LocalTerrain *nearby, Input input)
{
    Hero *hero = &state->hero;
    Perks *perks = &state->perks;

    keep_run(perks, hero);
    perks->still_ticks = hero->stance == STANCE_GROUND && hero->stride_ticks == 0
                             ? min_int(perks->still_ticks + 1, STILL_TICKS)
                             : 0;
    if (hero->stance != STANCE_AIR)
        perks->air_jumps_used = 0;
    else if (input.action && hero->coyote_ticks == 0 && !is_about_to_land(hero, nearby))
        press_in_air(state, nearby);
    perks->parasol_open &= hero->stance == STANCE_AIR && input.y.direction <= 0;
    if (perks->parasol_open)
        hero->velocity.y = min_float(hero->velocity.y, PARASOL_FALL_SPEED);
}

/* A hero who is still rising from a bounce has not left the tile yet, and uses no second pogo. */
bool platformer_pogo_saves(PlatformerState *state)
{
    Perks *perks = &state->perks;

    if (perks->pogos_used > 0 && state->hero.velocity.y < -JUMP_SPEED)
        return true;
    if (perks_pogos_left(perks) == 0)
        return false;
    perks->pogos_used++;
    perks->air_jumps_used = 0;
    hero_launch(&state->hero, POGO_SPEED);
    platformer_burst(state, state->hero.center, BURST_POGO);
    return true;
}

bool platformer_toll_saves(PlatformerState *state)
{
    int *coins = &state->carry.gear[PLATFORMER_GEAR_COINS];

    if (state->perks.counts[PERK_TOLL] == 0 || *coins < TOLL_COINS)
        return false;
    *coins -= TOLL_COINS;
    state->hero.shield_ticks = HERO_SHIELD_TICKS;
    platformer_burst(state, state->hero.center, BURST_TOLL);
    return true;
}

/* Giving up is no death for the phoenix, or it would be a free way home. */
bool platformer_phoenix_saves(PlatformerState *state)
{
    Perks *perks = &state->perks;

    if (perks->counts[PERK_PHOENIX] == 0 || perks->phoenix_spent || state->gave_up)
        return false;
    perks->phoenix_spent = perks->phoenix_rising = true;
    return true;
}

void platformer_perks_pass_flag(PlatformerState *state)
{
    Perks *perks = &state->perks;

    if (perks->counts[PERK_BUBBLE] == 0 || state->checkpoint_number <= perks->flags_passed)
        return;
    perks->flags_passed = state->checkpoint_number;
    state->has_shield = true;
}
