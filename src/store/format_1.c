#include "store/format_1.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "os/thread.h"
#include "store/known_sets.h"
#include "store/line_file.h"
#include "store/runs.h"
#include "store/saved_run.h"

enum { FORMAT_1_RULES = 1, FORMAT_1_MAX_TICKS = 2 * 3600 * TICKS_PER_SECOND };

/* How a level began, and the inputs since. */
typedef struct {
    uint64_t run;  /* 0 if the run has ended */
    uint64_t hash; /* of the level's text and of where the inputs lead */
    bool ranked;
    int difficulty;
    Start start;
    InputLog inputs;
    int score_reached;
} Save;

enum { KEY_RUN, KEY_HASH, KEY_SEED, KEY_GEAR, KEY_INPUTS };

/* A save has more keys, which a run does not need. */
static const Field FIELDS[] = {
    [KEY_RUN] = {.key = "run", .kind = FIELD_OWN},
    [KEY_HASH] = {.key = "hash", .kind = FIELD_OWN},
    [KEY_SEED] = {.key = "seed", .kind = FIELD_OWN},
    [KEY_GEAR] = {.key = "gear", .kind = FIELD_OWN},
    [KEY_INPUTS] = {.key = "inputs", .kind = FIELD_OWN},
    {"difficulty", FIELD_CHOICE, offsetof(Save, difficulty), .choices = DIFFICULTY_NAMES},
    {"ranked", FIELD_FLAG, .offset = offsetof(Save, ranked)},
    {"at_boss", FIELD_FLAG, .offset = offsetof(Save, start.at_boss)},
    {"level", FIELD_INT, offsetof(Save, start.number), 1, LEVEL_NUMBER_MAX, NULL},
    {"score", FIELD_INT, offsetof(Save, start.carry.score), 0, SCORE_MAX, NULL},
    {"lives", FIELD_INT, offsetof(Save, start.carry.lives), 0, LIVES_MAX, NULL},
    {"score_reached", FIELD_INT, offsetof(Save, score_reached), 0, SCORE_MAX, NULL},
};

/* A word is INPUT or INPUT*TICKS, both hexadecimal. */
static bool read_repeated_input(Span word, RepeatedInput *run)
{
    const char *star = memchr(word.start, '*', word.length);
    const Span digits = span_take(&word, star ? (size_t)(star - word.start) : word.length);
    uint64_t input;
    uint64_t ticks = 1;

    if (!span_to_unsigned(digits, 16, &input) ||
        (star && !span_to_unsigned((Span){star + 1, word.length - 1}, 16, &ticks)))
        return false;
    *run = (RepeatedInput){(uint32_t)input, (int)(ticks & INT32_MAX)};
    return input <= UINT32_MAX && ticks > 0 && ticks <= FORMAT_1_MAX_TICKS;
}

/* A damaged line adds nothing. */
static void read_inputs(InputLog *log, Span words)
{
    RepeatedInput run;

    for (Span rest = words; rest.length > 0;)
        if (!read_repeated_input(span_next_word(&rest), &run))
            return;
    while (words.length > 0 && read_repeated_input(span_next_word(&words), &run))
        if (run.ticks <= FORMAT_1_MAX_TICKS - log->ticks)
            input_log_add(log, run.input, run.ticks);
}

static void read_entry(LineFile *lines, Save *save)
{
    const Field *field = reader_field(&lines->reader, &lines->line, FIELDS, COUNT_OF(FIELDS), save);
    const ptrdiff_t key = field ? field - FIELDS : -1;
    uint64_t number;

    if (key == KEY_INPUTS)
        read_inputs(&save->inputs, lines->line.value);
    for (int i = 0; key == KEY_GEAR && i < GEAR_COUNT; i++)
        line_file_int(lines, 0, GEAR_MAX, &save->start.carry.gear[i]);
    if (!span_to_unsigned(lines->line.value, 16, &number))
        return;
    if (key == KEY_RUN)
        save->run = number;
    else if (key == KEY_HASH)
        save->hash = number;
    else if (key == KEY_SEED)
        save->start.seed = (uint32_t)number;
}

