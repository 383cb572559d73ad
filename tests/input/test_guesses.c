/* The game may guess that a key is held. But a guess is bounded, and outside a jump it never itself
 * moves the player into a pit, a hazard, a foe or a bullet. Random typing tries both. */
#include "app/games.h"
#include "base/random.h"
#include "games/breakout/rules/state.h"
#include "games/platformer/rules/state.h"
#include "store/sets.h"
#include "support/check.h"
#include "support/games.h"

enum {
    TICKS_PER_LEVEL = 60000,
    LONGEST_GUESS_TICKS = 5 * TICKS_PER_SECOND, /* the longest flight, and the run after it */
    LONGEST_RUN_TICKS = 3 * TICKS_PER_SECOND / 2,
    RESTART_TICKS = 900,
};

enum { SHOOTER_GAME, BREAKOUT_GAME, PLATFORMER_GAME };

typedef struct {
    Random random;
    Button held; /* BUTTON_COUNT if none */
    int held_ticks, next_change;
    int quiet; /* ticks since the last byte */
} Typist;

static void type(Typist *typist, Keyboard *keyboard)
{
    static const Button KEYS[] = {BUTTON_RIGHT,  BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_LEFT,
                                  BUTTON_LEFT,   BUTTON_UP,    BUTTON_DOWN,  BUTTON_ACTION,
                                  BUTTON_ACTION, BUTTON_COUNT, BUTTON_COUNT};

    typist->quiet++;
    if (--typist->next_change <= 0) {
        typist->held = KEYS[random_int(&typist->random, 0, COUNT_OF(KEYS) - 1)];
        typist->held_ticks = 0;
        const int longest = random_percent(&typist->random, 10) ? 400 : 50;
        typist->next_change = random_int(&typist->random, 3, longest);
    }
    const int ticks = typist->held_ticks++;
    const bool repeats =
        typist->held < BUTTON_ACTION && ticks >= 30 && ticks < 60 && ticks % 2 == 0;
    if (typist->held != BUTTON_COUNT && (ticks == 0 || repeats)) {
        keyboard_stroke(keyboard, typist->held, STROKE_TYPED);
        typist->quiet = 0;
    }
}

static Input without_guesses(Input input)
{
    if (axis_is_assumed(input.x))
        input.x = (Axis){0};
    if (axis_is_assumed(input.y))
        input.y = (Axis){0};
    return input;
}

static bool is_guess(Input input)
{
    return axis_is_assumed(input.x) || axis_is_assumed(input.y);
}

static Hero *hero_of(Play *play)
{
    return play->game == GAMES[PLATFORMER_GAME] ? &((PlatformerState *)(void *)play->state)->hero
                                                : NULL;
}

/* A lost ball is nothing that the paddle moved into, so there only a new burn counts. */
static int harm_of(const Play *play)
{
    if (play->game == GAMES[BREAKOUT_GAME])
        return ((const BreakoutState *)(const void *)play->state)->paddle.flash_ticks;
    return play->status.hits_taken;
}

/* Whether the player, left alone from here on, is hurt by the next tick or by the fall that it
 * begins. It plays on `play`. */
static bool ends_badly(Play *play, Input input)
{
    const int hits = harm_of(play);
    Hero *hero = hero_of(play);

    play_apply_input(play, input);
    if (harm_of(play) > hits || !hero)
        return harm_of(play) > hits;

    /* Enemies have time to come to a falling hero, so only the terrain counts from here. */
    for (int i = 0; i < TICKS_PER_SECOND && hero->stance == STANCE_AIR && hero->velocity.y >= 0;
         i++) {
        hero->shield_ticks = 2;
        ((PlatformerState *)(void *)play->state)->fire_wall_x = 0;
        play_apply_input(play, (Input){0});
    }
    return harm_of(play) > hits;
}

