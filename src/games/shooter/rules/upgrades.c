#include "games/shooter/rules/upgrades.h"

#include "games/shooter/rules/defences.h"
#include "games/shooter/rules/extra_guns.h"
#include "games/shooter/rules/payloads.h"
#include "games/shooter/rules/powerup.h"

const Upgrade SHOOTER_UPGRADES[SHOOTER_UP_COUNT + 1] = {
    [SHOOTER_UP_WINGMEN] = {"Wingmen", "Two drones fly beside you and fire", NULL, 3},
    [SHOOTER_UP_ECHO] = {"Echo", "A shadow trails you with a copy of your gun", NULL, ECHOES_MAX},
    [SHOOTER_UP_MIRROR] = {"Mirror", "Your mirror image fires your full gun too",
                           "You fire 15% slower", 1},
    [SHOOTER_UP_FLANK_GUNS] = {"Flank guns", "Two more guns fire at a slant", NULL, 3},
    [SHOOTER_UP_HORNETS] = {"Hornets", "Pairs of missiles hunt by themselves", NULL, 3},
    [SHOOTER_UP_RAILGUN] = {"Railgun", "Hold still: a beam clears all that is above you", NULL, 3},
    [SHOOTER_UP_TESLA] = {"Tesla", "Lightning jumps to enemies near you, and on", NULL, 3},
    [SHOOTER_UP_MINES] = {"Mines", "Mines float up, and blast enemies and bullets", NULL, 3},
    [SHOOTER_UP_GLAIVE] = {"Glaive", "A boomerang cuts through enemies and bullets", NULL, 3},
    [SHOOTER_UP_DAREDEVIL] = {"Daredevil", "Every graze launches two missiles", NULL, 2},
    [SHOOTER_UP_MAGNET] = {"Magnet", "Packs and gold fly to you; gold becomes missiles", NULL, 1},
    [SHOOTER_UP_DRILL] = {"Drill", "Shots bore through shields and on, ever harder", NULL, 2},
    [SHOOTER_UP_FORK] = {"Fork", "A shot that hits splits to both sides", NULL, 2},
    [SHOOTER_UP_SEEKER] = {"Seeker", "All shots curve toward enemies", "You fire 10% slower", 2},
    [SHOOTER_UP_WARHEADS] = {"Warheads", "Every fifth hit explodes", NULL, 3},
    [SHOOTER_UP_NAPALM] = {"Napalm", "Whatever you hit goes on burning", NULL, 3},
    [SHOOTER_UP_HEAVY_SHELLS] = {"Heavy shells", "Shots are wider, and all damage is doubled",
                                 "You fire 30% slower", 1},
    [SHOOTER_UP_GLASS_CANNON] = {"Glass cannon", "All damage is doubled",
                                 "A hit takes all of your bombs", 1},
    [SHOOTER_UP_POINT_BLANK] = {"Point blank", "Shots hit twice as hard up to the range marks",
                                NULL, 2},
    [SHOOTER_UP_FRENZY] = {"Frenzy", "After a kill, all guns fire 60% faster", NULL, 2},
    [SHOOTER_UP_STRAFE] = {"Strafe", "While you move, all guns fire 60% faster", NULL, 2},
    [SHOOTER_UP_SHRAPNEL] = {"Shrapnel", "Kills burst into shards that kill in turn", NULL, 2},
    [SHOOTER_UP_SHOCKWAVE] = {"Shockwave", "Kills wipe out the bullets around them", NULL, 2},
    [SHOOTER_UP_MIDAS] = {"Midas", "Every third kill turns its bullets into gold",
                          "Enemies are 15% tougher", 1},
    [SHOOTER_UP_SALVAGE] = {"Salvage", "Every 20th kill drops a bomb or a shield, in turn", NULL,
                            2},
    [SHOOTER_UP_ORBIT] = {"Orbit", "Blades circle you and cut bullets and enemies", NULL, 3},
    [SHOOTER_UP_TIME_BUBBLE] = {"Time bubble", "Bullets near you slow to a crawl", NULL, 1},
    [SHOOTER_UP_PULSE] = {"Pulse", "A charge wipes out bullets that come too close", NULL, 2},
    [SHOOTER_UP_DEFLECTOR] = {"Deflector", "A plate on your nose returns bullets as missiles", NULL,
                              2},
    [SHOOTER_UP_RECHARGE] = {"Recharge", "Your shield grows back in 30 seconds",
                             "You carry one bomb at most", 1},
    [SHOOTER_UP_PANIC_BUTTON] = {"Panic button", "A bomb goes off in place of a hit",
                                 "That takes all of your bombs", 1},
    [SHOOTER_UP_BLOOD_PACT] = {"Blood pact", "Filling DARING also drops a life",
                               "Enemies are 15% tougher and fiercer", 1},
};

