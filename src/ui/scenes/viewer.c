/* The replay viewer. Its bar covers one level, so a seek never plays more than that. */
#include <stdio.h>
#include <string.h>

#include "store/runs.h"
#include "ui/hud.h"
#include "ui/page.h"
#include "ui/resume.h"
#include "ui/run_text.h"
#include "ui/scenes.h"

enum {
    SEEK_TICKS = 5 * TICKS_PER_SECOND,
    LINGER_TICKS = TICKS_PER_SECOND,
    PRESS_SHOWN_TICKS = 10,
    HELP_WIDTH = 46,
};

/* Speeds count quarters of the real one. */
enum { SLOWEST = 1, REAL_SPEED = 4, FASTEST = 64 };

static const char *const KEYS[][2] = {
    {"Space", "pause, go on"},
    {"Left, Right", "5 seconds back, forward"},
    {"Up, Down", "faster, slower"},
    {", and .", "one step back, forward"},
    {"0 to 9, a click", "seek on the bar"},
    {"b and n", "level before, next level"},
    {"c", "play on from here, as practice"},
    {"Esc", "leave"},
};

static const char KEYS_NOTICE[] = "Space pauses, arrows seek and set the speed, Esc leaves.";

typedef struct {
    Scene scene;
    Replay replay;
    int index; /* of the level shown */
    Playback playback;
    int speed, credit; /* each tick earns the speed, and a step costs REAL_SPEED */
    int ticks_after_end;
    int action_tick; /* of the last press of the action button */
    bool paused, at_end, shows_help, dragging;
    int bar_x, bar_y, bar_width; /* on the screen, as last drawn */
} Viewer;

static int length_of_level(const Viewer *viewer)
{
    return viewer->replay.levels[viewer->index].inputs.ticks;
}

static void seek(Viewer *viewer, int tick)
{
    playback_seek(&viewer->playback, max_int(tick, 0));
    viewer->ticks_after_end = 0;
    viewer->action_tick = -PRESS_SHOWN_TICKS;
    viewer->at_end = false;
}

static bool open_level(Viewer *viewer, int index, int step, Error *error)
{
    const int opened =
        replay_open_next_level(&viewer->replay, index, step, &viewer->playback, error);

    if (opened < 0)
        return false;
    viewer->index = opened;
    playback_keep_snapshots(&viewer->playback);
    seek(viewer, 0);
    return true;
}

static bool change_level(Viewer *viewer, int step)
{
    return open_level(viewer, viewer->index + step, step, &(Error){0});
}

/* From either end of a level it goes on into the neighbouring one. */
static void seek_by(Viewer *viewer, int ticks)
{
    const int now = viewer->playback.play->ticks;

    if (ticks < 0 && now < TICKS_PER_SECOND && change_level(viewer, -1))
        seek(viewer, length_of_level(viewer) + ticks);
    else if (ticks < 0 || now < length_of_level(viewer) || !change_level(viewer, 1))
        seek(viewer, now + ticks);
}

/* The bar shows one button: the action, or the second one where the action does nothing. */
static const char *verb_of(const Game *game)
{
    return game->action_verb ? game->action_verb : game->second_verb;
}

static bool is_acting(const Play *play)
{
    return play->game->action_verb ? play->last_input.action : play->last_input.second;
}

static void tick(Scene *scene)
{
    Viewer *viewer = (Viewer *)scene;
    const Play *play = viewer->playback.play;

    for (viewer->credit += viewer->speed; viewer->credit >= REAL_SPEED;
         viewer->credit -= REAL_SPEED) {
        if (!playback_step(&viewer->playback))
            viewer->ticks_after_end++;
        else if (is_acting(play))
            viewer->action_tick = play->ticks;
    }
    if (viewer->ticks_after_end >= LINGER_TICKS && !change_level(viewer, 1))
        viewer->at_end = true;
}

static Deadline deadline(const Scene *scene)
{
    const Viewer *viewer = (const Viewer *)scene;
    const bool is_still = viewer->paused || viewer->at_end || viewer->shows_help;

    return (Deadline){.kind = is_still ? WAKE_ON_INPUT : WAKE_NEXT_FRAME};
}

static void interrupt(Scene *scene)
{
    ((Viewer *)scene)->paused = true;
}

static void play_on(Viewer *viewer)
{
    const Play *play = viewer->playback.play;

    viewer->paused = true;
    if (play->status.outcome == OUTCOME_LOST || play->status.carry.lives == 0)
        player_notify(viewer->scene.ui->player,
                      "The run is lost here. Go back a little first, with Left.");
    else
        resume_as_practice(viewer->scene.ui, &viewer->replay, viewer->index, play->ticks);
}

static void toggle_pause(Viewer *viewer)
{
    viewer->paused = !viewer->paused && !viewer->at_end;
    if (viewer->at_end)
        open_level(viewer, 0, 1, &(Error){0});
}

