/* A level is refused with a cause, or else it plays, from any start and on any input. */
#include <stdlib.h>

#include "base/hash.h"
#include "base/random.h"
#include "engine/embedded.h"
#include "engine/level_check.h"
#include "engine/play.h"
#include "engine/themes.h"
#include "fuzz/targets.h"
#include "games/breakout/breakout.h"
#include "games/platformer/platformer.h"
#include "games/shooter/shooter.h"

enum { TICKS = 600, LEVELS_OF_A_SET = 3, WIDEST = 250, TALLEST = 69 };

/* Mostly small, as in real play, and now and then at the limit, as in a damaged save. */
static int any_up_to(Random *random, int most)
{
    return random_percent(random, 20) ? most : random_int(random, 0, 3);
}

static Start any_start(Random *random, const Level *level)
{
    Start start = {.seed = random_next(random)};
    start.number = 1 + any_up_to(random, LEVEL_NUMBER_MAX - 1);
    start.difficulty = (Difficulty)random_int(random, 0, DIFFICULTY_COUNT - 1);
    start.at_boss = random_percent(random, level->has_boss ? 50 : 5);
    start.carry.score = any_up_to(random, SCORE_MAX);
    start.carry.lives = any_up_to(random, LIVES_MAX);
    for (int i = 0; i < GEAR_COUNT; i++)
        start.carry.gear[i] = any_up_to(random, GEAR_MAX);
    return start;
}

static void look_at(const Play *play, Random *random)
{
    static Cell cells[WIDEST * TALLEST];
    const bool is_large = play->game->fills_screen && random_percent(random, 5);
    Canvas canvas =
        canvas_new(cells, is_large ? WIDEST : FIELD_COLUMNS, is_large ? TALLEST : FIELD_ROWS,
                   theme_for(LOOK_FULL, play->game, play->level));
    canvas.scale = is_large && play->ticks % 5 < 2 ? 2 : 1;
    canvas.sparse = play->ticks % 3 == 0;
    Report report = {.count = 0};

    canvas_clear(&canvas);
    play->game->draw(play->state, play->level, &canvas);
    play->game->report(play->state, play->level, &report);
    for (int i = 0; i < report.count; i++)
        promise_printable(report.rows[i].value);
    play->game->fingerprint(play->state);
}

static void promise_can_be_saved(Carry carry)
{
    promise(carry.score >= 0 && carry.score <= SCORE_MAX);
    promise(carry.lives >= 0 && carry.lives <= LIVES_MAX);
    for (int i = 0; i < GEAR_COUNT; i++)
        promise(carry.gear[i] >= 0 && carry.gear[i] <= GEAR_MAX);
}

static void play_at_random(const Game *game, const Level *level, Random *random)
{
    const Start start = any_start(random, level);
    Play *play = play_new(game, level, &start);
    promise(play);

    while (play->ticks < TICKS && play->status.outcome == OUTCOME_PLAYING) {
        const Input input = input_unpack(random_next(random));
        for (int held = random_int(random, 1, 60); held > 0; held--)
            play_apply_input(play, input);
        promise_can_be_saved(play->status.carry);
        look_at(play, random);
    }
    free(play);
}

static void promise_check_agrees(const Game *game, const Source *source, const Source *library,
                                 bool loads)
{
    static Faults faults;
    bool has_error = false;

    free(level_check(game, source, library, &faults));
    for (int i = 0; i < faults.count; i++)
        has_error |= faults.all[i].kind == FAULT_ERROR;
    promise(has_error != loads);
}

static void try_level(const Game *game, const Source *source)
{
    const Source library = embedded_file("%s/library.txt", game->name);
    const uint64_t hash = hash_text(0, source->text.start, source->text.length);
    Random random = random_seeded((uint32_t)hash, 0);
    Legend legend = {.count = 0};
    Error error = {0};

    Level *level = level_load(game, source, &library, &error);
    promise_check_agrees(game, source, &library, level);
    if (!level) {
        promise(error.cause[0]);
        return;
    }
    promise_printable(level->title);
    promise_printable(level->author);
    promise_printable(level->hint);
    game->legend(level, &legend);
    play_at_random(game, level, &random);
    free(level);
}

static void try_file(const Game *game, Span bytes)
{
    const Source source = source_of("level", bytes);
    try_level(game, &source);
}

void fuzz_shooter(Span bytes)
{
    try_file(&SHOOTER, bytes);
}

void fuzz_breakout(Span bytes)
{
    try_file(&BREAKOUT, bytes);
}

void fuzz_platformer(Span bytes)
{
    try_file(&PLATFORMER, bytes);
}

void fuzz_lbreakout(Span bytes)
{
    Source source = source_of("set", bytes);
    Span rest = source.text;
    for (int i = 0; (source.text = BREAKOUT.foreign.split(&rest)).length > 0; i++)
        if (i < LEVELS_OF_A_SET)
            try_level(&BREAKOUT, &source);
}