/* Percent more or less, for each time that an upgrade was taken. */
static const struct {
    int rate, damage, toughness, intensity;
} SIDE_EFFECTS[SHOOTER_UP_COUNT] = {
    [SHOOTER_UP_MIRROR] = {.rate = -15},
    [SHOOTER_UP_SEEKER] = {.rate = -10},
    [SHOOTER_UP_HEAVY_SHELLS] = {.rate = -30, .damage = 100},
    [SHOOTER_UP_GLASS_CANNON] = {.damage = 100},
    [SHOOTER_UP_MIDAS] = {.toughness = 15},
    [SHOOTER_UP_BLOOD_PACT] = {.intensity = 15},
};

static void change_by_percent(int *value, int percent)
{
    *value = *value * (100 + percent) / 100;
}

void shooter_upgrades_start(ShooterState *state, const Build *build)
{
    Arsenal *arsenal = &state->arsenal;

    *arsenal = (Arsenal){.build = *build, .rate_percent = 100, .damage_percent = 100};
    arsenal->ship_before = arsenal->glaive_start = state->ship.position;
    for (int i = 0; i < ECHOES_MAX; i++)
        arsenal->echoes[i] = state->ship.position;
    for (int upgrade = 0; upgrade < SHOOTER_UP_COUNT; upgrade++) {
        for (int i = 0; i < build->counts[upgrade]; i++) {
            arsenal->is_in_use = true;
            change_by_percent(&arsenal->rate_percent, SIDE_EFFECTS[upgrade].rate);
            change_by_percent(&arsenal->damage_percent, SIDE_EFFECTS[upgrade].damage);
            change_by_percent(&state->toughness, SIDE_EFFECTS[upgrade].toughness);
            change_by_percent(&state->intensity, SIDE_EFFECTS[upgrade].intensity);
        }
    }
    arsenal->timers[SHOOTER_UP_RECHARGE] = RECHARGE_TICKS;
}

bool shooter_is_strafing(const ShooterState *state)
{
    return shooter_taken(state, SHOOTER_UP_STRAFE) && state->arsenal.still_ticks < STRAFE_TICKS;
}

int shooter_upgraded_reload(const ShooterState *state, int ticks)
{
    int rate = state->arsenal.rate_percent;

    if (state->arsenal.frenzy_ticks > 0)
        change_by_percent(&rate, HASTE_PERCENT * shooter_taken(state, SHOOTER_UP_FRENZY));
    if (shooter_is_strafing(state))
        change_by_percent(&rate, HASTE_PERCENT * shooter_taken(state, SHOOTER_UP_STRAFE));
    return max_int(ticks * 100 / rate, RELOAD_TICKS_MIN);
}

int shooter_upgraded_damage(const ShooterState *state, int damage)
{
    return damage * state->arsenal.damage_percent / 100;
}

int shooter_daring(const ShooterState *state)
{
    return state->risk.tally.grazes + state->risk.tally.gold;
}

bool shooter_has_dared(const ShooterState *state)
{
    return state->daring_goal > 0 && shooter_daring(state) >= state->daring_goal;
}

static void run_clocks(ShooterState *state)
{
    Arsenal *arsenal = &state->arsenal;
    const bool has_moved = vec_length(vec_sub(state->ship.position, arsenal->ship_before)) > 0;

    arsenal->still_ticks = has_moved ? 0 : arsenal->still_ticks + 1;
    arsenal->ship_before = state->ship.position;
    count_down(&arsenal->frenzy_ticks);
    for (int i = 0; i < SHOOTER_UP_COUNT; i++)
        arsenal->timers[i] = (int16_t)max_int(arsenal->timers[i] - 1, 0);
}

static void apply_side_effects(ShooterState *state)
{
    Arsenal *arsenal = &state->arsenal;
    int *bombs = &state->carry.gear[SHIP_GEAR_BOMBS];

    if (shooter_taken(state, SHOOTER_UP_GLASS_CANNON) && state->hits_taken > arsenal->hits_seen)
        *bombs = 0;
    arsenal->hits_seen = state->hits_taken;
    if (shooter_taken(state, SHOOTER_UP_RECHARGE))
        *bombs = min_int(*bombs, 1);
    if (shooter_taken(state, SHOOTER_UP_BLOOD_PACT) && shooter_has_dared(state) &&
        !arsenal->pact_is_paid) {
        arsenal->pact_is_paid = true;
        shooter_powerup_drop(state, (Vec2){state->ship.position.x, 0}, POWERUP_LIFE);
    }
}

void shooter_upgrades_tick(ShooterState *state, const ShooterStage *stage)
{
    if (!state->arsenal.is_in_use)
        return;
    run_clocks(state);
    apply_side_effects(state);
    shooter_defences_tick(state, stage);
    shooter_extra_guns_tick(state, stage);
    shooter_burn_enemies(state, stage);
}
