/* What an author is told about a level. */
#include <stdio.h>

#include "app/games.h"
#include "engine/embedded.h"
#include "engine/level_check.h"
#include "engine/set_index.h"
#include "games/breakout/level/level.h"
#include "games/shooter/level/stage.h"
#include "store/catalog.h"
#include "support/check.h"
#include "support/games.h"

#define SPRITE "sprite:\n<W>\nend\n"
#define WAVE "[wave]\nsend = dart\n"
#define CALL_BOSS "[wave]\nboss = queen\n"
#define EMPTY_ROWS ".\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n"
#define LBREAKOUT(row) "Level:\nAnn\nOne\nBricks:\n" row "\n" EMPTY_ROWS "Bonus:\n.\n" EMPTY_ROWS

/* A pit seven rows deep, with these three tiles in each row of it and on its floor. */
#define PIT(shaft, floor)                                                                          \
    "map:\n.@.....E\n###" shaft "##\n###" shaft "##\n###" shaft "##\n###" shaft "##\n###" shaft    \
    "##\n###" shaft "##\n###" floor "##\n########\n"

static Faults faults;

static const Game *game_named(const char *name)
{
    return game_find(GAMES, span_of(name));
}

static Level *check(const char *game, const char *text)
{
    const Source source = source_of("f", span_of(text));
    const Source library = embedded_file("%s/library.txt", game);

    return level_check(game_named(game), &source, &library, &faults);
}

/* `expected` ends with NULL. Each is the beginning of a fault, as "LINE:COLUMN: cause". */
static void expect(const char *game, const char *text, FaultKind kind, const char *const *expected)
{
    Level *level = check(game, text);
    const int count = (int)names_of_list(expected).count;

    for (int i = 0; i < faults.count; i++) {
        char line[sizeof(Error)];
        error_describe(&faults.all[i].error, line, sizeof line);
        require(i < count && expected[i] &&
                    strncmp(line + strlen("f:"), expected[i], strlen(expected[i])) == 0,
                "unexpected %s in:\n%s", line, text);
        assert_int_equal(faults.all[i].kind, kind);
    }
    require(faults.count == count, "no '%s' in:\n%s", expected[faults.count], text);
    assert_int_equal(level != NULL, kind != FAULT_ERROR);
    free(level);
}

#define ERRORS(game, text, ...) expect(game, text, FAULT_ERROR, (const char *[]){__VA_ARGS__, NULL})
#define WARNINGS(game, text, ...)                                                                  \
    expect(game, text, FAULT_WARNING, (const char *[]){__VA_ARGS__, NULL})
#define SEVERE(game, text, ...)                                                                    \
    expect(game, text, FAULT_SEVERE, (const char *[]){__VA_ARGS__, NULL})
#define CLEAN(game, text) WARNINGS(game, text, NULL)

TEST(test_every_error_is_named_in_the_order_of_the_file)
{
    ERRORS("shooter",
           "theme = dwan\n[enemy e]\nhp = 0\nink = pink\n" SPRITE "[path p]\n[wave]\nsend = drat\n",
           "1:9: unknown theme", "3:6: hp must", "4:7: unknown ink", "8:2: this path goes nowhere",
           "10:8: unknown enemy");
    ERRORS("breakout", "sped = 3\nmedals = 1\nbricks:\nd.G\nend\nbonuses:\n~l.\nend\n",
           "1:1: unknown key", "2:11: give the scores", "4:3: a gate, but no key",
           "7:1: the bonus 'ghost'", "7:2: there is no brick");
    ERRORS("platformer", "theme = medow\npar = x\nmap:\n@.C..q.1\n##.#####\n", "1:9: unknown theme",
           "2:7: par must", "3:1: the map has no exit", "4:3: the checkpoint has nothing",
           "4:6: unknown tile", "4:8: pipe 1 has only");
}

