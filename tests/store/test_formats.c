/* The files that each released format stored must open, whole, in every later version. Never edit
 * the fixtures: a new format gets a folder of its own. docs/FILES.md says how they were made. */
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/hash.h"
#include "os/locale.h"
#include "os/thread.h"
#include "store/format_1.h"
#include "store/key_repeat.h"
#include "store/process.h"
#include "store/visitors.h"
#include "support/games.h"
#include "support/scratch.h"

#define FORMAT_1 "tests/store/format-1"

/* The player's own set. Its files are named by a hash of the path at which it was played. */
#define OWN_SET "garden"
#define OWN_SET_PLAYED_AT "/tmp/cellcade-levels/garden"
#define OWN_SET_KEY "platformer.1ce4a43465867b11"

/* Ada plays on her own machine. Grace and Tom are visitors of the arcade. */
typedef enum { ADA, GRACE, TOM } Person;

static const char *const AUTH_INFO[] = {
    [GRACE] = "publickey ssh-ed25519 "
              "AAAAC3NzaC1lZDI1NTE5AAAAIHfwtR9sjh7ei9W2rPfx+fO3ZtWpMn9rDK2doRjkfbMy\n",
    [TOM] = "publickey ssh-ed25519 "
            "AAAAC3NzaC1lZDI1NTE5AAAAIJVdYE5ULDliqUN+eLX9S7rVmUG2w16upj+lOwlZSrfH\n",
};

typedef struct {
    int level, score, lives;
} ResumePoint;

typedef struct {
    Person person;
    const char *game, *set;
    Difficulty difficulty;
    bool ranked;
    ResumePoint resumes_at; /* the level's start, as every game's rules have changed since */
} SaveFixture;

static const SaveFixture SAVES[] = {
    {ADA, "shooter", "campaign", DIFFICULTY_EASY, true, {2, 65700, 5}},
    {ADA, "shooter", "classic", DIFFICULTY_NORMAL, true, {2, 1300, 3}},
    {ADA, "breakout", "campaign", DIFFICULTY_EASY, true, {2, 22650, 6}},
    {ADA, "breakout", "classic", DIFFICULTY_NORMAL, false, {1, 1, 1}},
    {ADA, "platformer", "campaign", DIFFICULTY_NORMAL, true, {2, 2260, 5}},
    {ADA, "platformer", OWN_SET, DIFFICULTY_HARD, true, {2, 730, 3}},
    {GRACE, "shooter", "campaign", DIFFICULTY_NORMAL, true, {1, 650, 4}},
    {GRACE, "breakout", "campaign", DIFFICULTY_NORMAL, true, {1, 2400, 4}},
    {TOM, "breakout", "campaign", DIFFICULTY_NORMAL, true, {1, 200, 4}},
    {TOM, "platformer", "campaign", DIFFICULTY_NORMAL, true, {1, 70, 5}},
};

static void copy_folder(const Path *from, const Path *to) /* NOLINT(misc-no-recursion) */
{
    Listing listing = folder_list(from->text);

    require(listing.count > 0, "cannot list %s", from->text);
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing_name(&listing, i);
        const Path source = path_join(from, "%s", name);
        const Path target = path_join(to, "%s", name);
        struct stat status;

        assert_int_equal(stat(source.text, &status), 0);
        if (S_ISDIR(status.st_mode))
            copy_folder(&source, &target);
        else
            scratch_write(to->text, name, scratch_read(from->text, name));
    }
    listing_free(&listing);
}

static Home home_of(const Path *copy, Person person)
{
    const Path arcade = path_join(copy, "arcade");

    if (person == ADA)
        return (Home){.config = path_join(copy, "player/config"),
                      .state = path_join(copy, "player/state"),
                      .scores = path_join(copy, "player/state/scores"),
                      .levels = path_join(copy, "player/data/levels")};
    const ArcadeLimits limits = arcade_limits_load(&arcade, NULL);
    return visitors_home(&arcade, &limits, span_of(AUTH_INFO[person]));
}

static LevelSet open_set(const Home *home, const char *game, const char *name)
{
    LevelSet set;

    if (strcmp(name, OWN_SET) == 0)
        assert_true(
            set_open_path(&set, GAMES, path_join(&home->levels, OWN_SET).text, &(Error){0}));
    else
        assert_true(set_open_built_in(&set, game_find(GAMES, span_of(game)), name));
    return set;
}

