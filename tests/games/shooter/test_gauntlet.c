/* The gauntlet's pieces and runs. tests/solutions/test_gauntlets.c has what holds for every game.
 */
#include "games/shooter/gauntlet/gauntlet.h"
#include "games/shooter/rules/upgrades.h"
#include "games/shooter/shooter_rig.h"

enum { TIERS = 3, STAGES_PER_TIER = 3, RANDOM_BUILDS = 18, PICKS = 12 };

static const Pieces *all_pieces(void)
{
    static Pieces pieces;

    if (pieces.count == 0)
        pieces_load(&pieces, SHOOTER.name);
    return &pieces;
}

static StageRecipe recipe_of(uint32_t seed, int number, int twist)
{
    return shooter_gauntlet_recipe(all_pieces(), (LevelOrder){seed, number, twist});
}

static Deck deck_of(const char *kind, int tier)
{
    Deck deck;

    deck_shuffle(&deck, all_pieces(), kind, tier, 1);
    return deck;
}

static const Piece *nth(const char *kind, int tier, int index)
{
    const Deck deck = deck_of(kind, tier);
    return deck_card(&deck, index);
}

static Start start_of(int number)
{
    return (Start){.seed = 1, .number = number, .difficulty = DIFFICULTY_NORMAL};
}

/* The bot must win on plain keys, and the rules must stay sound on its way. */
static void prove(const StageRecipe *recipe, Start start, const char *what)
{
    static Proof proof;
    Buffer text = {0};

    shooter_compose_stage(recipe, &text);
    buffer_add(&text, (Span){"", 1});

    const Rig rig = shooter_rig_from(text.bytes, start);
    buffer_free(&text);
    SHOOTER.prove(rig.play->level, &start, (ProgressHook){0}, &proof);
    while (play_follow(rig.play, &proof.plan))
        if (rig.play->ticks % BEAT_TICKS == 0)
            shooter_check_invariants(rig.play);
    require(play_is_proof(rig.play), "%s, stage %d: %s", what, start.number, proof.detail);
}

static void prove_pieces(StageRecipe *recipe, int number, int round, const Piece *piece)
{
    const int tier = (number - 1) / STAGES_PER_TIER + 1;
    char name[DEF_NAME_SIZE];

    recipe->drop = nth("drop", tier, round);
    recipe->shot = nth("shot", tier, round);
    recipe->barrage = nth("barrage", tier, round);
    recipe->cargo = nth("cargo", tier, round);
    recipe->sky = nth("sky", 0, round);
    span_to_ascii(piece->name, name, sizeof name);
    prove(recipe, start_of(number), name);
}

TEST(test_every_wave_is_won_after_every_other_of_its_tier)
{
    for (int tier = 1; tier <= TIERS; tier++) {
        const int number = tier * STAGES_PER_TIER - 1;
        const Deck waves = deck_of("wave", tier);
        StageRecipe recipe = recipe_of(1, number, 0);

        recipe.wave_count = 2;
        for (int join = 0; join < waves.count * waves.count; join++) {
            recipe.waves[0] = (WaveRecipe){.piece = waves.cards[join / waves.count]};
            recipe.waves[1] =
                (WaveRecipe){.piece = waves.cards[join % waves.count], .mirrored = join % 3 == 0};
            if (recipe.waves[0].piece != recipe.waves[1].piece)
                prove_pieces(&recipe, number, join, recipe.waves[1].piece);
        }
    }
}

TEST(test_every_attack_hull_and_arm_is_beaten)
{
    for (int tier = 1; tier <= TIERS; tier++) {
        const int number = tier * STAGES_PER_TIER;
        const Deck attacks = deck_of("attack", tier);
        StageRecipe recipe = recipe_of(1, number, 0);

        recipe.wave_count = 1;
        recipe.boss.attack_count = PHASES_PER_ARM;
        for (int i = 0; i < attacks.count; i++) {
            recipe.boss.hull = nth("hull", 0, i);
            recipe.boss.arms[0] = nth("arm", 0, i + tier);
            recipe.boss.attacks[0] = attacks.cards[i];
            recipe.boss.attacks[1] = deck_card(&attacks, i + 1);
            prove_pieces(&recipe, number, i, attacks.cards[i]);
        }
    }
}

static void use_once(bool *used, const Piece *piece)
{
    if (!piece)
        return;
    require(!used[piece - all_pieces()->all], "%.*s", SPAN_ARGS(piece->name));
    used[piece - all_pieces()->all] = true;
}

