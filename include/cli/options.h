/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "store/sets.h"
#include "store/settings.h"

typedef enum {
    TASK_PLAY,
    TASK_CHECK,
    TASK_PROVE,
    TASK_PACK,
    TASK_SCORES,
    TASK_RUNS,
    TASK_REPLAY,
    TASK_VERIFY,
    TASK_CAST,
    TASK_LIST,
    TASK_DOCTOR,
    TASK_NEW,
    TASK_EDIT,
    TASK_ARCADE,
    TASK_CONNECT,
    TASK_HELP,
    TASK_VERSION,
} Task;

enum { NOT_GIVEN = -1 };

typedef struct {
    GameList games;
    Task task;
    const Game *game;
    const char *levels, *arcade, *ghost;
    const char *replay;      /* the file for --replay or --cast */
    const char *edit;        /* the file or folder for --edit */
    const char *destination; /* of --connect */
    char *const *paths;
    int path_count;
    int start, trial, difficulty, scheme, fps; /* each may be NOT_GIVEN */
    int64_t seed;                              /* may be NOT_GIVEN */
    bool bell, no_color, demo, json, daily;
    bool watch, race;       /* in an arcade */
    uint64_t other_visitor; /* to watch or to race, or 0 for anybody */
    uint64_t session;       /* of the --connect that has started us, or 0 */
} Options;

/* Prints the error and returns false if the command line is wrong. */
bool options_parse(Options *options, GameList games, int argc, char *argv[]);

void options_print_help(const Options *options);

/* "shooter, breakout or platformer" */
const char *options_game_names(const Options *options);

/* Applies the flags and NO_COLOR, which override the settings file. */
void options_override(const Options *options, Settings *settings);

/* The file or folder that --levels names, by its path or as an installed set. Empty if it names a
 * built-in set, or nothing. */
Path options_set_path(const Options *options, const Home *home);

/* Opens the set that --game and --levels name, and checks every level. Returns an exit status, and
 * has printed the error if that is not 0. */
int options_open_set(const Options *options, const Home *home, LevelSet *set);

#endif