/* Format 1's name for the platformer set in this folder. */
static Path own_set_key(const char *real_path)
{
    Path key;

    snprintf(key.text, sizeof key.text, "platformer.%016" PRIx64,
             hash_text(0, real_path, strlen(real_path)));
    return key;
}

/* Gives the own set's files the names that they would have, had it been played in the copy. */
static void rename_own_set_files(const Home *home)
{
    static const char *const FILES[][2] = {
        {"saves", "txt"}, {"progress", "txt"}, {"scores", "hard.txt"}};
    char *real_path = realpath(path_join(&home->levels, OWN_SET).text, NULL);

    require(real_path, "the own set is missing");
    const Path key = own_set_key(real_path);
    free(real_path);
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        const Path from =
            path_join(&home->state, "%s/" OWN_SET_KEY ".%s", FILES[i][0], FILES[i][1]);
        const Path to = path_join(&home->state, "%s/%s.%s", FILES[i][0], key.text, FILES[i][1]);
        assert_int_equal(rename(from.text, to.text), 0);
    }
}

/* Returns the folder of the copy, which a test may change. */
static Path copy_fixtures(const Home *scratch)
{
    const Path fixtures = path_of(FORMAT_1);

    copy_folder(&fixtures, &scratch->state);
    const Home ada = home_of(&scratch->state, ADA);
    rename_own_set_files(&ada);
    return scratch->state;
}

static void open_process(Process *process, const Home *home, const char *game, const char *name)
{
    if (strcmp(name, OWN_SET) == 0)
        process_open(process, home, NULL, path_join(&home->levels, OWN_SET).text);
    else
        process_open(process, home, game_find(GAMES, span_of(game)), name);
}

static void check_resumes(const Home *home, const SaveFixture *fixture)
{
    const ResumePoint expected = fixture->resumes_at;
    Process process;

    open_process(&process, home, fixture->game, fixture->set);
    require(process_resume(&process), "%s in %s does not resume", process.set.key,
            home->state.text);

    const Run *run = &process.saved.run;
    const Carry *carry = &run->play->status.carry;
    require(run->position == expected.level && run->play->ticks == 0 &&
                carry->score == expected.score && carry->lives == expected.lives,
            "%s in %s resumes at level %d, tick %d, score %d, lives %d", process.set.key,
            home->state.text, run->position, run->play->ticks, carry->score, carry->lives);
    assert_int_equal(run->start.difficulty, fixture->difficulty);
    assert_int_equal(process.saved.recorder.ranked, fixture->ranked);
    process_kill(&process);
}

static int count_runs(const Home *home)
{
    Player player;

    player_load(&player, home);
    format_1_convert_all(&player, GAMES);
    thread_finish_background();

    RunList list = runs_list(home, GAMES);
    const int count = list.count;
    runs_list_free(&list);
    return count;
}

HOME_TEST(test_format_1_saves_resume_at_their_levels_start_with_their_score)
{
    const Path copy = copy_fixtures(home);

    for (const SaveFixture *fixture = SAVES; fixture < SAVES + COUNT_OF(SAVES); fixture++) {
        const Home own = home_of(&copy, fixture->person);
        check_resumes(&own, fixture);
    }
}

HOME_TEST(test_format_1_saves_all_become_runs_once)
{
    const Path copy = copy_fixtures(home);
    const Home ada = home_of(&copy, ADA);

    assert_int_equal(count_runs(&ada), 6);
    assert_true(runs_delete(runs_path(&ada.state, 0xb732cf24a4b69c8d).text, &(Error){0}));
    assert_int_equal(count_runs(&ada), 5);
}

/* It may stop before the run is written, after an empty one is, or before the save is renamed. */
HOME_TEST(test_format_1_conversion_that_is_cut_off_loses_nothing)
{
    const Path copy = copy_fixtures(home);
    const Home ada = home_of(&copy, ADA);
    const Path save = path_join(&ada.state, "saves/shooter.campaign.txt");
    const Path retired = path_join(&ada.state, "saves/shooter.campaign.txt.old");

    scratch_write(ada.state.text, "runs/b732cf24a4b69c8d.txt", "");
    for (int i = 0; i < 2; i++) {
        assert_int_equal(count_runs(&ada), 6);
        check_resumes(&ada, &SAVES[0]);
        thread_finish_background();
        assert_int_equal(rename(retired.text, save.text), 0);
    }
}

