/* Playing the level that is being edited. It is no run, so nothing of it is stored. */
#include <stdlib.h>

#include "ui/controls.h"
#include "ui/editor/editor.h"
#include "ui/page.h"

enum { CARD_WIDTH = 30 };

typedef struct {
    Scene scene;
    Editor *editor;
    bool from_here;
    Play *play;
    PlayControls controls;
    bool urgent; /* the next tick answers a key */
} Playtest;

static void enter(Scene *scene)
{
    Playtest *test = (Playtest *)scene;
    const Editor *editor = test->editor;
    const Player *player = scene->ui->player;
    const Start start = editor_start(editor);

    free(test->play);
    test->play = play_new(editor->game, editor->level, &start);
    test->controls = (PlayControls){0};
    if (!test->play) {
        scene_pop(scene);
        return;
    }
    if (test->from_here && editor->mode->begin_here)
        editor->mode->begin_here(editor, test->play);
    test->play->keyboard = keyboard_new(test->play->keyboard.controls,
                                        (Scheme)player->settings.scheme, player->repeat);
}

static void close_scene(Scene *scene)
{
    free(((Playtest *)scene)->play);
}

static bool input(Scene *scene, const Event *event, Command command)
{
    Playtest *test = (Playtest *)scene;
    const bool is_press = event_is_press(event);

    if (is_press && command == COMMAND_RELOAD)
        enter(scene);
    else if (is_press &&
             (command == COMMAND_PAUSE || command == COMMAND_QUIT || event->key == KEYCODE_ESCAPE))
        scene_pop(scene);
    else
        test->urgent |= controls_input(&test->controls, scene->ui, test->play, event);
    scene->ui->redraw |= is_press && command == COMMAND_RELOAD;
    return true;
}

static InputNeeds needs(const Scene *scene)
{
    return controls_needs(scene->ui, ((const Playtest *)scene)->editor->game);
}

static Deadline deadline(const Scene *scene)
{
    const Playtest *test = (const Playtest *)scene;

    if (test->play->status.outcome != OUTCOME_PLAYING)
        return (Deadline){.kind = WAKE_ON_INPUT};
    return (Deadline){.kind = test->urgent ? WAKE_NOW : WAKE_NEXT_FRAME};
}

static void tick(Scene *scene)
{
    Playtest *test = (Playtest *)scene;
    Play *play = test->play;
    Ui *ui = scene->ui;

    ui->redraw |= test->urgent;
    test->urgent = false;
    controls_tick(&test->controls, ui, play);
    play_tick(play);
}

/* The end waits for Esc, or the keys that were meant for the game would paint. */
static void draw(Scene *scene, Canvas *screen)
{
    const Playtest *test = (const Playtest *)scene;
    const Status *status = &test->play->status;
    const Hint footer = hint_expand(screen->keys, "Esc editor   {reload} again");

    editor_draw_play(test->editor, screen, test->play, footer.text);
    if (status->outcome != OUTCOME_PLAYING) {
        Canvas card = card_draw(screen, status->outcome == OUTCOME_WON ? "WON" : "LOST",
                                STYLE_TITLE, CARD_WIDTH, 2);
        canvas_printf(&card, 0, 0, STYLE_TEXT, "%d points in %s", status->carry.score,
                      time_text(play_timer(test->play), true).text);
        canvas_text(&card, 0, 1, footer.text, STYLE_KEY);
    }
}

void editor_playtest_open(Editor *editor, bool from_here)
{
    static const SceneType PLAYTEST = {.size = sizeof(Playtest),
                                       .keys = KEYS_OF_PLAY,
                                       .enter = enter,
                                       .close = close_scene,
                                       .input = input,
                                       .repeats = controls_repeats,
                                       .needs = needs,
                                       .interrupt = scene_pop,
                                       .deadline = deadline,
                                       .tick = tick,
                                       .draw = draw};

    editor->scrubber.is_playing = false;
    scene_push(editor->scene.ui, &PLAYTEST, &(Playtest){.editor = editor, .from_here = from_here});
}
