/* Searches the endless sets for habits that play them with no attention: some random keys that lead
 * to a place, then a short pattern of keys, or none, for ever. HABITS=12000 searches further. */
#include <stdio.h>
#include <stdlib.h>

#include "app/games.h"
#include "base/random.h"
#include "engine/embedded.h"
#include "engine/run.h"
#include "support/check.h"
#include "support/games.h"

enum { USUAL_HABITS = 600, OPENING_STEPS = 6, PATTERN_STEPS = 4, LONGEST_STEP_TICKS = 64 };

/* A habit is a trick if it lasts this long in most games. In one game it may be luck. */
enum { TRICK_TICKS = 120 * TICKS_PER_SECOND, GAMES_OF_PROOF = 5 };

static const Button BUTTONS[] = {BUTTON_LEFT, BUTTON_RIGHT,  BUTTON_UP,
                                 BUTTON_DOWN, BUTTON_ACTION, BUTTON_SECOND};

typedef struct {
    unsigned keys; /* a bit for each of BUTTONS */
    int ticks;
} Step;

typedef struct {
    Step steps[OPENING_STEPS + PATTERN_STEPS];
    int count;
} Habit;

static Step random_step(Random *random, bool in_pattern)
{
    Step step = {0, random_int(random, 1,
                               LONGEST_STEP_TICKS >> (in_pattern ? random_int(random, 0, 4) : 0))};

    for (int keys = random_int(random, 0, 2); keys > 0; keys--)
        step.keys |= 1u << random_int(random, 0, (int)COUNT_OF(BUTTONS) - 1);
    return step;
}

static Habit random_habit(uint32_t seed)
{
    Random random = random_seeded(seed, 0);
    Habit habit = {.count = OPENING_STEPS + random_int(&random, 1, PATTERN_STEPS)};

    for (int i = 0; i < habit.count; i++)
        habit.steps[i] = random_step(&random, i >= OPENING_STEPS);
    return habit;
}

static void change_keys(Play *play, unsigned from, unsigned to)
{
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++)
        if ((from ^ to) >> i & 1)
            keyboard_stroke(&play->keyboard, BUTTONS[i], to >> i & 1 ? STROKE_DOWN : STROKE_UP);
}

static bool lasts(const Game *game, Level *level, const Habit *habit, uint32_t seed)
{
    Start start = usual_start(seed);
    Play *play = only_play(game, level, start);
    unsigned keys = 0;

    for (int ticks = 0, at = 0; ticks < TRICK_TICKS;
         at = at + 1 < habit->count ? at + 1 : OPENING_STEPS) {
        if (play->status.outcome == OUTCOME_WON) {
            start = run_start_after(RUN_CAMPAIGN, &start, play->status.carry);
            play = only_play(game, level, start);
            keys = 0;
        }
        change_keys(play, keys, habit->steps[at].keys);
        keys = habit->steps[at].keys;
        for (int i = 0; i < habit->steps[at].ticks; i++, ticks++)
            play_tick(play);
        if (play->status.outcome == OUTCOME_LOST)
            return false;
    }
    return true;
}

static bool is_trick(const Game *game, Level *level, const Habit *habit, uint32_t seed)
{
    int lasted = 1;

    if (!lasts(game, level, habit, seed))
        return false;
    for (uint32_t i = 1; i < GAMES_OF_PROOF; i++)
        lasted += lasts(game, level, habit, seed + i);
    return lasted > GAMES_OF_PROOF / 2;
}

static void print_trick(const char *path, const Habit *habit)
{
    print_message("%s:", path);
    for (int i = 0; i < habit->count; i++) {
        print_message("%s ", i == OPENING_STEPS ? " then for ever" : "");
        for (size_t key = 0; key < COUNT_OF(BUTTONS); key++)
            if (habit->steps[i].keys >> key & 1)
                print_message("%c", "LRUDAX"[key]);
        print_message("%d", habit->steps[i].ticks);
    }
    print_message("\n");
}

static int count_tricks(const Game *game, Level *level, const char *path)
{
    const char *wanted = getenv("HABITS");
    const uint32_t habits = wanted ? (uint32_t)strtoul(wanted, NULL, 10) : USUAL_HABITS;
    int tricks = 0;

    for (uint32_t seed = 1; seed <= habits; seed++) {
        const Habit habit = random_habit(seed);
        if (is_trick(game, level, &habit, seed)) {
            print_trick(path, &habit);
            tricks++;
        }
    }
    return tricks;
}

TEST(test_no_short_pattern_of_keys_lasts_two_minutes_in_an_endless_set)
{
    int sets = 0;
    int tricks = 0;

    for (const EmbeddedFile *file = EMBEDDED_FILES; file->path; file++) {
        const Game *game = game_find(GAMES, (Span){file->path, strcspn(file->path, "/")});
        char path[200];
        if (!strstr(file->path, "/01-"))
            continue;
        snprintf(path, sizeof path, "levels/%s", file->path);
        Level *level = level_from_file(game, path);
        if (level->survival || level->endless) {
            tricks += count_tricks(game, level, path);
            sets++;
        } else {
            free(level);
        }
    }
    assert_true(sets >= 4);
    assert_int_equal(tricks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_no_short_pattern_of_keys_lasts_two_minutes_in_an_endless_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