HOME_TEST(test_format_1_save_says_that_the_rules_have_changed)
{
    const Path copy = copy_fixtures(home);
    const Home ada = home_of(&copy, ADA);
    Process process;

    process_open(&process, &ada, game_find(GAMES, span_of("breakout")), "campaign");
    assert_contains(process.player.notice, "rules have changed");
    assert_true(process_resume(&process) && process.saved.recorder.ranked);
    assert_true(process.saved.run.position == 2 && process_play(&process)->ticks == 0);
    assert_int_equal(process_play(&process)->status.carry.score, 22650);
    process_kill(&process);
}

/* Its save file is still there, and holds only claims. */
HOME_TEST(test_format_1_finished_run_does_not_resume)
{
    const Path copy = copy_fixtures(home);
    const Home ada = home_of(&copy, ADA);
    Process process;

    open_process(&process, &ada, "platformer", "classic");
    assert_false(process_resume(&process));
    process_kill(&process);
}

static Settings settings_of(const Path *copy, Person person)
{
    const Home home = home_of(copy, person);
    Settings settings;

    assert_true(settings_load(&settings, &home, &(Error){0}));
    return settings;
}

static void check_settings(const Settings *actual, const Settings *expected)
{
    assert_string_equal(actual->name, expected->name);
    assert_int_equal(actual->difficulty, expected->difficulty);
    assert_int_equal(actual->scheme, expected->scheme);
    assert_int_equal(actual->color, expected->color);
    assert_int_equal(actual->bell, expected->bell);
    assert_true(actual->mouse);
    assert_int_equal(actual->fps, expected->fps);
}

HOME_TEST(test_format_1_settings)
{
    static const Settings EXPECTED[] = {
        [ADA] = {.name = "Ada L",
                 .difficulty = DIFFICULTY_HARD,
                 .scheme = SCHEME_STEER,
                 .color = COLOR_ON_BLACK,
                 .bell = true,
                 .fps = 20},
        [GRACE] = {.name = "Grace", .difficulty = DIFFICULTY_NORMAL, .bell = true},
        [TOM] = {.name = "Tom", .difficulty = DIFFICULTY_NORMAL, .scheme = SCHEME_STEER},
    };
    const Path copy = copy_fixtures(home);

    for (Person person = ADA; person <= TOM; person++) {
        const Settings settings = settings_of(&copy, person);
        check_settings(&settings, &EXPECTED[person]);
    }
}

HOME_TEST(test_format_1_rebound_keys)
{
    static const struct {
        Command command;
        const char *keys;
    } EXPECTED[] = {
        {COMMAND_LEFT, "q Left a h"},
        {COMMAND_RIGHT, "Right d l"},
        {COMMAND_UP, "Up w k"},
        {COMMAND_DOWN, "Down s j"},
        {COMMAND_ACTION, "\xc3\xa9 Space"},
        {COMMAND_SKIP, "Enter"},
        {COMMAND_PAUSE, "p Esc"},
        {COMMAND_HELP, "?"},
        {COMMAND_QUIT, "none"},
        {COMMAND_RELOAD, "r"},
    };
    const Path copy = copy_fixtures(home);
    const Settings settings = settings_of(&copy, ADA);
    char keys[64];

    for (size_t i = 0; i < COUNT_OF(EXPECTED); i++) {
        bindings_describe(&settings.bindings, EXPECTED[i].command, keys, sizeof keys);
        assert_string_equal(keys, EXPECTED[i].keys);
    }
}

HOME_TEST(test_format_1_key_repeat)
{
    static const KeyRepeat EXPECTED[] = {[ADA] = {30, 5}, [GRACE] = {29, 2}, [TOM] = {30, 2}};
    const Path copy = copy_fixtures(home);

    for (Person person = ADA; person <= TOM; person++) {
        const Home own = home_of(&copy, person);
        const KeyRepeat repeat = key_repeat_load(&own);
        assert_int_equal(repeat.delay, EXPECTED[person].delay);
        assert_int_equal(repeat.interval, EXPECTED[person].interval);
    }
}

