/* The bot on the level that is being edited: its search, its trail, and its way played back. */
#include <stdlib.h>

#include "ui/bot_search.h"
#include "ui/editor/editor.h"

enum { TRAIL_TICKS = 5, SKIP_TICKS = 5 * TICKS_PER_SECOND };

typedef struct {
    Scene scene;
    Editor *editor;
    BotSearch search;
    Play *play; /* once the editor has a proof */
} BotRun;

static void seek(BotRun *run, int tick)
{
    const Editor *editor = run->editor;
    const Start start = editor_start(editor);

    if (!run->play || tick < run->play->ticks) {
        free(run->play);
        run->play = play_new(editor->game, editor->level, &start);
    }
    while (run->play && run->play->ticks < tick && play_follow(run->play, &editor->proof.plan))
        continue;
}

/* Where the bot fails, its last moments are what the author needs to see. */
static void begin_playback(BotRun *run)
{
    const Proof *proof = &run->editor->proof;

    seek(run, proof->solved ? 0 : proof->plan.length * BEAT_TICKS - SKIP_TICKS);
    if (!run->play)
        scene_pop(&run->scene);
}

static void lay_trail(BotRun *run)
{
    Painter *painter = &run->editor->painter;
    const Proof *proof = &run->editor->proof;
    const int ticks = proof->plan.length * BEAT_TICKS;
    const int step = max_int(TRAIL_TICKS, ticks / (TRAIL_MAX_POINTS - 2) + 1);

    painter->trail_count = 0;
    for (int tick = 0; tick < ticks + step; tick += step) {
        seek(run, tick);
        if (run->play)
            painter->trail[painter->trail_count++] =
                painter->painting->player_position(run->play->state);
    }
    if (!proof->solved && painter->trail_count > 0)
        painter_move_to(painter,
                        painter_spot_of(painter, painter->trail[painter->trail_count - 1]));
}

static void take_proof(BotRun *run)
{
    Editor *editor = run->editor;
    const bool has_trail =
        editor->mode == &PAINTER_MODE && editor->painter.painting->player_position;

    editor->proof = run->search.proof;
    editor->has_proof = true;
    player_notify(run->scene.ui->player, "%s: %s.%s",
                  editor->proof.solved ? "The bot gets through" : "The bot fails",
                  editor->proof.detail, has_trail ? " w plays it back." : "");
    if (has_trail) {
        lay_trail(run);
        scene_pop(&run->scene);
    } else {
        begin_playback(run);
    }
}

static void enter(Scene *scene)
{
    BotRun *run = (BotRun *)scene;
    const Editor *editor = run->editor;
    const Start start = editor_start(editor);
    Error error;

    if (editor->has_proof) {
        begin_playback(run);
    } else if (!bot_search_start(&run->search, editor->game, editor->level, &start, &error)) {
        player_notify_error(scene->ui->player, &error);
        scene_pop(scene);
    }
}

static void close_scene(Scene *scene)
{
    BotRun *run = (BotRun *)scene;

    bot_search_cancel(&run->search);
    free(run->play);
}

static bool input(Scene *scene, const Event *event, Command command)
{
    BotRun *run = (BotRun *)scene;

    if (event_is_press(event) && command == COMMAND_QUIT) {
        scene_pop(scene);
    } else if (event->phase != KEY_PHASE_UP && run->play &&
               (command == COMMAND_LEFT || command == COMMAND_RIGHT)) {
        seek(run, run->play->ticks + (command == COMMAND_LEFT ? -SKIP_TICKS : SKIP_TICKS));
    } else {
        return false;
    }
    scene->ui->redraw = true;
    return true;
}

static bool has_ended(const BotRun *run)
{
    return run->play && (run->play->status.outcome != OUTCOME_PLAYING ||
                         run->play->ticks >= run->editor->proof.plan.length * BEAT_TICKS);
}

static Deadline deadline(const Scene *scene)
{
    return (Deadline){.kind = has_ended((const BotRun *)scene) ? WAKE_ON_INPUT : WAKE_NEXT_FRAME};
}

static void tick(Scene *scene)
{
    BotRun *run = (BotRun *)scene;

    if (bot_search_finish(&run->search))
        take_proof(run);
    else if (run->play)
        seek(run, run->play->ticks + 1);
}

static void draw(Scene *scene, Canvas *screen)
{
    BotRun *run = (BotRun *)scene;

    if (run->play) {
        editor_draw_play(run->editor, screen, run->play, "Esc editor   Left, Right skip");
    } else {
        editor_draw(run->editor, screen);
        bot_search_draw(&run->search, screen, "Esc stops it");
    }
}

void editor_bot_open(Editor *editor)
{
    static const SceneType BOT_RUN = {.size = sizeof(BotRun),
                                      .enter = enter,
                                      .close = close_scene,
                                      .input = input,
                                      .back = scene_pop,
                                      .deadline = deadline,
                                      .tick = tick,
                                      .draw = draw};

    editor->scrubber.is_playing = false;
    scene_push(editor->scene.ui, &BOT_RUN, &(BotRun){.editor = editor});
}
