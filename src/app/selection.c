#include "app/selection.h"

#include <stdlib.h>
#include <string.h>

#include "cli/print.h"
#include "store/runs.h"

static int check_level(const Selection *selection)
{
    const LevelSet *set = &selection->set;
    const bool is_trial = selection->kind == RUN_TRIAL;

    if (!is_trial && selection->number <= set->count)
        return EXIT_SUCCESS;

    Level *level = set_load(set, selection->number, &(Error){0});
    const bool endless = set->generator || (level && level->endless);
    const bool survival = level && level->survival;
    free(level);
    if (selection->number > set->count && !endless)
        return cli_error(EXIT_USAGE, "--%s must be from 1 to %d in this set, not %d",
                         is_trial ? "trial" : "start", set->count, selection->number);
    if (is_trial && (endless || survival))
        return cli_error(EXIT_USAGE, "%s has no end, so it has no trials; play it without --trial",
                         set->name);
    return EXIT_SUCCESS;
}

static bool has_try_at(const Replay *replay, const LevelSet *set, int number)
{
    const uint64_t content = level_content_hash(set->game, set_source(set, number)->text);
    const Start start = {.number = number};

    return rival_find_try(replay, content, &start, false) >= 0;
}

/* A trial's run is raced in that trial, unless the flags name a level. */
static int check_ghost(Selection *selection, const Replay *replay)
{
    const LevelSet *set = &selection->set;

    if (replay->header.game != set->game)
        return cli_error(EXIT_FAILURE, "%s is a run of the %s, not of the %s", replay->file,
                         replay->header.game->name, set->game->name);
    /* A gauntlet's ghost is raced through its own levels. */
    if (set->generator && replay_is_gauntlet(&replay->header)) {
        replay_choose_levels(&replay->header, set);
        selection->day = replay->header.day;
        selection->kind = selection->day > 0 ? RUN_DAILY : RUN_CAMPAIGN;
        selection->ghost.has_seed = true;
        selection->ghost.seed = replay->header.start.seed;
    }
    if (replay->header.kind == RUN_TRIAL && !selection->is_chosen) {
        selection->kind = RUN_TRIAL;
        selection->number = min_int(replay->header.start.number, set->count);
    }
    selection->is_chosen = true;
    if (!has_try_at(replay, set, selection->number))
        return cli_error(EXIT_FAILURE, "%s has no try at %s %d of %s, as that is played today",
                         replay->file, set->game->level_noun, selection->number, set->name);
    return EXIT_SUCCESS;
}

static int choose_ghost(Selection *selection, const Options *options)
{
    Replay replay;
    Error error;

    if (strcmp(options->ghost, "bot") == 0) {
        selection->ghost.kind = GHOST_BOT;
        return selection->kind == RUN_TRIAL ? EXIT_SUCCESS
                                            : cli_error(EXIT_USAGE, "--ghost bot needs --trial");
    }
    selection->ghost = (GhostChoice){.kind = GHOST_FILE, .file = path_of(options->ghost)};

    const int status = runs_read_strictly(&replay, options->games, options->ghost, &error)
                           ? check_ghost(selection, &replay)
                           : cli_file_error(&error);
    replay_free(&replay);
    return status;
}

int selection_from_options(Selection *selection, const Options *options, const Home *home)
{
    const int number = max_int(options->start, options->trial);

    *selection = (Selection){.kind = options->trial == NOT_GIVEN ? RUN_CAMPAIGN : RUN_TRIAL,
                             .number = max_int(number, 1),
                             .is_chosen = number != NOT_GIVEN};
    if (!options->game && !options->levels)
        return EXIT_SUCCESS;

    int status = options_open_set(options, home, &selection->set);
    if (status == EXIT_SUCCESS && options->ghost)
        status = choose_ghost(selection, options);
    return status == EXIT_SUCCESS ? check_level(selection) : status;
}
