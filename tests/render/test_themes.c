/* Every built-in theme can be read, and keeps what matters readable. */
#include <stdio.h>

#include "app/games.h"
#include "engine/themes.h"
#include "render/contrast.h"
#include "support/check.h"
#include "support/games.h"

/* WCAG's least for graphics. With 8 colours the terminal picks them, and its red is darker. */
#define LEAST_FULL_CONTRAST 3.0
#define LEAST_BASIC_CONTRAST 2.4
#define LEAST_BODY_CONTRAST 2.0

/* A backdrop's own glyphs stay this quiet. */
#define MOST_BACKDROP_CONTRAST 4.5

typedef struct {
    const Game *game;
    const char *name;
    Theme theme;
} Subject;

static int complaints;

/* NULL for a number that is no style of this game. */
static const StyleKind *style_kind(const Game *game, int style)
{
    const bool is_own = style >= STYLE_FIRST_OWN;
    const StyleKind *kind = is_own ? game->styles : COMMON_STYLES;

    for (int i = is_own ? STYLE_FIRST_OWN : 0; i < style && kind->name; i++)
        kind++;
    return kind->name ? kind : NULL;
}

static void complain(const Subject *subject, int style, const char *problem, int other,
                     double contrast)
{
    printf("%s, theme %s, look %d: %s %s %s (%.2f)\n", subject->game->name, subject->name,
           subject->theme.look, style_kind(subject->game, style)->name, problem,
           other < 0 ? "" : style_kind(subject->game, other)->name, contrast);
    complaints++;
}

static bool is_shown(const Subject *subject, int style)
{
    return style_kind(subject->game, style) && !(subject->theme.paints[style].flags & PAINT_HIDDEN);
}

static void check_each_style(Look look, void (*check)(const Subject *, int style))
{
    complaints = 0;
    for (GameList game = GAMES; *game; game++) {
        const ThemeNames themes = theme_names(*game);
        for (int i = 0; i < themes.count; i++) {
            Subject subject = {.game = *game, .name = themes.names[i]};
            Level level = {0};
            Error error;

            memcpy(level.theme, themes.names[i], sizeof level.theme);
            require(theme_build(&subject.theme, look, *game, &level, &error), "%s:%d: %s",
                    error.file, error.line, error.cause);
            for (int style = 0; style < STYLE_MAX; style++)
                if (is_shown(&subject, style))
                    check(&subject, style);
        }
    }
    assert_int_equal(complaints, 0);
}

/* With a background of its own, a thing stands out if either of its colours does. */
static void check_contrast_on(const Subject *subject, int style, const TerminalPalette *palette,
                              double least)
{
    const Paint paint = subject->theme.paints[style];
    const uint32_t glyph = rgb_of_foreground(paint, palette);
    const uint32_t body = paint.flags & PAINT_FILLS ? rgb_of_background(paint, palette) : glyph;

    if (paint.flags & PAINT_FILLS && least_contrast_of(glyph, body) < least)
        complain(subject, style, "is lost on its own background", -1,
                 least_contrast_of(glyph, body));
    for (int other = 0; other < STYLE_MAX; other++) {
        const Paint backdrop = subject->theme.paints[other];
        if (!is_shown(subject, other) || !(backdrop.flags & PAINT_OPEN))
            continue;
        const uint32_t behind = rgb_of_background(backdrop, palette);
        const double contrast =
            fmax(least_contrast_of(glyph, behind), least_contrast_of(body, behind));
        if (contrast < least)
            complain(subject, style, "is lost on", other, contrast);
    }
}

static void check_contrast(const Subject *subject, int style)
{
    const bool is_full = subject->theme.look == LOOK_FULL;

    for (size_t i = 0; subject->theme.paints[style].role >= ROLE_PLAYER &&
                       i < (is_full ? 1 : COUNT_OF(TERMINAL_PALETTES));
         i++)
        check_contrast_on(subject, style, &TERMINAL_PALETTES[i],
                          is_full ? LEAST_FULL_CONTRAST : LEAST_BASIC_CONTRAST);
}

