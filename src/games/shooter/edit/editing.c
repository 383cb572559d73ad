#include "games/shooter/edit/editing.h"

#include "games/shooter/edit/subjects.h"
#include "games/shooter/rules/boss.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/tick.h"

/* How long a rehearsal shows each phase of a boss, and enemies that a boss or the end waits for. */
enum { SHOWN_TICKS = 12 * TICKS_PER_SECOND };

/* The rules count a timer down before they look at it. */
enum { THIS_TICK = 2 };

static void end_what_has_been_shown(ShooterState *state, const ShooterStage *stage)
{
    const bool waits_for_kills =
        state->step == state->end_step || stage->steps[state->step].kind == WAVE_BOSS;
    ShooterEnemy *boss = state->boss == NO_INDEX ? NULL : &state->enemies[state->boss];

    if (!waits_for_kills || state->risk.stalled_ticks < SHOWN_TICKS)
        return;
    if (boss && stage->enemy_defs[boss->kind].next_phase != NO_INDEX)
        shooter_begin_next_phase(state, stage, boss);
    else
        shooter_enemies_explode_all(state, stage);
}

static void rehearse(void *data, const Level *level)
{
    ShooterState *state = data;
    const ShooterStage *stage = (const ShooterStage *)level;
    Ship *ship = &state->ship;

    state->end_step = stage->step_count; /* so an endless stage shows all its waves */
    ship->invincible = ship->reload = ship->ram_cooldown = THIS_TICK;
    shooter_tick(state, level, (Input){0});
    ship->invincible = ship->reload = ship->ram_cooldown = 0;
    end_what_has_been_shown(state, stage);
}

static int cue(const void *data, const Level *level)
{
    const ShooterState *state = data;
    const int phase = state->boss == NO_INDEX ? 0 : state->enemies[state->boss].kind;

    return shooter_shown_step(state, (const ShooterStage *)level) * ENEMY_DEFS_MAX + phase;
}

/* A bullet may be on the ship already. */
static void hand_over(void *state)
{
    ((ShooterState *)state)->ship.invincible = SHIP_SHIELD_INVINCIBLE_TICKS;
}

static const Previewing PREVIEWING = {rehearse, cue, shooter_find_subjects, hand_over};

static const KeyHelp KEY_HELP[] = {
    {"hitbox", "What a bullet must hit: the player's own ship, or the classic plane."},
    {"power", "The weapon's highest level."},
    {"chain", "Whether there is a chain, and a bonus at the end."},
    {"risk", "Whether grazes, gold and clean phases pay."},
    {"endless", "Whether each wave is a level, and the waves repeat."},
    {"growth", "The percent that each endless wave adds to hit points and fire."},
    {"intensity", "The enemies' hit points and rate of fire, in percent."},
    {"toughness", "The enemies' hit points, in percent of that."},
    {"handicap", "A run that begins here has so many lives fewer."},
    {"daring", "With risk, the grazes and gold that fill the meter."},
    {"ink", "The backdrop's colour."},
    {"scroll", "The backdrop's speed, in rows a second."},
    {0},
};

static const char BLANK[] = "game = shooter\n"
                            "title = Untitled\n"
                            "\n"
                            "[wave]\n"
                            "send = dart\n"
                            "clear = 10\n";

const Editing SHOOTER_EDITING = {.fields = shooter_level_fields,
                                 .key_help = KEY_HELP,
                                 .blank = BLANK,
                                 .previewing = &PREVIEWING};
