/* Grazing, gold, clean phases and lives for score, and that none can be farmed. */
#include "games/shooter/draw/draw.h"
#include "games/shooter/rules/damage.h"
#include "games/shooter/rules/score.h"
#include "games/shooter/shooter_rig.h"

#define RISK "risk = yes\n"
#define BOSS                                                                                       \
    "[boss b]\npath = hold\nscore = 8000\n" BLOCK                                                  \
    "[phase One]\nhp = 90000\n[phase Two]\n[wave]\nboss = b\n"

static int score(Rig rig)
{
    return rig.state->carry.score;
}

static int score_of_bullet_at(const char *text, int column, int row)
{
    const Rig rig = shooter_rig(text);

    shooter_rig_bullet(rig, column, row);
    shooter_rig_run(rig, 5);
    assert_int_equal(shooter_rig_glyph_count(rig, GRAZE_GLYPH), score(rig) > 0 ? 2 : 0);
    return score(rig);
}

TEST(test_a_bullet_next_to_the_core_pays_once_and_shows_sparks)
{
    assert_int_equal(score_of_bullet_at(RISK QUIET, 2, 0), GRAZE_SCORE);
    assert_int_equal(score_of_bullet_at(RISK QUIET, -1, 1), GRAZE_SCORE);
    assert_int_equal(score_of_bullet_at(RISK QUIET, 3, 0), 0);
    assert_int_equal(score_of_bullet_at(RISK QUIET, 0, -2), 0);
    assert_int_equal(score_of_bullet_at(QUIET, 2, 0), 0);
}

TEST(test_grazes_lengthen_the_chain_but_not_while_the_ship_is_invincible)
{
    for (int safe = 0; safe <= 1; safe++) {
        const Rig rig = shooter_rig(RISK QUIET);
        rig.state->ship.invincible = safe * 10;
        for (int i = 0; i < GRAZES_PER_LINK; i++)
            shooter_rig_bullet(rig, 1, 0);
        shooter_rig_run(rig, 1);
        assert_int_equal(rig.state->chain, !safe);
        assert_int_equal(score(rig) > 0, !safe);
    }
}

TEST(test_an_enemy_that_cancels_turns_only_its_own_bullets_into_gold)
{
    const Rig rig = shooter_rig(RISK SITTER "cancels = yes\nfires = dash\n" BLOCK QUIET);
    ShooterEnemy *enemy = shooter_rig_enemy(rig, "sitter", -20, -16);

    shooter_rig_enemy(rig, "sitter", 20, -16);
    shooter_rig_run(rig, 2 * TICKS_PER_SECOND);
    shooter_enemy_damage(rig.state, rig.stage, enemy, 99);
    assert_int_equal(rig.state->bullet_count, 3);
    assert_int_equal(shooter_rig_glyph_count(rig, GOLD_GLYPH), 3);
}

static int gold_score(int column, int ship_row)
{
    const Rig rig = shooter_rig(RISK QUIET);

    shooter_rig_bullet(rig, column, -15);
    rig.state->ship.position.y = (float)ship_row;
    shooter_rig_run_with(rig, 1, (Input){.second = true});
    shooter_rig_run(rig, 6 * TICKS_PER_SECOND);
    assert_int_equal(rig.state->risk.gold_count, 0);
    return score(rig);
}

TEST(test_a_bombs_gold_comes_to_a_ship_that_is_near_or_flies_high)
{
    assert_int_equal(gold_score(5, SHIP_START_ROW), GOLD_SCORE);
    assert_int_equal(gold_score(20, SHIP_START_ROW), 0);
    assert_int_equal(gold_score(20, GOLD_PULL_ROW - 1), GOLD_SCORE);
}

static Rig boss_after(int seconds)
{
    const Rig rig = shooter_rig(RISK BOSS);

    shooter_rig_run(rig, BOSS_BANNER_TICKS + PHASE_INTRO_TICKS + seconds * TICKS_PER_SECOND + 5);
    return rig;
}

static int score_of_ending_the_phase(Rig rig)
{
    const int before = score(rig);

    shooter_enemy_damage(rig.state, rig.stage, &rig.state->enemies[rig.state->boss], 90000);
    return score(rig) - before;
}

TEST(test_a_clean_phase_pays_what_the_screen_promised)
{
    const Rig rig = boss_after(RISK_SECONDS / 4);

    assert_contains(shooter_rig_picture(rig), "clean 6000");
    shooter_rig_bullet(rig, 20, -9);
    assert_int_equal(score_of_ending_the_phase(rig), 6000);
    assert_contains(shooter_rig_picture(rig), "Clean phase +6000");
    shooter_rig_run(rig, TICKS_PER_SECOND);
    assert_int_equal(score(rig), 6000 + GOLD_SCORE);
}