TEST(test_hazards_pickups_and_players_stand_out_from_every_backdrop_for_every_sight)
{
    check_each_style(LOOK_FULL, check_contrast);
    check_each_style(LOOK_BASIC, check_contrast);
}

/* A ball or the hero has too few glyphs to be found by them, so the body's colour must do it. */
static void check_body_stands_out(const Subject *subject, int style)
{
    const Paint paint = subject->theme.paints[style];
    const char *name = style_kind(subject->game, style)->name;

    if (paint.role != ROLE_PLAYER || !(paint.flags & PAINT_FILLS) ||
        !(strstr(name, "ball") || strstr(name, "hero")))
        return;
    for (int other = STYLE_FIRST_OWN; other < STYLE_MAX; other++) {
        const Paint backdrop = subject->theme.paints[other];
        const double contrast = least_contrast_of(rgb_of_background(paint, TERMINAL_PALETTES),
                                                  rgb_of_background(backdrop, TERMINAL_PALETTES));
        if (is_shown(subject, other) && backdrop.flags & PAINT_OPEN &&
            contrast < LEAST_BODY_CONTRAST)
            complain(subject, style, "has a body that is lost on", other, contrast);
    }
}

TEST(test_the_body_of_a_ball_or_the_hero_stands_out_from_every_backdrop)
{
    check_each_style(LOOK_FULL, check_body_stands_out);
}

static void check_is_quiet(const Subject *subject, int style)
{
    const Paint paint = subject->theme.paints[style];
    const double contrast = contrast_of(rgb_of_foreground(paint, TERMINAL_PALETTES),
                                        rgb_of_background(paint, TERMINAL_PALETTES));

    if (style >= STYLE_FIRST_OWN && paint.flags & PAINT_OPEN && paint.foreground &&
        contrast > MOST_BACKDROP_CONTRAST)
        complain(subject, style, "is too loud for a backdrop", -1, contrast);
}

TEST(test_backdrops_stay_quiet)
{
    check_each_style(LOOK_FULL, check_is_quiet);
}

/* Light is left out: it is blank, and soon gone. */
static void check_differs_from_backdrops(const Subject *subject, int style)
{
    const Paint paint = subject->theme.paints[style];

    if (!(paint.flags & PAINT_FILLS) || paint.role != ROLE_SOLID)
        return;
    for (int other = STYLE_FIRST_OWN; other < STYLE_MAX; other++) {
        const Paint backdrop = subject->theme.paints[other];
        if (is_shown(subject, other) && backdrop.flags & PAINT_OPEN &&
            !(backdrop.flags & PAINT_BLANK) && backdrop.background == paint.background)
            complain(subject, style, "has the colour of", other, 1);
    }
}

TEST(test_no_solid_has_the_colour_of_a_backdrop)
{
    check_each_style(LOOK_FULL, check_differs_from_backdrops);
}

static void check_has_colors(const Subject *subject, int style)
{
    const Paint paint = subject->theme.paints[style];

    if (!paint.foreground && !(paint.flags & PAINT_BLANK))
        complain(subject, style, "has no colour, and is not blank", -1, 0);
}

TEST(test_the_full_look_leaves_no_colour_to_the_terminal)
{
    check_each_style(LOOK_FULL, check_has_colors);
}

/* Solarized shows bold green, yellow, blue and cyan as greys. */
static void check_keeps_its_hue(const Subject *subject, int style)
{
    const Paint paint = subject->theme.paints[style];
    const bool turns_grey = paint.foreground == 2 || paint.foreground == 3 ||
                            paint.foreground == 4 || paint.foreground == 6;

    if (paint.role >= ROLE_PLAYER && paint.flags & PAINT_BOLD && turns_grey)
        complain(subject, style, "is grey where bold changes the hue", -1, 0);
}