/* The visitors share their tables. */
static const struct {
    Person person;
    const char *game, *set;
    Difficulty difficulty;
    bool survival;
    const char *rows[2]; /* run, score, level, coins, seconds, date and name */
} SCORE_TABLES[] = {
    {ADA,
     "breakout",
     "campaign",
     DIFFICULTY_EASY,
     false,
     {"1ae8e38199dc8573 22650 2 0 10 2027-01-02 Ada L"}},
    {ADA,
     "platformer",
     OWN_SET,
     DIFFICULTY_HARD,
     false,
     {"1db69d1667e586dd 730 2 2 2 2027-01-02 Ada L"}},
    {ADA,
     "platformer",
     "campaign",
     DIFFICULTY_NORMAL,
     false,
     {"1abc479236d94939 2260 2 3 9 2027-01-02 Ada L"}},
    {ADA,
     "platformer",
     "classic",
     DIFFICULTY_EASY,
     true,
     {"5c6d7024c498dbaf 72 1 6 12 2027-01-02 Ada L",
      "1497a5f6b94a3d75 60 1 5 10 2027-01-02 Ada L"}},
    {ADA,
     "shooter",
     "campaign",
     DIFFICULTY_EASY,
     false,
     {"b732cf24a4b69c8d 65700 2 0 15 2027-01-02 Ada L"}},
    {ADA,
     "shooter",
     "classic",
     DIFFICULTY_NORMAL,
     false,
     {"00ed0909bd1f83ab 1300 2 0 11 2027-01-02 Ada L"}},
    {GRACE,
     "breakout",
     "campaign",
     DIFFICULTY_NORMAL,
     false,
     {"98a4d12e4d94a5f5 2400 1 0 22 2027-01-02 Grace",
      "b1eca96f11f7e5f1 200 1 0 7 2027-01-02 Tom"}},
    {GRACE,
     "platformer",
     "campaign",
     DIFFICULTY_NORMAL,
     false,
     {"d47f638ebfe18127 70 1 7 9 2027-01-02 Tom"}},
    {GRACE,
     "shooter",
     "campaign",
     DIFFICULTY_NORMAL,
     false,
     {"9238569efa4d6691 650 1 0 16 2027-01-02 Grace"}},
};

static void check_score(const Score *score, const char *expected)
{
    char row[128];

    snprintf(row, sizeof row, "%016" PRIx64 " %d %d %d %d %s %s", score->run, score->score,
             score->level, score->stat, score->seconds, score->date, score->name);
    assert_string_equal(row, expected);
}

HOME_TEST(test_format_1_scores)
{
    const Path copy = copy_fixtures(home);

    for (size_t i = 0; i < COUNT_OF(SCORE_TABLES); i++) {
        const Home own = home_of(&copy, SCORE_TABLES[i].person);
        LevelSet set = open_set(&own, SCORE_TABLES[i].game, SCORE_TABLES[i].set);
        ScoreTableId id = {.game = set.game, .difficulty = SCORE_TABLES[i].difficulty};
        ScoreTable table;
        char title[sizeof table.heading.title];

        snprintf(title, sizeof title, "%s, %s, %s", SCORE_TABLES[i].game, SCORE_TABLES[i].set,
                 DIFFICULTY_NAMES[SCORE_TABLES[i].difficulty]);
        memcpy(id.set_key, set.key, sizeof id.set_key);
        assert_true(scores_load(&table, &own, &id, (Edition){.rules_version = 1}, &(Error){0}));
        assert_string_equal(table.heading.title, title);
        assert_int_equal(table.heading.survival, SCORE_TABLES[i].survival);
        assert_int_equal(table.count, SCORE_TABLES[i].rows[1] ? 2 : 1);
        for (int row = 0; row < table.count; row++)
            check_score(&table.rows[row], SCORE_TABLES[i].rows[row]);
        set_close(&set);
    }
}

/* Only first levels have records. */
static const struct {
    Person person;
    const char *game, *set;
    int levels_reached;
    bool boss_reached;
    int best_score, best_ticks;
} PROGRESS[] = {
    {ADA, "shooter", "campaign", 2, true, 64800, 10015},
    {ADA, "shooter", "classic", 2, false, 500, 1240},
    {ADA, "breakout", "campaign", 2, false, 22350, 3164},
    {ADA, "breakout", "classic", 1, false, 0, 0},
    {ADA, "platformer", "campaign", 2, false, 2180, 2167},
    {ADA, "platformer", "classic", 1, false, 72, 772},
    {ADA, "platformer", OWN_SET, 2, false, 710, 114},
    {GRACE, "shooter", "campaign", 1, false, 0, 0},
    {GRACE, "breakout", "campaign", 1, false, 0, 0},
    {TOM, "breakout", "campaign", 1, false, 0, 0},
    {TOM, "platformer", "campaign", 1, false, 0, 0},
};

