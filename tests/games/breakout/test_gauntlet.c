/* The gauntlet's pieces, how they are dealt, and that no join, twist or build is beyond the bot. */
#include "breakout_rig.h"

#include "games/breakout/gauntlet/gauntlet.h"

enum { RUN_LENGTH = 10, PARADE_TWIST = 5, RANDOM_BUILDS = 30 };

static Pieces pieces;

static int load_pieces(void **unused)
{
    (void)unused;
    pieces_load(&pieces, BREAKOUT.name);
    return 0;
}

static WallRecipe recipe_of(int seed, int number, int twist)
{
    return breakout_gauntlet_recipe(&pieces, (LevelOrder){(uint32_t)seed, number, twist});
}

static BreakoutRig open_recipe(WallRecipe recipe, Build build)
{
    Buffer text = {0};
    Start start = usual_start(1);

    breakout_compose_wall(recipe, &text);
    buffer_add(&text, (Span){"", 1});
    start.build = build;

    const BreakoutRig rig = breakout_rig_start(level_from_text(&BREAKOUT, text.bytes), start);
    buffer_free(&text);
    return rig;
}

static void require_paddle_and_balls_shown(BreakoutRig rig)
{
    const char *picture = breakout_rig_picture(rig);

    require(strstr(picture, "[=====") && strstr(picture, "=====]"), "no paddle in:\n%s", picture);
    for (const Ball *ball = rig.state->balls; ball < rig.state->balls + rig.state->ball_count;
         ball++) {
        const char *row = picture;
        for (int y = 0; y < cell_of(ball->position.y); y++)
            row = strchr(row, '\n') + 1;
        require(strchr("Oo0Q8", row[cell_of(ball->position.x)]), "a ball is hidden in:\n%s",
                picture);
    }
}

/* Plays the bot's plan. `check` may be NULL. */
static void prove(WallRecipe recipe, Build build, void (*check)(BreakoutRig rig))
{
    static Proof proof;
    const BreakoutRig rig = open_recipe(recipe, build);
    Start start = usual_start(1);

    start.build = build;
    BREAKOUT.prove(rig.play->level, &start, (ProgressHook){0}, &proof);
    while (play_follow(rig.play, &proof.plan))
        if (check)
            check(rig);
    require(rig.play->status.outcome == OUTCOME_WON, "%s: %s", rig.play->level->title,
            proof.detail);
}

static void check_tick(BreakoutRig rig)
{
    breakout_rig_check(rig.play);
    if (rig.play->ticks % 100 == 0 && rig.state->phase == BREAKOUT_PHASE_RALLY)
        require_paddle_and_balls_shown(rig);
}

static bool is_like(const Piece *piece, const Piece *other)
{
    return other && piece->tier == other->tier && piece->kind.start[0] == other->kind.start[0];
}

static void prove_with_each_escort(WallRecipe recipe)
{
    const Piece *dealt = recipe.escort;

    if (!dealt)
        prove(recipe, (Build){{0}}, NULL);
    for (const Piece *escort = pieces.all; escort < pieces.all + pieces.count; escort++) {
        if (!is_like(escort, dealt))
            continue;
        recipe.escort = escort;
        recipe.mirrored = !recipe.mirrored;
        prove(recipe, (Build){{0}}, NULL);
    }
}

static void prove_joins(int number, int twist)
{
    WallRecipe recipe = recipe_of(1, number, twist);
    const Piece *dealt = recipe.wall;

    for (recipe.wall = pieces.all; recipe.wall < pieces.all + pieces.count; recipe.wall++)
        if (is_like(recipe.wall, dealt))
            prove_with_each_escort(recipe);
}

TEST(test_the_bot_wins_every_wall_with_every_escort_that_it_can_meet)
{
    for (int number = 1; number <= RUN_LENGTH; number++) {
        prove_joins(number, 0);
        if (number % 2 == 0 && number < RUN_LENGTH)
            prove_joins(number, PARADE_TWIST);
    }
}

TEST(test_the_bot_wins_a_run_with_each_twist)
{
    for (int twist = 1; twist <= TWIST_COUNT; twist++)
        for (int number = 1; number <= RUN_LENGTH; number++)
            prove(recipe_of(twist, number, twist), gauntlet_first_build(&BREAKOUT_GAUNTLET, twist),
                  NULL);
}

