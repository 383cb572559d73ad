/* Properties of every level of the campaign, checked along its stored solutions. */
#include <stdio.h>

#include "engine/embedded.h"
#include "engine/playback.h"
#include "games/platformer/bot/bot.h"
#include "games/platformer/platformer_rig.h"
#include "games/platformer/rules/camera.h"
#include "games/platformer/rules/threats.h"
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
        snprintf(wanted, sizeof wanted, "%s\n%d %s = ", JUMP_WINDOW_TEXT, number,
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

/* A runner holds Right throughout, and jumps by habit. */
typedef struct {
    int rhythm_ticks;  /* between jumps for no reason; 0 for none */
    int pit_columns;   /* how far ahead a wall or a pit makes it jump; 0 if it does not look */
    int foe_columns;   /* the same for a foe */
    int holding_ticks; /* how long it holds a jump */
} Habit;

enum { RUNNERS = 600, PATIENCE_TICKS = 8 * TICKS_PER_SECOND };

static bool is_solid(const PlatformerLevel *level, int column, int row)
{
    return tile_def(level_tile(level, column, row))->solidity != SOLIDITY_NONE;
}

static bool is_deadly_drop(const PlatformerLevel *level, int column, int row)
{
    for (; row < level->rows && !is_solid(level, column, row); row++)
        if (tile_def(level_tile(level, column, row))->flags & TILE_FLAG_HURTS)
            return true;
    return row >= level->rows;
}

static bool sees_reason_to_jump(const Play *play, Habit habit)
{
    const PlatformerState *state = (const void *)play->state;
    const PlatformerLevel *level = platformer_level_of(play->level);
    const Vec2 hero = state->hero.center;
    const int column = tile_pos_at((Vec2){hero.x + (float)habit.pit_columns, hero.y}).column;
    const int row = hero_tile_pos(&state->hero).row;
    Threats foes;

    if (habit.pit_columns == 0 || state->hero.stance != STANCE_GROUND)
        return false;
    platformer_find_threats(state, level, box_at(hero, (Vec2){(float)habit.foe_columns, 1}), &foes);
    return foes.count > 0 || state->hero.stride_ticks == 0 || is_solid(level, column, row) ||
           !is_solid(level, column, row + 1);
}

/* The runner has all its lives, and gives up when it gets no further. */
static bool habit_wins(const PlatformerLevel *level, Habit habit, Difficulty difficulty)
{
    const Start start = solutions_start(1, difficulty);
    Play *play = play_new(&PLATFORMER, &level->base, &start);
    require(play, "out of memory");
    const Hero *hero = &((const PlatformerState *)(const void *)play->state)->hero;
    float furthest = 0;
    int furthest_tick = 0;
    int release_tick = 0;

    keyboard_stroke(&play->keyboard, BUTTON_RIGHT, STROKE_DOWN);
    while (play->status.outcome == OUTCOME_PLAYING &&
           play->ticks < furthest_tick + PATIENCE_TICKS) {
        const bool on_beat = habit.rhythm_ticks > 0 && play->ticks % habit.rhythm_ticks == 0;
        if (play->ticks == release_tick) {
            keyboard_stroke(&play->keyboard, BUTTON_ACTION, STROKE_UP);
        } else if (play->ticks > release_tick && (on_beat || sees_reason_to_jump(play, habit))) {
            keyboard_stroke(&play->keyboard, BUTTON_ACTION, STROKE_DOWN);
            release_tick = play->ticks + habit.holding_ticks;
        }
        play_tick(play);
        if (hero->center.x > furthest) {
            furthest = hero->center.x;
            furthest_tick = play->ticks;
        }
    }
    const bool won = play->status.outcome == OUTCOME_WON;
    free(play);
    return won;
}

static Habit random_habit(Random *random)
{
    Habit habit = {0};

    if (random_percent(random, 70))
        habit.rhythm_ticks = random_int(random, 25, 200);
    if (habit.rhythm_ticks == 0 || random_percent(random, 80))
        habit.pit_columns = random_int(random, 1, 7);
    habit.foe_columns = random_int(random, 3, 14);
    habit.holding_ticks = random_int(random, 8, 30);
    return habit;
}

static bool is_won_by_holding_right(const PlatformerLevel *level)
{
    Random random = random_seeded(1, 0);

    for (int i = 0; i < RUNNERS; i++)
        if (habit_wins(level, random_habit(&random), (Difficulty)(i % DIFFICULTY_COUNT)))
            return true;
    return false;
}

/* That the first level is won shows that the runners can win. */
static void check_holding_right(const LevelSet *set, int number, const PlatformerLevel *level)
{
    (void)set;

    if (number == 1)
        assert_true(is_won_by_holding_right(level));
    else if (number > WORLD_LENGTH && !level->base.has_boss)
        require(!is_won_by_holding_right(level), "%s is won by holding Right", level->base.title);
}

TEST(test_after_the_first_world_no_level_is_won_by_holding_right_and_jumping)
{
    each_level(check_holding_right);
}

/* A pit ends at any foothold that is at most this far above its ledge. */
enum { FAR_SIDE_ROWS = 4, WIDEST_PIT = 16 };

/* The tiles of deadly drop to the right of a ledge; 0 if the tile is no such ledge. */
static int pit_width(const PlatformerLevel *level, int column, int row)
{
    int width = 0;

    if (!is_solid(level, column, row) || is_solid(level, column + 1, row) ||
        is_solid(level, column, row - 1) || is_deadly_drop(level, column, row - 1))
        return 0;
    while (width < WIDEST_PIT && is_deadly_drop(level, column + width + 1, row - FAR_SIDE_ROWS))
        width++;
    return width;
}

static int pits_of_width[WORLD_COUNT][WIDEST_PIT + 1];

static void count_pits(const LevelSet *set, int number, const PlatformerLevel *level)
{
    (void)set, (void)number;

    for (int column = 0; column < level->columns; column++)
        for (int row = 0; row < level->rows; row++)
            pits_of_width[level->world][pit_width(level, column, row)]++;
}

TEST(test_in_no_world_are_most_pits_of_one_width)
{
    each_level(count_pits);
    for (int world = 0; world < WORLD_COUNT; world++) {
        const int *pits = pits_of_width[world];
        int total = 0;
        for (int width = 1; width <= WIDEST_PIT; width++)
            total += pits[width];
        for (int width = 1; width <= WIDEST_PIT; width++)
            require(2 * pits[width] < total, "%d of the %d pits of world %d are %d tiles wide",
                    pits[width], total, world + 1, width);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            test_every_level_has_a_gem_four_worlds_end_in_a_boss_and_the_fifth_has_the_dash),
        cmocka_unit_test(test_no_two_things_in_a_level_differ_by_colour_alone),
        cmocka_unit_test(test_every_solution_passed_the_check_for_late_jumps),
        cmocka_unit_test(test_on_the_smallest_screen_every_landing_is_in_sight_at_take_off),
        cmocka_unit_test(test_after_the_first_world_no_level_is_won_by_holding_right_and_jumping),
        cmocka_unit_test(test_in_no_world_are_most_pits_of_one_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
