#include <stdio.h>

#include "games/platformer/platformer_rig.h"

static const struct {
    const char *text;
    int line, column;
    const char *cause;
} FAULTS[] = {
    {"title = Empty", 0, 0, "no map"},
    {"map:\nend", 0, 0, "no map"},
    {"map:\n..E\n###", 1, 1, "no start"},
    {"map:\n@..\n###", 1, 1, "no exit"},
    {"survival = yes\nmap:\n@.E\n###", 3, 3, "has no exit"},
    {"map:\n@@E\n###", 2, 2, "a second start"},
    {"map:\n#..\n@.E\n###", 3, 1, "start is in a wall"},
    {"map:\n@.E\n.##", 2, 1, "nothing to stand on"},
    {"map:\n@.\n##\nend\nmap:\n..\nCE\n.#", 7, 1, "checkpoint has nothing"},
    {"map:\n@.E\n##", 3, 1, "this row has 2 tiles"},
    {"map:\n@ E\n###", 2, 2, "unknown tile ' '"},
    {"map:\n@qE\n###", 2, 2, "unknown tile 'q'"},
    {"mpa:\n@.E\n###", 1, 1, "'map'"},
    {"theme = medow", 1, 9, "did you mean 'meadow'"},
    {"boss = golum", 1, 8, "did you mean 'golem'"},
    {"map:\n@h.E\n####", 1, 1, "marks, but no boss"},
    {"map:\n@hZE\n####", 2, 3, "9 tiles each side"},
    {"boss = toad\nmap:\n@.E\n###", 1, 8, "no 'Z'"},
    {"map:\n@ZE\n###", 2, 2, "flat floor"},
    {"bomb_every = 0", 1, 14, "from 1 to 600"},
    {"blaze = nan", 1, 9, "must be a number"},
    {"map:\n@!E\n###", 2, 2, "no text"},
    {"sign = Hello\nmap:\n@.E\n###", 1, 8, "no '!'"},
    {"map:\n@.E\n#1#", 3, 2, "needs two"},
    {"map:\n@...E\n1#1#1", 3, 5, "more than two mouths"},
    {"map:\n.#.\n@1E\n###", 3, 2, "two open rows"},
    {"map:\n@..E\n#MM#", 3, 2, "needs one track"},
    {"map:\n@...E\n#-M-#", 3, 3, "needs one track"},
    {"map:\n@..............E\n#M-------------#", 3, 2, "at most"},
    {"map:\n@kkkkkkkk*E\n###########", 2, 10, "more than 8 keys and gems"},
};

TEST(test_a_bad_level_is_refused_with_the_place_and_the_cause)
{
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        const Error error = error_from_text(&PLATFORMER, FAULTS[i].text);
        assert_contains(error.cause, FAULTS[i].cause);
        require(error.line == FAULTS[i].line && error.column == FAULTS[i].column, "%d:%d for %s",
                error.line, error.column, FAULTS[i].text);
    }
}

/* A floor with a start and an exit, under `rows` rows of one tile. Valid until the next call. */
static const char *filled_map(int columns, int rows, char tile)
{
    static char text[(MAP_MAX_COLUMNS + 2) * (MAP_MAX_ROWS + 5)];
    char *out = text + sprintf(text, "map:\n");

    for (int row = -rows; row < 3; row++) {
        memset(out, row < 0 ? tile : row < 2 ? TILE_EMPTY : TILE_GROUND, (size_t)columns);
        if (row == 1) {
            out[0] = TILE_START;
            out[columns - 1] = TILE_EXIT;
        }
        out += columns;
        *out++ = '\n';
    }
    *out = '\0';
    return text;
}

TEST(test_each_limit_is_reached_and_then_refused)
{
    static const struct {
        int columns, rows;
        char tile;
        bool grows_wider;
        const char *cause;
    } LIMITS[] = {
        {MAP_MAX_COLUMNS, 1, '.', true, "wider than 1365"},
        {9, MAP_MAX_ROWS - 3, '.', false, "taller than 100"},
        {CHANGING_TILES_MAX / 8, 8, 'o', true, "more than 4096 tiles"},
        {PATROLLERS_MAX, 1, 'b', true, "more than 512 foes"},
        {CHASERS_MAX, 1, 'p', true, "more than 32 plants"},
    };

    for (size_t i = 0; i < COUNT_OF(LIMITS); i++) {
        const int wider = LIMITS[i].grows_wider;
        free(level_from_text(&PLATFORMER,
                             filled_map(LIMITS[i].columns, LIMITS[i].rows, LIMITS[i].tile)));
        const Error error =
            error_from_text(&PLATFORMER, filled_map(LIMITS[i].columns + wider,
                                                    LIMITS[i].rows + !wider, LIMITS[i].tile));
        assert_contains(error.cause, LIMITS[i].cause);
    }
}

TEST(test_a_tick_looks_at_as_few_enemies_in_a_long_level_as_in_a_short_one)
{
    Level *loaded = level_from_text(&PLATFORMER, filled_map(PATROLLERS_MAX, 1, 'a'));
    const PlatformerLevel *level = platformer_level_of(loaded);
    const IndexRange near = platformer_range_near(level, level->patrollers_before, 700, 703);

    assert_in_range(near.end - near.first, 2 * MOVER_REACH_TILES, 2 * MOVER_REACH_TILES + 5);
    free(loaded);
}

TEST(test_pictures_are_joined_along_their_bottoms_under_open_sky)
{
    const Rig rig = rig_from_map("@.\n##\nend\nmap:\no.\n.E\n##\n");

    assert_int_equal(rig.level->columns, 4);
    assert_int_equal(rig.level->rows, FIELD_ROWS);
    assert_int_equal(rig.level->start.row, rig.level->exit.row);
    assert_int_equal(level_tile(rig.level, 2, FIELD_ROWS - 3), TILE_COIN);
}

TEST(test_the_legend_explains_only_what_the_level_has)
{
    const Rig rig = rig_from_map("@.b.^E\n######\n");
    Legend legend = {0};

    PLATFORMER.legend(rig.play->level, &legend);
    assert_int_equal(legend.count, 4);
    assert_contains(legend.rows[1].meaning, "beetle");
    assert_contains(legend.rows[2].meaning, "spikes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_bad_level_is_refused_with_the_place_and_the_cause),
        cmocka_unit_test(test_each_limit_is_reached_and_then_refused),
        cmocka_unit_test(test_a_tick_looks_at_as_few_enemies_in_a_long_level_as_in_a_short_one),
        cmocka_unit_test(test_pictures_are_joined_along_their_bottoms_under_open_sky),
        cmocka_unit_test(test_the_legend_explains_only_what_the_level_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
