#include "store/solutions.h"

#include "store/embedded.h"

enum { PROOF_SEED = 1, MOVES_PER_LINE = 80 };

Start solutions_start(int number, Difficulty difficulty)
{
    return (Start){.seed = PROOF_SEED, .number = number, .difficulty = difficulty};
}

bool solutions_find(const LevelSet *set, const Start *start, Plan *plan)
{
    const Source source = embedded_file("%s/%s.solutions", set->game->name, set->name);
    Error error;
    Reader reader = reader_open(&source, &error);
    Line line;
    char key[32];

    plan->length = 0;
    if (set_path(set) || start->seed != PROOF_SEED)
        return false;
    snprintf(key, sizeof key, "%d %s", start->number, DIFFICULTY_NAMES[start->difficulty]);
    while (reader_next(&reader, &line))
        if (span_is(line.key, key))
            for (size_t i = 0; i < line.value.length; i++)
                plan_add(plan, (Move)line.value.start[i]);
    return plan->length > 0;
}

void solutions_write(const Start *start, const Plan *plan, FILE *out)
{
    for (int at = 0; at < plan->length; at += MOVES_PER_LINE)
        fprintf(out, "%d %s = %.*s\n", start->number, DIFFICULTY_NAMES[start->difficulty],
                min_int(MOVES_PER_LINE, plan->length - at), plan->moves + at);
}