TEST(test_nothing_that_matters_depends_on_bold_keeping_a_hue)
{
    check_each_style(LOOK_BASIC, check_keeps_its_hue);
}

static void check_is_colorless(const Subject *subject, int style)
{
    if (subject->theme.paints[style].foreground || subject->theme.paints[style].background)
        complain(subject, style, "has a colour", -1, 0);
}

TEST(test_monochrome_has_no_colour)
{
    check_each_style(LOOK_MONO, check_is_colorless);
}

TEST(test_no_two_styles_of_a_game_share_a_name_with_each_other_or_a_common_one)
{
    for (GameList game = GAMES; *game; game++) {
        for (int style = 0; style < STYLE_MAX; style++) {
            const StyleKind *kind = style_kind(*game, style);
            for (int earlier = 0; kind && earlier < style; earlier++) {
                const StyleKind *other = style_kind(*game, earlier);
                require(!other || strcmp(kind->name, other->name) != 0,
                        "%s has two styles named %s", (*game)->name, kind->name);
            }
        }
    }
}

TEST(test_the_contrast_measure_knows_red_on_green)
{
    assert_near(contrast_of(0, 0xffffff), 21, 0.01);
    assert_true(contrast_of(0xff0000, 0) > 5 && least_contrast_of(0xff0000, 0) < 3.5);
}

TEST(test_a_level_chooses_a_theme_and_changes_its_styles)
{
    const Game *game = game_find(GAMES, span_of("breakout"));
    Level *level = level_from_text(
        game, "game = breakout\nTheme = DEFAULT\nstyle = Frame 208 on 17 bold\nbricks:\nd\n");
    const Paint frame = theme_for(LOOK_FULL, game, level)->paints[STYLE_FRAME];

    assert_string_equal(level->theme, "default");
    assert_true(frame.foreground == 208 && frame.background == 17 && frame.flags & PAINT_BOLD);
    assert_true(theme_for(LOOK_BASIC, game, level)->paints[STYLE_FRAME].foreground < 8);
    free(level);

    assert_contains(error_from_text(game, "game = breakout\ntheme = defualt\nbricks:\nd\n").cause,
                    "did you mean");
    assert_contains(error_from_text(game, "game = breakout\nstyle = frame 7\nbricks:\nd\n").cause,
                    "16 to 255");
    assert_int_equal(
        error_from_text(game, "game = breakout\nstyle = nothing 17\nbricks:\nd\n").line, 2);
}

TEST(test_an_ambiguous_style_is_refused)
{
    static const struct {
        const char *text, *cause;
    } CASES[] = {
        {"game = breakout\nstyle = frame 20 30\nbricks:\nd\n", "one colour"},
        {"game = breakout\nstyle = frame on 20 on 30\nbricks:\nd\n", "one background"},
        {"game = breakout\nstyle = frame\nbricks:\nd\n", "needs a name and colours"},
    };
    const Game *game = game_find(GAMES, span_of("breakout"));

    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(error_from_text(game, CASES[i].text).cause, CASES[i].cause);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            test_hazards_pickups_and_players_stand_out_from_every_backdrop_for_every_sight),
        cmocka_unit_test(test_the_body_of_a_ball_or_the_hero_stands_out_from_every_backdrop),
        cmocka_unit_test(test_backdrops_stay_quiet),
        cmocka_unit_test(test_no_solid_has_the_colour_of_a_backdrop),
        cmocka_unit_test(test_the_full_look_leaves_no_colour_to_the_terminal),
        cmocka_unit_test(test_nothing_that_matters_depends_on_bold_keeping_a_hue),
        cmocka_unit_test(test_monochrome_has_no_colour),
        cmocka_unit_test(test_no_two_styles_of_a_game_share_a_name_with_each_other_or_a_common_one),
        cmocka_unit_test(test_the_contrast_measure_knows_red_on_green),
        cmocka_unit_test(test_a_level_chooses_a_theme_and_changes_its_styles),
        cmocka_unit_test(test_an_ambiguous_style_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
