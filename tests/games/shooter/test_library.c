/* Stages that were written for the released library must keep loading, and keep their meaning. */
#include <stdio.h>
#include <stdlib.h>

#include "games/shooter/draw/sprite.h"
#include "games/shooter/shooter_rig.h"

#define RELEASED_LIBRARY "tests/games/shooter/released-library.txt"

enum {
    RELEASED_ENEMY_LIMIT = 120,
    RELEASED_PATTERN_LIMIT = 120,
    RELEASED_PATH_LIMIT = 100,
    RELEASED_FORMATION_LIMIT = 60
};

static ShooterStage *load_with_released_library(void)
{
    static char text[16384];
    FILE *file = fopen(RELEASED_LIBRARY, "r");
    assert_non_null(file);
    const Span released = {text, fread(text, 1, sizeof text, file)};
    const Source library = {RELEASED_LIBRARY, released, released, NULL};
    const Source source = {"stage", span_of(QUIET), span_of(QUIET), NULL};
    fclose(file);

    Level *level = level_load(&SHOOTER, &source, &library, &(Error){0});
    assert_non_null(level);
    return (ShooterStage *)level;
}

/* A glyph may be redrawn, but the cells that hit must stay. */
static void assert_same_cells(const ShooterStage *old, const ShooterStage *new)
{
    assert_memory_equal(old->sprites, new->sprites,
                        sizeof *old->sprites * (size_t)old->sprite_count);
    for (int row = 0; row < old->art_rows; row++)
        for (int column = 0; column < FIELD_COLUMNS; column++)
            assert_int_equal(old->art[row][column] > ' ', new->art[row][column] > ' ');
}

TEST(test_every_released_entry_keeps_its_meaning)
{
    const ShooterStage *new = shooter_rig(QUIET).stage;
    ShooterStage *old = load_with_released_library();

    for (int i = 0; i < old->enemy_def_count; i++)
        memcpy(old->enemy_defs[i].icon, new->enemy_defs[i].icon, sizeof old->enemy_defs[i].icon);
    assert_memory_equal(old->enemy_defs, new->enemy_defs,
                        sizeof *old->enemy_defs * (size_t)old->enemy_def_count);
    assert_memory_equal(old->patterns, new->patterns,
                        sizeof *old->patterns * (size_t)old->pattern_count);
    assert_memory_equal(old->paths, new->paths, sizeof *old->paths * (size_t)old->path_count);
    assert_memory_equal(old->formations, new->formations,
                        sizeof *old->formations * (size_t)old->formation_count);
    assert_same_cells(old, new);
    free(old);
}

TEST(test_a_stage_has_as_much_room_as_it_had)
{
    const ShooterStage *new = shooter_rig(QUIET).stage;
    ShooterStage *old = load_with_released_library();

    assert_true(ENEMY_DEFS_MAX - new->enemy_def_count >=
                RELEASED_ENEMY_LIMIT - old->enemy_def_count);
    assert_true(PATTERNS_MAX - new->pattern_count >= RELEASED_PATTERN_LIMIT - old->pattern_count);
    assert_true(FLIGHT_PATHS_MAX - new->path_count >= RELEASED_PATH_LIMIT - old->path_count);
    assert_true(FORMATIONS_MAX - new->formation_count >=
                RELEASED_FORMATION_LIMIT - old->formation_count);
    assert_int_equal(new->sprite_count, old->sprite_count);
    free(old);
}

static const EnemyDef *sent_in_step(const ShooterStage *stage, int step)
{
    return &stage->enemy_defs[stage->steps[step].subject];
}

static const PatternParams *first_gun(const ShooterStage *stage, const EnemyDef *def)
{
    return &stage->patterns[def->guns[0].pattern].params[DIFFICULTY_NORMAL];
}

TEST(test_a_stages_own_name_shadows_the_librarys_for_the_stage_alone)
{
    const ShooterStage *stage =
        shooter_rig(
            "[pattern chevron]\ncount = 7\n[enemy scout]\npath = fall\nfires = chevron\n" BLOCK
            "[wave]\nsend = scout\nsend = gunner\n")
            .stage;

    assert_int_equal(first_gun(stage, sent_in_step(stage, 0))->count, 7);
    assert_int_equal(first_gun(stage, sent_in_step(stage, 1))->shape, PATTERN_FIGURE);
}

TEST(test_like_copies_all_but_the_guns_and_the_large_drawing_follows_the_sprite)
{
    const ShooterStage *stage =
        shooter_rig("[enemy twin]\nlike = ace\n[enemy dart]\npath = fall\n" BLOCK
                    "[wave]\nsend = ace\nsend = twin\nsend = dart\n")
            .stage;
    const EnemyDef *ace = sent_in_step(stage, 0);
    const EnemyDef *twin = sent_in_step(stage, 1);

    assert_true(twin->hp == ace->hp && twin->path == ace->path && twin->gun_count == 0);
    assert_non_null(shooter_large_art(stage, twin->frames[0]).glyphs);
    assert_null(shooter_large_art(stage, sent_in_step(stage, 2)->frames[0]).glyphs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_released_entry_keeps_its_meaning),
        cmocka_unit_test(test_a_stage_has_as_much_room_as_it_had),
        cmocka_unit_test(test_a_stages_own_name_shadows_the_librarys_for_the_stage_alone),
        cmocka_unit_test(
            test_like_copies_all_but_the_guns_and_the_large_drawing_follows_the_sprite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
