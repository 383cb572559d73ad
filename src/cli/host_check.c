/* --arcade DIR check: reads the host's files as a visit does, and names every fault. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "cli/host.h"
#include "cli/print.h"
#include "os/folder_walk.h"
#include "store/arcade_log.h"
#include "store/club_sets.h"
#include "store/disk_use.h"
#include "store/welcome.h"

static const char *const HOST_FILES[] = {ARCADE_LIMITS_FILE, WELCOME_FILE, CLUB_SETS_FOLDER};

/* One wrong `cp` as root can leave thousands. */
enum { MAX_UNWRITABLE_NAMED = 20 };

typedef struct {
    const Path *arcade;
    Problems problems;
    int count;      /* of the problems */
    int unwritable; /* of those */
} Check;

static void print_problem(void *context, const Error *error)
{
    Check *check = context;

    cli_file_error(error);
    arcade_log_problem(check->arcade, error);
    check->count++;
}

static void check_sets(const Check *check, GameList games)
{
    const Path folder = path_join(check->arcade, CLUB_SETS_FOLDER);
    Listing names = club_sets_list(check->arcade);
    Error error;

    if (names.count < 0 && errno != ENOENT && !file_error(&error, folder.text))
        problems_report(&check->problems, &error);
    for (int i = 0; i < names.count; i++) {
        const char *name = listing_name(&names, i);
        const int known_problems = check->count;
        LevelSet set;
        if (club_set_open(&set, games, check->arcade, name, &check->problems))
            cli_print("set: %s, for the %s, %d level%s", set.name, set.game->name, set.count,
                      set.count == 1 ? "" : "s");
        else
            cli_print("not served: %s/%s, %s", CLUB_SETS_FOLDER, name,
                      check->count > known_problems ? "which has a fault"
                                                    : "which is named as notes or a backup");
        set_close(&set);
    }
    listing_free(&names);
}

/* Finds "Limits.txt", "limits.conf" or "welcome" where the proper file is missing. */
static void check_spelling(const Check *check, const Path *path)
{
    for (size_t i = 0; i < COUNT_OF(HOST_FILES); i++) {
        const char *proper = HOST_FILES[i];
        Error error;
        if (strncasecmp(path_name(path->text), proper, strcspn(proper, ".") - 1) != 0 ||
            path_exists(path_join(check->arcade, "%s", proper).text))
            continue;
        error_in(&error, path->text, "not read; name it %s", proper);
        problems_report(&check->problems, &error);
    }
}

static WalkStep check_writable(Check *check, const Path *path, const struct stat *status)
{
    Error error;

    if (access(path->text, S_ISDIR(status->st_mode) ? R_OK | W_OK | X_OK : R_OK | W_OK) == 0)
        return WALK_ON;
    error_in(&error, path->text, "the arcade cannot write here: %s",
             status->st_uid == getuid() ? strerror(errno)
             : status->st_uid == 0      ? "it belongs to root"
                                        : "it belongs to another user");
    problems_report(&check->problems, &error);
    return ++check->unwritable < MAX_UNWRITABLE_NAMED ? WALK_SKIP_FOLDER : WALK_STOP;
}

static WalkStep check_file(void *context, const Path *path, const struct stat *status)
{
    Check *check = context;
    const char *name = path->text + strlen(check->arcade->text) + 1;

    if (!strchr(name, '/')) {
        check_spelling(check, path);
        /* The host's own files need only be read. */
        if (names_find(NAMES_OF(HOST_FILES), span_of(name)) >= 0 ||
            strcmp(name, "lost+found") == 0 ||
            !(S_ISDIR(status->st_mode) || name[0] == '.' || set_is_level_file(name)))
            return WALK_SKIP_FOLDER;
    }
    return S_ISLNK(status->st_mode) ? WALK_ON : check_writable(check, path, status);
}

static void check_files(Check *check)
{
    struct stat status;

    if (stat(check->arcade->text, &status) != 0)
        return;
    if (status.st_uid == 0)
        cli_print("The folder belongs to root. Unless root serves the arcade, give it to the "
                  "account that does.");
    check_writable(check, check->arcade, &status);
    folder_walk(check->arcade, check_file, check);
    if (check->unwritable > 0 && status.st_uid != 0)
        cli_print("To give every file to the folder's owner: chown -R %ld '%s'",
                  (long)status.st_uid, check->arcade->text);
}

static void check_limits(const Check *check)
{
    const ArcadeLimits limits = arcade_limits_load(check->arcade, &check->problems);
    const Quota total = {disk_use_recount(check->arcade), limits.total_megabytes * MEGABYTE};
    Error error;

    cli_print("limits: %d seats, %d remembered, idle after %d s, %d fps, %d MB a visitor",
              limits.seats, limits.remembered, limits.idle_seconds, limits.fps,
              limits.visitor_megabytes);
    cli_print("disk: %" PRId64 " of %d MB", total.used / MEGABYTE, limits.total_megabytes);
    if (quota_is_reached(total)) {
        error_in(&error, check->arcade->text,
                 "total_megabytes is reached, so new runs are not recorded");
        problems_report(&check->problems, &error);
    }
}

static void check_welcome(const Check *check)
{
    char *text = welcome_load(check->arcade, &check->problems);
    Span rest = span_of(text ? text : "none");
    Span line;

    while (span_next_line(&rest, &line))
        cli_print("welcome: %.*s", (int)line.length, line.start);
    free(text);
}

int host_check(const Options *options, const Path *arcade, char *const operands[])
{
    Check check = {.arcade = arcade, .problems = {print_problem, &check}};

    (void)operands;
    check_limits(&check);
    check_welcome(&check);
    check_sets(&check, options->games);
    check_files(&check);
    if (check.count == 0)
        cli_print("No problems.");
    return check.count == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
