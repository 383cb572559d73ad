/* The ordinary platformer player runs on while that looks safe, and otherwise imagines some walks,
 * jumps and climbs and takes the best one that allows for its loose timing. It ignores gems.
 *
 * One thing does not come from the screen: the bot's distance map tells it which way leads on, as
 * signs and trails of coins tell a person. That map knows no enemy and no timing. */
#include <stdlib.h>

#include "games/platformer/bot/navigation.h"
#include "playtest/imagination.h"

/* The costs of a move, in tiles of remaining distance. */
#define TICK_COST 0.03f
#define JUMP_COST 0.8f
#define DASH_COST 2.5f
#define BOREDOM_COST 0.12f /* for each earlier glance from the tile where the move ends */
#define RISK_COST 6.0f     /* for each small slip that would make it deadly */
#define DEATH_COST 10000.0f
#define BOSS_CUE_WORTH 50.0f
#define BOSS_DISTANCE_TILES                                                                        \
    6.0f                    /* kept from a boss that cannot be stomped, but not in a corner        \
                             */
#define GOOD_RUN_TILES 3.0f /* a run that gains this much needs no thought */

enum { LOOK_AHEAD_TICKS = 36, FULL_JUMP_TICKS = 24, MOVES_MAX = 320, COMMIT_TICKS = 12 };
enum { WARY_COLUMNS = 30, CLIMB_TILES = 4 };

static const int WALK_TICKS[] = {4, 10, 20, LOOK_AHEAD_TICKS};
static const int RUN_UP_TICKS[] = {0, 6, 12, 20};
static const int FLIGHT_TICKS[] = {12, 22, 32, 48};
static const int DASH_AFTER_TICKS[] = {8, 16, 24, 32}; /* a take-off, or winning it back */
static const int AFTER_DASH_TICKS[] = {DASH_TICKS, DASH_TICKS + 14, DASH_TICKS + 36};

typedef struct {
    NavMap nav;
    Imagination imagination;
    Forecast forecast;
    int deaths;
    float death_columns[LIVES_MAX];
    uint16_t glances[MAP_MAX_COLUMNS][MAP_MAX_ROWS]; /* from each tile, in this life */
} Memory;

typedef struct {
    Intent intent;
    float cost;
    bool checked; /* the cost allows for loose timing */
} Option;

typedef struct {
    int count;
    Option list[MOVES_MAX];
} Options;

static void *begin(const Level *level)
{
    Memory *memory = calloc(1, sizeof *memory);

    if (!memory || !platformer_nav_init(&memory->nav, platformer_level_of(level)))
        abort();
    memory->imagination.level = *platformer_level_of(level);
    return memory;
}

static void end(void *memory)
{
    platformer_nav_free(&((Memory *)memory)->nav);
    free(memory);
}

static Vec2 position(const void *state)
{
    return ((const PlatformerState *)state)->hero.center;
}

static uint16_t *glances_from(Memory *memory, const Hero *hero)
{
    const TilePos pos = hero_tile_pos(hero);
    return &memory->glances[clamp_int(pos.column, 0, MAP_MAX_COLUMNS - 1)]
                           [clamp_int(pos.row, 0, MAP_MAX_ROWS - 1)];
}

static float distance_left(const Memory *memory, const PlatformerState *state)
{
    const PlatformerLevel *level = memory->nav.level;
    const float tiles_apart = fabsf(state->boss.center.x - state->hero.center.x) / TILE_COLUMNS;

    if (level->base.survival || state->phase == PLATFORMER_CELEBRATING)
        return 0;
    if (!boss_is_fighting(&state->boss))
        return platformer_nav_remaining(&memory->nav, state, false);
    if (memory->imagination.cue.kind != CUE_NONE)
        return platformer_nav_to_cue(&memory->nav, state, memory->imagination.cue);

    const float off_middle =
        fabsf(box_center(level->boss_room).x - state->hero.center.x) / TILE_COLUMNS;
    return max_float(0, BOSS_DISTANCE_TILES - tiles_apart) + off_middle / 2;
}

static bool jumps(const Intent *intent)
{
    return intent->holds[1].keys & KEY_OF(BUTTON_ACTION);
}

static bool looks_deadly(Memory *memory, const Intent *intent)
{
    imagination_try(&memory->imagination, intent, &memory->forecast);
    return memory->forecast.dies;
}

static float cost_of(Memory *memory, const Intent *intent)
{
    const Forecast *forecast = &memory->forecast;

    if (looks_deadly(memory, intent))
        return DEATH_COST - (float)forecast->ticks;
    return distance_left(memory, &forecast->state) + TICK_COST * (float)forecast->ticks +
           (jumps(intent) ? JUMP_COST : 0) + DASH_COST * (float)intent->tap_count -
           (forecast->follows_cue ? BOSS_CUE_WORTH : 0) +
           BOREDOM_COST * (float)*glances_from(memory, &forecast->state.hero);
}