static bool read_save(Save *save, const Path *path, Error *error)
{
    LineFile lines;
    const bool opened = line_file_open(&lines, path, error);

    *save = (Save){.start.number = 1, .difficulty = DIFFICULTY_NORMAL};
    while (line_file_next(&lines))
        read_entry(&lines, save);
    line_file_close(&lines);
    save->start.difficulty = (Difficulty)save->difficulty;
    /* If the line with its number is damaged, any other number will do. */
    if (save->run == 0)
        save->run = save->hash;
    return opened;
}

/* Whether the inputs still lead where they did. It also fits the start to the set as it is now.
 * The hash covers a level's words too, which an upgrade may change, so for a built-in level the
 * score decides. */
static bool still_replays(Save *save, const LevelSet *set)
{
    Level *level = set_load(set, save->start.number, &(Error){0});
    Playback playback = {0};
    uint64_t hash = set_level_hash(set, save->start.number);
    int score = -1;

    if (!level)
        return false;
    save->start.number = set_clamp_number(set, level, save->start.number);
    save->start.at_boss &= level->has_boss;
    if (playback_open(&playback, set->game, level, &save->start, &save->inputs)) {
        const Play *play = playback.play;
        playback_seek(&playback, save->inputs.ticks);
        hash = hash_bits(hash, set->game->fingerprint(play->state));
        score = play->status.carry.score;
        hash = hash_int(hash_int(hash, score), play->ticks);
    }
    playback_close(&playback);
    return set->game->rules_version == FORMAT_1_RULES &&
           (hash == save->hash || (!set->files && score == save->score_reached));
}

static void convert(Player *player, const LevelSet *set, Save *save)
{
    const bool replays = still_replays(save, set);
    RunOrigin origin = {.start = save->start,
                        .ranked = save->ranked,
                        .id = save->run,
                        .first_rules = FORMAT_1_RULES};
    SavedRun saved;
    Error error;

    if (replays) {
        origin.inputs = &save->inputs;
        origin.ticks = save->inputs.ticks;
    } else {
        const bool was_edited = set->files && set->game->rules_version == FORMAT_1_RULES &&
                                save->inputs.ticks < FORMAT_1_MAX_TICKS;
        origin.start.carry.score = max_int(save->start.carry.score, save->score_reached);
        origin.ranked &= !was_edited;
        player_notify(player,
                      "The %s changed since your %s run was saved, so its level starts again. Your "
                      "score is kept.",
                      was_edited ? "level has" : "rules have", set->game->name);
    }
    if (!saved_run_begin(&saved, player, set, &origin, &error))
        player_trouble(player, "read", STORED_RUN, &error);
    saved_run_free(&saved);
}

typedef struct {
    Path save, run;
} RetireJob;

static void retire_save(const void *context)
{
    const RetireJob *job = context;
    Path retired = job->save;

    text_append(retired.text, sizeof retired.text, ".old");
    if (file_sync(job->run.text))
        rename(job->save.text, retired.text);
}

Path format_1_folder(const Home *home)
{
    return path_join(&home->state, "saves");
}

void format_1_convert(Player *player, const LevelSet *set)
{
    const Game *const games[] = {set->game, NULL};
    const Path folder = format_1_folder(&player->home);
    RetireJob job = {.save = path_join(&folder, "%s.txt", set->key)};
    RunSummary summary;
    Save save;
    Error error;

    if (!read_save(&save, &job.save, &error))
        player_trouble(player, "read", STORED_RUN, &error);
    job.run = runs_path(&player->home.state, save.run);
    if (save.run != 0 && !runs_summarise(&summary, games, job.run.text, &error))
        convert(player, set, &save);
    if (save.run != 0 && runs_summarise(&summary, games, job.run.text, &error))
        thread_run_in_background(retire_save, &job, sizeof job);
    input_log_free(&save.inputs);
}

void format_1_convert_all(Player *player, GameList games)
{
    const Path folder = format_1_folder(&player->home);
    Listing files = folder_list(folder.text);

    for (int i = 0; i < files.count; i++) {
        const char *name = listing_name(&files, i);
        const Game *game = game_find(games, (Span){name, strcspn(name, ".")});
        LevelSet set = {0};
        char key[sizeof set.key];

        if (!game || !set_is_level_file(name))
            continue;
        snprintf(key, sizeof key, "%.*s", (int)set_file_stem(name).length, name);
        if (known_sets_open(&set, &player->home, game, key))
            format_1_convert(player, &set);
        set_close(&set);
    }
    listing_free(&files);
}