TEST(test_a_hit_or_a_bomb_forfeits_the_bonus_of_that_phase_alone)
{
    for (int bombs = 0; bombs <= 1; bombs++) {
        const Rig rig = boss_after(1);
        shooter_rig_bullet(rig, 0, 0);
        shooter_rig_run_with(rig, 1, (Input){.second = bombs});
        assert_int_equal(score_of_ending_the_phase(rig), 0);
        assert_contains(shooter_rig_picture(rig), "clean 8000");
    }
}

TEST(test_a_boss_that_is_left_alive_stops_paying)
{
    const Rig rig = boss_after(RISK_SECONDS);

    shooter_rig_enemy(rig, "seeker", 0, -4)->from_gun = true;
    shooter_rig_bullet(rig, 1, 0);
    shooter_rig_run(rig, 30);
    assert_true(rig.state->kills == 1 && rig.state->chain == 0);
    score_of_ending_the_phase(rig);
    shooter_rig_run(rig, 30);
    assert_int_equal(score(rig), 0);
}

static Rig rig_with_score(const char *text, int points, bool trial)
{
    Start start = usual_start(1);
    start.carry = (Carry){.score = points, .lives = 3};
    start.trial = trial;
    return shooter_rig_from(text, start);
}

static int lives_after_passing(const char *text, int points)
{
    const Rig rig = rig_with_score(text, points - 1, false);

    shooter_rig_enemy(rig, "dart", 0, -4);
    shooter_rig_run(rig, 30);
    assert_int_equal(strstr(shooter_rig_picture(rig), "1UP") != NULL, rig.state->carry.lives > 3);
    return rig.state->carry.lives;
}

TEST(test_score_earns_lives_at_ever_longer_intervals)
{
    assert_int_equal(lives_after_passing(RISK QUIET, EXTRA_LIFE_STEP), 4);
    assert_int_equal(lives_after_passing(RISK QUIET, 2 * EXTRA_LIFE_STEP), 3);
    assert_int_equal(lives_after_passing(RISK QUIET, 3 * EXTRA_LIFE_STEP), 4);
    assert_int_equal(lives_after_passing(QUIET, EXTRA_LIFE_STEP), 3);
}

TEST(test_giving_up_takes_back_a_life_that_the_score_had_earned)
{
    const Rig rig = rig_with_score(RISK QUIET, EXTRA_LIFE_STEP - 1, false);

    shooter_rig_bullet(rig, 1, 0);
    shooter_rig_run(rig, 1);
    assert_int_equal(rig.state->carry.lives, 4);
    shooter_rig_run_with(rig, 1, (Input){.give_up = true});
    assert_int_equal(rig.state->carry.lives, 2);
}

TEST(test_a_free_death_costs_points)
{
    const Rig rig = rig_with_score(RISK QUIET, 5000, true);

    shooter_rig_bullet(rig, 0, 0);
    shooter_rig_run(rig, 1);
    assert_int_equal(score(rig), 5000 - FREE_DEATH_PENALTY);
    assert_contains(shooter_rig_picture(rig), "-2000");
}

TEST(test_each_step_of_the_multiplier_takes_longer)
{
    static const int FIRST_LINKS[] = {10, 30, 60, 100, 150, 210, 280};
    ShooterState *state = shooter_rig(QUIET).state;

    for (int i = 0; i < (int)COUNT_OF(FIRST_LINKS); i++) {
        state->chain = FIRST_LINKS[i] - 1;
        assert_int_equal(shooter_multiplier(state), i + 1);
        state->chain++;
        assert_int_equal(shooter_multiplier(state), i + 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_bullet_next_to_the_core_pays_once_and_shows_sparks),
        cmocka_unit_test(test_grazes_lengthen_the_chain_but_not_while_the_ship_is_invincible),
        cmocka_unit_test(test_an_enemy_that_cancels_turns_only_its_own_bullets_into_gold),
        cmocka_unit_test(test_a_bombs_gold_comes_to_a_ship_that_is_near_or_flies_high),
        cmocka_unit_test(test_a_clean_phase_pays_what_the_screen_promised),
        cmocka_unit_test(test_a_hit_or_a_bomb_forfeits_the_bonus_of_that_phase_alone),
        cmocka_unit_test(test_a_boss_that_is_left_alive_stops_paying),
        cmocka_unit_test(test_score_earns_lives_at_ever_longer_intervals),
        cmocka_unit_test(test_giving_up_takes_back_a_life_that_the_score_had_earned),
        cmocka_unit_test(test_a_free_death_costs_points),
        cmocka_unit_test(test_each_step_of_the_multiplier_takes_longer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