HOME_TEST(test_format_1_progress)
{
    static SetProgress progress;
    SetIndex index;
    const Path copy = copy_fixtures(home);

    for (size_t i = 0; i < COUNT_OF(PROGRESS); i++) {
        const Home own = home_of(&copy, PROGRESS[i].person);
        LevelSet set = open_set(&own, PROGRESS[i].game, PROGRESS[i].set);

        memset(&progress, 0, sizeof progress);
        assert_true(set_index_build(&index, &set, &(Error){0}));
        assert_true(progress_load(
            &progress, &(ProgressQuery){&own, &set, &index, DIFFICULTY_NORMAL}, &(Error){0}));
        set_index_free(&index);
        for (int number = 1; number <= set.count; number++) {
            const LevelProgress *record = &progress.levels[number];
            assert_int_equal(record->reached, number <= PROGRESS[i].levels_reached);
            assert_int_equal(record->boss_reached, number == 1 && PROGRESS[i].boss_reached);
            assert_int_equal(record->best.score, number == 1 ? PROGRESS[i].best_score : 0);
            assert_int_equal(record->best.ticks, number == 1 ? PROGRESS[i].best_ticks : 0);
        }
        set_close(&set);
    }
}

HOME_TEST(test_format_1_arcade_limits)
{
    const Path copy = copy_fixtures(home);
    const Path arcade = path_join(&copy, "arcade");

    const ArcadeLimits limits = arcade_limits_load(&arcade, NULL);
    assert_true(limits.seats == 5 && limits.remembered == 50 && limits.idle_seconds == 60);
}

HOME_TEST(test_format_1_names_are_hashes_of_a_key_or_a_path)
{
    const Path copy = copy_fixtures(home);

    assert_contains(home_of(&copy, GRACE).state.text, "/visitors/7eecd0968aa15e12");
    assert_contains(home_of(&copy, TOM).state.text, "/visitors/f5092371b1869e6a");
    assert_string_equal(own_set_key(OWN_SET_PLAYED_AT).text, OWN_SET_KEY);
}

/* Format 1 knew levels by number, and a number is taken for the level that has it today. Before a
 * campaign is reordered, its old order must be given to apply_format_1() in store/progress.c. */
HOME_TEST(test_format_1_level_numbers_still_mean_the_same_levels)
{
    static const int RELEASED_LEVELS[] = {8, 40, 24};
    static const uint64_t ORDERS[] = {0x7888d21913ffd833, 0xfab129a2eb26a365, 0x69fc3dc3c6a6c23a};

    for (size_t i = 0; i < COUNT_OF(ORDERS); i++) {
        LevelSet set = open_set(home, GAMES[i]->name, "campaign");
        SetIndex index;
        uint64_t order = 0;

        assert_true(set_index_build(&index, &set, &(Error){0}));
        for (int number = 1; number <= RELEASED_LEVELS[i]; number++)
            order = hash_bits(order, set_index_key(&index, number).name);
        require(order == ORDERS[i], "the %s's order is now 0x%" PRIx64, GAMES[i]->name, order);
        set_index_free(&index);
        set_close(&set);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_HOME(test_format_1_saves_resume_at_their_levels_start_with_their_score),
        IN_A_HOME(test_format_1_saves_all_become_runs_once),
        IN_A_HOME(test_format_1_conversion_that_is_cut_off_loses_nothing),
        IN_A_HOME(test_format_1_save_says_that_the_rules_have_changed),
        IN_A_HOME(test_format_1_finished_run_does_not_resume),
        IN_A_HOME(test_format_1_settings),
        IN_A_HOME(test_format_1_rebound_keys),
        IN_A_HOME(test_format_1_key_repeat),
        IN_A_HOME(test_format_1_scores),
        IN_A_HOME(test_format_1_progress),
        IN_A_HOME(test_format_1_arcade_limits),
        IN_A_HOME(test_format_1_names_are_hashes_of_a_key_or_a_path),
        IN_A_HOME(test_format_1_level_numbers_still_mean_the_same_levels),
    };
    locale_use_utf8();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
