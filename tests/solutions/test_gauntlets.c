/* What holds for every game's gauntlet. `make check-gauntlets` proves many more seeds. */
#include <stdlib.h>

#include "app/games.h"
#include "engine/run.h"
#include "engine/set_index.h"
#include "store/sets.h"
#include "support/check.h"

enum { LEAST_PIECES = 40, LOADED_SEEDS = 12, PROVED_SEEDS = 2, ENDLESS_LEVELS = 20 };

static void for_each_gauntlet(void (*check)(const LevelSet *set))
{
    for (GameList game = GAMES; *game; game++) {
        LevelSet set;
        assert_true(set_open_built_in(&set, *game, SET_GAUNTLET));
        check(&set);
        set_close(&set);
    }
}

static Level *load(const LevelSet *set, int number)
{
    Error error;
    Level *level = set_load(set, number, &error);

    require(level, "%s: %s:%d: %s", set->game->name, error.file, error.line, error.cause);
    return level;
}

static void check_fits(const char *text, int columns)
{
    require(!text || text_columns(text) <= columns, "'%s' is over %d columns", text, columns);
}

static void check_tables(const LevelSet *set)
{
    static Pieces pieces;
    const Gauntlet *gauntlet = set->game->gauntlet;
    const int count = gauntlet_upgrade_count(gauntlet);

    pieces_load(&pieces, set->game->name);
    assert_in_range(pieces.count, LEAST_PIECES, PIECES_MAX - 1);
    assert_in_range(count, 12, UPGRADE_MAX);
    for (int i = 0; i < count; i++) {
        const Upgrade *upgrade = &gauntlet->upgrades[i];
        check_fits(upgrade->name, 14);
        check_fits(upgrade->blurb, 50);
        check_fits(upgrade->price, 42);
        assert_in_range(upgrade->max_count, 1, 9);
        assert_int_equal(gauntlet_find_upgrade(gauntlet, span_of(upgrade->name)), i);
    }
    for (const Twist *twist = gauntlet->twists; twist < gauntlet->twists + TWIST_COUNT; twist++) {
        assert_true(twist->name && twist->blurb);
        check_fits(twist->name, 14);
        check_fits(twist->blurb, 54);
        for (int i = 0; i < UPGRADE_MAX; i++)
            assert_true(twist->build.counts[i] <=
                        (i < count ? gauntlet->upgrades[i].max_count : 0));
    }
}

TEST(test_there_are_enough_pieces_and_upgrades_and_their_words_fit)
{
    for_each_gauntlet(check_tables);
}

static void check_loading(const LevelSet *set)
{
    for (uint32_t seed = 0; seed < LOADED_SEEDS; seed++) {
        set_generate_from(set, UINT32_MAX - seed, (int)seed % (TWIST_COUNT + 1));
        for (int number = 1; number <= set->count + ENDLESS_LEVELS; number++) {
            Level *level = load(set, number);
            assert_false(level->endless || level->survival || level->free_lives);
            free(level);
        }
        free(load(set, LEVEL_NUMBER_MAX));
    }
}

TEST(test_every_level_loads_with_every_twist_and_far_past_the_boss)
{
    for_each_gauntlet(check_loading);
}

static uint64_t content_of(const LevelSet *set, uint32_t seed, int number)
{
    set_generate_from(set, seed, 0);
    return level_content_hash(set->game, set_source(set, number)->text);
}

static void check_variety(const LevelSet *set)
{
    for (int number = 1; number <= set->count; number++) {
        const uint64_t first = content_of(set, 1, number);
        int repeats = 0;

        for (uint32_t seed = 2; seed <= 10; seed++)
            repeats += content_of(set, seed, number) == first;
        assert_true(repeats <= 1);
        assert_true(content_of(set, 1, number) == first);
    }
}

TEST(test_a_seed_gives_the_same_levels_and_ten_seeds_different_ones)
{
    for_each_gauntlet(check_variety);
}

static void check_proofs(const LevelSet *set)
{
    static Proof proof;

    for (uint32_t seed = 1; seed <= PROVED_SEEDS; seed++) {
        set_generate_from(set, seed, 0);
        for (int number = 1; number <= set->count; number++) {
            const Start start = {.seed = seed, .number = number, .difficulty = DIFFICULTY_NORMAL};
            Level *level = load(set, number);

            proof = (Proof){0};
            set->game->prove(level, &start, (ProgressHook){0}, &proof);
            require(proof.solved && plan_proves(&proof.plan, set->game, level, &start),
                    "%s: %s: %s", set->game->name, set_source(set, number)->name, proof.detail);
            free(level);
        }
    }
}

TEST(test_the_bot_wins_some_fixed_seeds_without_upgrades)
{
    for_each_gauntlet(check_proofs);
}

static void check_offers(const LevelSet *set)
{
    const Gauntlet *gauntlet = set->game->gauntlet;
    const Start start = {.seed = 5, .number = 1};
    const Offer usual = gauntlet_offer(gauntlet, &start, &(Status){.hits_taken = 1});
    const Offer best = gauntlet_offer(gauntlet, &start, &(Status){.excelled = true});
    Build build = {{0}};
    Start full = start;

    assert_true(usual.count == 3 && usual.picks == 1 && best.count == 4 && best.picks == 2);
    build.counts[best.upgrades[3]]++;
    assert_false(offer_allows(&usual, &start.build, &build));
    build.counts[best.upgrades[0]]++;
    assert_true(offer_allows(&best, &start.build, &build));
    build.counts[best.upgrades[1]]++;
    assert_false(offer_allows(&best, &start.build, &build));
    for (int i = 0; gauntlet->upgrades[i].name; i++)
        full.build.counts[i] = (uint8_t)gauntlet->upgrades[i].max_count;
    assert_int_equal(gauntlet_offer(gauntlet, &full, &(Status){0}).picks, 0);
}

TEST(test_playing_well_earns_more_choice_and_a_full_upgrade_is_not_offered)
{
    for_each_gauntlet(check_offers);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_there_are_enough_pieces_and_upgrades_and_their_words_fit),
        cmocka_unit_test(test_every_level_loads_with_every_twist_and_far_past_the_boss),
        cmocka_unit_test(test_a_seed_gives_the_same_levels_and_ten_seeds_different_ones),
        cmocka_unit_test(test_the_bot_wins_some_fixed_seeds_without_upgrades),
        cmocka_unit_test(test_playing_well_earns_more_choice_and_a_full_upgrade_is_not_offered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
