/* What a set is on disk: a folder, or one file. */
#include "app/games.h"
#include "engine/set_index.h"
#include "store/catalog.h"
#include "support/scratch.h"

#define WALL(title) "game = breakout\ntitle = " title "\nbricks:\ndd\n"
#define MAP "game = platformer\nmap:\n@.E\n###\n"
#define HEADER "[set]\ntitle = Harbour lights\nauthor = Ann\nblurb = Two walls.\n"

static LevelSet set;

static Error open_path(Path path)
{
    Error error = {0};

    set_close(&set);
    if (set_open_path(&set, GAMES, path.text, &error) && set_check(&set, &error))
        return (Error){0};
    return error;
}

static Error open_text(const Home *home, const char *text)
{
    return open_path(scratch_write(home->state.text, "set.txt", text));
}

static void expect_error(const Home *home, const char *text, int line, const char *cause)
{
    const Error error = open_text(home, text);

    assert_contains(error.cause, cause);
    assert_int_equal(error.line, line);
}

static uint64_t edition_of(const LevelSet *any)
{
    SetIndex index;

    assert_true(set_index_build(&index, any, &(Error){0}));
    const uint64_t levels = index.edition.levels;
    set_index_free(&index);
    return levels;
}

HOME_TEST(test_a_set_file_reads_alike_however_it_was_saved)
{
    static const char *const TEXTS[] = {
        HEADER "[level]\n" WALL("A") "[level two]\n" WALL("B"),
        "\xef\xbb\xbf# Mine\r\n\r\n [ SET ] \r\nTITLE=Harbour lights\r\nauthor = Ann\r\n"
        "blurb = Two walls.\r\n\r\n[Level 1]\r\n" WALL("A") "\r\n [LEVEL]\r\xef\xbb\xbf" WALL("B"),
    };
    uint64_t editions[COUNT_OF(TEXTS)];

    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_string_equal(open_text(home, TEXTS[i]).cause, "");
        assert_int_equal(set.count, 2);
        assert_string_equal(set.name, "Harbour lights");
        assert_string_equal(set_info(&set)->author, "Ann");
        assert_string_equal(set_info(&set)->blurb, "Two walls.");
        editions[i] = edition_of(&set);
    }
    assert_true(editions[0] == editions[1]);
}

HOME_TEST(test_an_error_in_a_set_file_names_the_line_of_that_file)
{
    expect_error(home, HEADER "[level]\n" WALL("A") "[level]\n" WALL("B") "d~\n", 15, "'~'");
    expect_error(home, HEADER "[level]\ngame = breakout\n", 6, "'bricks:' is missing");
    expect_error(home, HEADER "[level]\n" WALL("A") "[level]\n" MAP, 11, "among breakout levels");
    expect_error(home, HEADER "[level]\n" WALL("A") "[level]\n", 11, "the level is empty");
    expect_error(home, HEADER WALL("A"), 5, "below a line [level]");
    expect_error(home, "title = Mine\n[level]\n" WALL("A"), 1, "begins with the line [set]");
    expect_error(home, "[set]\ntitel = Mine\n", 2, "did you mean 'title'");
    expect_error(home, HEADER, 0, "no levels");
}

HOME_TEST(test_a_packed_set_loads_the_same_levels_byte_for_byte)
{
    for (GameList game = GAMES; *game; game++) {
        const Path top = path_of("levels");
        const Path packed = path_join(&home->state, "packed.txt");
        LevelSet folder;
        Buffer text = {0};
        Error error;

        assert_true(set_open_path(&folder, GAMES,
                                  path_join(&top, "%s/campaign", (*game)->name).text, &error));
        assert_true(set_file_write(&folder, set_info(&folder), &text, &error));
        assert_true(file_replace(packed.text, buffer_text(&text), &error));
        assert_string_equal(open_path(packed).cause, "");
        assert_int_equal(set.count, folder.count);
        assert_true(edition_of(&set) == edition_of(&folder));
        for (int number = 1; number <= set.count; number++) {
            Level *from_file = set_load(&set, number, &error);
            Level *from_folder = set_load(&folder, number, &error);
            assert_int_equal(memcmp(from_file, from_folder, (*game)->level_size), 0);
            free(from_folder);
            free(from_file);
        }
        buffer_free(&text);
        set_close(&folder);
    }
}

