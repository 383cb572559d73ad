/* Bosses in rooms with marks: the campaign's four, fought from the last checkpoint. */
#include "games/platformer/platformer_rig.h"
#include "games/platformer/rules/boss.h"
#include "games/platformer/rules/terrain.h"

#define CAMPAIGN "levels/platformer/campaign/"

static const char *const FILES[PLATFORMER_BOSS_COUNT] = {
    CAMPAIGN "06-the-toad-king.txt", CAMPAIGN "12-the-drill-mole.txt",
    CAMPAIGN "18-the-storm-crow.txt", CAMPAIGN "24-the-iron-golem.txt"};

enum { LONGEST_SCRIPT_TICKS = 1500, SHORTEST_WARNING_TICKS = 30 };

static Rig fight(PlatformerBossType type, int phase, Difficulty difficulty)
{
    const Rig rig =
        rig_from_file(FILES[type], (Start){.number = 1, .difficulty = difficulty, .at_boss = true});

    rig.state->boss.hits = phase;
    rig.state->boss.health = 0; /* so that it does not recover on hard */
    platformer_boss_reset(rig.state, rig.level);
    rig.state->boss.awake = true;
    return rig;
}

/* One tick with the hero held at a place, where no enemy can hurt. */
static void hover(Rig rig, Vec2 center)
{
    *rig.hero = (Hero){.center = center, .stance = STANCE_AIR, .shield_ticks = 2};
    rig_wait(rig, 1);
}

static Vec2 on_mark(Rig rig)
{
    return tile_pos_standing(rig.level->boss_marks[rig.state->boss.phase], HERO_SIZE);
}

static Vec2 at_home(Rig rig)
{
    return tile_pos_standing(rig.level->boss_home, HERO_SIZE);
}

static void await_rest(Rig rig, Vec2 center)
{
    for (int i = 0; platformer_boss_action(rig.state, rig.level) != BOSS_ACTION_REST; i++) {
        assert_true(i < LONGEST_SCRIPT_TICKS);
        hover(rig, center);
    }
}

/* Returns whether the boss was hit during the rest. */
static bool sit_out_rest(Rig rig, Vec2 center)
{
    while (platformer_boss_action(rig.state, rig.level) == BOSS_ACTION_REST)
        hover(rig, center);
    return rig.state->boss.flinch_ticks > 0;
}

static bool stomp(Rig rig)
{
    hover(rig, (Vec2){rig.state->boss.center.x, boss_box(&rig.state->boss).min.y - 0.5f});
    return rig.state->boss.flinch_ticks > 0;
}

TEST(test_the_toad_rests_on_the_mark_of_each_phase)
{
    for (int phase = 0; phase < BOSS_PHASE_COUNT; phase++) {
        const Rig rig = fight(BOSS_TOAD, phase, DIFFICULTY_NORMAL);
        await_rest(rig, at_home(rig));
        assert_true(box_overlaps(boss_box(&rig.state->boss), box_around(on_mark(rig), HERO_SIZE)));
        assert_true(stomp(rig));
    }
}

TEST(test_the_mole_is_stomped_only_with_the_key)
{
    const Rig rig = fight(BOSS_MOLE, 0, DIFFICULTY_NORMAL);

    await_rest(rig, at_home(rig));
    assert_false(stomp(rig));
    hover(rig, on_mark(rig));
    assert_true(stomp(rig));
    assert_int_equal(rig.state->boss.item_state, BOSS_ITEM_ABSENT);
}

TEST(test_the_crow_is_hurt_by_her_bomb_and_not_by_a_stomp)
{
    const Rig rig = fight(BOSS_CROW, 0, DIFFICULTY_NORMAL);

    await_rest(rig, at_home(rig));
    assert_false(stomp(rig));
    assert_false(sit_out_rest(rig, at_home(rig)));
    await_rest(rig, on_mark(rig));
    assert_true(sit_out_rest(rig, on_mark(rig)));
}

