/* What the player must be able to read on the field, in every look and at both sizes. */
#include <stdio.h>

#include "engine/themes.h"
#include "games/shooter/draw/draw.h"
#include "games/shooter/draw/sprite.h"
#include "games/shooter/draw/styles.h"
#include "games/shooter/rules/bomb.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/powerup.h"
#include "games/shooter/rules/ship.h"
#include "games/shooter/rules/sprite.h"
#include "games/shooter/shooter_rig.h"
#include "render/contrast.h"
#include "store/sets.h"

enum { MOST_CELLS = 4 * FIELD_COLUMNS * FIELD_ROWS };

/* Between two colours, whose red, green and blue each run from 0 to 255. */
enum { LEAST_PACK_DISTANCE = 120 };

static Canvas drawn(Rig rig, Look look, int scale)
{
    static Cell cells[MOST_CELLS];
    Canvas canvas = canvas_new(cells, FIELD_COLUMNS * scale, FIELD_ROWS * scale,
                               theme_for(look, &SHOOTER, rig.play->level));

    canvas.scale = scale;
    canvas_clear(&canvas);
    SHOOTER.draw(rig.state, rig.play->level, &canvas);
    return canvas;
}

static bool shows(Canvas canvas, const char *text)
{
    char glyphs[MOST_CELLS + 1] = "";

    for (int i = 0; i < canvas.width * canvas.height; i++)
        glyphs[i] = (char)canvas.cells[i].glyph;
    return strstr(glyphs, text) != NULL;
}

TEST(test_the_ship_keeps_its_mark_in_every_look_and_size)
{
    for (int i = 0; i < 2 * LOOK_COUNT; i++) {
        assert_true(shows(drawn(shooter_rig(QUIET), (Look)(i / 2), 1 + i % 2), "=H="));
        assert_true(shows(drawn(shooter_rig(PLANE QUIET), (Look)(i / 2), 1 + i % 2), "=H="));
    }
}

TEST(test_a_lost_life_does_not_look_like_a_bomb)
{
    Rig rig = shooter_rig(QUIET);

    shooter_rig_run(rig, 60);
    shooter_ship_hurt(rig.state);
    shooter_rig_run(rig, 10);
    assert_contains(shooter_rig_picture(rig), "SHIP LOST");
    assert_int_equal(shooter_rig_glyph_count(rig, '+'), 0);

    rig = shooter_rig(QUIET);
    shooter_rig_bullet(rig, 9, -9);
    shooter_bomb_detonate(rig.state);
    shooter_rig_run(rig, 10);
    assert_null(strstr(shooter_rig_picture(rig), "LOST"));
    assert_true(shooter_rig_glyph_count(rig, '+') > 10);
}

TEST(test_an_explosion_has_nothing_of_a_shard)
{
    const Rig rig = shooter_rig(QUIET);

    shooter_enemy_explode(rig.state, rig.stage, shooter_rig_enemy(rig, "shard", 9, -9));
    shooter_enemy_explode(rig.state, rig.stage, shooter_rig_enemy(rig, "bomber", -9, -9));
    for (int tick = 0; tick < 40; tick++, shooter_rig_run(rig, 1))
        assert_int_equal(shooter_rig_glyph_count(rig, '%'), 0);
}

TEST(test_bullets_have_several_shapes_which_no_picture_can_use)
{
    const Rig rig = shooter_rig("backdrop:\n" SHOOTER_BULLET_GLYPHS "\nend\n" SITTER
                                "sprite:\n" SHOOTER_BULLET_GLYPHS "\nend\n" QUIET);

    shooter_rig_enemy(rig, "sitter", 9, -9);
    for (int i = 0; i <= BULLET_DART; i++) {
        assert_int_equal(shooter_rig_glyph_count(rig, SHOOTER_BULLET_GLYPHS[i]), 0);
        shooter_rig_bullet(rig, i, -5);
        rig.state->bullets[i].shape = (uint8_t)i;
    }
    assert_contains(shooter_rig_picture(rig), SHOOTER_BULLET_GLYPHS);
}

TEST(test_a_pack_says_what_it_is)
{
    const Rig rig = shooter_rig(QUIET);

    shooter_powerup_drop(rig.state, middle_of_cell(FIELD_COLUMNS - 1, 3), POWERUP_HOMING);
    assert_contains(shooter_rig_picture(rig), "homing [M]");
    assert_true(shows(drawn(rig, LOOK_FULL, 2), "HOMING"));
}