TEST(test_one_slip_is_one_error)
{
    ERRORS("shooter", "[enemey e]\npath = fall\n" SPRITE "[wave]\nsend = e\nsend = e\n", "1:2:");
    ERRORS("shooter", "[enemy e]\npth = fall\n" SPRITE "[wave]\nsend = e\n", "2:1:");
    ERRORS("shooter", "[enemy e]\nspirte:\n<W>\n<W>\nend\n" WAVE, "2:1:");
    ERRORS("shooter", "[enemy e]\nsprite\n<W>\n<=>\nend\n" WAVE, "2:1:");
    ERRORS("shooter", "[enemy e\npath = fall\n" SPRITE "[wave]\nsend = e\n", "1:8:");
    ERRORS("shooter", "[bos queen]\n" SPRITE "[phase A]\npath = hold\n" CALL_BOSS, "1:2:");
    ERRORS("shooter", "[boss queen]\npath = hodl\n" SPRITE "[phase A]\n[phase B]\n" CALL_BOSS,
           "2:8:");
    ERRORS("shooter", "[wav]\nsend = dart\n", "1:2:");
    ERRORS("breakout", "bricks:\ndd\nddd\nddd\nddd\n", "3:1:");
    ERRORS("breakout", "bricks:\nq\nend\nbonuses:\nl\n", "2:1:");
    ERRORS("breakout", "brick:\ndd\ndd\n", "1:1:");
    ERRORS("breakout", "bricks:\ndd\nend\n[move swing]\nfirst_row = 1\nspeed = 2\n", "4:7:");
    ERRORS("platformer", "map:\n....\n@.E\n###\n###\n", "3:1:");
    ERRORS("platformer", "map:\n@.E\nq##\n", "3:1:");
    ERRORS("platformer", "dsah = yes\nsgin = Hi\nmap:\n@x!E\n####\n", "1:1:", "2:1:");
    ERRORS("platformer", "map:\n@xxE\n####\n", "2:2:");
}

TEST(test_a_flood_of_errors_is_cut_short)
{
    char text[16 * 2 * FAULTS_MAX] = "";

    for (int i = 0; i < 2 * FAULTS_MAX; i++)
        text_append(text, sizeof text, "titel = %d\n", i);
    assert_null(check("breakout", text));
    assert_true(faults.is_full);
    assert_int_equal(faults.count, FAULTS_MAX);
}

TEST(test_a_missing_end_is_blamed_where_it_belongs_in_checking_and_in_play)
{
    static const struct {
        const char *game, *text;
        int line;
    } CASES[] = {
        {"shooter", "[enemy a]\nsprite:\nW\n\n[enemy b]\npath = fall\n" SPRITE "[wave]\nsend = b\n",
         5},
        {"shooter", "[enemy a]\nsprite:\nW\npath = fall\n[wave]\nsend = a\n", 4},
        {"breakout", "bricks:\ndd\nbonuses:\nl.\n", 3},
        {"breakout", "bricks:\ndd\n\n# It sways.\n[move sway]\nspeed = 2\n", 4},
        {"platformer", "map:\n@.\n##\nmap:\n.E\n##\n", 4},
    };

    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Error in_play = error_from_text(game_named(CASES[i].game), CASES[i].text);
        char expected[32];

        snprintf(expected, sizeof expected, "%d:1: 'end' is missing", CASES[i].line);
        ERRORS(CASES[i].game, CASES[i].text, expected);
        assert_int_equal(in_play.line, CASES[i].line);
        assert_string_equal(in_play.cause, faults.all[0].error.cause);
    }
}

TEST(test_a_missing_end_only_warns_if_the_level_loads)
{
    WARNINGS("shooter", "[enemy a]\nsprite:\nW\n" SPRITE WAVE, "4:1: 'end' is missing");
    CLEAN("shooter", "[enemy a]\nsprite:\n[ox]\noo = oo\nooo:\n[ox]\nend\n" WAVE);
}

/* The last sprite that was read, with '.' for an empty cell and '|' after each row. */
static void expect_sprite(const char *rows, const char *expected)
{
    char text[256];
    char drawn[64] = "";

    snprintf(text, sizeof text, "[enemy e]\nsprite:\n%send\n" WAVE, rows);
    ShooterStage *stage = (ShooterStage *)level_from_text(game_named("shooter"), text);
    const StageSprite *sprite = &stage->sprites[stage->sprite_count - 1];
    for (int row = 0; row < sprite->height; row++) {
        for (int column = 0; column < sprite->width; column++) {
            const char glyph = stage->art[sprite->first_row + row][column];
            text_append(drawn, sizeof drawn, "%c", glyph ? glyph : '.');
        }
        text_append(drawn, sizeof drawn, "|");
    }
    assert_string_equal(drawn, expected);
    free(stage);
}

