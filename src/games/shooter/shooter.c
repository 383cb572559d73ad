#include "games/shooter/shooter.h"

#include "base/hash.h"
#include "games/shooter/bot/bot.h"
#include "games/shooter/draw/field.h"
#include "games/shooter/draw/hud.h"
#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/gun.h"
#include "games/shooter/rules/powerup.h"
#include "games/shooter/rules/ship.h"
#include "games/shooter/rules/waves.h"
#include "games/shooter/rules/weapon.h"

static void start(void *state, const Level *level, const Start *from)
{
    Battle *battle = state;
    const Stage *stage = (const Stage *)level;

    battle->random = random_seeded(from->seed, (uint32_t)from->number);
    shooter_ship_start(battle, stage, from);
    shooter_script_start(battle, stage, from);
}

static void win(Battle *battle, const Stage *stage)
{
    battle->coming_outcome = OUTCOME_WON;
    battle->ending = VICTORY_TICKS + (stage->finale == NONE ? 0 : FINALE_TICKS);
    battle->bullet_count = 0;
    if (stage->chains)
        battle->bonus = CLEAR_SCORE + (battle->hits_taken == 0 ? UNTOUCHED_SCORE : 0);
    carry_add_score(&battle->carry, battle->bonus);
    shooter_show_banner(&battle->effects, BANNER_CLEAR, 0);
}

static void fight(Battle *battle, const Stage *stage, Input input)
{
    shooter_script_tick(battle, stage);
    shooter_ship_tick(battle, stage, input);
    shooter_weapon_fire(battle);
    shooter_enemies_tick(battle, stage);
    shooter_shots_tick(battle, stage);
    shooter_bullets_tick(battle, stage);
    shooter_guns_tick(battle, stage);
    shooter_ship_ram(battle, stage);
    if (battle->ship.bombing > 0)
        battle->bullet_count = 0;
    if (battle->carry.lives == 0)
        return;

    const bool is_over = shooter_script_is_over(battle, stage);
    shooter_packs_tick(battle, stage, is_over);
    if (is_over && battle->pack_count == 0)
        win(battle, stage);
}

/* The field stands still while the ship burns or flies away. */
static void play_out(Battle *battle, const Stage *stage, Input input)
{
    battle->shot_count = 0;
    input.action = false;
    if (battle->coming_outcome == OUTCOME_LOST) {
        if (battle->ending % FRAME_TICKS == 0)
            shooter_show_blast(&battle->effects, battle->ship.position, SHIP_INK);
    } else if (battle->ending > DEPARTURE_TICKS) {
        shooter_ship_tick(battle, stage, input);
    } else {
        battle->ship.position.y -= DEPARTURE_SPEED * TICK_SECONDS / CELL_ASPECT;
    }
    if (--battle->ending == 0)
        battle->outcome = battle->coming_outcome;
}

static void tick(void *state, const Level *level, Input input)
{
    Battle *battle = state;

    battle->ticks++;
    shooter_effects_tick(battle, (const Stage *)level);
    if (battle->coming_outcome == OUTCOME_PLAYING)
        fight(battle, (const Stage *)level, input);
    else
        play_out(battle, (const Stage *)level, input);
}

static Status status(const void *state)
{
    const Battle *battle = state;
    return (Status){.outcome = battle->outcome,
                    .carry = battle->carry,
                    .hits_taken = battle->hits_taken,
                    .boss_reached = battle->boss_reached};
}

static uint64_t hash_enemy(uint64_t hash, const Enemy *enemy)
{
    const int values[] = {enemy->kind, enemy->hp,        enemy->age,   enemy->wait,    enemy->path,
                          enemy->leg,  enemy->leg_ticks, enemy->drops, enemy->mirrored};
    return hash_vec(hash_ints(hash, values, COUNT_OF(values)), enemy->position);
}

static uint64_t fingerprint(const void *state)
{
    const Battle *battle = state;
    const Ship *ship = &battle->ship;
    const int values[] = {battle->ticks,      battle->cue,         battle->cue_ticks,
                          battle->truce,      battle->ending,      battle->chain,
                          battle->hits_taken, battle->carry.score, battle->carry.lives,
                          ship->reload,       ship->invincible,    ship->bombing};
    uint64_t hash = hash_ints(battle->random.state, values, COUNT_OF(values));

    hash = hash_vec(hash_ints(hash, battle->carry.gear, GEAR_COUNT), ship->position);
    for (int i = 0; i < battle->enemy_slots; i++)
        if (battle->enemies[i].alive)
            hash = hash_enemy(hash, &battle->enemies[i]);
    for (int i = 0; i < battle->bullet_count; i++)
        hash = hash_vec(hash_vec(hash, battle->bullets[i].position), battle->bullets[i].velocity);
    for (int i = 0; i < battle->shot_count; i++)
        hash = hash_vec(hash, battle->shots[i].position);
    for (int i = 0; i < battle->pack_count; i++)
        hash = hash_vec(hash_int(hash, battle->packs[i].supply), battle->packs[i].position);
    return hash;
}

const Game SHOOTER = {
    .name = "shooter",
    .rules_version = 1,
    .blurb = "Dodge, power up, and take the bosses apart",
    .level_noun = "stage",
    .action_verb = "bomb",
    .controls = {.pointer = true, .glide_percent = 100},
    .level_size = sizeof(Stage),
    .state_size = sizeof(Battle),
    .load = shooter_load,
    .start = start,
    .tick = tick,
    .draw = shooter_draw,
    .status = status,
    .fingerprint = fingerprint,
    .report = shooter_report,
    .legend = shooter_legend,
    .prove = shooter_prove,
};