TEST(test_the_bot_wins_with_each_upgrade_at_its_most_and_with_all_of_them)
{
    Build all = {{0}};

    for (int i = 0; i < BREAKOUT_UP_COUNT; i++) {
        Build build = {{0}};

        all.counts[i] = build.counts[i] = (uint8_t)BREAKOUT_UPGRADES[i].max_count;
        prove(recipe_of(i, 1 + i % (RUN_LENGTH - 1), 0), build, check_tick);
        prove(recipe_of(i, RUN_LENGTH, 0), build, check_tick);
    }
    for (int number = 1; number <= 4 * RUN_LENGTH; number += 3)
        prove(recipe_of(number, number, 0), all, check_tick);
}

TEST(test_the_bot_wins_with_random_builds_and_with_every_price_at_once)
{
    Random random = random_seeded(1, 0);
    Build priced = {{0}};

    for (int seed = 0; seed < RANDOM_BUILDS; seed++) {
        Build build = {{0}};

        for (int i = 0; i < BREAKOUT_UP_COUNT; i++)
            if (random_percent(&random, 25))
                build.counts[i] = (uint8_t)random_int(&random, 1, BREAKOUT_UPGRADES[i].max_count);
        prove(recipe_of(seed, 1 + seed % 15, seed % (TWIST_COUNT + 1)), build, check_tick);
    }
    for (int i = 0; i < BREAKOUT_UP_COUNT; i++)
        priced.counts[i] =
            (uint8_t)(BREAKOUT_UPGRADES[i].price ? BREAKOUT_UPGRADES[i].max_count : 0);
    prove(recipe_of(1, RUN_LENGTH, 0), priced, check_tick);
}

TEST(test_every_piece_is_dealt_and_none_twice_in_a_run)
{
    int last_run[PIECES_MAX] = {0};

    for (int seed = 1; seed <= 200; seed++) {
        for (int number = 1; number <= RUN_LENGTH; number++) {
            const WallRecipe recipe = recipe_of(seed, number, seed % (TWIST_COUNT + 1));
            const Piece *const dealt[] = {recipe.wall, recipe.escort};

            for (size_t i = 0; i < COUNT_OF(dealt) && dealt[i]; i++) {
                assert_int_not_equal(last_run[dealt[i] - pieces.all], seed);
                last_run[dealt[i] - pieces.all] = seed;
            }
        }
    }
    for (int i = 0; i < pieces.count; i++)
        require(last_run[i] > 0, "%.*s is never dealt", SPAN_ARGS(pieces.all[i].name));
}

TEST(test_every_row_of_a_piece_is_as_wide_as_a_wall)
{
    for (const Piece *piece = pieces.all; piece < pieces.all + pieces.count; piece++) {
        Span rest = piece->text;
        for (Span line; span_next_line(&rest, &line);)
            require(line.length == 0 || line.length == WALL_COLUMNS ||
                        memchr(line.start, ' ', line.length),
                    "%.*s: %.*s", SPAN_ARGS(piece->name), SPAN_ARGS(line));
    }
}

TEST(test_each_twist_changes_the_first_walls)
{
    for (int twist = 1; twist <= TWIST_COUNT; twist++) {
        Buffer plain = {0};
        Buffer twisted = {0};

        for (int number = 1; number <= 2; number++) {
            breakout_compose_wall(recipe_of(1, number, 0), &plain);
            breakout_compose_wall(recipe_of(1, number, twist), &twisted);
        }
        assert_true(plain.length != twisted.length ||
                    memcmp(plain.bytes, twisted.bytes, plain.length) != 0);
        buffer_free(&plain);
        buffer_free(&twisted);
    }
}

TEST(test_every_fifth_wall_is_a_boss_and_each_is_harder_than_the_last)
{
    for (int number = 5; number <= 40; number += 5) {
        const WallRecipe boss = recipe_of(1, number, 0);
        const WallRecipe next = recipe_of(1, number + 5, 0);

        assert_true(open_recipe(boss, (Build){{0}}).state->wall.remaining.core_hits > 0);
        assert_true(next.speed > boss.speed && next.core_hits > boss.core_hits);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_bot_wins_every_wall_with_every_escort_that_it_can_meet),
        cmocka_unit_test(test_the_bot_wins_a_run_with_each_twist),
        cmocka_unit_test(test_the_bot_wins_with_each_upgrade_at_its_most_and_with_all_of_them),
        cmocka_unit_test(test_the_bot_wins_with_random_builds_and_with_every_price_at_once),
        cmocka_unit_test(test_every_piece_is_dealt_and_none_twice_in_a_run),
        cmocka_unit_test(test_every_row_of_a_piece_is_as_wide_as_a_wall),
        cmocka_unit_test(test_each_twist_changes_the_first_walls),
        cmocka_unit_test(test_every_fifth_wall_is_a_boss_and_each_is_harder_than_the_last),
    };
    return cmocka_run_group_tests(tests, load_pieces, NULL);
}
