/* Connects the breakout to the engine. These functions only give the arguments their types. */
#include "games/breakout/breakout.h"

#include "games/breakout/bot/bot.h"
#include "games/breakout/draw/draw.h"
#include "games/breakout/draw/scenery.h"
#include "games/breakout/draw/styles.h"
#include "games/breakout/edit/editing.h"
#include "games/breakout/gauntlet/gauntlet.h"
#include "games/breakout/level/load.h"
#include "games/breakout/rules/tick.h"

static bool load(Level *level, const Source *source, const Source *library, Error *error)
{
    (void)library;
    return breakout_load((BreakoutLevel *)level, source, error);
}

static void start(void *state, const Level *level, const Start *from)
{
    breakout_start(state, (const BreakoutLevel *)level, from);
}

static void tick(void *state, const Level *level, Input input)
{
    breakout_tick(state, (const BreakoutLevel *)level, input);
}

static Status status(const void *state)
{
    return breakout_status(state);
}

static uint64_t fingerprint(const void *state)
{
    return breakout_fingerprint(state);
}

static void draw(const void *state, const Level *level, Canvas *canvas)
{
    breakout_draw(state, (const BreakoutLevel *)level, canvas);
}

static void draw_margins(const void *state, const Level *level, Canvas *screen, Box field)
{
    breakout_draw_scenery(state, (const BreakoutLevel *)level, screen, field.min);
}

static void report(const void *state, const Level *level, Report *rows)
{
    breakout_report(state, (const BreakoutLevel *)level, rows);
}

static void legend(const Level *level, Legend *rows)
{
    breakout_legend((const BreakoutLevel *)level, rows);
}

static void prove(const Level *level, const Start *from, ProgressHook progress, Proof *proof)
{
    breakout_bot_prove(&BREAKOUT, level, from, progress, proof);
}

const Game BREAKOUT = {
    .name = "breakout",
    .rules_version = 3,
    .blurb = "One paddle, one ball, and bricks to break",
    .level_noun = "wall",
    .action_verb = "launch",
    .skip_verb = "leave a wall",
    .controls = {.pointer = true, .glide_percent = PADDLE_GLIDE_PERCENT},
    .stats = {[BREAKOUT_STAT_STREAK] = {"STREAK", .is_peak = true},
              [BREAKOUT_STAT_MISSES] = {"MISSES", .is_peak = false}},
    .styles = BREAKOUT_STYLES,
    .gauntlet = &BREAKOUT_GAUNTLET,
    .editing = &BREAKOUT_EDITING,
    .level_size = sizeof(BreakoutLevel),
    .state_size = sizeof(BreakoutState),
    /* Debian's lbreakouthd-data installs its sets in this folder. */
    .foreign = {"LBreakoutHD", "/usr/share/games/lbreakouthd/levels", breakout_lbreakout_split},
    .load = load,
    .start = start,
    .tick = tick,
    .draw = draw,
    .draw_margins = draw_margins,
    .status = status,
    .fingerprint = fingerprint,
    .report = report,
    .legend = legend,
    .prove = prove,
};