static Intent with_taps_shifted(Intent intent, int now, int ticks)
{
    for (int i = 0; i < intent.tap_count; i++)
        intent.taps[i] = max_int(now, intent.taps[i] + ticks);
    return intent;
}

static Intent shifted(Intent intent, int now, int ticks)
{
    for (Hold *hold = intent.holds; hold < intent.holds + INTENT_HOLDS; hold++) {
        hold->from += hold->from > now || hold->keys == KEY_OF(BUTTON_ACTION) ? ticks : 0;
        hold->until += ticks;
    }
    return with_taps_shifted(intent, now, ticks);
}

/* People jump over a pit. They do not trust a run off its edge to carry them across. */
static bool runs_off_over_pit(Memory *memory, Intent intent, int now)
{
    if (intent.tap_count > 0 || looks_deadly(memory, &intent) || memory->forecast.drop_ticks == 0)
        return false;
    intent.holds[0].until = now + memory->forecast.drop_ticks;
    if (intent.holds[1].from >= intent.holds[0].until)
        intent.holds[1] = (Hold){0};
    return looks_deadly(memory, &intent);
}

static float risk_of(Memory *memory, const Intent *intent, int now)
{
    const Intent early = shifted(*intent, now, -TIMING_ERROR_TICKS);
    const Intent late = shifted(*intent, now, TIMING_ERROR_TICKS);
    int risks = runs_off_over_pit(memory, *intent, now);

    risks += looks_deadly(memory, &early);
    risks += looks_deadly(memory, &late);
    for (int way = -1; way <= 1 && intent->tap_count > 0; way += 2) {
        const Intent slip = with_taps_shifted(*intent, now, way * TIMING_ERROR_TICKS);
        risks += looks_deadly(memory, &slip);
    }
    return RISK_COST * (float)risks;
}

static void add(Options *options, Hold first, Hold second)
{
    options->list[options->count++] = (Option){.intent = {.holds = {first, second}}};
}

static Hold jump_at(int tick)
{
    return (Hold){KEY_OF(BUTTON_ACTION), tick, tick + FULL_JUMP_TICKS};
}

static void add_sideways(Options *options, Keys way, int now)
{
    for (size_t i = 0; i < COUNT_OF(WALK_TICKS); i++)
        add(options, (Hold){way, now, now + WALK_TICKS[i]}, (Hold){0});
    for (size_t i = 0; i < COUNT_OF(RUN_UP_TICKS); i++)
        for (size_t k = 0; k < COUNT_OF(FLIGHT_TICKS); k++)
            add(options, (Hold){way, now, now + RUN_UP_TICKS[i] + FLIGHT_TICKS[k]},
                jump_at(now + RUN_UP_TICKS[i]));
    add(options, (Hold){way, now + 14, now + 30}, jump_at(now));
    add(options, (Hold){way, now, now + 60}, (Hold){0});
}

/* Adds the intent with one more dash, and each of a few ways to go on after it. */
static void add_dash(Options *options, Intent intent, int tick)
{
    intent.taps[intent.tap_count++] = tick;
    for (size_t i = 0; i < COUNT_OF(AFTER_DASH_TICKS) && options->count < MOVES_MAX; i++) {
        intent.holds[0].until = tick + AFTER_DASH_TICKS[i];
        options->list[options->count++] = (Option){.intent = intent};
    }
}

static void add_later_dashes(Options *options, Intent intent, int from)
{
    for (size_t i = 0; i < COUNT_OF(DASH_AFTER_TICKS); i++)
        add_dash(options, intent, from + DASH_AFTER_TICKS[i]);
}

static void add_dashes(Options *options, const Hero *hero, Keys way, int now)
{
    const Hold run = {way, now, now};

    add_dash(options, (Intent){.holds = {run}}, now);
    add_later_dashes(options, (Intent){.holds = {run}}, now);
    for (size_t i = 0; i < COUNT_OF(RUN_UP_TICKS) && hero->stance != STANCE_AIR; i++)
        add_later_dashes(options, (Intent){.holds = {run, jump_at(now + RUN_UP_TICKS[i])}},
                         now + RUN_UP_TICKS[i]);
}

/* A flight that wins the dash back and would still be deadly is thought on with another dash. */
static void add_chained_dashes(Options *options, Intent intent, const Forecast *forecast, int now)
{
    if (forecast->dies && forecast->refill_ticks > 0 && intent.tap_count > 0 &&
        intent.tap_count < INTENT_TAPS &&
        intent.holds[0].until ==
            intent.taps[intent.tap_count - 1] + AFTER_DASH_TICKS[COUNT_OF(AFTER_DASH_TICKS) - 1])
        add_later_dashes(options, intent, now + forecast->refill_ticks);
}

static void add_climbs(Options *options, int now)
{
    const Keys up = KEY_OF(BUTTON_UP);

    add(options, (Hold){KEY_OF(BUTTON_DOWN), now, now + LOOK_AHEAD_TICKS}, (Hold){0});
    add(options, (Hold){up, now, now + LOOK_AHEAD_TICKS}, (Hold){0});
    for (int way = -1; way <= 1; way += 2) {
        add(options, (Hold){keys_toward_x(way), now, now + 16}, (Hold){up, now + 16, now + 60});
        add(options, (Hold){keys_toward_x(way), now, now + 60}, (Hold){up, now + 6, now + 60});
    }
}