TEST(test_every_theme_paints_the_whole_field)
{
    const ThemeNames themes = theme_names(&SHOOTER);

    for (int i = 0; i < 2 * themes.count; i++) {
        char text[80];
        snprintf(text, sizeof text, "theme = %s\n" QUIET, themes.names[i / 2]);
        const Canvas canvas = drawn(shooter_rig(text), LOOK_FULL, 1 + i % 2);
        for (int cell = 0; cell < canvas.width * canvas.height; cell++)
            assert_true(canvas.cells[cell].paint.background != 0 &&
                        canvas.cells[cell].paint.role != ROLE_TEXT);
    }
}

static void check_large_sprite(const ShooterStage *stage, const EnemyDef *def, int sprite)
{
    const LargeArt art = shooter_large_art(stage, sprite);
    SpriteImage image;

    require(art.glyphs, "%s has no large drawing; its sprite's hash is 0x%08x", def->name,
            (unsigned)shooter_sprite_hash(stage, sprite));
    require(!art.paints || strlen(art.paints) == strlen(art.glyphs), "%s is mispainted", def->name);
    shooter_sprite_image(&image, stage, sprite, false, art.glyphs, 2);
    require(image.width == 2 * stage->sprites[sprite].width &&
                image.height == 2 * stage->sprites[sprite].height,
            "%s has the wrong size", def->name);
    for (int y = 0; y < image.height; y += 2) {
        for (int x = 0; x < image.width; x += 2) {
            const char small = shooter_sprite_glyph(stage, sprite, false, x / 2, y / 2);
            const bool is_drawn = image.glyphs[y][x] || image.glyphs[y][x + 1] ||
                                  image.glyphs[y + 1][x] || image.glyphs[y + 1][x + 1];
            require(small == ' ' || is_drawn == (small != '\0'), "%s differs at %d, %d", def->name,
                    x, y);
        }
    }
}

static void check_large_sprites(const ShooterStage *stage, const EnemyDef *def)
{
    for (int i = 0; i < def->frame_count; i++)
        check_large_sprite(stage, def, def->frames[i]);
    if (def->closed_sprite != NO_INDEX)
        check_large_sprite(stage, def, def->closed_sprite);
}

TEST(test_large_drawings_cover_the_cells_that_hit)
{
    const ShooterStage *stage = shooter_rig(QUIET).stage;

    for (int i = 0; i < stage->enemy_def_count; i++)
        check_large_sprites(stage, &stage->enemy_defs[i]);
}

TEST(test_every_campaign_boss_has_a_large_drawing_that_covers_the_cells_that_hit)
{
    LevelSet set;

    assert_true(set_open_built_in(&set, &SHOOTER, SET_DEFAULT));
    for (int number = 1; number <= set.count; number++) {
        ShooterStage *stage = (ShooterStage *)set_load(&set, number, &(Error){0});

        assert_non_null(stage);
        for (const EnemyDef *def = stage->enemy_defs;
             def < stage->enemy_defs + stage->enemy_def_count; def++)
            if (def->boss || shooter_large_art(stage, def->frames[0]).glyphs)
                check_large_sprites(stage, def);
        free(stage);
    }
    set_close(&set);
}

static Rig rig_with_theme(int index)
{
    char text[80];

    snprintf(text, sizeof text, "theme = %s\n" QUIET, theme_names(&SHOOTER).names[index]);
    return shooter_rig(text);
}

static bool looks_like_pack(Paint paint, Paint pack, Look look)
{
    const uint32_t a = rgb_of_background(paint, TERMINAL_PALETTES);
    const uint32_t b = rgb_of_background(pack, TERMINAL_PALETTES);
    int square = 0;

    if (look != LOOK_FULL)
        return paint.foreground == pack.foreground && paint.background == pack.background &&
               (paint.flags & PAINT_ATTRIBUTES) == (pack.flags & PAINT_ATTRIBUTES);
    for (int shift = 0; shift < 24; shift += 8) {
        const int difference = (int)(a >> shift & 0xff) - (int)(b >> shift & 0xff);
        square += difference * difference;
    }
    return square < LEAST_PACK_DISTANCE * LEAST_PACK_DISTANCE;
}

TEST(test_no_hazard_is_painted_like_a_pack)
{
    for (int i = 0; i < LOOK_COUNT * theme_names(&SHOOTER).count; i++) {
        const Look look = (Look)(i % LOOK_COUNT);
        const Level *level = rig_with_theme(i / LOOK_COUNT).play->level;
        const Paint *paints = theme_for(look, &SHOOTER, level)->paints;

        for (int style = STYLE_FIRST_OWN; style < STYLE_MAX; style++)
            for (int pack = SHOOTER_WEAPON_PACK; pack <= SHOOTER_SUPPLY_PACK; pack++)
                require(paints[style].role != ROLE_HAZARD ||
                            !looks_like_pack(paints[style], paints[pack], look),
                        "theme %s, look %d: style %d is like a pack", level->theme, (int)look,
                        style);
    }
}

