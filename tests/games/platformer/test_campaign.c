/* Properties of every level of the campaign, checked along its stored solutions. */
#include <stdio.h>

#include "engine/embedded.h"
#include "engine/playback.h"
#include "games/platformer/bot/bot.h"
#include "games/platformer/platformer_rig.h"
#include "games/platformer/rules/camera.h"
#include "store/solutions.h"

enum { WORLD_LENGTH = 6, MAIN_LENGTH = 4 * WORLD_LENGTH, CAMPAIGN_LENGTH = MAIN_LENGTH + 7 };

/* A 60x23 terminal without the HUD's row. */
enum { MIN_WIDTH = 60, MIN_HEIGHT = 22 };

static void each_level(void (*check)(const LevelSet *set, int number, const PlatformerLevel *level))
{
    LevelSet set;
    Error error;

    assert_true(set_open_built_in(&set, &PLATFORMER, SET_DEFAULT));
    assert_int_equal(set.count, CAMPAIGN_LENGTH);
    for (int number = 1; number <= set.count; number++) {
        Level *loaded = set_load(&set, number, &error);
        require(loaded, "%s:%d: %s", error.file, error.line, error.cause);
        check(&set, number, platformer_level_of(loaded));
        free(loaded);
    }
    set_close(&set);
}

static void check_contents(const LevelSet *set, int number, const PlatformerLevel *level)
{
    const bool is_bonus = number > MAIN_LENGTH;
    const int world = is_bonus ? WORLD_GLACIER : (number - 1) / WORLD_LENGTH;
    (void)set;

    assert_int_equal(level->world, world);
    assert_int_equal(level->base.has_boss, !is_bonus && number % WORLD_LENGTH == 0);
    assert_int_equal(level->has_dash, is_bonus);
    assert_int_equal(level->base.free_lives, is_bonus);
    assert_int_equal(level->base.needs_gems, number == MAIN_LENGTH + 1 ? MAIN_LENGTH / 2 : 0);
    assert_int_equal(level->boss_type, level->base.has_boss ? world : 0);
    assert_int_equal(level->gem_count, 1);
    assert_true(level->base.timed && level->par_seconds > 0 && level->uses[TILE_CHECKPOINT]);
    assert_true(level->base.title[0] && level->base.hint[0]);
}

TEST(test_every_level_has_a_gem_four_worlds_end_in_a_boss_and_the_fifth_has_the_dash)
{
    each_level(check_contents);
}

static void check_legend(const LevelSet *set, int number, const PlatformerLevel *level)
{
    Legend legend = {0};
    (void)set, (void)number;

    PLATFORMER.legend(&level->base, &legend);
    for (int i = 0; i < legend.count; i++)
        for (int j = 0; j < i; j++)
            require(strcmp(legend.rows[i].glyphs, legend.rows[j].glyphs) != 0,
                    "%s: '%s' looks like '%s'", level->base.title, legend.rows[i].meaning,
                    legend.rows[j].meaning);
}

TEST(test_no_two_things_in_a_level_differ_by_colour_alone)
{
    each_level(check_legend);
}

/* The comment above a plan ends with the bot's verdict on its jumps. */
static void check_verdicts(const LevelSet *set, int number, const PlatformerLevel *level)
{
    const Span file = embedded_file("platformer/%s.solutions", set->name).text;
    char *text = strndup(file.start, file.length);
    char wanted[100];

    require(text, "out of memory");
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        snprintf(wanted, sizeof wanted, "%s\n%d %s = ", FORGIVING_JUMPS, number,
                 DIFFICULTY_NAMES[difficulty]);
        require(strstr(text, wanted), "%s on %s has a jump that needs exact timing",
                level->base.title, DIFFICULTY_NAMES[difficulty]);
    }
    free(text);
}

TEST(test_every_solution_passed_the_check_for_late_jumps)
{
    each_level(check_verdicts);
}

static bool shows(ScrollOffset corner, Vec2 point)
{
    const int x = cell_of(point.x) - corner.column;
    const int y = cell_of(point.y) - corner.row;
    return x >= 0 && x < MIN_WIDTH && y >= 0 && y < MIN_HEIGHT;
}

/* Whether the hero is on a floor, a ladder or an updraft, or has just bounced off a spring or an
 * enemy, or has just taken a crystal. */
static bool is_supported(const Hero *hero, const PlatformerLevel *level, const Hero *before)
{
    const TilePos legs = hero_tile_pos(hero);
    return hero->stance != STANCE_AIR || level_tile(level, legs.column, legs.row) == TILE_UPDRAFT ||
           (hero->velocity.y < 0 && hero->velocity.y < before->velocity.y - JUMP_SPEED / 2) ||
           (before->dash.spent && !hero->dash.spent);
}

/* Returns how many flights there were. */
static int check_flights(Playback *playback, Difficulty difficulty)
{
    const Play *play = playback->play;
    const PlatformerState *state = (const void *)play->state;
    const PlatformerLevel *level = platformer_level_of(play->level);
    ScrollOffset corner = {0, 0};
    int flights = 0;
    bool flying = false;

    for (Hero before = state->hero; playback_step(playback); before = state->hero) {
        if (state->phase == PLATFORMER_PLAYING && state->phase_ticks > 0 &&
            !is_supported(&state->hero, level, &before)) {
            flying = true;
            continue;
        }
        const Vec2 floor = {state->hero.center.x,
                            min_float(hero_box(&state->hero).max.y + 0.5f, (float)level->rows - 1)};
        require(!flying || play->ticks < BEAT_TICKS || shows(corner, floor),
                "%s on %s: the landing at tile %d in row %d is not on the screen at take-off",
                level->base.title, DIFFICULTY_NAMES[difficulty], tile_pos_at(floor).column + 1,
                tile_pos_at(floor).row + 1);
        flights += flying;
        flying = false;
        corner = platformer_camera_offset(&state->camera, level, MIN_WIDTH, MIN_HEIGHT);
    }
    return flights;
}

static void check_sight(const LevelSet *set, int number, const PlatformerLevel *level)
{
    static InputLog inputs;

    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const Start start = solutions_start(number, difficulty);
        Playback playback = {.play = play_new(&PLATFORMER, &level->base, &start),
                             .inputs = &inputs};
        Play *play = playback.play;
        require(play && solutions_find(set, &start, &inputs), "no solution; run make solutions");
        assert_true(check_flights(&playback, difficulty) >= 10);
        assert_int_equal(play->status.outcome, OUTCOME_WON);
        free(play);
    }
}

TEST(test_on_the_smallest_screen_every_landing_is_in_sight_at_take_off)
{
    each_level(check_sight);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            test_every_level_has_a_gem_four_worlds_end_in_a_boss_and_the_fifth_has_the_dash),
        cmocka_unit_test(test_no_two_things_in_a_level_differ_by_colour_alone),
        cmocka_unit_test(test_every_solution_passed_the_check_for_late_jumps),
        cmocka_unit_test(test_on_the_smallest_screen_every_landing_is_in_sight_at_take_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
