#include "cli/options.h"

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/print.h"
#include "store/catalog.h"
#include "store/sessions.h"

typedef enum {
    FLAG_GAME,
    FLAG_LEVELS,
    FLAG_START,
    FLAG_DAILY,
    FLAG_TRIAL,
    FLAG_GHOST,
    FLAG_SEED,
    FLAG_DIFFICULTY,
    FLAG_KEYS,
    FLAG_FPS,
    FLAG_BELL,
    FLAG_NO_COLOR,
    FLAG_DEMO,
    FLAG_CHECK,
    FLAG_PROVE,
    FLAG_PACK,
    FLAG_NEW,
    FLAG_EDIT,
    FLAG_LIST,
    FLAG_SCORES,
    FLAG_RUNS,
    FLAG_JSON,
    FLAG_REPLAY,
    FLAG_VERIFY,
    FLAG_CAST,
    FLAG_DOCTOR,
    FLAG_CONNECT,
    FLAG_ARCADE,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT,
} Flag;

/* getopt_long gives a long flag as this plus its number. */
enum { FIRST_LONG_FLAG = 256 };

static const struct {
    const char *name, *argument, *help;
    Task task;
    char letter;
} FLAGS[FLAG_COUNT] = {
    [FLAG_GAME] = {"game", "NAME", "go straight to this game", .letter = 'g'},
    [FLAG_LEVELS] = {"levels", "SET", .help = "a set from --list, a file or a folder"},
    [FLAG_START] = {"start", "N", .help = "begin at level N"},
    [FLAG_DAILY] = {"daily", .help = "play today's gauntlet, the same for everyone"},
    [FLAG_TRIAL] = {"trial", "N", .help = "play level N alone, for time or score"},
    [FLAG_GHOST] = {"ghost", "FILE", .help = "race this run; \"bot\" races the bot in a trial"},
    [FLAG_SEED] = {"seed", "N", .help = "the same N gives the same game"},
    [FLAG_DIFFICULTY] = {"difficulty", "LEVEL", .help = "easy, normal or hard"},
    [FLAG_KEYS] = {"keys", "SCHEME", .help = "hold, steer (go on until a key) or step (one cell)"},
    [FLAG_FPS] = {"fps", "N", .help = "at most N frames a second, from 1 to 60"},
    [FLAG_BELL] = {"bell", .help = "ring the bell when you are hit"},
    [FLAG_NO_COLOR] = {"no-color", .help = "play in monochrome"},
    [FLAG_DEMO] = {"demo", .help = "watch the bot play"},
    [FLAG_CHECK] = {"check", NULL, "read the levels at each PATH and name their faults",
                    .task = TASK_CHECK},
    [FLAG_PROVE] = {"prove", NULL, "have the bot play the levels at each PATH", .task = TASK_PROVE},
    [FLAG_PACK] = {"pack", "DIR", "print a folder of levels as one set file", .task = TASK_PACK},
    [FLAG_NEW] = {"new", "GAME", "print a level to start from; --start N, a built-in one",
                  .task = TASK_NEW},
    [FLAG_EDIT] = {"edit", "[FILE]", "open a level, or make one, in the editor", .task = TASK_EDIT},
    [FLAG_LIST] = {"list", NULL, "list the games and their level sets", .task = TASK_LIST},
    [FLAG_SCORES] = {"scores", NULL, "print the top tens", .task = TASK_SCORES},
    [FLAG_RUNS] = {"runs", NULL, "list the kept runs, the newest first", .task = TASK_RUNS},
    [FLAG_JSON] = {"json", .help = "print the scores or the runs as JSON"},
    [FLAG_REPLAY] = {"replay", "FILE", "watch a run", .task = TASK_REPLAY},
    [FLAG_VERIFY] = {"verify", NULL, "replay each FILE unseen, and check its result",
                     .task = TASK_VERIFY},
    [FLAG_CAST] = {"cast", "FILE", "print a run as an asciicast, for asciinema", .task = TASK_CAST},
    [FLAG_DOCTOR] = {"doctor", NULL, "say what this terminal offers", .task = TASK_DOCTOR},
    [FLAG_CONNECT] = {"connect", "DEST", "play through ssh, and reconnect if the line drops",
                      .task = TASK_CONNECT},
    [FLAG_ARCADE] = {"arcade", "DIR", "serve a visitor, or run a host's COMMAND, such as check",
                     .task = TASK_ARCADE},
    [FLAG_HELP] = {"help", NULL, "print this", TASK_HELP, 'h'},
    [FLAG_VERSION] = {"version", NULL, "print the version", .task = TASK_VERSION},
};

