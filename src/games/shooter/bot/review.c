/* Each line of the waves is rehearsed by the real rules, with guns silent and the ship unharmed. */
#include "games/shooter/bot/review.h"

#include <stdlib.h>
#include <string.h>

#include "games/shooter/level/places.h"
#include "games/shooter/rules/boss.h"
#include "games/shooter/rules/enemy_ai.h"
#include "games/shooter/rules/tick.h"
#include "games/shooter/rules/waves.h"

/* A boss that stays this long and then leaves is taken to have a time limit. */
enum { REHEARSAL_TICKS = 30 * TICKS_PER_SECOND, SHIP_TICKS_PER_COLUMN = 6 };

typedef struct {
    const ShooterStage *stage;
    const Source *source;
    ShooterState state;
    int step;
    bool was_seen[SHOOTER_ENEMIES_MAX]; /* on the field, by slot */
} Rehearsal;

/* At the line of an enemy's definition, or at the wave's if the enemy is the library's. */
static const char *place_of(const Rehearsal *rehearsal, int kind, const char *key, int nth)
{
    const char *place = shooter_place_of_enemy(rehearsal->stage, rehearsal->source, kind, key, nth);
    return place ? place : shooter_place_of_step(rehearsal->source, rehearsal->step);
}

/* Runs the step until it has sent its enemies. */
static void send(Rehearsal *rehearsal)
{
    ShooterState *state = &rehearsal->state;
    const Start start = {.seed = 1, .number = 1, .difficulty = DIFFICULTY_HARD};

    memset(state, 0, sizeof *state);
    memset(rehearsal->was_seen, 0, sizeof rehearsal->was_seen);
    shooter_start(state, &rehearsal->stage->level, &start);
    state->step = rehearsal->step;
    state->end_step = rehearsal->step + 1;
    for (int tick = 0; tick < REHEARSAL_TICKS && state->enemy_slots == 0; tick++)
        shooter_waves_tick(state, rehearsal->stage);
}

/* The ship sweeps the field, since some paths follow it. */
static void fly(Rehearsal *rehearsal)
{
    ShooterState *state = &rehearsal->state;

    for (int tick = 0; tick < REHEARSAL_TICKS && state->enemy_slots > 0; tick++) {
        const int swept = (FIELD_COLUMNS / 2 + tick / SHIP_TICKS_PER_COLUMN) % (2 * FIELD_COLUMNS);
        state->ship.position.x = (float)min_int(swept, 2 * FIELD_COLUMNS - 1 - swept) + 0.5f;
        state->ticks++;
        shooter_enemies_tick(state, rehearsal->stage);
        for (int i = 0; i < state->enemy_slots; i++)
            rehearsal->was_seen[i] |= state->enemies[i].on_field;
    }
}

/* The parts of `kind` have the slots from `first_slot` on. */
static void review_parts(const Rehearsal *rehearsal, int kind, int first_slot)
{
    const EnemyDef *def = &rehearsal->stage->enemy_defs[kind];

    for (int i = 0; i < def->part_count && first_slot + i < SHOOTER_ENEMIES_MAX; i++) {
        const EnemyDef *part = &rehearsal->stage->enemy_defs[def->parts[i].kind];
        const bool guards = def->guarded && !part->armored;
        if (!rehearsal->was_seen[first_slot + i] && (guards || def->boss))
            source_report(rehearsal->source, guards ? FAULT_SEVERE : FAULT_WARNING,
                          place_of(rehearsal, kind, "part", i),
                          "the part '%s' of '%s' never comes onto the field%s", part->name,
                          def->name, guards ? ", so it cannot be shot, and guards for ever" : "");
    }
}

static void review_send(Rehearsal *rehearsal, const WaveStep *step)
{
    send(rehearsal);
    fly(rehearsal);
    if (!memchr(rehearsal->was_seen, true, sizeof rehearsal->was_seen))
        source_warn(rehearsal->source, shooter_place_of_step(rehearsal->source, rehearsal->step),
                    "on the path '%s' this enemy never comes onto the field",
                    rehearsal->stage->paths[step->path].name);
    else if (step->formation == NO_INDEX)
        review_parts(rehearsal, step->subject, 1);
}

static void review_boss(Rehearsal *rehearsal, int kind)
{
    const ShooterStage *stage = rehearsal->stage;
    ShooterState *state = &rehearsal->state;

    send(rehearsal);
    for (int first_part = 1; state->boss != NO_INDEX;) {
        const EnemyDef *def = &stage->enemy_defs[kind];
        fly(rehearsal);
        if (state->boss == NO_INDEX) {
            if (def->fuse == 0)
                source_report(rehearsal->source, FAULT_SEVERE, place_of(rehearsal, kind, "path", 0),
                              "on the path '%s' the boss '%s' flies away, which ends the fight; a "
                              "path such as 'pace' stays",
                              stage->paths[def->path].name, def->name);
            return;
        }
        review_parts(rehearsal, kind, first_part);
        if (def->next_phase == NO_INDEX)
            return;
        kind = def->next_phase;
        first_part = state->enemy_slots;
        shooter_begin_next_phase(state, stage, &state->enemies[state->boss]);
    }
}

static void review_definitions(const ShooterStage *stage, const Source *source)
{
    bool continues_boss = false;
    bool has_parts = false;

    for (int kind = stage->library_enemy_count; kind < stage->enemy_def_count; kind++) {
        const EnemyDef *def = &stage->enemy_defs[kind];
        const char *guarded = shooter_place_of_enemy(stage, source, kind, "guarded", 0);

        has_parts = (continues_boss && has_parts) || def->part_count > 0;
        if (def->boss && !continues_boss && !shooter_place_of_enemy(stage, source, kind, "hp", 0))
            source_report(source, FAULT_SEVERE,
                          shooter_place_of_enemy(stage, source, kind, NULL, 0),
                          "the boss '%s' has no 'hp', so one shot %s", def->name,
                          def->next_phase == NO_INDEX ? "destroys it" : "ends its first phase");
        if (guarded && def->guarded && !has_parts)
            source_warn(source, guarded, "'guarded' does nothing without a 'part'");
        continues_boss = def->next_phase != NO_INDEX;
    }
}

void shooter_review(const Level *base, const Source *source)
{
    const ShooterStage *stage = (const ShooterStage *)base;
    Rehearsal *rehearsal = calloc(1, sizeof *rehearsal);

    review_definitions(stage, source);
    for (int i = 0; rehearsal && i < stage->step_count; i++) {
        rehearsal->stage = stage;
        rehearsal->source = source;
        rehearsal->step = i;
        if (stage->steps[i].kind == WAVE_SEND)
            review_send(rehearsal, &stage->steps[i]);
        else if (stage->steps[i].kind == WAVE_BOSS)
            review_boss(rehearsal, stage->steps[i].subject);
    }
    free(rehearsal);
}
