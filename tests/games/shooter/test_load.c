/* What a stage file may not say, and how the player is told. */
#include <stdio.h>

#include "games/shooter/shooter_rig.h"

#define BOSS "[boss b]\n" BLOCK

TEST(test_each_error_names_its_line_and_cause)
{
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } CASES[] = {
        {"title = Empty\n", 0, "it needs a [wave]"},
        {"[wave]\n", 1, "this wave is empty"},
        {"[weave]\n", 1, "did you mean 'wave'?"},
        {"[wave]\nsend = figther\n", 2, "did you mean 'fighter'?"},
        {"[wave]\nsend =\n", 2, "the enemy is missing"},
        {"[wave]\nsend = dart in vea\n", 2, "did you mean 'vee'?"},
        {"[wave]\nsend = dart at 58\n", 2, "from 0 to 57"},
        {"[wave]\nsend = dart with cake\n", 2, "unknown pack 'cake'"},
        {"[wave]\nsend = raider\n", 2, "enters from the side"},
        {"[wave]\nboss = dart\n", 2, "is no boss"},
        {"[wave]\nwait = nan\n", 2, "must be a number"},
        {"[wave]\nwait = inf\n", 2, "must be a number"},
        {"[pattern p]\ncooldown = 0\n", 2, "cooldown must be a number from 0.05"},
        {"[pattern p]\ngap = 1 1 0\n", 2, "gap must be a number from 0.05"},
        {"[pattern p]\ncount = 1 2\n", 2, "one value, or three"},
        {"[pattern p]\ncount = 1\ncount = 2\n", 3, "given twice"},
        {"[pattern p]\nshape = launch\n", 1, "needs 'enemy = NAME'"},
        {"[pattern p]\nshape = spiral\n", 1, "needs 'turn"},
        {"[pattern p]\nshape = curtain\n", 1, "needs a way through"},
        {"[pattern p]\nenemy = e\n[enemy e]\nparting = p\n", 2, "unknown enemy 'e'"},
        {"[pattern]\n", 1, "needs a name"},
        {"[pattern two words]\n", 1, "needs a name"},
        {"[pattern twin]\n[pattern twin]\n", 2, "defined already"},
        {"[enemy e]\nhp = 1\nlike = dart\n", 3, "must be the first line"},
        {"[boss c]\nlike = dart\n", 2, "not for bosses"},
        {"[pattern p]\nshape = figure\n", 1, "needs a picture"},
        {"[pattern p]\nbullets:\n*.o\n", 3, "unknown bullet 'o'"},
        {"[enemy e]\n", 1, "needs a 'sprite:'"},
        {"[enemy e]\nsprite:\n...\nend\n", 1, "is empty"},
        {"[enemy e]\nclosed = 1\n" BLOCK, 1, "needs a 'shield:'"},
        {"[enemy e]\npart = e 1 1\n", 2, "cannot be a part of itself"},
        {"[enemy e]\npart = dart 1 1\n" BLOCK "[enemy f]\npart = e 1 1\n", 7, "have parts itself"},
        {"[enemy e]\npath = fall fast\n", 2, "one word too many"},
        {"[enemy e]\n" BLOCK "[wave]\nsend = e\n", 6, "has no path"},
        {"[phase Alone]\n", 1, "must follow a [boss]"},
        {BOSS "[phase]\n", 5, "needs a name"},
        {BOSS "[phase One]\n", 5, "has no path"},
        {BOSS "armored = yes\n", 1, "can never be beaten"},
        {BOSS "[phase One]\npath = hold\n[phase Two]\npart = b 1 1\n", 8, "cannot be a boss"},
        {BOSS "path = hold\n[wave]\nsend = b\n", 7, "is a boss"},
        {BOSS "path = hold\n[pattern p]\nenemy = b\n", 7, "cannot be launched"},
        {"[path p]\n", 1, "goes nowhere"},
        {"[path p]\nmove = 1 1 0\n", 2, "the seconds must be"},
        {"[path p]\nwait = 1\nrepeat = 2\n", 1, "has only 1"},
        {"[formation f]\n", 1, "is empty"},
        {"[formation f]\nplaces:\nx.o\n", 3, "unknown mark 'o'"},
    };

    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Error error = error_from_text(&SHOOTER, CASES[i].text);
        assert_contains(error.cause, CASES[i].cause);
        require(error.line == CASES[i].line, "line %d for:\n%s", error.line, CASES[i].text);
    }
}