const char *options_game_names(const Options *options)
{
    static char text[128];

    text[0] = '\0';
    for (GameList game = options->games; *game; game++)
        text_append(text, sizeof text, "%s%s",
                    !text[0]  ? ""
                    : game[1] ? ", "
                              : " or ",
                    (*game)->name);
    return text;
}

static Options default_options(GameList games)
{
    return (Options){.games = games,
                     .start = NOT_GIVEN,
                     .trial = NOT_GIVEN,
                     .difficulty = NOT_GIVEN,
                     .scheme = NOT_GIVEN,
                     .fps = NOT_GIVEN,
                     .seed = NOT_GIVEN};
}

void options_print_help(const Options *options)
{
    printf("Usage: cellcade [GAME] [OPTION]...\n"
           "       cellcade --connect DEST [GAME]\n"
           "       cellcade --check PATH...\n"
           "       cellcade --prove PATH...\n"
           "       cellcade --verify FILE...\n"
           "       cellcade --arcade DIR [COMMAND]\n\n"
           "Arcade games for the terminal. GAME is %s;\n"
           "without one, the menu opens.\n\n",
           options_game_names(options));
    for (int flag = 0; flag < FLAG_COUNT; flag++) {
        char usage[32];
        snprintf(usage, sizeof usage, "--%s %s", FLAGS[flag].name,
                 FLAGS[flag].argument ? FLAGS[flag].argument : "");
        if (FLAGS[flag].letter)
            printf("  -%c, ", FLAGS[flag].letter);
        else
            printf("      ");
        printf("%-20s%s\n", usage, FLAGS[flag].help);
    }

    const Home home = home_from_environment();
    printf("\nTo share a folder of levels: cellcade --pack DIR > NAME.txt\nTo install such a set, "
           "put it in %s\n",
           home_shorten(&home.levels).text);
    printf("\nArrows, WASD or hjkl move, Space acts, p pauses, ? helps, and q twice quits.\n"
           "Every run is saved. The manual: man cellcade, man cellcade-levels.\n");
}

static bool read_game(const char *name, Options *options)
{
    const Game *game = game_find(options->games, span_of(name));

    if (!game && path_exists(name) && strpbrk(name, "/."))
        return cli_error(
            false, "%s is a file: use --replay for a run, or --levels or --edit for a level", name);
    if (!game)
        return cli_error(false, "unknown game '%s'; choose %s", name, options_game_names(options));
    if (options->game && options->game != game)
        return cli_error(false, "one game at a time: %s or %s", options->game->name, game->name);
    options->game = game;
    return true;
}

static bool read_seed(Reader *reader, Span word, Options *options)
{
    uint32_t seed;

    if (!reader_seed(reader, word, "--seed", &seed))
        return false;
    options->seed = seed;
    return true;
}

static bool read_value(Flag flag, const char *text, Options *options, Reader *reader)
{
    const Span word = span_of(text);

    switch (flag) {
    case FLAG_GAME:
    case FLAG_NEW:
        return read_game(text, options);
    case FLAG_SEED:
        return read_seed(reader, word, options);
    case FLAG_START:
        return reader_int(reader, word, "--start", 1, LEVEL_NUMBER_MAX, &options->start);
    case FLAG_TRIAL:
        return reader_int(reader, word, "--trial", 1, LEVEL_NUMBER_MAX, &options->trial);
    case FLAG_GHOST:
        options->ghost = text;
        return true;
    case FLAG_FPS:
        return reader_int(reader, word, "--fps", 1, FPS_MAX, &options->fps);
    case FLAG_DIFFICULTY:
        return reader_name(reader, word, "difficulty", names_of_list(DIFFICULTY_NAMES),
                           &options->difficulty);
    case FLAG_KEYS:
        return reader_name(reader, word, "key scheme", names_of_list(SCHEME_NAMES),
                           &options->scheme);
    case FLAG_LEVELS:
    case FLAG_PACK:
        options->levels = text;
        return true;
    case FLAG_REPLAY:
    case FLAG_CAST:
        options->replay = text;
        return true;
    case FLAG_EDIT:
        options->edit = text;
        return true;
    case FLAG_CONNECT:
        options->destination = text;
        return (text[0] && text[0] != '-') ||
               cli_error(false, "--connect needs a destination such as user@host, not '%s'", text);
    case FLAG_ARCADE:
        options->arcade = text;
        return true;
    default:
        options->bell |= flag == FLAG_BELL;
        options->no_color |= flag == FLAG_NO_COLOR;
        options->json |= flag == FLAG_JSON;
        options->daily |= flag == FLAG_DAILY;
        options->demo |= flag == FLAG_DEMO;
        return true;
    }
}

