#include "app/loop.h"

#include "ui/frame.h"
#include "term/signals.h"
#include "term/tty.h"
#include "ui/input.h"

enum { MOST_TICKS_AT_ONCE = 6 };

static const Time TICK = (SECOND + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;

/* After a longer gap (a stopped process, a laptop asleep) the game does not race to catch up. */
static const Time LONGEST_CATCH_UP = 250 * MILLISECOND;

typedef struct {
    App *app;
    Time next_tick;   /* NEVER while the scene is still */
    int frame_credit; /* each tick earns the frame rate, and a frame costs TICKS_PER_SECOND */
    Time head_start;  /* of the last tick that a press ran early */
    int idle_seconds;
    Time idle_at;
    bool stalled;
} Loop;

static void interrupt(App *app)
{
    if (app->scene->interrupt)
        app->scene->interrupt(app);
    app->dirty = true;
}

static void tick(Loop *loop)
{
    App *app = loop->app;

    loop->next_tick += TICK;
    loop->frame_credit = min_int(loop->frame_credit, TICKS_PER_SECOND - 1) + frame_rate(app);
    app->fresh |= app->urgent;
    app->urgent = false;
    if (app->player->notice[0] && --app->player->notice_ticks <= 0)
        app->player->notice[0] = '\0';
    app->scene_ticks++;
    app->scene->tick(app);
    app->dirty |= !app->live;
}

static void run_due_ticks(Loop *loop, Time now)
{
    App *app = loop->app;

    if (app->live && now - loop->next_tick > LONGEST_CATCH_UP)
        loop->next_tick = now;
    while (app->live && loop->next_tick <= now)
        tick(loop);
}

/* A glide is slow, so one cell of it that came late would look like a stall. Its press was shown
 * early, and the next cells share out that head start. */
static Time glide_due_at(const Loop *loop)
{
    if (loop->app->scene != &PLAY_SCENE)
        return NEVER;
    const int half_ticks = keyboard_half_ticks_to_glide(&loop->app->run.play->keyboard);
    return loop->next_tick + (half_ticks * TICK - loop->head_start) / 2;
}

/* The schedule stays as it is, so however fast keys come the game is at most one tick ahead. */
static void run_early_tick(Loop *loop, Time now)
{
    if (!loop->app->live || loop->next_tick - now > TICK)
        return;
    if (loop->app->urgent)
        loop->head_start = loop->next_tick - now;
    if (loop->app->urgent || now >= glide_due_at(loop))
        tick(loop);
}

/* A frame that answers the player may come early. Under a cap it is paid back. */
static bool wants_frame(const Loop *loop)
{
    const App *app = loop->app;

    if (!app->live)
        return app->dirty;
    return loop->frame_credit >= (app->dirty || app->fresh ? 0 : TICKS_PER_SECOND);
}

static Time frame_may_go_at(const Loop *loop, Time now)
{
    /* The pause card goes out even then, in case only the answers have stopped. */
    return loop->stalled && !loop->app->live ? now : link_free_at(tty_link(), now);
}

static void show_if_due(Loop *loop, Time now)
{
    const bool capped = loop->app->player->settings.fps > 0;

    if (!wants_frame(loop) || frame_may_go_at(loop, now) > now)
        return;
    frame_show(loop->app);
    loop->frame_credit = capped && loop->app->live ? loop->frame_credit - TICKS_PER_SECOND : 0;
}

/* Ticks that nobody sees are run together, just before their frame, to wake less often. */
static Time next_tick_to_see(const Loop *loop)
{
    const App *app = loop->app;
    const int rate = frame_rate(app);
    const int ticks = (TICKS_PER_SECOND - loop->frame_credit + rate - 1) / rate;

    if (app->urgent)
        return loop->next_tick;
    return earlier(glide_due_at(loop),
                   loop->next_tick + (clamp_int(ticks, 1, MOST_TICKS_AT_ONCE) - 1) * TICK);
}

static Time next_wake(const Loop *loop, Time now)
{
    Time wake = loop->stalled ? NEVER : link_stalls_at(tty_link());

    if (wants_frame(loop))
        wake = earlier(wake, frame_may_go_at(loop, now));
    return loop->app->live ? earlier(wake, next_tick_to_see(loop)) : wake;
}

static void refit(App *app)
{
    screen_reset();
    app->screen = screen_canvas();
    app->dirty = true;
    if (!frame_fits(&app->screen))
        interrupt(app);
}

static void suspend(App *app)
{
    if (app->player->in_arcade)
        return;
    interrupt(app);
    tty_suspend();
    refit(app);
}

static void note_presence(Loop *loop, Time now)
{
    if (loop->idle_seconds == 0)
        return;
    loop->idle_at = now + loop->idle_seconds * SECOND;
    /* We must not be stuck in a write by then. */
    signals_abandon_output_after(loop->idle_seconds);
}

static void handle_input(Loop *loop, const Event *event, Time now)
{
    App *app = loop->app;
    const Bindings *bindings = &app->player->settings.bindings;

    if (event->kind != EVENT_FOCUS_LOST)
        note_presence(loop, now);
    if (frame_fits(&app->screen))
        dispatch_input(app, event);
    else if (is_fresh_press(event) && bindings_command(bindings, event->key) == COMMAND_QUIT)
        app->done = true;
}

static void handle(Loop *loop, const Event *event, Time now)
{
    App *app = loop->app;

    switch (event->kind) {
    case EVENT_QUIT:
        app->done = true;
        break;
    case EVENT_SUSPEND:
        suspend(app);
        break;
    case EVENT_CONTINUED:
        interrupt(app);
        tty_reclaim();
        refit(app);
        break;
    case EVENT_RESIZE:
        refit(app);
        break;
    case EVENT_LIGHT_BACKGROUND:
    case EVENT_KEY_UP_SUPPORT:
        app->dirty = true;
        break;
    case EVENT_NONE:
    case EVENT_STATUS:
    case EVENT_ATTRIBUTES:
    case EVENT_MOUSE_SUPPORT:
        break;
    default:
        handle_input(loop, event, now);
    }
}

static void watch_link(Loop *loop, Time now)
{
    const bool was_stalled = loop->stalled;

    loop->stalled = tty_is_stalled(now);
    if (loop->stalled && (!was_stalled || loop->app->live) && loop->app->scene->interrupt)
        interrupt(loop->app);
}

void loop_serve_meanwhile(App *app)
{
    const Scene *scene = app->scene;
    Loop loop = {.app = app};
    const Time now = clock_now();
    Event event;

    tty_wait(now);
    while (!app->done && app->scene == scene && tty_next(&event))
        handle(&loop, &event, now);
    if (!app->done && app->dirty && link_free_at(tty_link(), now) <= now)
        frame_show(app);
}

bool loop_run(App *app, int idle_seconds)
{
    Loop loop = {.app = app, .next_tick = NEVER, .idle_seconds = idle_seconds, .idle_at = NEVER};
    Event event;

    note_presence(&loop, clock_now());
    frame_show(app);
    while (!app->done) {
        Time now = clock_now();

        if (now >= loop.idle_at)
            return false;
        if (!app->live || loop.next_tick == NEVER)
            loop.next_tick = app->live ? now + TICK : NEVER;
        tty_wait(earlier(next_wake(&loop, now), loop.idle_at));

        /* Ticks that were due come first, so that a key counts from when it came. */
        now = clock_now();
        run_due_ticks(&loop, now);
        while (!app->done && tty_next(&event))
            handle(&loop, &event, now);
        if (app->done)
            break;
        run_early_tick(&loop, now);
        watch_link(&loop, now);
        show_if_due(&loop, now);
    }
    return true;
}