HOME_TEST(test_a_level_that_would_split_in_two_is_not_packed)
{
    Buffer text = {0};
    Error error;

    open_text(home, "game = shooter\nfinale:\n[level up]\nend\n[wave]\nsend = dart\n");
    assert_false(set_file_write(&set, set_info(&set), &text, &error));
    assert_int_equal(error.line, 3);
    buffer_free(&text);
}

HOME_TEST(test_a_folder_leaves_out_what_is_no_level_of_it)
{
    static const char *const FILES[][2] = {
        {"1.txt", WALL("A")},
        {"2.TXT", WALL("B")},
        {"README.txt", "Levels:\nEach begins with\ngame = breakout\n"},
        {"ideas.txt", "More walls, and a boss.\n"},
        {"empty.txt", ""},
        {"1.txt~", WALL("old")},
        {"1.txt.bak", WALL("old")},
        {"packed.txt", "[set]\n[level]\n" MAP},
        {"drafts/3.txt", MAP},
        {"about.txt", HEADER},
    };

    for (size_t i = 0; i < COUNT_OF(FILES); i++)
        scratch_write(home->levels.text, FILES[i][0], FILES[i][1]);
    assert_string_equal(open_path(home->levels).cause, "");
    assert_int_equal(set.count, 2);
    assert_string_equal(set.name, "Harbour lights");
    assert_false(set_has_misnamed_levels(&set));

    scratch_write(home->levels.text, "3.lvl", WALL("C"));
    assert_string_equal(open_path(home->levels).cause, "");
    assert_true(set_has_misnamed_levels(&set));
}

HOME_TEST(test_a_level_without_its_game_is_an_error_and_never_left_out)
{
    static const char *const TEXTS[] = {"bricks:\ndd\n", "gmae = breakout\n", "game = brakeout\n"};

    scratch_write(home->levels.text, "1.txt", WALL("A"));
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        scratch_write(home->levels.text, "2.txt", TEXTS[i]);
        assert_contains(open_path(home->levels).file, "2.txt");
    }
}

HOME_TEST(test_an_installed_set_is_found_by_name_or_title_and_the_players_own_first)
{
    const Path system = scratch_write(home->state.text, "share/cellcade/levels/harbour.txt",
                                      HEADER "[level]\n" WALL("A"));
    char data_dirs[3 * sizeof(Path)] = "";
    Home player = *home;

    text_append(data_dirs, sizeof data_dirs, "relative::%s/share/:%s/share", home->state.text,
                home->state.text);
    assert_string_equal(catalog_find("harbour", NULL, GAMES, &player).text, "");
    player.data_dirs = data_dirs;
    assert_string_equal(catalog_find("Harbour", NULL, GAMES, &player).text, system.text);
    assert_string_equal(catalog_find("harbour.txt", NULL, GAMES, &player).text, system.text);
    assert_string_equal(catalog_find("harbour lights", NULL, GAMES, &player).text, system.text);

    const Path own = scratch_write(home->levels.text, "harbour.txt", MAP);
    const Game *breakout = game_find(GAMES, span_of("breakout"));
    assert_string_equal(catalog_find("harbour", NULL, GAMES, &player).text, own.text);
    assert_string_equal(catalog_find("harbour", breakout, GAMES, &player).text, system.text);

    player.arcade = path_join(&home->state, "arcade");
    assert_string_equal(catalog_find("harbour", NULL, GAMES, &player).text, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_a_set_file_reads_alike_however_it_was_saved),
        IN_A_HOME(test_an_error_in_a_set_file_names_the_line_of_that_file),
        IN_A_HOME(test_a_packed_set_loads_the_same_levels_byte_for_byte),
        IN_A_HOME(test_a_level_that_would_split_in_two_is_not_packed),
        IN_A_HOME(test_a_folder_leaves_out_what_is_no_level_of_it),
        IN_A_HOME(test_a_level_without_its_game_is_an_error_and_never_left_out),
        IN_A_HOME(test_an_installed_set_is_found_by_name_or_title_and_the_players_own_first),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);

    set_close(&set);
    return failures;
}
