/* Sets the medals of a campaign's levels, in their files, and prints its ghosts file.
 *
 * The ordinary player tries each trial on plain keys, and so does the bot. Bronze is what three in
 * four of that player's tries reach, and silver one in four. The bot's medal is the best try of
 * all, which becomes the ghost. Gold lies halfway from silver to that. */
#include <stdio.h>
#include <stdlib.h>

#include "app/games.h"
#include "cli/print.h"
#include "engine/medals.h"
#include "playtest/player.h"
#include "store/solutions.h"

enum { TRIES = 12, LEAST_GAP_PERCENT = 3, TICKS_PER_TENTH = TICKS_PER_SECOND / 10 };

/* The steps that the lower three medals are rounded to. */
enum { TIME_STEP = TICKS_PER_SECOND / 2, SCORE_STEP = 100 };

/* Times are negated here, so that more is always better. */
typedef struct {
    int merits[TRIES];
    int count;
    int best, bots;
    InputLog best_inputs;
} Tries;

static int merit_of(const Level *level, int score, int ticks)
{
    return level->timed ? -ticks : score;
}

static bool let_the_bot_try(Tries *tries, const Game *game, const Level *level, const Start *start)
{
    Proof proof = {0};
    Play *play = play_new(game, level, start);

    game->prove(level, start, (ProgressHook){0}, &proof);
    while (play && play_follow(play, &proof.plan))
        input_log_add(&tries->best_inputs, input_pack(play->last_input), 1);

    const bool won = play && play_is_proof(play);
    if (won)
        tries->best = tries->bots = merit_of(level, play->status.carry.score, play_timer(play));
    free(play);
    return won || cli_error(false, "%s %d on %s is not proved: %s", game->name, start->number,
                            DIFFICULTY_NAMES[start->difficulty], proof.detail);
}

static void let_the_player_try(Tries *tries, const Game *game, const Level *level,
                               const Start *start, uint32_t variant)
{
    InputLog inputs = {0};
    const Attempt attempt =
        player_attempt(game, level, start, (Setup){.variant = variant, .inputs = &inputs});
    const int merit = merit_of(level, attempt.carry.score, attempt.ticks);

    if (attempt.cleared)
        tries->merits[tries->count++] = merit;
    if (attempt.cleared && merit > tries->best) {
        input_log_free(&tries->best_inputs);
        tries->best_inputs = inputs;
        tries->best = merit;
    } else {
        input_log_free(&inputs);
    }
}

static int compare_merits(const void *left, const void *right)
{
    return *(const int *)left - *(const int *)right;
}

static int round_down(int merit, int step)
{
    return merit - (merit % step + step) % step;
}

/* No more than `wanted`, and clearly less than the medal above. */
static int below(int above, int wanted, int step)
{
    return round_down(min_int(wanted, above - 1 - abs(above) * LEAST_GAP_PERCENT / 100), step);
}

static void write_line(Buffer *out, const Level *level, Difficulty difficulty, Tries *tries)
{
    const int step = level->timed ? TIME_STEP : SCORE_STEP;
    int needs[MEDAL_COUNT];

    qsort(tries->merits, (size_t)tries->count, sizeof(int), compare_merits);

    const int silver = tries->merits[tries->count * 3 / 4];
    needs[MEDAL_BOT] = round_down(tries->best, level->timed ? TICKS_PER_TENTH : 1);
    needs[MEDAL_GOLD] = below(needs[MEDAL_BOT], (silver + tries->best) / 2, step);
    needs[MEDAL_SILVER] = below(needs[MEDAL_GOLD], silver, step);
    needs[MEDAL_BRONZE] = below(needs[MEDAL_SILVER], tries->merits[tries->count / 4], step);
    buffer_printf(out, "medals = %s", DIFFICULTY_NAMES[difficulty]);
    for (int medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++)
        buffer_printf(out, level->timed ? " %.1f" : " %.0f",
                      level->timed ? -needs[medal] / (double)TICKS_PER_SECOND : needs[medal]);
    buffer_printf(out, "\n");
}

static bool measure(const Game *game, const Level *level, const Start *start, Buffer *lines)
{
    const char *difficulty = DIFFICULTY_NAMES[start->difficulty];
    Tries tries = {.count = 0};
    Buffer ghost = {0};
    bool measured = let_the_bot_try(&tries, game, level, start);

    for (uint32_t variant = 0; measured && variant < TRIES; variant++)
        let_the_player_try(&tries, game, level, start, variant);
    measured = measured &&
               (tries.count > 0 || cli_error(false, "the ordinary player never wins %s %d on %s",
                                             game->name, start->number, difficulty));
    if (measured) {
        write_line(lines, level, start->difficulty, &tries);
        solutions_write(start, &tries.best_inputs, &ghost);
        printf("\n# %s: by the %s\n%.*s", level->title,
               tries.best == tries.bots ? "bot" : "ordinary player", (int)ghost.length,
               ghost.bytes);
    }
    buffer_free(&ghost);
    input_log_free(&tries.best_inputs);
    return measured;
}

/* The new lines go under the title. */
static bool rewrite_level(const Source *source, Span medals)
{
    const Path folder = path_of("levels");
    Span rest = source->text;
    Buffer text = {0};
    Error error;

    for (Span line; span_next_line(&rest, &line);) {
        Span words = line;
        const Span key = span_next_word(&words);

        if (span_is(key, "medals"))
            continue;
        buffer_printf(&text, "%.*s\n", (int)line.length, line.start);
        if (span_is(key, "title"))
            buffer_add(&text, span_take(&medals, medals.length));
    }

    const bool written =
        file_replace(path_join(&folder, "%s", source->name).text, buffer_text(&text), &error);
    buffer_free(&text);
    return written || cli_file_error(&error) == EXIT_SUCCESS;
}

static bool set_medals(const LevelSet *set, int number)
{
    Error error;
    Level *level = set_load(set, number, &error);
    Buffer lines = {0};
    bool measured = level || cli_file_error(&error) == EXIT_SUCCESS;

    for (int difficulty = 0; level && measured && difficulty < DIFFICULTY_COUNT; difficulty++) {
        const Start start = solutions_trial_start(number, (Difficulty)difficulty);
        measured = measure(set->game, level, &start, &lines);
    }
    measured = measured && rewrite_level(set_source(set, number), buffer_text(&lines));
    buffer_free(&lines);
    free(level);
    return measured;
}

int main(int argc, char *argv[])
{
    const Game *game = argc == 2 ? game_find(GAMES, span_of(argv[1])) : NULL;
    LevelSet set;
    bool all = true;

    if (!game || !set_open_built_in(&set, game, SET_DEFAULT))
        return cli_error(EXIT_USAGE, "usage: set_medals GAME");
    printf("# The trials that earn the bot's medal, found by `make medals`. Do not edit.\n");
    for (int number = 1; number <= set.count; number++)
        all &= set_medals(&set, number);
    set_close(&set);
    return all ? EXIT_SUCCESS : EXIT_FAILURE;
}
