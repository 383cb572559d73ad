/* The stages that come with the game, and the bot on them. */
#include <glob.h>

#include "engine/playback.h"
#include "engine/themes.h"
#include "games/shooter/rules/damage.h"
#include "games/shooter/rules/score.h"
#include "games/shooter/shooter_rig.h"
#include "store/solutions.h"

enum { STAGE_COUNT = 8 };

static Rig stage_rig(int number, Difficulty difficulty, Carry carry)
{
    glob_t files;
    assert_int_equal(glob("levels/shooter/campaign/*.txt", 0, NULL, &files), 0);
    assert_int_equal(files.gl_pathc, STAGE_COUNT);

    const Start start = {.seed = 1, .number = number, .difficulty = difficulty, .carry = carry};
    const Rig rig = shooter_rig_file(files.gl_pathv[number - 1], start);
    globfree(&files);
    return rig;
}

static void play_out(Rig rig)
{
    while (rig.play->status.outcome == OUTCOME_PLAYING && rig.play->ticks < 60000)
        shooter_rig_run(rig, 1);
}

TEST(test_each_stage_has_a_backdrop_and_a_large_boss_with_parts_and_three_phases)
{
    for (int number = 1; number <= STAGE_COUNT; number++) {
        const ShooterStage *stage = stage_rig(number, DIFFICULTY_NORMAL, (Carry){0}).stage;
        const int first = stage->steps[stage->boss_step].subject;
        const StageSprite *sprite = &stage->sprites[stage->enemy_defs[first].frames[0]];
        int phases = 0;

        for (int phase = first; phase != NO_INDEX; phase = stage->enemy_defs[phase].next_phase)
            phases++;
        assert_true(phases >= 3 && stage->enemy_defs[first].part_count >= 2);
        assert_true(sprite->width >= 25 && sprite->height >= 6);
        assert_true(stage->backdrop != NO_INDEX && stage->level.hint[0] != '\0');
    }
}

TEST(test_each_stage_brings_an_enemy_that_no_earlier_one_had)
{
    char seen[ENEMY_DEFS_MAX * STAGE_COUNT][DEF_NAME_SIZE];
    int seen_count = 0;

    for (int number = 1; number <= STAGE_COUNT; number++) {
        const ShooterStage *stage = stage_rig(number, DIFFICULTY_NORMAL, (Carry){0}).stage;
        const int seen_before = seen_count;
        for (const WaveStep *step = stage->steps; step < stage->steps + stage->step_count; step++) {
            const EnemyDef *def = &stage->enemy_defs[step->kind == WAVE_SEND ? step->subject : 0];
            if (def->note[0] != '\0' &&
                names_find(INLINE_NAMES_OF(seen, seen_count), span_of(def->name)) == NO_INDEX)
                memcpy(seen[seen_count++], def->name, DEF_NAME_SIZE);
        }
        assert_true(seen_count > seen_before);
    }
    assert_true(seen_count >= 12);
}

TEST(test_a_new_player_is_safe_for_the_first_seconds)
{
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Rig rig = stage_rig(1, (Difficulty)difficulty, (Carry){0});
        shooter_rig_run(rig, 4 * TICKS_PER_SECOND);
        assert_int_equal(rig.play->status.hits_taken, 0);

        rig = shooter_rig_file(SHOOTER_CLASSIC_FILE,
                               (Start){.number = 1, .difficulty = (Difficulty)difficulty});
        shooter_rig_run(rig, 4 * TICKS_PER_SECOND);
        assert_int_equal(rig.play->status.hits_taken, 0);
    }
}

TEST(test_on_normal_a_ship_that_stands_still_anywhere_does_not_get_past_stage_2)
{
    for (int column = 2; column < FIELD_COLUMNS; column += 9) {
        Status status = {.outcome = OUTCOME_WON};
        for (int number = 1; number <= 2 && status.outcome == OUTCOME_WON; number++) {
            const Rig rig = stage_rig(number, DIFFICULTY_NORMAL, status.carry);
            rig.state->ship.position.x = (float)column + 0.5f;
            play_out(rig);
            status = rig.play->status;
        }
        assert_int_equal(status.outcome, OUTCOME_LOST);
    }
}

/* The picture of the enemies and their fire alone. */
static Canvas dangers_of(ShooterState state, const Level *level)
{
    static Cell cells[FIELD_COLUMNS * FIELD_ROWS];
    Canvas canvas =
        canvas_new(cells, FIELD_COLUMNS, FIELD_ROWS, theme_for(LOOK_BASIC, &SHOOTER, NULL));
    canvas.sparse = true;

    state.carry.lives = state.shot_count = state.powerup_count = 0;
    state.effects = (ShooterEffects){0};
    canvas_clear(&canvas);
    SHOOTER.draw(&state, level, &canvas);
    return canvas;
}

static bool shows_anything_around(Canvas canvas, Vec2 at)
{
    for (int y = cell_of(at.y) - 1; y <= cell_of(at.y) + 1; y++)
        for (int x = cell_of(at.x) - 1; x <= cell_of(at.x) + 1; x++)
            if (canvas_get(&canvas, x, y).glyph != ' ')
                return true;
    return false;
}

