#include "store/saves.h"

#include <inttypes.h>
#include <string.h>

#include "store/line_file.h"

/* A process on a dead link may wake long after its run was resumed, finished and replaced. So the
 * file remembers who last claimed each of its recent runs. */
enum { CLAIMS_KEPT = 64, RUNS_PER_LINE = 16 };

typedef struct {
    uint64_t run, owner;
} Claim;

typedef struct {
    Save save;
    int difficulty;
    Claim claims[CLAIMS_KEPT]; /* the newest first */
    int claim_count;
} SaveFile;

static const char HEADING[] =
    "# A saved cellcade run: how its level began, and the inputs since.\n";

#define SAVE_INT(key, member, min, max)                                                            \
    {                                                                                              \
        key, FIELD_INT, offsetof(SaveFile, member), min, max, NULL                                 \
    }
#define SAVE_FLAG(key, member)                                                                     \
    {                                                                                              \
        key, FIELD_FLAG, .offset = offsetof(SaveFile, member)                                      \
    }

enum { OWN_RUN, OWN_HASH, OWN_SEED, OWN_FIRST_SEED, OWN_GEAR, OWN_INPUTS, OWN_CLAIM };

static const Field FIELDS[] = {
    [OWN_RUN] = {.key = "run", .kind = FIELD_OWN},
    [OWN_HASH] = {.key = "hash", .kind = FIELD_OWN},
    [OWN_SEED] = {.key = "seed", .kind = FIELD_OWN},
    [OWN_FIRST_SEED] = {.key = "first_seed", .kind = FIELD_OWN},
    [OWN_GEAR] = {.key = "gear", .kind = FIELD_OWN},
    [OWN_INPUTS] = {.key = "inputs", .kind = FIELD_OWN},
    [OWN_CLAIM] = {.key = "claim", .kind = FIELD_OWN},
    {"difficulty", FIELD_CHOICE, offsetof(SaveFile, difficulty), .choices = DIFFICULTY_NAMES},
    SAVE_FLAG("ranked", save.ranked),
    SAVE_FLAG("at_boss", save.start.at_boss),
    SAVE_INT("first_level", save.first_level, 1, LEVEL_NUMBER_MAX),
    SAVE_INT("level", save.start.number, 1, LEVEL_NUMBER_MAX),
    SAVE_INT("score", save.start.carry.score, 0, SCORE_MAX),
    SAVE_INT("lives", save.start.carry.lives, 0, LIVES_MAX),
    SAVE_INT("score_reached", save.score_reached, 0, SCORE_MAX),
    SAVE_INT("coins_reached", save.stat_reached, 0, SCORE_MAX),
    SAVE_INT("seconds_reached", save.seconds_reached, 0, SCORE_MAX),
};

static Path save_path(const Home *home, const LevelSet *set)
{
    return path_join(&home->state, "saves/%s.txt", set->key);
}

static bool read_seed(LineFile *lines, uint32_t *seed)
{
    uint64_t value;
    if (!line_file_hex(lines, &value) || value > UINT32_MAX)
        return false;
    *seed = (uint32_t)value;
    return true;
}

static bool read_gear(LineFile *lines, Carry *carry)
{
    for (int i = 0; i < GEAR_COUNT; i++)
        if (!line_file_int(lines, 0, GEAR_MAX, &carry->gear[i]))
            return false;
    return true;
}

static bool read_claim(LineFile *lines, SaveFile *file)
{
    Claim claim;
    if (!line_file_hex(lines, &claim.run) || !line_file_hex(lines, &claim.owner))
        return false;
    if (file->claim_count < CLAIMS_KEPT)
        file->claims[file->claim_count++] = claim;
    return true;
}

static bool read_entry(LineFile *lines, SaveFile *file)
{
    const Field *field = reader_field(&lines->reader, &lines->line, FIELDS, COUNT_OF(FIELDS), file);
    Save *save = &file->save;

    if (!field)
        return false;
    switch (field - FIELDS) {
    case OWN_RUN:
        return line_file_hex(lines, &save->run);
    case OWN_HASH:
        return line_file_hex(lines, &save->hash);
    case OWN_SEED:
        return read_seed(lines, &save->start.seed);
    case OWN_FIRST_SEED:
        return read_seed(lines, &save->first_seed);
    case OWN_GEAR:
        return read_gear(lines, &save->start.carry);
    case OWN_INPUTS:
        return input_log_read(&save->inputs, lines->line.value);
    case OWN_CLAIM:
        return read_claim(lines, file);
    default:
        return true;
    }
}