TEST(test_an_indented_picture_keeps_its_shape)
{
    expect_sprite(" A\n<W>\n", ".A.|<W>|");
    expect_sprite("     A\r\n\r\n    <W>\r\n", ".A.|<W>|");
    expect_sprite("\\\n \\\n", "\\.|.\\|");
    expect_sprite(".A.\n <W>\n", ".A.|<W>|");

    ShooterStage *stage = (ShooterStage *)level_from_text(
        game_named("shooter"),
        "[formation f]\nplaces:\n x\nx.x\nend\n[pattern p]\nbullets:\n *\n*.*\nend\n" WAVE);
    assert_int_equal(stage->formations[stage->formation_count - 1].slots[0].column, 1);
    assert_int_equal(stage->patterns[stage->pattern_count - 1].figure.bullets[0].column, 1);
    free(stage);
}

static uint64_t hash_of(const char *text)
{
    return level_content_hash(game_named("shooter"), span_of(text));
}

TEST(test_an_indent_changes_the_level_only_if_it_changes_the_shape)
{
    assert_true(hash_of("sprite:\nA\n<W>\n") == hash_of("sprite:\n  A\n  <W>\n"));
    assert_true(hash_of("sprite:\nA\n<W>\n") != hash_of("sprite:\n A\n<W>\n"));
}

TEST(test_a_fight_that_cannot_be_as_meant_is_reported_and_still_loads)
{
    CLEAN("shooter", "[boss queen]\npart = dart 8 0\n" SPRITE
                     "[phase A]\nhp = 9\npath = pace\n[phase B]\nguarded = yes\n" CALL_BOSS);
    SEVERE("shooter", "[boss queen]\npath = pace\n" SPRITE CALL_BOSS,
           "1:2: the boss 'queen' has no 'hp'");
    SEVERE("shooter",
           "[boss queen]\nhp = 9\n" SPRITE
           "[phase A]\npath = pace\n[phase B]\npath = fall\n" CALL_BOSS,
           "9:1: on the path 'fall' the boss 'queen' flies away");
    SEVERE("shooter",
           "[boss queen]\nhp = 9\npath = hold\nguarded = yes\npart = dart 8 0\n"
           "part = dart 40 0\npart = dart 0 -9\n" SPRITE CALL_BOSS,
           "6:1: the part 'dart' of 'queen' never comes onto the field, so it cannot be shot",
           "7:1: the part");
    SEVERE("shooter",
           "[enemy e]\npath = hold\nguarded = yes\npart = dart -40 0\n" SPRITE "[wave]\nsend = e\n",
           "4:1: the part");
    WARNINGS("shooter", "[boss queen]\nhp = 9\npath = hold\npart = dart 40 0\n" SPRITE CALL_BOSS,
             "4:1: the part");
    WARNINGS("shooter", "[enemy e]\nguarded = yes\n" SPRITE WAVE, "2:1: 'guarded' does nothing");
    WARNINGS("shooter", "[path up]\nmove = 0 -5 1\n" WAVE "send = dart on up\n",
             "5:1: on the path 'up' this enemy never");
}

TEST(test_a_pit_warns_unless_it_has_a_way_out_or_kills)
{
    WARNINGS("platformer", PIT("...", "..."), "9:6: a pit with no way out");
    CLEAN("platformer", PIT("..H", "..H"));
    CLEAN("platformer", PIT("...", ".^."));
    CLEAN("platformer", PIT("...", ".S."));
    CLEAN("platformer", PIT("uuu", "uuu"));
    CLEAN("platformer", "map:\n@....E\n##..##\n##..##\n##..##\n##..##\n##..##\n######\n");
    CLEAN("platformer", "map:\n@...E\n#####\n#...#\n#...#\n#####\n");
    CLEAN("platformer", "map:\n@...E\n#1#.#\n###.#\n###.#\n###.#\n###.#\n###.#\n###.#\n###1#\n");
}