TEST(test_no_piece_comes_twice_in_a_run)
{
    for (int twist = 0; twist <= TWIST_COUNT; twist++) {
        bool used[PIECES_MAX] = {false};

        for (int number = 1; number <= SHOOTER_GAUNTLET.length; number++) {
            const StageRecipe recipe = recipe_of((uint32_t)twist, number, twist);
            const Piece *singles[] = {recipe.sky,          recipe.drop,        recipe.shot,
                                      recipe.barrage,      recipe.cargo,       recipe.boss.hull,
                                      recipe.boss.arms[0], recipe.boss.arms[1]};
            for (size_t i = 0; i < COUNT_OF(singles); i++)
                use_once(used, singles[i]);
            for (int i = 0; i < recipe.wave_count; i++)
                use_once(used, recipe.waves[i].piece);
            for (int i = 0; i < recipe.boss.attack_count; i++)
                use_once(used, recipe.boss.attacks[i]);
        }
    }
}

static void prove_build(uint32_t seed, int number, int twist, Build build, const char *what)
{
    const StageRecipe recipe = recipe_of(seed, number, twist);
    Start start = start_of(number);

    start.character = (int)seed % SHIP_TYPE_COUNT;
    start.build = build;
    prove(&recipe, start, what);
}

TEST(test_every_ship_beats_a_boss_with_each_upgrade_at_its_most)
{
    for (int i = 0; i < (int)SHOOTER_UP_COUNT * SHIP_TYPE_COUNT; i++) {
        const Upgrade *upgrade = &SHOOTER_UPGRADES[i / SHIP_TYPE_COUNT];
        Build build = {{0}};

        build.counts[i / SHIP_TYPE_COUNT] = (uint8_t)upgrade->max_count;
        prove_build((uint32_t)i, STAGES_PER_TIER, 0, build, upgrade->name);
    }
}

TEST(test_random_builds_win_the_last_stages)
{
    for (uint32_t seed = 0; seed < RANDOM_BUILDS; seed++) {
        Random random = random_seeded(seed, 0);
        Build build = {{0}};

        for (int pick = 0; pick < PICKS; pick++) {
            const int upgrade = random_int(&random, 0, SHOOTER_UP_COUNT - 1);
            if (build.counts[upgrade] < SHOOTER_UPGRADES[upgrade].max_count)
                build.counts[upgrade]++;
        }
        prove_build(seed, SHOOTER_GAUNTLET.length - (int)seed % 2, 0, build, "a random build");
    }
}

TEST(test_every_twist_is_won_with_only_the_upgrades_that_it_gives)
{
    for (int twist = 1; twist <= TWIST_COUNT; twist++)
        for (int number = 2; number <= SHOOTER_GAUNTLET.length; number += STAGES_PER_TIER)
            prove_build((uint32_t)twist, number, twist,
                        gauntlet_first_build(&SHOOTER_GAUNTLET, twist),
                        SHOOTER_GAUNTLET.twists[twist - 1].name);
}

TEST(test_past_the_boss_stages_grow_harder_and_bosses_return)
{
    for (int number = SHOOTER_GAUNTLET.length + 1; number < 40; number++) {
        const StageRecipe recipe = recipe_of(1, number, 0);
        assert_true(recipe.toughness > recipe_of(1, number - STAGES_PER_TIER, 0).toughness);
        assert_int_equal(recipe.boss.hull != NULL, number % STAGES_PER_TIER == 0);
    }
}

static int first_lives(const char *text, Start start)
{
    return shooter_rig_from(text, start).state->carry.lives;
}

TEST(test_a_handicap_takes_lives_only_where_a_run_begins)
{
    static const char TEXT[] = "game = shooter\ntitle = Few\nhandicap = 2\n[wave one]\nwait = 1\n";
    Start start = start_of(1);

    assert_int_equal(first_lives(TEXT, start), SHIP_LIVES_NORMAL - 2);
    start.carry.lives = SHIP_LIVES_NORMAL;
    assert_int_equal(first_lives(TEXT, start), SHIP_LIVES_NORMAL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_wave_is_won_after_every_other_of_its_tier),
        cmocka_unit_test(test_every_attack_hull_and_arm_is_beaten),
        cmocka_unit_test(test_no_piece_comes_twice_in_a_run),
        cmocka_unit_test(test_every_ship_beats_a_boss_with_each_upgrade_at_its_most),
        cmocka_unit_test(test_random_builds_win_the_last_stages),
        cmocka_unit_test(test_every_twist_is_won_with_only_the_upgrades_that_it_gives),
        cmocka_unit_test(test_past_the_boss_stages_grow_harder_and_bosses_return),
        cmocka_unit_test(test_a_handicap_takes_lives_only_where_a_run_begins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