static void read_file(LineFile *lines, SaveFile *file)
{
    *file =
        (SaveFile){.save = {.first_level = 1, .start.number = 1}, .difficulty = DIFFICULTY_NORMAL};
    while (line_file_next(lines))
        if (!read_entry(lines, file))
            line_file_keep(lines);
    file->save.start.difficulty = (Difficulty)file->difficulty;

    /* The line that names the run is not worth the run. */
    if (file->save.run == 0)
        file->save.run = file->save.hash;
}

bool saves_load(Save *save, const Home *home, const LevelSet *set, Error *error)
{
    const Path path = save_path(home, set);
    LineFile lines;
    SaveFile file;
    const bool opened = line_file_open(&lines, &path, error);

    read_file(&lines, &file);
    line_file_close(&lines);
    *save = file.save;
    return opened;
}

static void write_claims(const SaveFile *file, const Save *save, FILE *out)
{
    static const char FORMAT[] = "claim = %016" PRIx64 " %016" PRIx64 "\n";

    fprintf(out, FORMAT, save->run, save->owner);
    for (const Claim *claim = file->claims; claim < file->claims + file->claim_count; claim++)
        if (claim->run != save->run)
            fprintf(out, FORMAT, claim->run, claim->owner);
}

static void write_inputs(const InputLog *log, const char *key, FILE *out)
{
    for (int i = 0; i < log->count; i++) {
        if (i % RUNS_PER_LINE == 0)
            fprintf(out, "%s =", key);
        fprintf(out, " %" PRIx32, log->runs[i].input);
        if (log->runs[i].ticks > 1)
            fprintf(out, "*%x", (unsigned)log->runs[i].ticks);
        if (i % RUNS_PER_LINE == RUNS_PER_LINE - 1 || i == log->count - 1)
            fputc('\n', out);
    }
}

static void write_run(const Save *save, FILE *out)
{
    const Start *start = &save->start;

    fprintf(out, "run = %016" PRIx64 "\nranked = %s\ndifficulty = %s\n", save->run,
            save->ranked ? "yes" : "no", DIFFICULTY_NAMES[start->difficulty]);
    fprintf(out, "first_level = %d\nfirst_seed = %" PRIx32 "\n", save->first_level,
            save->first_seed);
    fprintf(out, "level = %d\nat_boss = %s\nseed = %" PRIx32 "\n", start->number,
            start->at_boss ? "yes" : "no", start->seed);
    fprintf(out, "score = %d\nlives = %d\ngear =", start->carry.score, start->carry.lives);
    for (int i = 0; i < GEAR_COUNT; i++)
        fprintf(out, " %d", start->carry.gear[i]);
    fprintf(out, "\nscore_reached = %d\ncoins_reached = %d\nseconds_reached = %d\n",
            save->score_reached, save->stat_reached, save->seconds_reached);
    fprintf(out, "hash = %016" PRIx64 "\n", save->hash);
    write_inputs(&save->inputs, "inputs", out);
}

static SaveResult standing_of(const Save *save, const SaveFile *file)
{
    for (const Claim *claim = file->claims; claim < file->claims + file->claim_count; claim++)
        if (claim->run == save->run && claim->owner != save->owner)
            return SAVE_TAKEN_OVER;
    return file->save.run == 0 || file->save.run == save->run ? SAVE_DONE : SAVE_DISPLACED;
}

SaveResult saves_store(const Save *save, SaveAct act, const Home *home, const LevelSet *set,
                       Error *error)
{
    const Path path = save_path(home, set);
    LineFile lines;
    SaveResult result = SAVE_FAILED;

    if (line_file_open_to_change(&lines, &path, HEADING, error)) {
        SaveFile file;
        read_file(&lines, &file);
        input_log_free(&file.save.inputs);

        result = act == SAVE_CLAIM ? SAVE_DONE : standing_of(save, &file);
        if (result == SAVE_DONE) {
            write_claims(&file, save, lines.out);
            if (act != SAVE_END)
                write_run(save, lines.out);
            result = line_file_commit(&lines, error) ? SAVE_DONE : SAVE_FAILED;
        }
    }
    line_file_close(&lines);
    return result;
}