static bool is_near_ladder_or_pipe(const PlatformerLevel *level, TilePos hero)
{
    for (int column = hero.column - CLIMB_TILES; column <= hero.column + CLIMB_TILES; column++) {
        for (int row = hero.row - CLIMB_TILES; row <= hero.row + CLIMB_TILES; row++) {
            const char tile = level_tile(level, column, row);
            if (tile == TILE_LADDER || (tile == TILE_PIPE_MOUTH && column == hero.column))
                return true;
        }
    }
    return false;
}

static void list_options(Options *options, const Imagination *imagination, int now)
{
    const Hero *hero = &imagination->state.hero;

    add(options, (Hold){0}, (Hold){0});
    add(options, (Hold){0}, jump_at(now));
    if (is_near_ladder_or_pipe(&imagination->level, hero_tile_pos(hero)))
        add_climbs(options, now);
    add_sideways(options, keys_toward_x(hero->facing), now);
    add_sideways(options, keys_toward_x(-hero->facing), now);
    for (int way = 1; way >= -1 && imagination->level.has_dash; way -= 2)
        add_dashes(options, hero, keys_toward_x(way * hero->facing), now);
}

/* Timing is checked only for the options that would otherwise be the best. */
static Intent best_option(Memory *memory, int now)
{
    Options options = {0};

    list_options(&options, &memory->imagination, now);
    for (int i = 0; i < options.count; i++) {
        options.list[i].cost = cost_of(memory, &options.list[i].intent);
        add_chained_dashes(&options, options.list[i].intent, &memory->forecast, now);
    }
    for (;;) {
        Option *best = options.list;
        for (Option *option = best; option < options.list + options.count; option++)
            best = option->cost < best->cost ? option : best;
        if (best->checked)
            return best->intent;
        best->checked = true;
        best->cost += risk_of(memory, &best->intent, now);
    }
}

static bool can_run_on(Memory *memory, const Intent *run)
{
    const PlatformerState *state = &memory->imagination.state;
    return state->hero.stance == STANCE_GROUND && !boss_is_fighting(&state->boss) &&
           !looks_deadly(memory, run) &&
           distance_left(memory, &memory->forecast.state) <=
               distance_left(memory, state) - GOOD_RUN_TILES &&
           (memory->forecast.drop_ticks == 0 ||
            !runs_off_over_pit(memory, *run, memory->imagination.now));
}

/* A move is seen through unless it has begun to look deadly. */
static bool is_committed(Memory *memory, const Intent *intent, int now)
{
    const bool flies = memory->imagination.state.hero.stance == STANCE_AIR;
    const bool takes_off = jumps(intent) && abs(intent->holds[1].from - now) <= COMMIT_TICKS;
    const bool thinks = now % COMMIT_TICKS == 0;

    return (takes_off || !thinks || (flies && now < intent_end(intent))) &&
           !looks_deadly(memory, intent);
}

static void note_death(Memory *memory, const PlatformerState *state)
{
    if (state->deaths == memory->deaths)
        return;
    memory->death_columns[memory->deaths++ % LIVES_MAX] = state->hero.center.x;
    for (int column = 0; column < MAP_MAX_COLUMNS; column++)
        for (int row = 0; row < MAP_MAX_ROWS; row++)
            memory->glances[column][row] = 0;
}

static bool has_died_near(const Memory *memory, float column)
{
    for (int i = 0; i < min_int(memory->deaths, LIVES_MAX); i++)
        if (fabsf(memory->death_columns[i] - column) < WARY_COLUMNS)
            return true;
    return false;
}

static bool decide(void *data, const Sight *sight, Intent *intent)
{
    Memory *memory = data;
    const PlatformerState *seen = sight->seen;
    const int now = sight->now;

    if (seen->phase != PLATFORMER_PLAYING) {
        note_death(memory, seen);
        *intent = (Intent){0};
        return true;
    }
    memory->nav.skips_keys = seen->boss_reached;
    memory->imagination.wary = has_died_near(memory, seen->hero.center.x);
    imagination_look(&memory->imagination, sight);
    if (memory->imagination.state.phase != PLATFORMER_PLAYING)
        return false;
    if (!boss_is_fighting(&seen->boss))
        ++*glances_from(memory, &seen->hero);
    if (is_committed(memory, intent, now))
        return false;

    const Keys way = keys_toward_x(keys_x(sight->pressed[REACTION_TICKS]));
    const Intent run = {.holds = {{way, now, now + LOOK_AHEAD_TICKS}}};
    *intent = way && can_run_on(memory, &run) ? run : best_option(memory, now);
    return true;
}

const Mind PLATFORMER_MIND = {"platformer", begin, end, NULL, decide, position};
