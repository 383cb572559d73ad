#include "app/loop.h"

#include "app/text_editor.h"
#include "engine/themes.h"
#include "term/frame_credit.h"
#include "term/multiplexer.h"
#include "term/overload.h"
#include "term/quality.h"
#include "term/signals.h"
#include "term/tty.h"
#include "ui/frame.h"
#include "ui/hud.h"
#include "ui/input.h"

enum { SMOOTH_FPS = 60, CAUTIOUS_FPS = 30, MAX_TICKS_AT_ONCE = 15, TICK_PHASES = 2 };

static const Time TICK = (SECOND + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;

/* After a longer gap (a stopped process, a laptop asleep) the game does not race to catch up. */
static const Time MAX_CATCH_UP = 250 * MILLISECOND;

/* A busy host may keep a visitor waiting for longer, and must not slow the game. */
static const Time MAX_ARCADE_CATCH_UP = 3 * SECOND;

typedef struct {
    Ui *ui;
    Time next_tick; /* NEVER while the scene is still */
    FrameCredit frame_credit;
    Time head_start; /* how early the last key's tick ran */
    int idle_seconds;
    Time idle_at;
    Quality quality;
    Overload overload;
    Time modes_due_at; /* when the input modes must be looked at again */
    bool stalled;      /* the link has stopped answering */
    bool key_unseen;   /* a tick has answered a key since the last frame */
    bool player_sent;  /* the player's cells have gone ahead of the next frame */
} Loop;

static bool is_ticking(const Loop *loop)
{
    return ui_deadline(loop->ui).kind != WAKE_ON_INPUT;
}

/* Frames per second while the link keeps up. A link that cannot be measured gets half. */
static int wanted_frame_rate(const Loop *loop)
{
    const Ui *ui = loop->ui;
    const bool is_smooth = ui->link_answers && !ui->has_multiplexer && !loop->quality.is_reduced;
    const int wanted = ui->player->settings.fps;

    return min_int(wanted > 0  ? wanted
                   : is_smooth ? SMOOTH_FPS
                               : CAUTIOUS_FPS,
                   ui->player->max_fps);
}

static int frame_rate(const Loop *loop)
{
    return overload_frame_rate(&loop->overload, wanted_frame_rate(loop));
}

static bool sheds_frames(const Loop *loop)
{
    return frame_rate(loop) < wanted_frame_rate(loop);
}

static Time stall_allowance(const Loop *loop)
{
    return overload_stall_allowance(&loop->overload, wanted_frame_rate(loop));
}

static Time stalls_at(const Loop *loop)
{
    const Time stall = link_stalls_at(tty_link());
    return loop->stalled || stall == NEVER ? NEVER : stall + stall_allowance(loop);
}

static void tick(Loop *loop)
{
    loop->next_tick += TICK;
    frame_credit_earn(&loop->frame_credit, frame_rate(loop), sheds_frames(loop));
    loop->key_unseen |= ui_deadline(loop->ui).kind == WAKE_NOW;
    ui_tick(loop->ui);
}

/* Ticks fall on a few instants that all processes share. An arcade's visitors then wake in groups,
 * which spares the kernel most of its timers and finds the code in the processor's caches. */
static Time shared_instant_before(Time time)
{
    const Time whole = time - time % TICK;
    return whole + (time - whole) * TICK_PHASES / TICK * TICK / TICK_PHASES;
}

static void start_or_stop_ticks(Loop *loop)
{
    if (!is_ticking(loop))
        loop->next_tick = NEVER;
    else if (loop->next_tick == NEVER)
        loop->next_tick = shared_instant_before(clock_now() + TICK);
}

static void run_due_ticks(Loop *loop, Time now)
{
    const Time most = player_is_visitor(loop->ui->player) ? MAX_ARCADE_CATCH_UP : MAX_CATCH_UP;

    if (is_ticking(loop) && now - loop->next_tick > most)
        loop->next_tick = shared_instant_before(now);
    while (is_ticking(loop) && loop->next_tick <= now)
        tick(loop);
}

/* The first step of a movement was drawn early. Later steps are drawn early by half of that, to
 * even out the gaps. An overloaded host leaves them to the next frame. */
static Time deadline_time(const Loop *loop, Deadline deadline)
{
    if (deadline.kind != WAKE_AT || sheds_frames(loop))
        return NEVER;
    return loop->next_tick + (deadline.half_ticks * TICK - loop->head_start) / 2;
}

/* The schedule does not move, so however fast keys come the game is at most one tick ahead. */
static void run_early_tick(Loop *loop, Time now)
{
    const Deadline deadline = ui_deadline(loop->ui);

    if (deadline.kind == WAKE_ON_INPUT || loop->next_tick - now > TICK)
        return;
    if (deadline.kind == WAKE_NOW)
        loop->head_start = loop->next_tick - now;
    if (deadline.kind == WAKE_NOW || now >= deadline_time(loop, deadline))
        tick(loop);
}

static bool wants_frame(const Loop *loop)
{
    if (!is_ticking(loop))
        return loop->ui->redraw;
    return frame_credit_is_due(loop->frame_credit, loop->ui->redraw || loop->ui->hurry);
}

static Time frame_may_go_at(const Loop *loop, Time now)
{
    /* The pause card goes out on a stalled link too, in case only the answers have stopped. */
    return loop->stalled && !is_ticking(loop) ? now : link_free_at(tty_link(), now);
}

static Look best_look(const Loop *loop)
{
    const Settings *settings = &loop->ui->player->settings;

    if (settings->color == COLOR_OFF || screen_colors() < BASIC_COLORS)
        return LOOK_MONO;
    return settings->color == COLOR_BASIC || loop->quality.is_reduced ||
                   screen_colors() < FULL_COLORS
               ? LOOK_BASIC
               : LOOK_FULL;
}

static void take_canvas(Loop *loop)
{
    Ui *ui = loop->ui;
    const Settings *settings = &ui->player->settings;
    const Look look = best_look(loop);

    screen_paint_black(look != LOOK_MONO &&
                       (settings->color == COLOR_ON_BLACK ||
                        (look == LOOK_BASIC && tty_facts().light_background == ANSWER_YES)));
    ui->screen = screen_canvas(theme_for(look, NULL, NULL));
    ui->screen.scale = settings->large ? 2 : 1;
    ui->screen.calm = !settings->shake;
    ui->screen.sparse = tty_link()->slow || overload_wants_sparse(&loop->overload);
}

static void draw(Loop *loop)
{
    take_canvas(loop);
    frame_draw(loop->ui);
}

static void show_frame(Loop *loop)
{
    Ui *ui = loop->ui;

    quality_update(&loop->quality, tty_link(), hud_scale(&ui->screen), clock_now());
    if (!frame_update(ui))
        draw(loop);
    tty_present(SECOND / frame_rate(loop));
    ui->slow_link = tty_link()->slow;
    ui->link_answers = tty_link()->answers;
    ui->redraw = ui->hurry = false;
    loop->key_unseen = loop->player_sent = false;
}

/* On a slow link the player's cells arrive well before a whole frame would. This happens once
 * between two frames, so that a stream of keys cannot crowd them out. */
static void show_player_first(Loop *loop, Time now)
{
    if (!loop->key_unseen || loop->player_sent || !link_favours_update(tty_link(), now))
        return;
    draw(loop);
    tty_present_player();
    loop->player_sent = true;
}

static void show_if_due(Loop *loop, Time now)
{
    if (!wants_frame(loop))
        return;
    show_player_first(loop, now);
    if (frame_may_go_at(loop, now) > now)
        return;
    show_frame(loop);
    if (is_ticking(loop))
        frame_credit_spend(&loop->frame_credit, loop->ui->player->settings.fps > 0);
    else
        loop->frame_credit = (FrameCredit){0};
}

/* Ticks between two frames run together, just before the second, so that we wake less often. */
static Time next_visible_tick(const Loop *loop)
{
    const Deadline deadline = ui_deadline(loop->ui);
    const int ticks = frame_credit_ticks_to_wait(loop->frame_credit, frame_rate(loop));

    if (deadline.kind == WAKE_NOW)
        return loop->next_tick;
    return earlier(deadline_time(loop, deadline),
                   loop->next_tick + (clamp_int(ticks, 1, MAX_TICKS_AT_ONCE) - 1) * TICK);
}

static Time next_wake(const Loop *loop, Time now)
{
    Time wake = earlier(loop->modes_due_at, stalls_at(loop));

    wake = earlier(wake, link_probe_at(tty_link(), now));
    wake = earlier(wake, held_key_due_at(&loop->ui->held));
    wake = earlier(wake, ui_refresh_due_at(loop->ui));
    if (wants_frame(loop))
        wake = earlier(wake, frame_may_go_at(loop, now));
    return is_ticking(loop) ? earlier(wake, next_visible_tick(loop)) : wake;
}

/* Returns the time of waking. Only an arcade sheds frames, since one game is too small a load for
 * that to help. */
static Time sleep_until_due(Loop *loop, Time now)
{
    const Time due = later(now, earlier(next_wake(loop, now), loop->idle_at));

    tty_wait(due);

    const Time woken = clock_now();
    if (woken >= due && player_is_visitor(loop->ui->player)) {
        overload_see_wake(&loop->overload, woken - due, wanted_frame_rate(loop), woken);
        tty_set_host_delay(overload_answer_delay(&loop->overload));
    }
    return woken;
}

static void resize(Loop *loop)
{
    Ui *ui = loop->ui;

    screen_reset();
    take_canvas(loop);
    ui->redraw = true;
    if (!frame_fits(&ui->screen))
        ui_interrupt(ui);
}

static void suspend(Loop *loop)
{
    Ui *ui = loop->ui;

    if (player_is_visitor(ui->player))
        return;
    ui_interrupt(ui);
    tty_suspend();
    resize(loop);
}

static void reset_idle_timer(Loop *loop, Time now)
{
    if (loop->idle_seconds == 0)
        return;
    loop->idle_at = now + loop->idle_seconds * SECOND;
    /* A blocked write must not outlast the timer. */
    signals_abandon_output_after(loop->idle_seconds);
}

static void handle(Loop *loop, const Event *event, Time now)
{
    Ui *ui = loop->ui;

    switch (event->kind) {
    case EVENT_QUIT:
        ui->is_cut_off = !event->control;
        ui->quit = true;
        break;
    case EVENT_SUSPEND:
        suspend(loop);
        break;
    case EVENT_CONTINUED:
        ui_interrupt(ui);
        tty_reclaim();
        resize(loop);
        break;
    case EVENT_RESIZE:
        resize(loop);
        break;
    case EVENT_FULL_COLORS:
    case EVENT_LIGHT_BACKGROUND:
    case EVENT_KEY_UP_SUPPORT:
        ui->player->has_key_up = tty_facts().key_up == ANSWER_YES;
        ui->redraw = true;
        break;
    case EVENT_IDENTITY:
        ui->has_multiplexer = multiplexer_name(event->value) != NULL;
        break;
    case EVENT_NONE:
    case EVENT_STATUS:
    case EVENT_ATTRIBUTES:
    case EVENT_MOUSE_SUPPORT:
        break;
    default:
        if (event->kind != EVENT_FOCUS_LOST)
            reset_idle_timer(loop, now);
        ui_input(ui, event, now);
    }
}

static void watch_link(Loop *loop, Time now)
{
    const bool was_stalled = loop->stalled;

    loop->stalled = tty_is_stalled(was_stalled ? now : now - stall_allowance(loop));
    if (loop->stalled && (!was_stalled || is_ticking(loop)))
        ui_interrupt(loop->ui);
}

bool loop_run(Ui *ui, int idle_seconds)
{
    Loop loop = {.ui = ui, .next_tick = NEVER, .idle_seconds = idle_seconds, .idle_at = NEVER};
    Event event;

    ui->has_multiplexer = multiplexer_name(0) != NULL;
    reset_idle_timer(&loop, clock_now());
    if (!ui->quit) {
        loop.modes_due_at = tty_request(ui_needs(ui), clock_now());
        show_frame(&loop);
    }
    while (!ui->quit) {
        Time now = clock_now();

        if (now >= loop.idle_at) {
            ui->is_cut_off = true;
            return false;
        }
        start_or_stop_ticks(&loop);
        now = sleep_until_due(&loop, now);

        /* Ticks that were due run first, so that a key takes effect from when it came. */
        run_due_ticks(&loop, now);
        while (!ui->quit && tty_next(&event))
            handle(&loop, &event, now);
        ui_input_catch_up(ui, now);
        if (ui->quit)
            break;
        if (ui->text_editor.line > 0) {
            text_editor_run(ui);
            resize(&loop);
            now = clock_now();
        }
        run_early_tick(&loop, now);
        watch_link(&loop, now);
        if (ui->ring_bell)
            tty_ring();
        ui->ring_bell = false;
        loop.modes_due_at = tty_request(ui_needs(ui), now);
        tty_probe(now);
        /* Before the frame, since a busy host may keep us waiting after each write. */
        start_or_stop_ticks(&loop);
        show_if_due(&loop, now);
        ui_refresh(ui, now);
        if (ui->is_engaged)
            reset_idle_timer(&loop, now);
        ui->is_engaged = false;
        ui_free_closed(ui);
    }
    return true;
}
