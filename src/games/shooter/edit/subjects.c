#include "games/shooter/edit/subjects.h"

#include <stdlib.h>

#include "edit/outline.h"

static bool has_shown(const ShooterState *state, const ShooterStage *stage, int index)
{
    const WaveStep *step = &stage->steps[index];

    if (index == state->step)
        return index < stage->step_count && step->kind == WAVE_BOSS && state->step_ticks > 0;
    return step->kind != WAVE_WAIT && step->kind != WAVE_CLEAR &&
           (int)state->difficulty >= step->min_difficulty;
}

int shooter_shown_step(const ShooterState *state, const ShooterStage *stage)
{
    int index = min_int(state->step, stage->step_count - 1);

    while (index > 0 && !has_shown(state, stage, index))
        index--;
    return index;
}

static void add(Subjects *subjects, const Line *line)
{
    for (int i = 0; line && i < subjects->count; i++)
        if (subjects->places[i] == line->key.start)
            return;
    if (line && subjects->count < SUBJECTS_MAX)
        subjects->places[subjects->count++] = line->key.start;
}

static const Line *find_step(const Outline *outline, int index)
{
    bool in_wave = false;

    for (const Line *line = outline->lines; line < outline->lines + outline->count; line++) {
        if (line->kind == LINE_SECTION)
            in_wave = span_is(line->key, "wave");
        else if (in_wave && index-- == 0)
            return line;
    }
    return NULL;
}

static const Line *find_section(const Outline *outline, const char *kind, const char *name)
{
    for (const Line *line = outline->lines; line < outline->lines + outline->count; line++)
        if (line_is(line, LINE_SECTION, kind) && span_is(line->value, name))
            return line;
    return NULL;
}

/* A boss's phases are definitions in a row, and sections in a row below its own. */
static const Line *find_phase(const Outline *outline, const ShooterStage *stage, int kind)
{
    const EnemyDef *def = &stage->enemy_defs[kind];
    const Line *line = find_section(outline, "boss", def->name);
    int phases = def->phase[0] != '\0';

    for (; kind > 0 && stage->enemy_defs[kind - 1].next_phase == kind; kind--)
        phases++;
    while (line && phases > 0 && line + 1 < outline->lines + outline->count)
        phases -= line_is(++line, LINE_SECTION, "phase");
    return line;
}

static void add_enemy(Subjects *subjects, const Outline *outline, const ShooterStage *stage,
                      const ShooterEnemy *enemy)
{
    const EnemyDef *def = &stage->enemy_defs[enemy->kind];

    add(subjects, find_section(outline, def->boss ? "boss" : "enemy", def->name));
    if (enemy->parent == NO_INDEX)
        add(subjects, find_section(outline, "path", stage->paths[enemy->path].name));
    for (int i = 0; i < def->gun_count; i++)
        add(subjects, find_section(outline, "pattern", stage->patterns[def->guns[i].pattern].name));
}

void shooter_find_subjects(const void *data, const Level *level, Span text, Subjects *subjects)
{
    const ShooterState *state = data;
    const ShooterStage *stage = (const ShooterStage *)level;
    const Outline outline = outline_of(text);
    const int step = shooter_shown_step(state, stage);
    const int formation = stage->steps[step].formation;

    if (state->boss != NO_INDEX)
        add(subjects, find_phase(&outline, stage, state->enemies[state->boss].kind));
    add(subjects, find_step(&outline, step));
    for (int i = 0; i < state->enemy_slots; i++)
        if (state->enemies[i].alive && state->enemies[i].on_field)
            add_enemy(subjects, &outline, stage, &state->enemies[i]);
    if (formation != NO_INDEX)
        add(subjects, find_section(&outline, "formation", stage->formations[formation].name));
    free(outline.lines);
}
