/* --check and --prove: one line for each level. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/print.h"
#include "engine/play.h"
#include "os/clock.h"
#include "store/solutions.h"

/* Deep enough for levels/GAME/SET. The limit also stops a circle of links. */
enum { DEEPEST_FOLDER = 4 };

static const Time PROGRESS_INTERVAL = 500 * MILLISECOND;

typedef struct {
    const Options *options;
    int levels, failures;
    int number; /* of the last level in this folder */
    Time next_progress;
    bool showed_progress;
    const char *title;
} Checker;

static bool show_progress(void *context, int percent)
{
    Checker *checker = context;
    const Time now = clock_now();

    if (now >= checker->next_progress) {
        const bool in_place = isatty(STDERR_FILENO);
        fprintf(stderr, "searching \"%s\": %d%%%c", checker->title, percent,
                in_place ? '\r' : '\n');
        checker->showed_progress = in_place;
        checker->next_progress = now + (in_place ? 1 : 10) * PROGRESS_INTERVAL;
    }
    return true;
}

static void prove(Checker *checker, const Game *game, const Level *level, const char *name)
{
    const Options *options = checker->options;
    const int difficulty = options->difficulty;
    Start start = solutions_start(
        checker->number, difficulty == NOT_GIVEN ? DIFFICULTY_NORMAL : (Difficulty)difficulty);
    Proof proof = {0};

    if (options->seed != NOT_GIVEN)
        start.seed = (uint32_t)options->seed;
    if (options->start != NOT_GIVEN && level->endless)
        start.number = options->start;
    checker->title = level->title;
    checker->next_progress = clock_now() + 2 * PROGRESS_INTERVAL;
    game->prove(level, &start, (ProgressHook){show_progress, checker}, &proof);
    if (checker->showed_progress)
        fprintf(stderr, "%72s\r", "");
    checker->showed_progress = false;

    const bool proved = proof.solved && plan_proves(&proof.plan, game, level, &start);
    cli_print("%s: %s \"%s\": %s", name, proved ? "proved" : "not proved", level->title,
              proof.detail);
    fflush(stdout);
    checker->failures += !proved;
}

static void fail(Checker *checker, const Error *error)
{
    cli_file_error(error);
    checker->failures++;
}

static void check_set(Checker *checker, const LevelSet *set)
{
    for (int number = 1; number <= set->count; number++) {
        const Source *source = set_source(set, number);
        const bool shares_file = source->text.length < source->file.length && set->count > 1;
        Error error;
        Level *level = set_load(set, number, &error);
        char name[sizeof(Path) + 16];

        snprintf(name, sizeof name, shares_file ? "%s, level %d" : "%s", source->name, number);
        checker->levels++;
        checker->number = min_int(checker->number + 1, LEVEL_NUMBER_MAX);
        if (!level)
            fail(checker, &error);
        else if (checker->options->task == TASK_PROVE)
            prove(checker, set->game, level, name);
        else
            cli_print("%s: ok, %s \"%s\"", name, set->game->name, level->title);
        free(level);
    }
}

/* In a folder, every *.txt must be a level. Any other file is checked only if it is one. */
static void check_file(Checker *checker, const char *path, bool must_be_level)
{
    LevelSet set;
    Error error;

    if (set_open_path(&set, checker->options->games, path, &error))
        check_set(checker, &set);
    else if (must_be_level || set.game)
        fail(checker, &error);
    set_close(&set);
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static void check_folder(Checker *checker, const char *top)
{
    struct {
        Path path;
        Listing listing;
        int next;
    } folders[DEEPEST_FOLDER] = {{path_of(top), folder_list(top), 0}};

    for (int depth = 0; depth >= 0;) {
        if (folders[depth].next >= folders[depth].listing.count) {
            listing_free(&folders[depth--].listing);
            checker->number = 0;
            continue;
        }
        const char *name = listing_name(&folders[depth].listing, folders[depth].next++);
        const Path path = path_join(&folders[depth].path, "%s", name);
        if (!is_folder(path.text)) {
            if (!set_is_spare_file(name))
                check_file(checker, path.text, set_is_level_file(name));
        } else if (depth + 1 < DEEPEST_FOLDER) {
            folders[++depth].path = path;
            folders[depth].listing = folder_list(path.text);
            folders[depth].next = checker->number = 0;
        }
    }
}

static void check_path(Checker *checker, const char *path)
{
    const int before = checker->levels + checker->failures;

    checker->number = 0;
    if (is_folder(path))
        check_folder(checker, path);
    /* No level was found, so open it as a set to get the error. */
    if (checker->levels + checker->failures == before)
        check_file(checker, path, true);
}

int command_check(const Options *options)
{
    Checker checker = {.options = options};
    int status = EXIT_SUCCESS;

    for (int i = 0; i < options->path_count; i++)
        check_path(&checker, options->paths[i]);
    if (options->path_count == 0) {
        LevelSet set = {0};
        status = options_open_set(options, &set);
        if (status == EXIT_SUCCESS)
            check_set(&checker, &set);
        set_close(&set);
    }
    return checker.failures > 0 ? EXIT_FAILURE : status;
}
