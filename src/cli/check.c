/* --check and --prove: one line for each level, and one for each fault. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "cli/commands.h"
#include "cli/print.h"
#include "engine/level_check.h"
#include "engine/play.h"
#include "os/clock.h"
#include "store/catalog.h"
#include "store/solutions.h"

/* Deep enough for levels/GAME/SET. */
enum { DEEPEST_FOLDER = 3 };

enum { SET_MAX_ERRORS = 500 };

static const Time PROGRESS_INTERVAL = 500 * MILLISECOND;

/* A set that has been found at or below one path of the command line. */
typedef struct {
    Path path;
    int depth;
    bool is_folder;
    dev_t device;
    ino_t inode;
} FoundSet;

typedef struct {
    const Options *options;
    const Home *home;
    int levels, failures, unproved;
    bool warns_only; /* of one set, and leaves standard output alone */

    FoundSet *sets;
    int set_count, set_capacity;
    int depth; /* of the sets that are found now */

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

/* Where in the file the bot had trouble, or else the level's name. */
static void name_place(const LevelSet *set, int number, const Proof *proof, char *name, size_t size)
{
    const Source *source = set_source(set, number);
    Error place;

    if (!proof->has_place)
        return;
    error_at(&place, source, set->game->locate(source, proof->place), "%s", "");
    snprintf(name, size, "%s:%d:%d", source->name, place.line, place.column);
}

static Proof prove(Checker *checker, const Game *game, const Level *level, int number)
{
    const Options *options = checker->options;
    const int difficulty = options->difficulty;
    Start start = solutions_start(number, difficulty == NOT_GIVEN ? DIFFICULTY_NORMAL
                                                                  : (Difficulty)difficulty);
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
    proof.solved = proof.solved && plan_proves(&proof.plan, game, level, &start);
    return proof;
}

static void warn(const Error *error)
{
    Error warning = *error;

    snprintf(warning.cause, sizeof warning.cause, "warning: %.*s", (int)sizeof warning.cause - 10,
             error->cause);
    cli_file_error(&warning);
}

static void report(void *context, FaultKind kind, const Error *error)
{
    Checker *checker = context;

    if (kind == FAULT_WARNING || (kind == FAULT_SEVERE && checker->warns_only))
        warn(error);
    else
        checker->failures += cli_file_error(error);
}

static void print_faults(Checker *checker, const Faults *faults, const char *name)
{
    for (int i = 0; i < faults->count; i++)
        report(checker, faults->all[i].kind, &faults->all[i].error);
    if (faults->is_full)
        cli_error(EXIT_FAILURE, "%s: only the first %d faults are shown", name, FAULTS_MAX);
}

static void check_level(Checker *checker, const LevelSet *set, int number)
{
    const Source *source = set_source(set, number);
    const bool shares_file = source_is_part(source) && set->count > 1;
    const int earlier_failures = checker->failures;
    Faults faults;
    Level *level = level_check(set->game, source, &set->library, &faults);
    char name[sizeof(Path) + 32];

    snprintf(name, sizeof name, shares_file ? "%s, level %d" : "%s", source->name, number);
    checker->levels++;
    print_faults(checker, &faults, name);
    if (level && checker->options->task == TASK_PROVE) {
        const Proof proof = prove(checker, set->game, level, number);
        name_place(set, number, &proof, name, sizeof name);
        cli_print("%s: %s \"%s\": %s", name, proof.solved ? "proved" : "not proved", level->title,
                  proof.detail);
        fflush(stdout);
        checker->unproved += !proof.solved;
    } else if (level && !checker->warns_only && checker->failures == earlier_failures) {
        cli_print("%s: ok, %s \"%s\"", name, set->game->name, level->title);
    }
    free(level);
}

static void check_levels(Checker *checker, const LevelSet *set)
{
    const int before = checker->failures;

    for (int number = 1; number <= set->count; number++) {
        if (checker->failures - before >= SET_MAX_ERRORS) {
            cli_error(EXIT_FAILURE, "%s: too many errors; stopped before level %d", set->name,
                      number);
            return;
        }
        check_level(checker, set, number);
    }
}

static bool is_same_folder(const FoundSet *a, const FoundSet *b)
{
    return a->is_folder && b->is_folder && a->device == b->device && a->inode == b->inode;
}

static FoundSet set_at(const char *path, int depth)
{
    struct stat status = {0};
    const bool is_folder = stat(path, &status) == 0 && S_ISDIR(status.st_mode);

    return (FoundSet){path_of(path), depth, is_folder, status.st_dev, status.st_ino};
}

/* Links may lead to a folder many times, or in a circle. It is checked once. */
static void add_set(Checker *checker, const char *path)
{
    const FoundSet found = set_at(path, checker->depth);

    if (found.is_folder && found.depth > DEEPEST_FOLDER)
        return;
    for (int i = 0; i < checker->set_count; i++)
        if (is_same_folder(&checker->sets[i], &found))
            return;
    if (GROW(checker->sets, checker->set_count, checker->set_capacity))
        checker->sets[checker->set_count++] = found;
    else
        checker->failures += cli_error(EXIT_FAILURE, "%s: out of memory", path);
}

static void leave_out(void *context, const char *path, FileRole role)
{
    Checker *checker = context;
    Error error;

    if (role == FILE_OWN_SET && checker->warns_only) {
        error_in(&error, path, "this is a set of its own, so it is left out");
        warn(&error);
    } else if (role == FILE_OWN_SET) {
        add_set(checker, path);
    } else if (role == FILE_NOTES && !checker->warns_only) {
        cli_print("%s: not a level, so it is left out", path);
    } else if (role == FILE_MISNAMED) {
        error_in(&error, path, "this level is not played with its folder; end its name in .txt");
        warn(&error);
    }
}

/* In a folder of installed sets, each file is a set by itself. */
static bool holds_installed_sets(const Checker *checker, const FoundSet *found)
{
    Path folder;

    for (int i = 0; catalog_folder(checker->home, i, &folder); i++) {
        const FoundSet installed = set_at(folder.text, 0);
        if (is_same_folder(&installed, found))
            return true;
    }
    return false;
}

static void add_installed_sets(Checker *checker, const Path *folder)
{
    Listing listing = folder_list(folder->text);

    for (int i = 0; i < listing.count; i++) {
        const Path path = path_join(folder, "%s", listing_name(&listing, i));
        if (set_may_be_at(&path, checker->options->games))
            add_set(checker, path.text);
    }
    listing_free(&listing);
}

/* Whether two names first differ in a number that is longer in the first, as "a10" and "a2". */
static bool is_out_of_order(const char *first, const char *second)
{
    static const char DIGITS[] = "0123456789";

    while (*first && *first == *second && strspn(first, DIGITS) == strspn(second, DIGITS)) {
        first++;
        second++;
    }
    return strspn(first, DIGITS) > strspn(second, DIGITS) && strspn(second, DIGITS) > 0 &&
           strtoull(first, NULL, 10) > strtoull(second, NULL, 10);
}

static void check_order(const LevelSet *set)
{
    for (int i = 1; i < set->count; i++) {
        const char *name = path_name(set->levels[i - 1].name);
        Error error;

        if (is_out_of_order(name, path_name(set->levels[i].name))) {
            error_in(&error, set->levels[i].name,
                     "this is played after %s; give the numbers one length, as 02 and 10", name);
            warn(&error);
            return;
        }
    }
}

static void check_set(Checker *checker, const FoundSet *found)
{
    const Options *options = checker->options;
    LevelSet set;

    set_inspect_path(&set, options->games, found->path.text,
                     &(SetInspector){report, leave_out, checker});
    check_order(&set);
    if (set.game && (!options->game || options->game == set.game))
        check_levels(checker, &set);
    else if (set.game && found->depth == 0)
        checker->failures += cli_error(EXIT_FAILURE, "%s holds %s levels, not %s levels",
                                       found->path.text, set.game->name, options->game->name);
    set_close(&set);
}

static void check_path(Checker *checker, const char *path)
{
    const int before = checker->levels + checker->failures;

    checker->set_count = checker->depth = 0;
    add_set(checker, path);
    for (int i = 0; i < checker->set_count; i++) {
        const FoundSet found = checker->sets[i];
        checker->depth = found.depth + 1;
        if (!checker->warns_only && holds_installed_sets(checker, &found))
            add_installed_sets(checker, &found.path);
        else
            check_set(checker, &found);
    }
    if (checker->levels + checker->failures == before)
        checker->failures += cli_error(EXIT_FAILURE, "%s: no levels (*.txt) in this folder", path);
}

/* The set that --game and --levels name. */
static int check_named_set(Checker *checker)
{
    const Path path = options_set_path(checker->options, checker->home);
    LevelSet set = {0};

    if (path.text[0]) {
        check_path(checker, path.text);
        return EXIT_SUCCESS;
    }
    const int status = options_open_set(checker->options, checker->home, &set);
    if (status == EXIT_SUCCESS)
        check_levels(checker, &set);
    set_close(&set);
    return status;
}

void print_set_warnings(const Options *options, const Home *home)
{
    Checker checker = {.options = options, .home = home, .warns_only = true};

    check_named_set(&checker);
    free(checker.sets);
}

int command_check(const Options *options, const Home *home)
{
    Checker checker = {.options = options, .home = home};
    const int status = options->path_count == 0 ? check_named_set(&checker) : EXIT_SUCCESS;

    for (int i = 0; i < options->path_count; i++)
        check_path(&checker, options->paths[i]);
    free(checker.sets);
    return checker.failures > 0 || checker.unproved > 0 ? EXIT_FAILURE : status;
}