static bool read_flag(Flag flag, const char *text, Options *options)
{
    const Task task = FLAGS[flag].task;
    const Source source = source_of("", span_of(text));
    Error error;
    Reader reader = reader_open(&source, &error);

    if (task != TASK_PLAY && options->task != TASK_HELP) {
        if (options->task != TASK_PLAY && options->task != task && task != TASK_HELP)
            return cli_error(false, "--%s does not go with the task before it", FLAGS[flag].name);
        options->task = task;
    }
    if (read_value(flag, text, options, &reader))
        return true;
    return reader.failed && cli_error(false, "%s", error.cause);
}

/* `code` is what getopt_long gives; FLAG_COUNT if it is none of ours. */
static Flag flag_of(int code)
{
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        if (code == FIRST_LONG_FLAG + flag || (code != 0 && code == FLAGS[flag].letter))
            return (Flag)flag;
    return FLAG_COUNT;
}

static bool refuse_flag(const char *word)
{
    const Flag flag = flag_of(optopt);
    char all[512] = "";

    if (flag != FLAG_COUNT && FLAGS[flag].argument)
        return cli_error(false, "--%s needs its %s", FLAGS[flag].name, FLAGS[flag].argument);
    if (flag != FLAG_COUNT)
        return cli_error(false, "--%s takes no value", FLAGS[flag].name);
    for (int i = 0; i < FLAG_COUNT; i++)
        text_append(all, sizeof all, " --%s", FLAGS[i].name);
    return cli_error(false, "unknown option '%s'; choose from%s",
                     optopt ? (char[]){'-', (char)optopt, '\0'} : word, all);
}

/* `flag` is one that has been given and does not go with --daily, or NULL. */
static bool check_daily_flags(const Options *options, const char *flag)
{
    if (options->levels)
        flag = "levels";
    else if (options->seed != NOT_GIVEN)
        flag = "seed";
    else if (options->difficulty != NOT_GIVEN)
        flag = "difficulty";
    return !flag || cli_error(false, "--daily is the same for everyone, so it takes no --%s", flag);
}

static bool check_play_flags(const Options *options)
{
    const char *race = options->trial != NOT_GIVEN ? "trial" : options->ghost ? "ghost" : NULL;
    const char *other = options->demo ? "demo" : options->start != NOT_GIVEN ? "start" : NULL;

    if (options->daily && !check_daily_flags(options, race ? race : other))
        return false;
    if (race && (options->demo || (other && options->trial != NOT_GIVEN)))
        return cli_error(false, "--%s does not go with --%s", race, other);
    if ((race || other) && !options->game && !options->levels)
        return cli_error(false, "--%s needs a game: %s", race ? race : other,
                         options_game_names(options));
    return true;
}

/* A folder may have a game's name. It is then meant, unless --levels needs a game. */
static bool names_a_game(const Options *options, const char *word)
{
    return game_find(options->games, span_of(word)) && (options->levels || !path_exists(word));
}

static bool read_operands(Options *options, int count, char *const operands[])
{
    if (options->json && options->task != TASK_SCORES && options->task != TASK_RUNS &&
        options->task != TASK_HELP)
        return cli_error(false, "--json goes with --scores or --runs");
    if (options->daily && options->task != TASK_PLAY && options->task != TASK_HELP)
        return cli_error(false, "--daily goes only with playing; --scores prints its boards");
    if (options->task == TASK_ARCADE) {
        options->paths = operands;
        options->path_count = count;
        return true;
    }
    if (options->task == TASK_CHECK || options->task == TASK_PROVE ||
        options->task == TASK_VERIFY) {
        const bool has_game =
            options->task != TASK_VERIFY && count > 0 && names_a_game(options, operands[0]);
        if (has_game && !read_game(operands[0], options))
            return false;
        options->paths = operands + has_game;
        options->path_count = count - has_game;
        if (options->task == TASK_VERIFY)
            return count > 0 || cli_error(false, "name the file of a run; --runs lists them");
        return count > 0 || options->game || options->levels ||
               cli_error(false, "name a level file or a folder of them");
    }
    for (int i = 0; i < count; i++)
        if (!session_read_word(span_of(operands[i]), &options->session) &&
            !read_game(operands[i], options))
            return false;

    return options->task != TASK_PLAY || check_play_flags(options);
}

