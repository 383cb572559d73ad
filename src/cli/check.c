/* --check and --prove: one line for each level. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/games.h"
#include "cli/commands.h"
#include "cli/print.h"
#include "engine/play.h"
#include "os/clock.h"
#include "store/solutions.h"

/* Enough for levels/GAME/SET, and an end to links that lead in a circle. */
enum { DEEPEST_FOLDER = 4 };

static const Time PROGRESS_INTERVAL = 500 * MILLISECOND;

typedef struct {
    const Options *options;
    int levels, failures;
    int number; /* of the last level in this folder */
    Time next_progress;
    bool showed_progress;
    const char *title;
} Inspection;

static bool show_progress(void *context, int percent)
{
    Inspection *inspection = context;
    const Time now = clock_now();

    if (now >= inspection->next_progress) {
        const bool in_place = isatty(STDERR_FILENO);
        fprintf(stderr, "searching \"%s\": %d%%%c", inspection->title, percent,
                in_place ? '\r' : '\n');
        inspection->showed_progress = in_place;
        inspection->next_progress = now + (in_place ? 1 : 10) * PROGRESS_INTERVAL;
    }
    return true;
}

static void prove(Inspection *inspection, const Game *game, const Level *level, const char *name)
{
    const Options *options = inspection->options;
    const int difficulty = options->difficulty;
    Start start = solutions_start(
        inspection->number, difficulty == NOT_GIVEN ? DIFFICULTY_NORMAL : (Difficulty)difficulty);
    Proof proof = {0};

    if (options->seed != NOT_GIVEN)
        start.seed = (uint32_t)options->seed;
    if (options->start != NOT_GIVEN && level->endless)
        start.number = options->start;
    inspection->title = level->title;
    inspection->next_progress = clock_now() + 2 * PROGRESS_INTERVAL;
    game->prove(level, &start, (Progress){show_progress, inspection}, &proof);
    if (inspection->showed_progress)
        fprintf(stderr, "%72s\r", "");
    inspection->showed_progress = false;

    const bool proved = proof.solved && plan_proves(&proof.plan, game, level, &start);
    say("%s: %s \"%s\": %s", name, proved ? "proved" : "not proved", level->title, proof.detail);
    fflush(stdout);
    inspection->failures += !proved;
}

static void fail(Inspection *inspection, const Fault *fault)
{
    complain_of(fault);
    inspection->failures++;
}

static void inspect_set(Inspection *inspection, const LevelSet *set)
{
    for (int number = 1; number <= set->count; number++) {
        const Source *source = set_source(set, number);
        const bool shares_file = source->text.length < source->file.length && set->count > 1;
        Fault fault;
        Level *level = set_load(set, number, &fault);
        char name[sizeof(Path) + 16];

        snprintf(name, sizeof name, shares_file ? "%s, level %d" : "%s", source->name, number);
        inspection->levels++;
        inspection->number = min_int(inspection->number + 1, LEVEL_NUMBER_MAX);
        if (!level)
            fail(inspection, &fault);
        else if (inspection->options->task == TASK_PROVE)
            prove(inspection, set->game, level, name);
        else
            say("%s: ok, %s \"%s\"", name, set->game->name, level->title);
        free(level);
    }
}

/* Where a folder is searched, only *.txt must be levels. Other files count if they are. */
static void inspect_file(Inspection *inspection, const char *path, bool must_be_level)
{
    LevelSet set;
    Fault fault;

    if (set_open_path(&set, GAMES, path, &fault))
        inspect_set(inspection, &set);
    else if (must_be_level || set.game)
        fail(inspection, &fault);
    set_close(&set);
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static void inspect_folder(Inspection *inspection, const char *top)
{
    struct {
        Path path;
        Listing listing;
        int next;
    } folders[DEEPEST_FOLDER] = {{path_of(top), folder_list(top), 0}};

    for (int depth = 0; depth >= 0;) {
        if (folders[depth].next >= folders[depth].listing.count) {
            listing_free(&folders[depth--].listing);
            inspection->number = 0;
            continue;
        }
        const char *name = listing_name(&folders[depth].listing, folders[depth].next++);
        const Path path = path_join(&folders[depth].path, "%s", name);
        if (!is_folder(path.text)) {
            if (!set_is_spare_file(name))
                inspect_file(inspection, path.text, set_is_level_file(name));
        } else if (depth + 1 < DEEPEST_FOLDER) {
            folders[++depth].path = path;
            folders[depth].listing = folder_list(path.text);
            folders[depth].next = inspection->number = 0;
        }
    }
}

static void inspect_path(Inspection *inspection, const char *path)
{
    const int before = inspection->levels + inspection->failures;

    inspection->number = 0;
    if (is_folder(path))
        inspect_folder(inspection, path);
    /* For a folder without levels, this is what says why. */
    if (inspection->levels + inspection->failures == before)
        inspect_file(inspection, path, true);
}

int command_inspect(const Options *options)
{
    Inspection inspection = {.options = options};
    int status = EXIT_SUCCESS;

    for (int i = 0; i < options->path_count; i++)
        inspect_path(&inspection, options->paths[i]);
    if (options->path_count == 0) {
        LevelSet set = {0};
        status = options_open_set(options, &set);
        if (status == EXIT_SUCCESS)
            inspect_set(&inspection, &set);
        set_close(&set);
    }
    return inspection.failures > 0 ? EXIT_FAILURE : status;
}
