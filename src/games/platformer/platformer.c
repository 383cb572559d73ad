/* Connects the platformer to the engine, which sees its level and state as untyped memory. */
#include "games/platformer/platformer.h"
#include "games/platformer/gauntlet/gauntlet.h"

#include "games/platformer/bot/bot.h"
#include "games/platformer/bot/review.h"
#include "games/platformer/draw/draw.h"
#include "games/platformer/draw/styles.h"
#include "games/platformer/edit/editing.h"
#include "games/platformer/rules/camera.h"
#include "games/platformer/rules/foresight.h"
#include "games/platformer/rules/spawn.h"
#include "games/platformer/rules/tick.h"

static bool load(Level *level, const Source *source, const Source *library, Error *error)
{
    (void)library;
    return platformer_load((PlatformerLevel *)level, source, error);
}

static const char *locate(const Source *source, MapPlace place)
{
    return platformer_locate(source, (TilePos){place.column, place.row});
}

static void start(void *state, const Level *level, const Start *start)
{
    platformer_start(state, platformer_level_of(level), start);
}

static void tick(void *state, const Level *level, Input input)
{
    platformer_tick(state, platformer_level_of(level), input);
}

static Input read_guess(const void *state, const Level *level, const Keyboard *keyboard,
                        Input input, Reading *reading)
{
    return platformer_read_guess(state, platformer_level_of(level), keyboard, input, reading);
}

static Status status(const void *state)
{
    return platformer_status(state);
}

static uint64_t fingerprint(const void *state)
{
    return platformer_fingerprint(state);
}

static void draw(const void *state, const Level *level, Canvas *canvas)
{
    platformer_draw(state, platformer_level_of(level), canvas);
}

static void draw_ghost(const void *state, const void *ghost, const Level *level, Canvas *canvas)
{
    platformer_draw_ghost(state, ghost, platformer_level_of(level), canvas);
}

static int player_column(const void *data, const Level *level, int width)
{
    const PlatformerState *state = data;
    return cell_of(state->hero.center.x) -
           platformer_camera_offset(&state->camera, platformer_level_of(level), width, FIELD_ROWS)
               .column;
}

static Vec2 player_position(const void *state)
{
    return ((const PlatformerState *)state)->hero.center;
}

static void report(const void *state, const Level *level, Report *report)
{
    platformer_report(state, platformer_level_of(level), report);
}

static void legend(const Level *level, Legend *legend)
{
    platformer_legend(platformer_level_of(level), legend);
}

static void prove(const Level *level, const Start *start, ProgressHook progress, Proof *proof)
{
    platformer_prove(&PLATFORMER, platformer_level_of(level), start, progress, proof);
}

const Game PLATFORMER = {
    .name = "platformer",
    .rules_version = 4,
    .blurb = "Run, jump and stomp your way to the flag",
    .level_noun = "level",
    .action_verb = "jump",
    .second_verb = "dash",
    .vertical_verb = "climb, enter pipes",
    .controls = {.jumps = true, .glide_percent = 100},
    .stats = {[PLATFORMER_STAT_COINS] = {.label = "COINS"},
              [PLATFORMER_STAT_GEMS] = {.label = "GEMS"},
              [PLATFORMER_STAT_DEATHS] = {.label = "DEATHS"}},
    .styles = PLATFORMER_STYLES,
    .fills_screen = true,
    .level_size = sizeof(PlatformerLevel),
    .state_size = sizeof(PlatformerState),
    .load = load,
    .review = platformer_review,
    .locate = locate,
    .start = start,
    .tick = tick,
    .read_guess = read_guess,
    .draw = draw,
    .draw_ghost = draw_ghost,
    .player_column = player_column,
    .player_position = player_position,
    .status = status,
    .fingerprint = fingerprint,
    .report = report,
    .legend = legend,
    .prove = prove,
    .gauntlet = &PLATFORMER_GAUNTLET,
    .editing = &PLATFORMER_EDITING,
};