static bool is_hurt_at(ShooterState state, const ShooterStage *stage, int column, int row)
{
    state.ship.position = middle_of_cell(column, row);
    shooter_ship_ram(&state, stage);
    return state.hits_taken > 0;
}

TEST(test_each_boss_hurts_in_exactly_the_cells_in_which_it_is_drawn)
{
    for (int number = 1; number <= STAGE_COUNT; number++) {
        const Rig rig = stage_rig(number, DIFFICULTY_NORMAL, (Carry){0});
        const ShooterStage *stage = rig.stage;
        shooter_rig_enemy(rig, stage->enemy_defs[stage->steps[stage->boss_step].subject].name, 0,
                          -12);

        const Canvas canvas = dangers_of(*rig.state, rig.play->level);
        for (int row = 0; row < FIELD_ROWS; row++)
            for (int column = 0; column < FIELD_COLUMNS; column++)
                assert_int_equal(is_hurt_at(*rig.state, stage, column, row),
                                 canvas_get(&canvas, column, row).glyph != ' ');
    }
}

TEST(test_what_hits_was_drawn_next_to_the_core_in_the_tick_before)
{
    Random random = random_seeded(5, 0);
    int hits = 0;

    for (int number = 1; number <= STAGE_COUNT; number++) {
        const Rig rig = stage_rig(number, DIFFICULTY_HARD, (Carry){.lives = LIVES_MAX});
        Input input = {.pointing = true};
        while (rig.play->status.outcome == OUTCOME_PLAYING && rig.play->ticks < 12000) {
            if (rig.play->ticks % 50 == 0) {
                input.pointer_x = (uint8_t)random_int(&random, 0, FIELD_COLUMNS - 1);
                input.pointer_y = (uint8_t)random_int(&random, 0, FIELD_ROWS - 1);
            }
            const ShooterState before = *rig.state;
            shooter_rig_run_with(rig, 1, input);
            shooter_check_invariants(rig.play);
            if (rig.state->hits_taken == before.hits_taken)
                continue;
            hits++;
            require(shows_anything_around(dangers_of(before, rig.play->level),
                                          rig.state->ship.position),
                    "stage %d, tick %d:\n%s", number, rig.play->ticks, shooter_rig_picture(rig));
        }
    }
    assert_true(hits > 100);
}

static void assert_proves(Rig rig, Start start)
{
    static Proof proof;

    SHOOTER.prove(rig.play->level, &start, (ProgressHook){0}, &proof);
    require(proof.solved, "%s", proof.detail);
    assert_true(plan_proves(&proof.plan, &SHOOTER, rig.play->level, &start));
}

TEST(test_the_bot_proves_the_starter_a_classic_boss_and_the_last_stage)
{
    const Start boss_wave = {.seed = 1, .number = 4, .difficulty = DIFFICULTY_HARD};
    const Start last = {.seed = 1, .number = STAGE_COUNT, .difficulty = DIFFICULTY_HARD};

    assert_proves(shooter_rig_file("levels/shooter/starter.txt", usual_start(1)), usual_start(1));
    assert_proves(shooter_rig_file(SHOOTER_CLASSIC_FILE, boss_wave), boss_wave);
    assert_proves(stage_rig(STAGE_COUNT, DIFFICULTY_HARD, (Carry){0}), last);
}

TEST(test_the_bot_proves_every_stage_with_each_other_ship)
{
    for (int number = 1; number <= STAGE_COUNT; number++) {
        Start start = solutions_start(number, DIFFICULTY_NORMAL);
        for (start.character = 1; start.character < SHIP_TYPE_COUNT; start.character++)
            assert_proves(stage_rig(number, DIFFICULTY_NORMAL, (Carry){0}), start);
    }
}

static ShooterState end_of_proof(const Level *level, Start start)
{
    static Proof proof;
    Play *play = play_new(&SHOOTER, level, &start);

    SHOOTER.prove(level, &start, (ProgressHook){0}, &proof);
    play->unaided = true;
    while (play_follow(play, &proof.plan))
        continue;
    const ShooterState state = *(const ShooterState *)play->state;
    free(play);
    require(state.outcome == OUTCOME_WON, "%s: %s", level->title, proof.detail);
    return state;
}

TEST(test_in_a_trial_the_bot_scores_more_but_stage_1_leaves_the_chain_below_its_cap)
{
    const Level *level = stage_rig(1, DIFFICULTY_NORMAL, (Carry){0}).play->level;
    const ShooterState usual = end_of_proof(level, solutions_start(1, DIFFICULTY_NORMAL));
    const ShooterState trial = end_of_proof(level, solutions_trial_start(1, DIFFICULTY_NORMAL));

    assert_true(trial.carry.score > usual.carry.score * 11 / 10);
    assert_int_equal(trial.chain, trial.best_chain);
    assert_true(shooter_multiplier(&trial) < CHAIN_MULTIPLIER_MAX);
}