TEST(test_what_no_hero_can_reach_warns)
{
    WARNINGS("platformer", "map:\n@.........E\n#.........#\n", "2:11: no way leads");
    CLEAN("platformer", "dash = yes\nmap:\n@.......E\n#.......#\n");
    WARNINGS("platformer", "map:\n....###\n....#*#\n@.E.#.#\n#######\n", "3:6: no way leads");
}

TEST(test_what_has_no_effect_warns)
{
    WARNINGS("platformer", "map:\n@D-E\n####\n", "2:2: a door, but no key", "2:3: a track");
    WARNINGS("platformer", "map:\n@b.E\n#.##\n", "2:2: this foe has no floor");
    WARNINGS("breakout",
             "drops = life\nbricks:\ndKE\n...\nend\nbonuses:\n..l\nend\n"
             "[move sway]\nfirst_row = 2\nspeed = 2\n",
             "1:1: 'drops' does nothing", "3:2: a key, but no gate", "7:3: this bonus",
             "9:2: these rows have no brick");
    WARNINGS("breakout", "chapter = The harbour and its seven lighthouses\nbricks:\nd\n",
             "1:34: 'chapter' is cut off");
}

TEST(test_lbreakout_capitals_are_plain_bricks_and_other_symbols_are_empty)
{
    BreakoutLevel *capitals = (BreakoutLevel *)check("breakout", LBREAKOUT("FGHIJKT"));
    BreakoutLevel *plain = (BreakoutLevel *)check("breakout", LBREAKOUT("fghijk."));

    assert_memory_equal(capitals->bricks, plain->bricks, sizeof plain->bricks);
    free(plain);
    free(capitals);
    CLEAN("breakout", LBREAKOUT("FGHIJK"));
    WARNINGS("breakout", LBREAKOUT("dT\xff"), "5:2: unknown brick 'T'", "5:3: byte 0xff");
}

static void expect_no_faults(const LevelSet *set)
{
    for (int number = 1; number <= set->count; number++) {
        free(level_check(set->game, set_source(set, number), &set->library, &faults));
        require(faults.count == 0, "%s:%d: %s", faults.all[0].error.file, faults.all[0].error.line,
                faults.all[0].error.cause);
    }
}

TEST(test_no_built_in_level_starter_or_gauntlet_warns)
{
    for (GameList game = GAMES; *game; game++) {
        Catalog catalog;
        Source starter = embedded_file("%s/starter.txt", (*game)->name);

        catalog_fill(&catalog, *game, GAMES, NULL);
        for (int i = 0; i < catalog.count; i++) {
            LevelSet set;
            assert_true(set_open_built_in(&set, *game, catalog.entries[i].name));
            expect_no_faults(&set);
            for (int twist = 1; set.generator && twist <= TWIST_COUNT; twist++) {
                set_generate_from(&set, (uint32_t)twist + 1, twist);
                expect_no_faults(&set);
            }
            if (i == 0)
                expect_no_faults(&(LevelSet){
                    .game = *game, .library = set.library, .levels = &starter, .count = 1});
            set_close(&set);
        }
        catalog_free(&catalog);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_error_is_named_in_the_order_of_the_file),
        cmocka_unit_test(test_one_slip_is_one_error),
        cmocka_unit_test(test_a_flood_of_errors_is_cut_short),
        cmocka_unit_test(test_a_missing_end_is_blamed_where_it_belongs_in_checking_and_in_play),
        cmocka_unit_test(test_a_missing_end_only_warns_if_the_level_loads),
        cmocka_unit_test(test_an_indented_picture_keeps_its_shape),
        cmocka_unit_test(test_an_indent_changes_the_level_only_if_it_changes_the_shape),
        cmocka_unit_test(test_a_fight_that_cannot_be_as_meant_is_reported_and_still_loads),
        cmocka_unit_test(test_a_pit_warns_unless_it_has_a_way_out_or_kills),
        cmocka_unit_test(test_what_no_hero_can_reach_warns),
        cmocka_unit_test(test_what_has_no_effect_warns),
        cmocka_unit_test(test_lbreakout_capitals_are_plain_bricks_and_other_symbols_are_empty),
        cmocka_unit_test(test_no_built_in_level_starter_or_gauntlet_warns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