/* `head`, then the same piece 2,000 times, with a number in place of each '#'. */
static const char *repeated(const char *head, const char *piece)
{
    static char text[200000];
    char *end = text + snprintf(text, sizeof text, "%s", head);

    for (int i = 0; i < 2000; i++)
        for (const char *c = piece; *c; c++)
            end += *c == '#' ? snprintf(end, 8, "%d", i) : snprintf(end, 2, "%c", *c);
    return text;
}

TEST(test_whatever_is_past_a_limit_is_refused)
{
    static const struct {
        const char *head, *piece, *cause;
    } CASES[] = {
        {"", "[enemy e#]\nsprite:\nW\nend\n", "too many enemies and phases"},
        {BOSS "path = hold\n", "[phase #]\n", "too many enemies and phases"},
        {"", "[pattern p#]\n", "too many patterns"},
        {"", "[path p#]\nwait = 1\n", "too many paths"},
        {"", "[formation f#]\nplaces:\nx\nend\n", "too many formations"},
        {"", "[wave]\nwait = 1\n", "too many waves"},
        {"", "backdrop:\nend\n", "too many pictures"},
        {"", "backdrop:\n.\n.\n.\n.\n.\n.\n.\n.\nend\n", "too many rows in all pictures"},
        {"[wave]\n", "wait = 1\n", "too many lines in the waves"},
        {"[wave]\n", "say = Hello\n", "too many 'say' lines"},
        {"[path p]\n", "wait = 1\n", "too many legs"},
        {"[enemy e]\n", "fires = burst\n", "too many guns"},
        {"[enemy e]\n", "part = dart 1 1\n", "too many parts"},
        {"[enemy e]\n", BLOCK, "too many sprites"},
        {"[enemy e]\nsprite:\n", "W\n", "too many rows in this picture"},
        {"[enemy e]\nsprite:\n", "W", "at most 58 columns"},
        {"[pattern p]\nbullets:\n", "*\n", "too many rows in this figure"},
        {"[pattern p]\nbullets:\n", ".", "too many columns in this figure"},
        {"[pattern p]\nbullets:\n", "**********\n", "too many bullets"},
        {"[formation f]\nplaces:\n", "x\n", "too many places"},
        {"[formation f]\nplaces:\n", ".\n", "too many rows"},
        {"[formation f]\nplaces:\n", ".", "too many columns"},
    };

    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Error error = error_from_text(&SHOOTER, repeated(CASES[i].head, CASES[i].piece));
        assert_contains(error.cause, CASES[i].cause);
    }
}

TEST(test_no_picture_can_look_like_a_bullet)
{
    const Rig rig = shooter_rig("backdrop:\n*\nend\n" SITTER "sprite:\n<*>\nend\n" QUIET);

    shooter_rig_enemy(rig, "sitter", 9, -9);
    assert_contains(shooter_rig_picture(rig), "<.>");
    assert_int_equal(shooter_rig_glyph_count(rig, '*'), 0);
}

TEST(test_a_stage_of_extremes_keeps_the_invariants)
{
    const Rig rig = shooter_rig(
        "endless = yes\ngrowth = 100\nscroll = 30\n"
        "[path wild]\nmove = 0 4 0.05\nsway = 200 0 0.05\nturn = 1440 0.05\nhunt = 60 0.05\n"
        "to = -200 0 0.05\ndive = 60 0.05\ntrack = 60 0.05\nrepeat = 1\n"
        "[pattern storm]\nshape = ring spiral rain\ncount = 64\nvolleys = 200\nturn = 359.9\n"
        "spread = 360\nspeed = 60\ndelay = 0\ngap = 0.05\ncooldown = 0.05\n"
        "[enemy spawn]\npath = wild\nfires = storm 29\nparting = storm\nfuse = 0.1\n"
        "score = 1000000\ndrops = life\npart = dart -58 12\n" BLOCK
        "[pattern flood]\nshape = launch\nenemy = spawn\ncount = 64\nspread = 360\ndelay = 0\n"
        "cooldown = 0.05\n"
        "[boss b]\npath = hold\nhp = 100000\nfires = flood\nparting = flood\n" BLOCK
        "[wave]\nboss = b\n");
    soak(&SHOOTER, rig.play->level, 5000, shooter_check_invariants);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_error_names_its_line_and_cause),
        cmocka_unit_test(test_whatever_is_past_a_limit_is_refused),
        cmocka_unit_test(test_no_picture_can_look_like_a_bullet),
        cmocka_unit_test(test_a_stage_of_extremes_keeps_the_invariants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
