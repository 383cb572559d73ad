/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "store/settings.h"

typedef enum {
    TASK_PLAY,
    TASK_CHECK,
    TASK_PROVE,
    TASK_SCORES,
    TASK_LIST,
    TASK_DOCTOR,
    TASK_NEW,
    TASK_ARCADE,
    TASK_HELP,
    TASK_VERSION,
} Task;

enum { NOT_GIVEN = -1 };

typedef struct {
    Task task;
    const Game *game;
    const char *levels, *arcade;
    char *const *paths;
    int path_count;
    int start, difficulty, scheme, fps; /* each may be NOT_GIVEN */
    int64_t seed;                       /* too */
    bool bell, no_color, demo;
} Options;

Options options_default(void);

/* False after it has complained. */
bool options_parse(Options *options, int argc, char *argv[]);

void options_print_help(void);

/* Flags and NO_COLOR beat the file. */
void options_override(const Options *options, Settings *settings);

/* The set that --game and --levels name, with every level checked. Returns an exit status, having
 * complained if it is not 0. */
int options_open_set(const Options *options, LevelSet *set);

#endif