TEST(test_the_bot_beats_the_bosses_in_a_row_on_hard_with_the_gear_that_they_drop)
{
    Start start = {.seed = 1, .difficulty = DIFFICULTY_HARD, .at_boss = true};

    for (start.number = 1; start.number <= STAGE_COUNT; start.number++) {
        const ShooterState end =
            end_of_proof(stage_rig(start.number, DIFFICULTY_HARD, (Carry){0}).play->level, start);
        assert_int_equal(end.deaths, 0);
        start.carry = end.carry;
    }
}

static int empty_sky_percent(const LevelSet *set, Start start)
{
    Level *level = set_load(set, start.number, &(Error){0});
    InputLog inputs = {0};
    Playback playback = {0};
    int empty_ticks = 0;

    assert_true(level && solutions_find(set, &start, &inputs));
    playback_open(&playback, &SHOOTER, level, &start, &inputs);
    while (playback_step(&playback))
        empty_ticks += ((const ShooterState *)playback.play->state)->bullet_count == 0;
    assert_int_equal(playback.play->status.outcome, OUTCOME_WON);

    const int percent = 100 * empty_ticks / playback.play->ticks;
    playback_close(&playback);
    input_log_free(&inputs);
    return percent;
}

TEST(test_the_sky_is_empty_under_a_third_of_the_time_as_the_bot_plays)
{
    LevelSet set;

    assert_true(set_open_built_in(&set, &SHOOTER, SET_DEFAULT));
    for (int i = 0; i < STAGE_COUNT * DIFFICULTY_COUNT; i++) {
        const Start start =
            solutions_start(1 + i / DIFFICULTY_COUNT, (Difficulty)(i % DIFFICULTY_COUNT));
        const int percent = empty_sky_percent(&set, start);
        require(percent < 33, "stage %d on %s: %d%%", start.number,
                DIFFICULTY_NAMES[start.difficulty], percent);
    }
    set_close(&set);
}

TEST(test_the_bot_does_not_prove_what_cannot_be_won)
{
    static Proof proof;
    const Start start = usual_start(1);
    const Rig rig = shooter_rig("[pattern doom]\nshape = laser\ncount = 64\ngap = 10\nvolleys = 9\n"
                                "[path top]\nmove = 0 1 0.1\nwait = 1\n"
                                "[enemy sun]\narmored = yes\npath = top\nfires = doom\n" BLOCK
                                "[wave]\nsend = sun\nwait = 90\n");

    SHOOTER.prove(rig.play->level, &start, (ProgressHook){0}, &proof);
    assert_false(proof.solved);
    assert_contains(proof.detail, "shot down");
}

TEST(test_the_crowd_of_the_benchmark_keeps_500_bullets_and_50_enemies)
{
    const Rig rig = shooter_rig_file("tests/bench/shooter-crowd.txt", usual_start(1));

    shooter_rig_run(rig, 10 * TICKS_PER_SECOND);
    for (int i = 0; i < 20 * TICKS_PER_SECOND; i++) {
        shooter_rig_run(rig, 1);
        assert_true(rig.state->bullet_count >= 500);
        assert_int_equal(shooter_rig_enemy_count(rig), 50);
    }
    assert_int_equal(rig.play->status.hits_taken, 0);
}

TEST(test_random_play_on_the_last_stage_keeps_the_invariants_and_repeats)
{
    const Rig rig = stage_rig(STAGE_COUNT, DIFFICULTY_NORMAL, (Carry){0});
    soak(&SHOOTER, rig.play->level, 20000, shooter_check_invariants);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            test_each_stage_has_a_backdrop_and_a_large_boss_with_parts_and_three_phases),
        cmocka_unit_test(test_each_stage_brings_an_enemy_that_no_earlier_one_had),
        cmocka_unit_test(test_a_new_player_is_safe_for_the_first_seconds),
        cmocka_unit_test(
            test_on_normal_a_ship_that_stands_still_anywhere_does_not_get_past_stage_2),
        cmocka_unit_test(test_each_boss_hurts_in_exactly_the_cells_in_which_it_is_drawn),
        cmocka_unit_test(test_what_hits_was_drawn_next_to_the_core_in_the_tick_before),
        cmocka_unit_test(test_the_bot_proves_the_starter_a_classic_boss_and_the_last_stage),
        cmocka_unit_test(test_the_bot_proves_every_stage_with_each_other_ship),
        cmocka_unit_test(
            test_in_a_trial_the_bot_scores_more_but_stage_1_leaves_the_chain_below_its_cap),
        cmocka_unit_test(
            test_the_bot_beats_the_bosses_in_a_row_on_hard_with_the_gear_that_they_drop),
        cmocka_unit_test(test_the_sky_is_empty_under_a_third_of_the_time_as_the_bot_plays),
        cmocka_unit_test(test_the_bot_does_not_prove_what_cannot_be_won),
        cmocka_unit_test(test_the_crowd_of_the_benchmark_keeps_500_bullets_and_50_enemies),
        cmocka_unit_test(test_random_play_on_the_last_stage_keeps_the_invariants_and_repeats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
