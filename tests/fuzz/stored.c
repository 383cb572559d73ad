/* Files may hold anything. Each is read, used and written again as the app would, and what was
 * written must read back. */
#include <stdlib.h>
#include <string.h>

#include "app/games.h"
#include "fuzz/targets.h"
#include "store/saved_run.h"
#include "support/terminal.h"

enum { LONGEST_REPLAY_TICKS = 2000 };

typedef void Use(const Home *home, const Path *path, const LevelSet *set);

/* With a suffix, the set's key stands before it in the name. The size chooses the game. */
static void with_file(const char *prefix, const char *suffix, Span bytes, Use *use)
{
    char *scratch = terminal_make_home();
    const Path top = path_of(scratch);
    LevelSet set;

    size_t games = 1;
    while (GAMES[games])
        games++;
    set_open_built_in(&set, GAMES[bytes.length % games], SET_DEFAULT);
    const Path path =
        path_join(&top, "%s%s%s", prefix, suffix ? set.key : "", suffix ? suffix : "");
    const Path folder = path_folder(path.text);
    promise(folder_make(&folder, &(Error){0}) && file_replace(path.text, bytes, &(Error){0}));

    use(&(Home){.config = top, .state = top, .scores = top}, &path, &set);
    set_close(&set);
    terminal_remove_home(scratch);
}

static void use_save(const Home *home, const Path *path, const LevelSet *set)
{
    Player player;
    SavedRun run = {0};
    Save save;
    Error error;

    (void)path;
    saves_load(&save, home, set, &error);
    const bool is_short = save.inputs.ticks <= LONGEST_REPLAY_TICKS;
    input_log_free(&save.inputs);
    player_load(&player, home, false);
    if (is_short && saved_run_resume(&run, &player, set, &error)) {
        run_tick(&run.run);
        saved_run_save(&run);
        const int ticks = run.run.play->ticks;
        if (run.save_result == SAVE_DONE)
            promise(saved_run_resume(&run, &player, set, &error) && run.run.play->ticks == ticks);
    }
    saved_run_free(&run);
}

static void use_scores(const Home *home, const Path *path, const LevelSet *set)
{
    const Score score = {.run = 7, .score = 500, .level = 1, .date = "2001-02-03", .name = "Ada"};
    ScoreTable table = {.count = 0}, again = {.count = 0};
    Error error;

    (void)home, (void)set;
    scores_load(&table, path, &error);
    promise_printable(table.title);
    for (int row = 0; row < table.count; row++) {
        char text[128];
        scores_format_row(&table, set->game, row, text, sizeof text);
        promise_printable(text);
    }
    if (scores_enter(&table, path, &score, &error)) {
        promise(scores_load(&again, path, &error) && again.count == table.count);
        promise(scores_rank(&again, score.run) == scores_rank(&table, score.run));
    }
}

static void use_progress(const Home *home, const Path *path, const LevelSet *set)
{
    SetProgress *progress = calloc(1, sizeof *progress);
    LevelRecord record = {.reached = true, .best_score = 500, .best_ticks = 600};
    Error error;

    (void)path;
    promise(progress);
    const bool noted = progress_note(home, set, 2, false, &record, &error);
    progress_load(progress, home, set, &error);
    promise(!noted || (progress->levels[2].reached && progress->levels[2].best_score >= 500));
    free(progress);
}

static void use_repeat(const Home *home, const Path *path, const LevelSet *set)
{
    (void)path;
    Keyboard keyboard = keyboard_new(set->game->controls, SCHEME_HOLD, progress_load_repeat(home));
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        if (tick == 0 || tick > TICKS_PER_SECOND / 2)
            keyboard_stroke(&keyboard, BUTTON_RIGHT, STROKE_TYPED);
        keyboard_tick(&keyboard);
    }
}

static void use_settings(const Home *home, const Path *path, const LevelSet *set)
{
    Settings before, after, again;
    Error error;

    (void)path, (void)set;
    settings_load(&before, home, &error);
    promise_printable(before.name);
    after = before;
    after.bell = !before.bell;
    bindings_add(&after.bindings, COMMAND_ACTION, 'x');
    if (settings_save(&before, &after, home, &error)) {
        settings_load(&again, home, &error);
        promise(again.bell == after.bell && strcmp(again.name, after.name) == 0);
        promise(bindings_command(&again.bindings, 'x') == COMMAND_ACTION);
    }
}

static void use_set(const Home *home, const Path *path, const LevelSet *built_in)
{
    LevelSet set;
    Error error = {0};

    (void)home, (void)built_in;
    const bool loads = set_open_path(&set, GAMES, path->text, &error) && set_check(&set, &error);
    promise(loads ? set.count > 0 : error.cause[0] != '\0');
    set_close(&set);
}

void fuzz_saves(Span bytes)
{
    with_file("saves/", ".txt", bytes, use_save);
}

void fuzz_scores(Span bytes)
{
    with_file("scores.txt", NULL, bytes, use_scores);
}

void fuzz_progress(Span bytes)
{
    with_file("progress/", ".txt", bytes, use_progress);
    with_file("keyboard.txt", NULL, bytes, use_repeat);
}

void fuzz_settings(Span bytes)
{
    with_file("settings.txt", NULL, bytes, use_settings);
}

void fuzz_sets(Span bytes)
{
    with_file("set.txt", NULL, bytes, use_set);
}