/* The keys that the help names by their character. They beat any binding. */
static bool press_fixed_key(Viewer *viewer, int key)
{
    if (key == ',' || key == '.') {
        viewer->paused = true;
        seek(viewer, viewer->playback.play->ticks + (key == '.' ? 1 : -1));
    } else if (key >= '0' && key <= '9') {
        seek(viewer, length_of_level(viewer) / 10 * (key - '0'));
    } else if (key == KEYCODE_HOME || key == KEYCODE_END) {
        seek(viewer, key == KEYCODE_END ? length_of_level(viewer) : 0);
    } else if (key == 'b' || key == KEYCODE_PAGE_UP) {
        if (!change_level(viewer, -1))
            seek(viewer, 0);
    } else if (key == 'n' || key == KEYCODE_PAGE_DOWN) {
        if (!change_level(viewer, 1))
            player_notify(viewer->scene.ui->player, "This is the run's last level.");
    } else if (key == '?') {
        viewer->shows_help = true;
    } else if (key == 'c') {
        play_on(viewer);
    } else if (key == KEYCODE_ESCAPE || key == KEYCODE_BACKSPACE) {
        scene_pop(&viewer->scene);
    } else {
        return false;
    }
    return true;
}

static void press(Viewer *viewer, int key, Command command)
{
    if (press_fixed_key(viewer, key))
        return;
    if (command == COMMAND_ACTION || command == COMMAND_PAUSE)
        toggle_pause(viewer);
    else if (command == COMMAND_LEFT || command == COMMAND_RIGHT)
        seek_by(viewer, command == COMMAND_LEFT ? -SEEK_TICKS : SEEK_TICKS);
    else if (command == COMMAND_UP || key == '+' || key == '=')
        viewer->speed = min_int(2 * viewer->speed, FASTEST);
    else if (command == COMMAND_DOWN || key == '-')
        viewer->speed = max_int(viewer->speed / 2, SLOWEST);
    else if (command == COMMAND_QUIT)
        scene_pop(&viewer->scene);
    else
        viewer->shows_help = true;
}

static void use_mouse(Viewer *viewer, const Event *event)
{
    const int column = event->x - viewer->bar_x;

    if (event->kind == EVENT_WHEEL)
        seek_by(viewer, event->value * TICKS_PER_SECOND);
    if (event->kind == EVENT_UNCLICK)
        viewer->dragging = false;
    if (event->kind == EVENT_CLICK) {
        viewer->dragging = event->y == viewer->bar_y && column >= -1 && column <= viewer->bar_width;
        if (!viewer->dragging)
            toggle_pause(viewer);
    }
    if (viewer->dragging) {
        const int last = viewer->bar_width - 1;
        seek(viewer, (int)((int64_t)length_of_level(viewer) * clamp_int(column, 0, last) / last));
    }
}

static bool repeats(const Event *event, Command command)
{
    const int key = event_named_key(event);
    return command <= COMMAND_RIGHT || key == ',' || key == '.';
}

static bool input(Scene *scene, const Event *event, Command command)
{
    Viewer *viewer = (Viewer *)scene;

    scene->ui->redraw = true;
    if (viewer->shows_help) {
        /* A key that the help names also acts. */
        viewer->shows_help = !event_is_press(event) && event->kind != EVENT_CLICK;
        if (event_is_press(event) && event->key != KEYCODE_ESCAPE && command != COMMAND_ACTION) {
            press(viewer, event_named_key(event), command);
            viewer->shows_help = false;
        }
    } else if (event->kind == EVENT_KEY && event->phase != KEY_PHASE_UP) {
        press(viewer, event_named_key(event), command);
    } else if (event->kind != EVENT_KEY) {
        use_mouse(viewer, event);
    }
    return true;
}

static int draw_time(Canvas *row, int x, int ticks)
{
    const int seconds = ticks / TICKS_PER_SECOND;
    return canvas_printf(row, x, 0, STYLE_TEXT, "%2d:%02d ", seconds / 60, seconds % 60);
}

static int draw_key(Canvas *row, int x, const char *name, bool is_down)
{
    return canvas_text(row, x, 0, name, is_down ? STYLE_NOTICE : STYLE_FAINT);
}

static int draw_keys(const Viewer *viewer, Canvas *row, int x)
{
    const Play *play = viewer->playback.play;
    const Input input = play->last_input;

    if (input.pointing) {
        x = draw_key(row, x, "mouse", true);
    } else {
        x = draw_key(row, x, "<", input.x.direction < 0);
        x = draw_key(row, x, "^", input.y.direction < 0);
        x = draw_key(row, x, "v", input.y.direction > 0);
        x = draw_key(row, x, ">", input.x.direction > 0) + 1;
    }
    return draw_key(row, x + 1, verb_of(play->game),
                    is_acting(play) || play->ticks - viewer->action_tick < PRESS_SHOWN_TICKS);
}

