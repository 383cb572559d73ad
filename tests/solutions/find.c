/* Prints a built-in set's solutions file, by having the bot play each level on each difficulty. */
#include <stdio.h>
#include <stdlib.h>

#include "app/games.h"
#include "cli/print.h"
#include "engine/play.h"
#include "store/solutions.h"

static bool solve(const Game *game, const Level *level, const Start *start)
{
    Proof proof = {0};
    InputLog inputs = {0};
    Buffer text = {0};

    game->prove(level, start, (ProgressHook){0}, &proof);
    if (!proof.solved || !plan_record(&proof.plan, game, level, start, &inputs))
        return cli_error(false, "%s %d \"%s\" on %s is not proved: %s", game->name, start->number,
                         level->title, DIFFICULTY_NAMES[start->difficulty], proof.detail);
    printf("\n# %s: %s\n", level->title, proof.detail);
    solutions_write(start, &inputs, &text);
    fwrite(text.bytes, 1, text.length, stdout);
    buffer_free(&text);
    input_log_free(&inputs);
    return true;
}

int main(int argc, char *argv[])
{
    const Game *game = argc == 3 ? game_find(GAMES, span_of(argv[1])) : NULL;
    LevelSet set;
    Error error;
    bool all = true;

    if (!game || !set_open_built_in(&set, game, argv[2]))
        return cli_error(EXIT_USAGE, "usage: find GAME SET");
    printf("# The bot's inputs, found by `make solutions`. Do not edit.\n");
    for (int number = 1; number <= set.count; number++) {
        Level *level = set_load(&set, number, &error);
        if (!level)
            return cli_file_error(&error);
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            const Start start = solutions_start(number, (Difficulty)difficulty);
            all &= solve(game, level, &start);
        }
        free(level);
    }
    set_close(&set);
    return all ? EXIT_SUCCESS : EXIT_FAILURE;
}