TEST(test_an_armored_boss_has_a_full_bar_which_hides_only_distant_enemies)
{
    const Rig rig =
        shooter_rig("[enemy pod]\nhp = 9\npath = hold\nsprite:\nPPP\nend\n"
                    "[boss big]\ntitle = Big\n" BLOCK "[phase First]\nhp = 4\npath = hold\n"
                    "[wave]\nboss = big\n");

    shooter_rig_run(rig, BOSS_BANNER_TICKS + 5);
    shooter_rig_enemy(rig, "pod", 9, -cell_of(rig.state->ship.position.y));
    assert_contains(shooter_rig_picture(rig), "########## armored ##########");

    rig.state->ship.position = middle_of_cell(4, 2);
    assert_contains(shooter_rig_picture(rig), "PPP");
}

TEST(test_popups_do_not_run_together)
{
    const Rig rig = shooter_rig(QUIET);
    Popup *pool = rig.state->effects.popups.pool;

    pool[0] = (Popup){middle_of_cell(10, 6), 3200, POPUP_TICKS};
    pool[1] = (Popup){middle_of_cell(14, 6), 6400, POPUP_TICKS};
    pool[2] = (Popup){middle_of_cell(12, 6), 7700, POPUP_TICKS};
    assert_contains(shooter_rig_picture(rig), "+3200");
    assert_contains(shooter_rig_picture(rig), "+6400");
    assert_int_equal(shooter_rig_glyph_count(rig, '+'), 2);
}

TEST(test_nothing_joins_the_name_of_a_pack)
{
    const Rig rig = shooter_rig(QUIET);
    Canvas canvas = drawn(rig, LOOK_FULL, 1);

    shooter_powerup_drop(rig.state, middle_of_cell(9, 3), POWERUP_BEAM);
    canvas_fill(&canvas, 0, 0, canvas.width, canvas.height, 'I', SHOOTER_SHOT_1);
    shooter_packs_draw(rig.state, &canvas);
    assert_true(shows(canvas, "[P] beam I"));
}

TEST(test_the_margins_are_a_still_picture_in_several_colours)
{
    enum { MARGIN = 20, ROWS = 2 * FIELD_ROWS };
    static Cell first[ROWS][MARGIN];
    static Cell later[ROWS][MARGIN];
    const Box field = {{MARGIN + 1, 5}, {MARGIN + 1 + FIELD_COLUMNS, 5 + FIELD_ROWS}};

    for (int i = 0; i < theme_names(&SHOOTER).count; i++) {
        const Rig rig = rig_with_theme(i);
        const Theme *theme = theme_for(LOOK_FULL, &SHOOTER, rig.play->level);
        Canvas screen = canvas_new(first[0], MARGIN, ROWS, theme);
        bool seen[256] = {0};
        int colors = 0;

        shooter_draw_margins(rig.state, rig.play->level, &screen, field);
        shooter_rig_run(rig, 10 * TICKS_PER_SECOND);
        screen = canvas_new(later[0], MARGIN, ROWS, theme);
        shooter_draw_margins(rig.state, rig.play->level, &screen, field);
        assert_memory_equal(first, later, sizeof first);
        for (int cell = 0; cell < ROWS * MARGIN; cell++) {
            colors += !seen[screen.cells[cell].paint.background];
            seen[screen.cells[cell].paint.background] = true;
        }
        require(colors >= 6, "theme %d has %d colours", i, colors);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_ship_keeps_its_mark_in_every_look_and_size),
        cmocka_unit_test(test_a_lost_life_does_not_look_like_a_bomb),
        cmocka_unit_test(test_an_explosion_has_nothing_of_a_shard),
        cmocka_unit_test(test_bullets_have_several_shapes_which_no_picture_can_use),
        cmocka_unit_test(test_a_pack_says_what_it_is),
        cmocka_unit_test(test_every_theme_paints_the_whole_field),
        cmocka_unit_test(test_large_drawings_cover_the_cells_that_hit),
        cmocka_unit_test(
            test_every_campaign_boss_has_a_large_drawing_that_covers_the_cells_that_hit),
        cmocka_unit_test(test_no_hazard_is_painted_like_a_pack),
        cmocka_unit_test(test_an_armored_boss_has_a_full_bar_which_hides_only_distant_enemies),
        cmocka_unit_test(test_popups_do_not_run_together),
        cmocka_unit_test(test_nothing_joins_the_name_of_a_pack),
        cmocka_unit_test(test_the_margins_are_a_still_picture_in_several_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