static void check_harmless(const Play *before, Play *trial, Input input)
{
    play_copy(trial, before);
    if (!ends_badly(trial, input))
        return;
    play_copy(trial, before);
    require(ends_badly(trial, without_guesses(input)), "%s, tick %d: a guess did harm after\n%s",
            before->level->title, before->ticks, picture_of(before, FIELD_COLUMNS, FIELD_ROWS));
}

/* A platformer level is joined at a random floor, since random keys would never get far. */
static void restart(Play *play, const Play *fresh, Random *random)
{
    play_copy(play, fresh);
    if (!hero_of(play))
        return;

    const PlatformerLevel *level = platformer_level_of(play->level);
    PlatformerState *state = (void *)play->state;
    TilePos pos;
    do {
        pos.column = random_int(random, 0, level->columns - 1);
        pos.row = random_int(random, 2, level->rows - 1);
    } while (level_tile(level, pos.column, pos.row + 1) != TILE_GROUND ||
             level_tile(level, pos.column, pos.row) != TILE_EMPTY ||
             level_tile(level, pos.column, pos.row - 1) != TILE_EMPTY);
    state->checkpoint = pos;
    state->hero.center = tile_pos_standing(pos, HERO_SIZE);
}

static void check_level(const Game *game, const Level *level, int number)
{
    Start start = usual_start((uint32_t)number);
    start.carry.lives = LIVES_MAX;
    Play *fresh = play_new(game, level, &start);
    require(fresh, "out of memory");
    Play *play = play_clone(fresh);
    Play *before = play_clone(fresh);
    Play *trial = play_clone(fresh);
    Typist typist = {.random = random_seeded((uint32_t)number, 0)};
    bool in_jump = false;
    int ticks_on_foot = 0;

    require(play && before && trial, "out of memory");
    for (int tick = 0; tick < TICKS_PER_LEVEL; tick++) {
        const Hero *hero = hero_of(play);
        if (play->status.outcome != OUTCOME_PLAYING || (hero && tick % RESTART_TICKS == 0))
            restart(play, fresh, &typist.random);
        type(&typist, &play->keyboard);
        play_copy(before, play);

        const Input input = play_tick(play);
        const bool was_in_jump = in_jump;
        /* A jump under a low ceiling stops rising within its first tick. */
        in_jump = hero && hero->stance == STANCE_AIR && hero->launched;
        ticks_on_foot = in_jump || typist.quiet == 0 ? 0 : ticks_on_foot + 1;
        if (!is_guess(input))
            continue;
        require(typist.quiet <= LONGEST_GUESS_TICKS && ticks_on_foot <= LONGEST_RUN_TICKS,
                "%s: a guess has lasted %d ticks", level->title, typist.quiet);
        if (!in_jump && !was_in_jump)
            check_harmless(before, trial, input);
    }
    free(trial);
    free(before);
    free(play);
    free(fresh);
}

static void check_campaign(const Game *game)
{
    LevelSet set;
    Error error;

    assert_true(set_open_built_in(&set, game, SET_DEFAULT));
    for (int number = 1; number <= set.count; number++) {
        Level *level = set_load(&set, number, &error);
        require(level, "level %d does not load", number);
        check_level(game, level, number);
        free(level);
    }
    set_close(&set);
}

TEST(test_a_guess_is_bounded_and_never_moves_the_ship_into_harm)
{
    check_campaign(GAMES[SHOOTER_GAME]);
}

TEST(test_a_guess_is_bounded_and_never_moves_the_paddle_into_a_bolt)
{
    check_campaign(GAMES[BREAKOUT_GAME]);
}

TEST(test_a_guess_is_bounded_and_outside_a_jump_never_moves_the_hero_into_harm)
{
    check_campaign(GAMES[PLATFORMER_GAME]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_guess_is_bounded_and_never_moves_the_ship_into_harm),
        cmocka_unit_test(test_a_guess_is_bounded_and_never_moves_the_paddle_into_a_bolt),
        cmocka_unit_test(test_a_guess_is_bounded_and_outside_a_jump_never_moves_the_hero_into_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