TEST(test_the_golem_is_hurt_only_if_it_is_lured_to_the_mark)
{
    for (int phase = 0; phase < BOSS_PHASE_COUNT; phase++) {
        const Rig rig = fight(BOSS_GOLEM, phase, DIFFICULTY_NORMAL);
        const Vec2 elsewhere =
            tile_pos_standing(rig.level->boss_marks[phase == 0 ? 1 : 0], HERO_SIZE);
        await_rest(rig, elsewhere);
        assert_false(stomp(rig));
        assert_false(sit_out_rest(rig, elsewhere));
        await_rest(rig, on_mark(rig));
        assert_true(sit_out_rest(rig, on_mark(rig)));
    }
}

TEST(test_the_golems_machines_stop_when_it_is_beaten)
{
    const Rig rig = fight(BOSS_GOLEM, BOSS_PHASE_COUNT, DIFFICULTY_NORMAL);
    const Vec2 by_press = tile_pos_standing(rig.level->boss_marks[1], HERO_SIZE);

    for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
        hover(rig, by_press);
    assert_int_equal(rig.state->chasers[rig.state->chaser_count - 1].mode, CHASER_IDLE);
    assert_null(strstr(rig_picture(rig), ">X<"));
}

TEST(test_a_cracked_floor_holds_until_the_next_phase_begins)
{
    const Rig rig = fight(BOSS_TOAD, 0, DIFFICULTY_NORMAL);
    const TilePos perch = {rig.level->boss_marks[0].column, rig.level->boss_marks[0].row + 1};

    await_rest(rig, at_home(rig));
    assert_true(stomp(rig));
    while (rig.state->boss.flinch_ticks > 0) {
        assert_int_equal(platformer_current_tile(rig.state, rig.level, perch), TILE_FALLS_FIRST);
        hover(rig, at_home(rig));
    }
    assert_int_equal(platformer_current_tile(rig.state, rig.level, perch), TILE_EMPTY);
    assert_contains(rig_picture(rig), "He has found the pipe");
}

TEST(test_even_on_hard_each_phase_begins_with_half_a_second_of_warning)
{
    for (int i = 0; i < PLATFORMER_BOSS_COUNT * BOSS_PHASE_COUNT; i++) {
        const Rig rig = fight((PlatformerBossType)(i / BOSS_PHASE_COUNT), i % BOSS_PHASE_COUNT,
                              DIFFICULTY_HARD);
        const Vec2 place = vec_add(at_home(rig), (Vec2){-6 * TILE_COLUMNS, -2});
        int warned_ticks = 0;

        hover(rig, place);
        while (platformer_boss_action(rig.state, rig.level) == BOSS_ACTION_WARN) {
            warned_ticks += strstr(rig_picture(rig), "! ! !") != NULL;
            hover(rig, place);
            assert_true(warned_ticks < LONGEST_SCRIPT_TICKS);
        }
        assert_true(warned_ticks >= SHORTEST_WARNING_TICKS);
    }
}

TEST(test_the_bot_wins_from_the_boss_on)
{
    static Proof proof;
    const Start start = {.number = 1, .at_boss = true, .trial = true};
    const Rig rig = rig_from_file(FILES[BOSS_GOLEM], start);

    PLATFORMER.prove(&rig.level->base, &start, (ProgressHook){0}, &proof);
    assert_true(plan_proves(&proof.plan, &PLATFORMER, &rig.level->base, &start));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_toad_rests_on_the_mark_of_each_phase),
        cmocka_unit_test(test_the_mole_is_stomped_only_with_the_key),
        cmocka_unit_test(test_the_crow_is_hurt_by_her_bomb_and_not_by_a_stomp),
        cmocka_unit_test(test_the_golem_is_hurt_only_if_it_is_lured_to_the_mark),
        cmocka_unit_test(test_the_golems_machines_stop_when_it_is_beaten),
        cmocka_unit_test(test_a_cracked_floor_holds_until_the_next_phase_begins),
        cmocka_unit_test(test_even_on_hard_each_phase_begins_with_half_a_second_of_warning),
        cmocka_unit_test(test_the_bot_wins_from_the_boss_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
