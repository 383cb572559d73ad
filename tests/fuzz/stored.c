/* Files may hold anything. Each is read, used and written again as the app would, and what was
 * written must read back. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/games.h"
#include "engine/verify.h"
#include "fuzz/targets.h"
#include "os/thread.h"
#include "store/beaten.h"
#include "store/feed.h"
#include "store/format_1.h"
#include "store/join_codes.h"
#include "store/key_repeat.h"
#include "store/month.h"
#include "store/recent_runs.h"
#include "store/saved_run.h"
#include "store/sets.h"
#include "store/visitors.h"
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
    thread_finish_background();
    terminal_remove_home(scratch);
}

/* A run that resumes and is saved must resume again at the same tick. */
static void resume_twice(Player *player, const LevelSet *set, const Path *path)
{
    SavedRun saved;
    Error error;

    if (!saved_run_resume(&saved, player, set, path, &error))
        return;
    saved_run_tick(&saved);
    saved_run_save(&saved);
    const int ticks = saved.run.play->ticks;
    const bool is_saved = saved.save_result == SAVE_DONE;
    saved_run_free(&saved);
    promise(!is_saved || (saved_run_resume(&saved, player, set, path, &error) &&
                          saved.run.play->ticks == ticks));
    saved_run_free(&saved);
}

static void use_save(const Home *home, const Path *path, const LevelSet *set)
{
    Player player;

    (void)path;
    player_load(&player, home);
    format_1_convert(&player, set);

    const RecentRuns recent = recent_runs_load(home, set);
    if (recent.count > 0) {
        const Path run = runs_path(&home->state, recent.runs[0].header.id);
        resume_twice(&player, set, &run);
    }
}

static void use_replay(const Home *home, const Path *path, const LevelSet *any_set)
{
    Replay replay;
    RunSummary summary;
    Player player;
    LevelSet set;
    Error error = {0};

    (void)any_set;
    runs_summarise(&summary, GAMES, path->text, &error);
    if (!runs_read(&replay, GAMES, path->text, &error)) {
        promise(error.cause[0] != '\0');
    } else if (replay.ticks <= LONGEST_REPLAY_TICKS) {
        promise_printable(replay.header.name);
        promise_printable(replay.header.set_name);
        promise_printable(replay.header.date);
        promise(!strchr(replay.header.set_key, '/'));
        promise(verify_replay(&replay, &error) || error.line > 0);
        player_load(&player, home);
        set_open_built_in(&set, replay.header.game, SET_DEFAULT);
        verify_has_levels_of(&replay, &set);
        resume_twice(&player, &set, path);
        set_close(&set);
    }
    replay_free(&replay);
}

static void use_scores(const Home *home, const Path *path, const LevelSet *set)
{
    const Edition edition = {.rules_version = 1};
    const ScoreTableId id = {.game = set->game, .set_key = "scores"};
    const Score score = {.run = 7,
                         .edition = edition,
                         .score = 500,
                         .level = 1,
                         .date = "2001-02-03",
                         .name = "Ada"};
    ScoreTable table;
    ScoreTable again;
    Error error;

    (void)path;
    const bool loads = scores_load(&table, home, &id, edition, &error);
    promise_printable(table.heading.title);
    for (int row = 0; row < table.count; row++)
        promise_printable(scores_format_row(&table, row).text);
    if (scores_enter(&table, home, &score, edition, &error)) {
        promise(scores_load(&again, home, &id, edition, &error) == loads);
        promise(again.current_count == table.current_count);
    }
}

static void use_board(const Home *visitor)
{
    const Edition edition = {3, 5};
    const Score score = {7, visitor->visitor, edition, .score = SCORE_MAX, .level = 1};
    const ScoreTableId id = {.game = GAMES[0], .set_key = "shooter.campaign"};
    ScoreTable table;
    ScoreTable again;
    Error error;

    scores_load(&table, visitor, &id, edition, &error);
    promise_printable(scores_load_heading(visitor, &id).part);
    for (int row = 0; row < table.count; row++)
        promise_printable(scores_format_row(&table, row).text);
    if (scores_enter(&table, visitor, &score, edition, &error))
        promise(scores_load(&again, visitor, &id, edition, &error) && scores_own_row(&again) >= 0);
}