static int argument_kind(Flag flag)
{
    if (!FLAGS[flag].argument)
        return no_argument;
    return FLAGS[flag].argument[0] == '[' ? optional_argument : required_argument;
}

/* getopt_long takes an optional argument only after "=". */
static const char *take_argument(Flag flag, int argc, char *argv[])
{
    if (argument_kind(flag) == no_argument)
        return "";
    if (optarg)
        return optarg;
    return optind < argc && argv[optind][0] != '-' ? argv[optind++] : "";
}

bool options_parse(Options *options, GameList games, int argc, char *argv[])
{
    struct option longs[FLAG_COUNT + 1] = {{0}};

    for (int flag = 0; flag < FLAG_COUNT; flag++)
        longs[flag] = (struct option){FLAGS[flag].name, argument_kind((Flag)flag), NULL,
                                      FIRST_LONG_FLAG + flag};
    *options = default_options(games);
    opterr = 0;
    int flag_count = 0;
    for (int code; (code = getopt_long(argc, argv, "g:h", longs, NULL)) != -1;) {
        const Flag flag = flag_of(code);
        if (flag == FLAG_COUNT)
            return refuse_flag(argv[optind - 1]);
        if (!read_flag(flag, take_argument(flag, argc, argv), options))
            return false;
        flag_count += flag != FLAG_GAME;
    }
    if (options->task == TASK_CONNECT && flag_count > 1)
        return cli_error(false, "--connect takes a game, but no other option");
    return read_operands(options, argc - optind, argv + optind);
}

void options_override(const Options *options, Settings *settings)
{
    const char *no_color = getenv("NO_COLOR");

    if (options->difficulty != NOT_GIVEN)
        settings->difficulty = options->difficulty;
    if (options->scheme != NOT_GIVEN)
        settings->scheme = options->scheme;
    if (options->fps != NOT_GIVEN)
        settings->fps = options->fps;
    if (options->no_color || (no_color && *no_color))
        settings->color = COLOR_OFF;
    settings->bell |= options->bell;
}

/* For the chosen game, or for any if none is chosen. */
static bool is_built_in(const Options *options, const char *name)
{
    bool found = false;

    for (GameList game = options->games; *game && !found; game++) {
        LevelSet set = {0};
        found = (!options->game || options->game == *game) && set_open_built_in(&set, *game, name);
        set_close(&set);
    }
    return found;
}

Path options_set_path(const Options *options, const Home *home)
{
    const char *name = options->levels;

    if (!name || (is_built_in(options, name) && (options->game || !path_exists(name))))
        return path_of("");
    if (path_exists(name))
        return path_of(name);

    /* A set of another game is found too, so that the error can say so. */
    const Path installed = catalog_find(name, options->game, options->games, home);
    return installed.text[0] ? installed : catalog_find(name, NULL, options->games, home);
}

int options_open_set(const Options *options, const Home *home, LevelSet *set)
{
    const Path path = options_set_path(options, home);
    const char *name = path.text[0] ? path.text : options->levels ? options->levels : SET_DEFAULT;
    Error error;

    if (options->game && !path.text[0] && set_open_built_in(set, options->game, name)) {
        if (options->seed != NOT_GIVEN)
            set_generate_from(set, (uint32_t)options->seed, 0);
        return EXIT_SUCCESS;
    }
    if (!path.text[0] && is_built_in(options, name))
        return cli_error(EXIT_USAGE, "--levels %s needs a game: %s", name,
                         options_game_names(options));
    if (!path.text[0] && !strpbrk(name, "/."))
        return cli_error(EXIT_FAILURE,
                         "%s: no such file, folder or set (%s); sets are installed in %s", name,
                         isdigit((unsigned char)name[0]) ? "--start picks a level" : "see --list",
                         home_shorten(&home->levels).text);
    if (!set_open_path(set, options->games, name, &error) || !set_check(set, &error))
        return cli_file_error(&error);
    if (options->game && options->game != set->game)
        return cli_error(EXIT_USAGE, "%s holds %s levels, not %s levels", name, set->game->name,
                         options->game->name);
    return EXIT_SUCCESS;
}
