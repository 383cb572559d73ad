/* The gauntlet's rooms and runs. The hero can rest at every join, so a proof of each room alone
 * holds for any row of them. */
#include <stdlib.h>

#include "games/platformer/bot/bot.h"
#include "games/platformer/gauntlet/gauntlet.h"
#include "games/platformer/platformer_rig.h"
#include "games/platformer/rules/spawn.h"

enum { REST_TICKS = 600 };

static Pieces pieces;
static Proof proof;

static Level *level_of(LevelRecipe recipe)
{
    Buffer text = {0};

    platformer_compose(&pieces, recipe, &text);
    buffer_add(&text, (Span){"", 1});

    Level *level = level_from_text(&PLATFORMER, text.bytes);
    buffer_free(&text);
    return level;
}

static void require_proof(Level *level, Start start)
{
    PLATFORMER.prove(level, &start, (ProgressHook){0}, &proof);
    require(proof.solved && plan_proves(&proof.plan, &PLATFORMER, level, &start), "%s: %s",
            level->title, proof.detail);
    free(level);
}

static bool is_boss(const Piece *piece)
{
    return span_is(piece->kind, "boss");
}

static bool is_room(const Piece *piece)
{
    return is_boss(piece) || memchr(piece->text.start, TILE_GEM, piece->text.length);
}

static void for_each_room(void (*check)(LevelRecipe recipe))
{
    for (const Piece *piece = pieces.all; piece < pieces.all + pieces.count; piece++) {
        for (int way = 0; way <= platformer_room_is(piece, "both") && is_room(piece); way++)
            check((LevelRecipe){.rooms = {{piece, way == 1}},
                                .room_count = 1,
                                .theme = "meadow",
                                .odds = {100, 100, true},
                                .has_dash = span_is(piece->kind, "dash"),
                                .random = random_seeded(1, 0)});
    }
}

static void check_mild_and_fierce(LevelRecipe recipe)
{
    Start start = usual_start(1);

    start.difficulty = DIFFICULTY_HARD;
    require_proof(level_of(recipe), start);
    recipe.odds = (RoomOdds){0};
    start.difficulty = DIFFICULTY_EASY;
    require_proof(level_of(recipe), start);
}

TEST(test_every_room_and_its_gem_are_won_at_their_mildest_and_fiercest)
{
    for_each_room(check_mild_and_fierce);
}

static void check_late_jumps(LevelRecipe recipe)
{
    if (is_boss(recipe.rooms[0].piece))
        return;

    Level *level = level_of(recipe);
    ((PlatformerLevel *)level)->quick_proof = false;
    require_proof(level, usual_start(1));
    require(strstr(proof.detail, FORGIVING_JUMPS), "%.*s: %s",
            SPAN_ARGS(recipe.rooms[0].piece->name), proof.detail);
}

TEST(test_no_room_needs_an_exact_jump)
{
    for_each_room(check_late_jumps);
}

static void check_fire(LevelRecipe recipe)
{
    enum { FASTER_THAN_WILDFIRE = 10 };

    recipe.blaze = FASTER_THAN_WILDFIRE;
    if (!is_boss(recipe.rooms[0].piece) && !platformer_room_is(recipe.rooms[0].piece, "slow"))
        require_proof(level_of(recipe), usual_start(1));
}

TEST(test_every_room_that_is_not_slow_is_won_ahead_of_a_wall_of_fire)
{
    for_each_room(check_fire);
}

/* The room comes twice, so the flag between has both of its doors beside it. */
static void check_rest(LevelRecipe recipe)
{
    if (is_boss(recipe.rooms[0].piece))
        return;
    recipe.rooms[recipe.room_count++] = recipe.rooms[0];

    Start start = usual_start(1);
    Play *play = only_play(&PLATFORMER, level_of(recipe), start);
    PlatformerState *state = (void *)play->state;
    const PlatformerLevel *level = platformer_level_of(play->level);

    assert_int_equal(level->checkpoint_count, 1);
    for (int column = 0; column < level->columns; column++)
        for (int row = 0; row < level->rows; row++)
            if (level->tiles[column][row] == TILE_CHECKPOINT)
                state->checkpoint = (TilePos){column, row};
    platformer_respawn(state, level);
    for (int tick = 0; tick < REST_TICKS; tick++)
        play_tick(play);
    require(state->deaths == 0 && tile_pos_equals(hero_tile_pos(&state->hero), state->checkpoint),
            "%s", level->base.title);
}

TEST(test_the_hero_can_rest_beside_every_door)
{
    for_each_room(check_rest);
}

TEST(test_no_room_comes_twice_in_a_run_and_each_level_has_one_gem)
{
    for (uint32_t seed = 0; seed < 40; seed++) {
        bool used[PIECES_MAX] = {false};

        for (int number = 1; number <= PLATFORMER_GAUNTLET.length; number++) {
            const LevelRecipe recipe = platformer_gauntlet_recipe(
                &pieces, (LevelOrder){seed, number, (int)seed % (TWIST_COUNT + 1)});
            Level *level = level_of(recipe);

            for (int i = 0; i < recipe.room_count; i++) {
                assert_false(used[recipe.rooms[i].piece - pieces.all]);
                used[recipe.rooms[i].piece - pieces.all] = true;
            }
            assert_int_equal(platformer_level_of(level)->gem_count, 1);
            assert_true(level->has_boss || number < PLATFORMER_GAUNTLET.length);
            free(level);
        }
    }
}

static void prove_order(LevelOrder order, Build build)
{
    Start start = usual_start(order.seed);

    start.build = build;
    require_proof(level_of(platformer_gauntlet_recipe(&pieces, order)), start);
}

TEST(test_every_twist_and_the_laps_past_the_boss_are_won)
{
    for (int twist = 1; twist <= TWIST_COUNT; twist++)
        for (int number = 2; number <= PLATFORMER_GAUNTLET.length; number += 3)
            prove_order((LevelOrder){1, number, twist},
                        gauntlet_first_build(&PLATFORMER_GAUNTLET, twist));
    for (int number = 9; number <= 24; number += 5)
        prove_order((LevelOrder){1, number, 0}, (Build){{0}});
}

TEST(test_no_upgrade_and_no_mix_of_them_makes_a_level_impossible)
{
    Random random = random_seeded(1, 0);

    for (uint32_t perk = 0; perk < PERK_COUNT; perk++) {
        Build alone = {{0}};
        Build mixed = {{0}};

        alone.counts[perk] = (uint8_t)PLATFORMER_UPGRADES[perk].max_count;
        for (int i = 0; i < PERK_COUNT; i++)
            mixed.counts[i] = (uint8_t)random_int(&random, 0, PLATFORMER_UPGRADES[i].max_count);
        for (int number = 6; number <= PLATFORMER_GAUNTLET.length; number++) {
            prove_order((LevelOrder){perk, number, 0}, alone);
            prove_order((LevelOrder){perk, number, 0}, mixed);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_room_and_its_gem_are_won_at_their_mildest_and_fiercest),
        cmocka_unit_test(test_no_room_needs_an_exact_jump),
        cmocka_unit_test(test_every_room_that_is_not_slow_is_won_ahead_of_a_wall_of_fire),
        cmocka_unit_test(test_the_hero_can_rest_beside_every_door),
        cmocka_unit_test(test_no_room_comes_twice_in_a_run_and_each_level_has_one_gem),
        cmocka_unit_test(test_every_twist_and_the_laps_past_the_boss_are_won),
        cmocka_unit_test(test_no_upgrade_and_no_mix_of_them_makes_a_level_impossible),
    };

    pieces_load(&pieces, PLATFORMER.name);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