/* The same bytes stand for each of an arcade's own files, since all skip what they do not know. */
static void use_arcade(const Home *home, const Path *path, const LevelSet *set)
{
    static const char *const FILES[] = {
        "boards/shooter.campaign.easy.txt", "feed.txt", "codes/0000000000000001",
        "visitors/0000000000000001/beaten/shooter.campaign.easy.txt",
        "visitors/0000000000000001/daily/shooter.txt"};
    const Home visitor = visitors_home_of(&home->state, 1);
    FeedLine news[4];
    Beaten note;

    (void)set;
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        const Path name = path_join(&home->state, "%s", FILES[i]);
        const Path folder = path_folder(name.text);
        promise(folder_make(&folder, &(Error){0}) && link(path->text, name.text) == 0);
    }
    for (int i = feed_latest(&home->state, news, COUNT_OF(news)); i-- > 0;)
        promise_printable(news[i].text);
    if (beaten_take(&visitor, GAMES, &note, 1) > 0)
        promise_printable(note.where);
    promise(join_code_find(&home->state, span_of("AAAAA-AAAAA")) <= visitor.visitor);
    month_enter(&visitor, GAMES[0], 1, &(Error){0});
    use_board(&visitor);
}

static void use_progress(const Home *home, const Path *path, const LevelSet *set)
{
    SetProgress *progress = calloc(1, sizeof *progress);
    LevelProgress attempt = {.best = {.score = 500, .ticks = 600}};
    SetIndex index;
    const ProgressQuery query = {home, set, &index, DIFFICULTY_NORMAL};
    Error error;

    (void)path;
    promise(progress && set_index_build(&index, set, &error));
    const bool noted = progress_note(&query, 2, &(Level){0}, &attempt, &error);
    progress_load(progress, &query, &error);
    promise(!noted || (progress->levels[2].reached && progress->levels[2].best.score >= 500));
    set_index_free(&index);
    free(progress);
}

static void use_repeat(const Home *home, const Path *path, const LevelSet *set)
{
    (void)path;
    Keyboard keyboard = keyboard_new(set->game->controls, SCHEME_HOLD, key_repeat_load(home));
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

static void promise_survives_packing(const LevelSet *set, const Path *path)
{
    LevelSet again = {0};
    Buffer text = {0};
    Error error;

    if (set_file_write(set, set_info(set), &text, &error) &&
        file_replace(path->text, buffer_text(&text), &error)) {
        promise(set_open_path(&again, GAMES, path->text, &error) && set_check(&again, &error));
        promise(again.count == set->count);
        for (int number = 1; number <= set->count; number++)
            promise(level_content_hash(set->game, set_source(set, number)->text) ==
                    level_content_hash(set->game, set_source(&again, number)->text));
    }
    set_close(&again);
    buffer_free(&text);
}

static void use_set(const Home *home, const Path *path, const LevelSet *built_in)
{
    LevelSet set;
    Error error = {0};

    (void)home, (void)built_in;
    const bool loads = set_open_path(&set, GAMES, path->text, &error) && set_check(&set, &error);
    promise(loads ? set.count > 0 : error.cause[0] != '\0');
    promise_printable(set_info(&set)->blurb);
    if (loads)
        promise_survives_packing(&set, path);
    set_close(&set);
}

void fuzz_saves(Span bytes)
{
    with_file("saves/", ".txt", bytes, use_save);
}

void fuzz_replays(Span bytes)
{
    with_file("run.txt", NULL, bytes, use_replay);
}

void fuzz_scores(Span bytes)
{
    with_file("scores.easy.txt", NULL, bytes, use_scores);
}

void fuzz_arcade(Span bytes)
{
    with_file("file.txt", NULL, bytes, use_arcade);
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