static void draw_bar_row(Viewer *viewer, Canvas *screen, int y)
{
    static const char HINT[] = " ? help";
    Canvas row = canvas_window(screen, 0, y, screen->width, 1);
    const int length = length_of_level(viewer);
    const int now = viewer->playback.play->ticks;
    const int right_width = (int)(strlen("] 00:00 mouse ") +
                                  strlen(verb_of(viewer->playback.play->game)) + strlen(HINT));
    char speed[16];

    snprintf(speed, sizeof speed, viewer->speed < REAL_SPEED ? "1/%d" : "%dx",
             viewer->speed < REAL_SPEED ? REAL_SPEED / viewer->speed : viewer->speed / REAL_SPEED);
    canvas_fill(&row, 0, 0, row.width, 1, ' ', STYLE_PANEL);
    int x = canvas_printf(&row, 0, 0, STYLE_CURSOR, " %-6s %3s ",
                          viewer->at_end   ? "END"
                          : viewer->paused ? "PAUSED"
                                           : "REPLAY",
                          speed);
    x = canvas_text(&row, draw_time(&row, x, now), 0, "[", STYLE_TEXT);

    const int width = row.width - x - right_width;
    const int done = length > 0 ? (int)((int64_t)(width - 1) * now / length) : 0;
    viewer->bar_x = x;
    viewer->bar_y = y;
    viewer->bar_width = width;
    canvas_fill(&row, x, 0, width, 1, '-', STYLE_NOTE);
    blocks_fill(&row, x, 0, done + 1, 1, '#', STYLE_KEY);
    canvas_fill(&row, x, 0, done + 1, 1, '#', STYLE_KEY); /* so that it also reads as text */
    x = draw_time(&row, canvas_text(&row, x + width, 0, "]", STYLE_TEXT), length) + 1;
    canvas_text(&row, draw_keys(viewer, &row, x), 0, HINT, STYLE_KEY);
}

static void draw_help(const Viewer *viewer, const Canvas *field)
{
    const ReplayHeader *header = &viewer->replay.header;
    const int rows = (int)COUNT_OF(KEYS);
    Canvas card = card_draw(field, "Replay", STYLE_TITLE, HELP_WIDTH, rows + 3);

    canvas_printf(&card, 0, 0, STYLE_STRONG, "%s, %s, score %d", header->name, header->date,
                  viewer->replay.status.score);
    canvas_printf(&card, 0, 1, STYLE_TEXT, "%s, %s input, level %d of %d here",
                  DIFFICULTY_NAMES[header->start.difficulty], INPUT_KIND_NAMES[header->input_kind],
                  viewer->index + 1, viewer->replay.level_count);
    for (int i = 0; i < rows; i++) {
        canvas_text(&card, 0, i + 3, KEYS[i][0], STYLE_KEY);
        canvas_text(&card, 16, i + 3, KEYS[i][1], STYLE_TEXT);
    }
}

/* The bar takes the last row, or in the smallest window the first row of the field. */
static void draw(Scene *scene, Canvas *screen)
{
    Viewer *viewer = (Viewer *)scene;
    const LevelSet set = replay_set_outline(&viewer->replay.header);
    Canvas above =
        canvas_window(screen, 0, 0, screen->width, max_int(screen->height - 1, MIN_HEIGHT));
    const Canvas field = hud_field(&above, set.game);

    hud_draw_with(&above, &set, viewer->playback.play,
                  viewer->replay.levels[viewer->index].start.number, "",
                  &(HudExtras){.kind = run_text_kind_name((RunKind)viewer->replay.header.kind)});
    draw_bar_row(viewer, screen, screen->height > MIN_HEIGHT ? screen->height - 1 : 1);
    if (screen->height == MIN_HEIGHT)
        canvas_mark_notice_area(screen, canvas_window(&field, 0, 1, field.width, field.height));
    if (viewer->shows_help)
        draw_help(viewer, &field);
}

static void free_viewer(Viewer *viewer)
{
    playback_close(&viewer->playback);
    replay_free(&viewer->replay);
}

static void close_scene(Scene *scene)
{
    char *notice = scene->ui->player->notice;

    if (strcmp(notice, KEYS_NOTICE) == 0)
        notice[0] = '\0';
    free_viewer((Viewer *)scene);
}

void viewer_open(Ui *ui, Replay *replay)
{
    static const SceneType VIEWER = {.size = sizeof(Viewer),
                                     .close = close_scene,
                                     .input = input,
                                     .repeats = repeats,
                                     .interrupt = interrupt,
                                     .deadline = deadline,
                                     .tick = tick,
                                     .draw = draw};
    Viewer viewer = {.replay = *replay, .speed = REAL_SPEED};
    Error error;

    *replay = (Replay){0};
    if (!open_level(&viewer, 0, 1, &error)) {
        free_viewer(&viewer);
        player_notify_error(ui->player, &error);
        return;
    }
    player_notify(ui->player, "%s", KEYS_NOTICE);
    scene_push(ui, &VIEWER, &viewer);
}

void viewer_open_file(Ui *ui, const Path *run)
{
    Replay replay;
    Error error;

    if (runs_read(&replay, ui->games, run->text, &error))
        viewer_open(ui, &replay);
    else
        player_notify_error(ui->player, &error);
    replay_free(&replay);
}
