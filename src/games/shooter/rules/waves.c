#include "games/shooter/rules/waves.h"

#include "games/shooter/rules/boss.h"
#include "games/shooter/rules/checkpoint.h"
#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/sprite.h"

/* Columns kept free at the sides of a formation that is placed at random or on the ship. */
enum { MARGIN = 4 };

static const Formation SINGLE_ENEMY = {.width = 1, .height = 1, .slot_count = 1};

void shooter_waves_start(ShooterState *state, const ShooterStage *stage, const Start *start)
{
    state->difficulty = start->difficulty;
    state->intensity = stage->intensity;
    state->toughness = stage->toughness;
    state->daring_goal = stage->daring_goal;
    state->boss = NO_INDEX;
    state->end_step = stage->step_count;
    if (start->at_boss && stage->level.has_boss)
        state->step = stage->boss_step;
    if (!stage->level.endless)
        return;

    const int waves_behind = start->number - 1;
    const int wave = waves_behind % stage->wave_count;
    const int laps = waves_behind / stage->wave_count;
    state->step = stage->wave_starts[wave];
    state->end_step = stage->wave_starts[wave + 1];
    state->intensity =
        min_int(stage->intensity + stage->growth * waves_behind, INTENSITY_MAX_PERCENT);
    state->difficulty = (Difficulty)min_int((int)start->difficulty + laps, DIFFICULTY_HARD);
}

/* How far an enemy and its parts reach right and down when its middle is in cell (0, 0). */
static Box extent_of(const ShooterStage *stage, const EnemyDef *def)
{
    Box extent = cell_at((Vec2){0, 0});

    for (int i = NO_INDEX; i < def->part_count; i++) {
        const PartMount part = i == NO_INDEX ? (PartMount){0} : def->parts[i];
        const EnemyDef *piece = i == NO_INDEX ? def : &stage->enemy_defs[part.kind];
        const Box cells = shooter_sprite_cells(stage, piece->frames[0], part.mirrored,
                                               middle_of_cell(part.column, part.row));
        extent.max.x = max_float(extent.max.x, cells.max.x);
        extent.max.y = max_float(extent.max.y, cells.max.y);
    }
    return extent;
}

/* Returns the column of the formation's middle, or its row if it enters from the side. */
static int choose_lane(ShooterState *state, const WaveStep *step, const Formation *formation,
                       bool from_side)
{
    const int span = from_side ? FIELD_ROWS : FIELD_COLUMNS;
    const int least = min_int((formation->width / 2 + MARGIN) / (from_side ? 2 : 1), span / 2);
    const int most = max_int(least, span - 1 - least);
    const Vec2 ship = state->ship.position;

    if (step->at == SEND_AT_RANDOM)
        return random_int(&state->random, least, most);
    if (step->at == SEND_AT_SHIP)
        return clamp_int(cell_of(from_side ? ship.y : ship.x), least, most);
    return step->at;
}

/* Returns a point just outside the field, so that the enemy slides into view. */
static Vec2 entry_point(Box extent, int lane, int offset, bool from_side, bool mirrored)
{
    const int reach = (int)extent.max.x;
    if (!from_side)
        return middle_of_cell(lane + offset, -(int)extent.max.y);
    return middle_of_cell(mirrored ? FIELD_COLUMNS - 1 + reach : -reach, lane + offset / 2);
}

/* Spawns the step's enemies. Returns the last one, or NULL if they must wait for free slots. */
static const ShooterEnemy *send(ShooterState *state, const ShooterStage *stage,
                                const WaveStep *step)
{
    const Formation *formation =
        step->formation == NO_INDEX ? &SINGLE_ENEMY : &stage->formations[step->formation];
    const EnemyDef *def = &stage->enemy_defs[step->subject];
    if (shooter_enemy_free_slots(state) < formation->slot_count * (1 + def->part_count))
        return NULL;

    const bool from_side = stage->paths[step->path].from_side;
    const int lane = choose_lane(state, step, formation, from_side);
    const Box extent = extent_of(stage, def);
    const ShooterEnemy *last = NULL;
    for (int i = 0; i < formation->slot_count; i++) {
        const FormationSlot slot = formation->slots[i];
        const int offset = (slot.column - formation->width / 2) * (step->mirrored ? -1 : 1);
        const bool mirrored = slot.mirrored != step->mirrored;
        const int wait = (formation->height - 1 - slot.row) * seconds_to_ticks(formation->gap);
        last = shooter_enemy_spawn(
            state, stage,
            (EnemySpawn){.kind = step->subject,
                         .path = step->path,
                         .position = entry_point(extent, lane, offset, from_side, mirrored),
                         .mirrored = mirrored,
                         .wait = wait + (from_side ? SIDE_WARNING_TICKS : 0),
                         .drops = (PowerUpKind)step->drops});
    }
    return last;
}

static int bosses_so_far(const ShooterState *state, const ShooterStage *stage)
{
    int count = 0;
    for (int i = 0; i <= state->step; i++)
        count += stage->steps[i].kind == WAVE_BOSS;
    return count;
}

/* Waits for an empty field, shows the warning and spawns the boss. Returns true once the boss is
 * gone. */
static bool run_boss_step(ShooterState *state, const ShooterStage *stage, const WaveStep *step)
{
    if (state->step_ticks > BOSS_BANNER_TICKS)
        return state->boss == NO_INDEX;
    if (state->step_ticks == 0) {
        if (shooter_enemies_remain(state, stage))
            return false;
        state->boss_reached = state->step == stage->boss_step && stage->level.has_boss;
        shooter_checkpoint_save(state, min_int(bosses_so_far(state, stage), CHECKPOINT_MAX));
        shooter_show_banner(&state->effects, BANNER_BOSS, step->subject);
    } else if (state->step_ticks == BOSS_BANNER_TICKS) {
        const ShooterEnemy *boss = send(state, stage, step);
        if (!boss)
            return false;
        state->boss = (int)(boss - state->enemies);
        shooter_begin_phase_intro(state);
    }
    state->step_ticks++;
    return false;
}

/* Returns whether the step is done. */
static bool run_step(ShooterState *state, const ShooterStage *stage, const WaveStep *step)
{
    switch (step->kind) {
    case WAVE_SEND:
        return (int)state->difficulty < step->min_difficulty || send(state, stage, step);
    case WAVE_WAIT:
        return state->step_ticks++ >= step->ticks;
    case WAVE_CLEAR:
        return state->step_ticks++ >= step->ticks || !shooter_enemies_remain(state, stage);
    case WAVE_BOSS:
        return run_boss_step(state, stage, step);
    case WAVE_SAY:
        shooter_show_banner(&state->effects, BANNER_MESSAGE, step->subject);
    }
    return true;
}

void shooter_waves_tick(ShooterState *state, const ShooterStage *stage)
{
    while (state->step < state->end_step && run_step(state, stage, &stage->steps[state->step])) {
        state->step++;
        state->step_ticks = state->risk.stalled_ticks = 0;
    }
}

bool shooter_waves_are_over(const ShooterState *state, const ShooterStage *stage)
{
    return state->step == state->end_step && !shooter_enemies_remain(state, stage);
}
