#include "store/process.h"

#include "base/random.h"
#include "store/format_1.h"
#include "store/known_sets.h"
#include "store/recent_runs.h"
#include "support/games.h"

void process_open(Process *process, const Home *home, const Game *game, const char *set)
{
    Error error;

    *process = (Process){0};
    player_load(&process->player, home);
    assert_true(game ? set_open_built_in(&process->set, game, set)
                     : set_open_path(&process->set, GAMES, set, &error));
    known_sets_identify(home, &process->set);
    format_1_convert(&process->player, &process->set);
}

void process_open_level(Process *process, const Home *home, const char *text)
{
    process_open(process, home, NULL, scratch_write(home->state.text, "level.txt", text).text);
}

void process_kill(Process *process)
{
    saved_run_free(&process->saved);
    set_close(&process->set);
}

void process_begin(Process *process, bool ranked)
{
    const RunOrigin origin = {.start = usual_start(7), .ranked = ranked};

    saved_run_free(&process->saved);
    assert_true(
        saved_run_begin(&process->saved, &process->player, &process->set, &origin, &(Error){0}));
}

bool process_resume(Process *process)
{
    const RecentRuns recent = recent_runs_load(&process->player.home, &process->set);

    saved_run_free(&process->saved);
    if (recent.count == 0)
        return false;

    const Path path = runs_path(&process->player.home.state, recent.runs[0].header.id);
    return saved_run_resume(&process->saved, &process->player, &process->set, &path, &(Error){0});
}

static bool is_playing(const Process *process)
{
    return run_state(&process->saved.run) == RUN_PLAYING;
}

void process_play_at_random(Process *process, int ticks)
{
    Keyboard *keyboard = &process->saved.run.play->keyboard;
    Random random = random_seeded(3, 0);

    while (ticks-- > 0 && is_playing(process)) {
        if (random_percent(&random, 10))
            keyboard_stroke(keyboard, (Button)random_int(&random, 0, BUTTON_ACTION), STROKE_TYPED);
        else if (random_percent(&random, 2))
            keyboard_point(keyboard, random_int(&random, 0, 57), 18);
        saved_run_tick(&process->saved);
    }
}

void process_play_until_it_scores(Process *process)
{
    Play *play = process->saved.run.play;
    const int score = play->status.carry.score;

    while (play->status.carry.score == score && is_playing(process)) {
        keyboard_stroke(&play->keyboard, BUTTON_ACTION, STROKE_TYPED);
        saved_run_tick(&process->saved);
    }
    assert_true(play->status.carry.score > score);
}

void process_finish_level(Process *process)
{
    /* A key that is held through a death is ignored until it is pressed again. */
    while (is_playing(process)) {
        keyboard_stroke(&process->saved.run.play->keyboard, BUTTON_RIGHT, STROKE_UP);
        keyboard_stroke(&process->saved.run.play->keyboard, BUTTON_RIGHT, STROKE_DOWN);
        saved_run_tick(&process->saved);
    }
    if (run_state(&process->saved.run) == RUN_LEVEL_WON)
        assert_true(saved_run_advance(&process->saved, &(Build){{0}}, &(Error){0}));
    else
        saved_run_end(&process->saved);
}

const Play *process_play(const Process *process)
{
    return process->saved.run.play;
}

ScoreTable process_scores(const Process *process)
{
    const Home *home = &process->player.home;
    ScoreTableId id = {.game = process->set.game, .difficulty = DIFFICULTY_NORMAL};
    ScoreTable table;

    memcpy(id.set_key, process->set.key, sizeof id.set_key);
    assert_true(scores_load(&table, home, &id, known_sets_edition(home, &id), &(Error){0}));
    return table;
}
