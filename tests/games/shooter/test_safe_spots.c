/* No boss can be sat out: in every phase, a ship that stays in any one cell is soon hit. */
#include "games/shooter/rules/boss.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/hitbox.h"
#include "games/shooter/rules/tick.h"
#include "games/shooter/shooter_rig.h"
#include "store/sets.h"

enum { PATIENCE_TICKS = 20 * TICKS_PER_SECOND, PHASE_TICKS = 10 * TICKS_PER_SECOND };

static void run_unharmed(ShooterState *state, const ShooterStage *stage, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        state->ship.invincible = 1 + (tick + 1 < ticks);
        shooter_tick(state, &stage->level, (Input){0});
    }
}

/* A player can shoot these off, so their guns cannot be counted on. */
static void remove_escort(ShooterState *state, const ShooterStage *stage)
{
    for (int i = 0; i < state->enemy_slots; i++) {
        ShooterEnemy *enemy = &state->enemies[i];
        if (i != state->boss && enemy->alive && !stage->enemy_defs[enemy->kind].armored)
            shooter_enemy_remove(state, stage, enemy);
    }
}

static bool is_safe(ShooterState state, const ShooterStage *stage, int column, int row)
{
    state.ship.position = middle_of_cell(column, row);
    for (int tick = 0; tick < PATIENCE_TICKS && state.hits_taken == 0; tick++)
        shooter_tick(&state, &stage->level, (Input){0});
    return state.hits_taken == 0;
}

static int count_safe_spots(const ShooterState *state, const ShooterStage *stage)
{
    const Box bounds = shooter_ship_bounds(stage);
    int count = 0;

    for (int row = cell_of(bounds.min.y); row <= cell_of(bounds.max.y); row++)
        for (int column = cell_of(bounds.min.x); column <= cell_of(bounds.max.x); column++)
            count += is_safe(*state, stage, column, row);
    return count;
}

/* Returns the first phase, from 1, that has a safe spot, or 0. The ship holds its fire. */
static int find_safe_phase(ShooterState *state, const ShooterStage *stage)
{
    state->ship.reload = INT32_MAX;
    while (state->boss == NO_INDEX)
        run_unharmed(state, stage, 1);

    ShooterEnemy *boss = &state->enemies[state->boss];
    for (int phase = 1;; phase++) {
        remove_escort(state, stage);
        if (count_safe_spots(state, stage) > 0)
            return phase;
        if (stage->enemy_defs[boss->kind].next_phase == NO_INDEX)
            return 0;
        run_unharmed(state, stage, PHASE_TICKS);
        shooter_begin_next_phase(state, stage, boss);
    }
}

TEST(test_the_search_finds_the_spot_under_a_lone_gun)
{
    const Rig rig = shooter_rig("[boss b]\n" BLOCK "[phase one]\nhp = 9\npath = hold\n"
                                "fires = prod\n[wave]\nboss = b\n");

    assert_int_equal(find_safe_phase(rig.state, rig.stage), 1);
}

static void check_bosses(const LevelSet *set, Difficulty difficulty)
{
    int bosses = 0;

    for (int number = 1; number <= set->count; number++) {
        const Start start = {
            .seed = 1, .number = number, .difficulty = difficulty, .at_boss = true};
        Play *play = only_play(&SHOOTER, set_load(set, number, &(Error){0}), start);

        if (!play->level->has_boss)
            continue;

        const int phase =
            find_safe_phase((ShooterState *)play->state, (const ShooterStage *)play->level);
        require(phase == 0, "stage %d on %s, phase %d", number, DIFFICULTY_NAMES[difficulty],
                phase);
        bosses++;
    }
    assert_true(bosses >= 3);
}

TEST(test_no_phase_of_a_campaign_boss_has_a_safe_spot)
{
    LevelSet set;

    assert_true(set_open_built_in(&set, &SHOOTER, SET_DEFAULT));
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        check_bosses(&set, difficulty);
    set_close(&set);
}

TEST(test_no_phase_of_a_gauntlets_boss_has_a_safe_spot)
{
    LevelSet set;

    assert_true(set_open_built_in(&set, &SHOOTER, SET_GAUNTLET));
    set_generate_from(&set, 1, 0);
    check_bosses(&set, DIFFICULTY_NORMAL);
    set_close(&set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_search_finds_the_spot_under_a_lone_gun),
        cmocka_unit_test(test_no_phase_of_a_campaign_boss_has_a_safe_spot),
        cmocka_unit_test(test_no_phase_of_a_gauntlets_boss_has_a_safe_spot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
