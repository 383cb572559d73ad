#include "games/platformer/bot/planner.h"

#include <string.h>

#include "base/hash.h"
#include "engine/search.h"
#include "games/platformer/rules/boss.h"
#include "games/platformer/rules/hero.h"
#include "games/platformer/rules/projectiles.h"
#include "games/platformer/rules/tile_effects.h"

/* Costs are in tiles of remaining distance. Each visit to a neighbourhood makes the next one cost
 * more, which drives the search out of dead ends that the distance maps miss. */
#define PRESS_COST 0.25f
#define SAME_TIME_VISIT_COST 2.0f   /* for each earlier visit in the same beat */
#define OTHER_TIME_VISIT_COST 0.15f /* for each other beat with a visit */
#define AIR_COST 1.5f               /* a leap may gain ground and still end in a pit */
#define SPENT_DASH_COST 3.0f        /* and a dash that is kept can still gain its ground */
#define ATTACK_TICK_WORTH 0.12f
#define BOSS_ITEM_WORTH 60.0f
#define COIN_WORTH 0.6f
#define ARENA_VISIT_COST 0.12f
#define ARENA_TICK_WORTH 0.1f
#define ARENA_COIN_WORTH 12.0f
#define ARENA_COIN_PULL 0.25f /* for each column to the nearest coin */

static const char MOVES[] = {MOVE_KEEP, MOVE_RIGHT, MOVE_LEFT,   MOVE_ACTION,
                             MOVE_DOWN, MOVE_UP,    MOVE_SECOND, '\0'};

static uint64_t hash_pair(uint64_t hash, int column, int row)
{
    return hash_int(hash, (int64_t)column * 4096 + row);
}

static uint64_t position_key(const Play *play)
{
    const PlatformerState *state = platformer_state_of(play);
    const Hero *hero = &state->hero;
    const Keyboard *keyboard = &play->keyboard;
    const int run = (keyboard->momentum.direction + 1) * 2 + keyboard->momentum.confirmed;
    const int keys = (keyboard->typed.button * 6 + run) * 2 + (play->bot_holds == BUTTON_COUNT);
    uint64_t hash = hash_pair(0, cell_of(hero->center.x), cell_of(hero->center.y * 2));

    hash += (uint64_t)(hero->dash.ticks * 2 + hero->dash.spent);
    hash = hash_pair(hash, play->ticks, keys * 3 + sign_of(hero->velocity.y));
    hash = hash_pair(hash, state->gems_left * KEY_ITEMS_MAX + state->keys, state->boss.health);
    hash += (uint64_t)state->boss.item_state;
    return hash_pair(hash, cell_of(state->boss.center.x), state->boss.action);
}

static uint64_t jump_key(const Play *play)
{
    const Hero *hero = &platformer_state_of(play)->hero;
    const uint64_t hash = hash_pair(0, cell_of(hero->center.x), cell_of(hero->center.y));
    /* A dash in mid-air is tight for its place, so it is banned there at all times. */
    const int ticks = hero->stance == STANCE_AIR ? 0 : play->ticks;

    return hash_pair(hash, ticks, sign_of(hero->velocity.x));
}

/* Counts a visit, and returns the number of earlier ones. */
static int count_visit(PlatformerPlanner *planner, uint64_t key)
{
    uint16_t *visits = &planner->visits[key % PLANNER_VISIT_SLOTS];
    const int before = *visits;
    *visits = (uint16_t)min_int(before + 1, UINT16_MAX);
    return before;
}

/* Revisiting a place at a new time is cheap, because waiting is often the way forward. */
static float crowding_cost(PlatformerPlanner *planner, uint64_t neighbourhood, int ticks)
{
    const int same_time = count_visit(planner, hash_int(neighbourhood, ticks / BEAT_TICKS));
    const int other_times = same_time == 0 ? count_visit(planner, neighbourhood)
                                           : planner->visits[neighbourhood % PLANNER_VISIT_SLOTS];
    return (float)same_time * SAME_TIME_VISIT_COST + (float)other_times * OTHER_TIME_VISIT_COST;
}

static float arena_cost(PlatformerPlanner *planner, const Play *play)
{
    const PlatformerState *state = platformer_state_of(play);
    float nearest = FIELD_COLUMNS;

    for (const Projectile *coin = state->projectiles;
         coin < state->projectiles + state->projectile_count; coin++)
        if (coin->type == PROJECTILE_COIN)
            nearest = min_float(nearest, vec_length(vec_sub(coin->center, state->hero.center)));
    return nearest * ARENA_COIN_PULL - (float)state->coins * ARENA_COIN_WORTH -
           (float)play->ticks * ARENA_TICK_WORTH +
           (float)count_visit(planner, hash_int(0, play->ticks)) * ARENA_VISIT_COST;
}

/* In a fight, progress means outliving the boss's attacks, and following its cues. */
static float fight_cost(PlatformerPlanner *planner, const PlatformerState *state,
                        const PlatformerLevel *level)
{
    const PlatformerBoss *boss = &state->boss;
    const int moment = (boss->progress / BOSS_PROGRESS_PER_TICK - boss->flinch_ticks) / BEAT_TICKS;
    const uint64_t when = hash_pair(hash_int(1, boss->health), boss->action, moment);
    const TilePos pos = hero_tile_pos(&state->hero);
    const BossCue cue = platformer_boss_cue(state, level);

    return (float)count_visit(planner, hash_pair(when, pos.column, pos.row)) *
               SAME_TIME_VISIT_COST +
           (cue.kind == CUE_NONE ? 0 : platformer_nav_to_cue(&planner->nav, state, cue)) -
           (boss->item_state == BOSS_ITEM_TAKEN ? BOSS_ITEM_WORTH : 0);
}

static float progress_cost(PlatformerPlanner *planner, const Play *play)
{
    const PlatformerState *state = platformer_state_of(play);
    const PlatformerLevel *level = planner->nav.level;
    const TilePos pos = hero_tile_pos(&state->hero);
    const float remaining = platformer_nav_remaining(&planner->nav, state, planner->with_gems);
    const int attack_ticks = state->boss.attack_ticks; /* no haste can shorten these */
    const float cost = remaining + (float)(play->ticks - attack_ticks) * planner->tick_cost -
                       (float)attack_ticks * ATTACK_TICK_WORTH -
                       (play->trial ? 0 : (float)state->coins * COIN_WORTH);

    if ((planner->with_gems || play->trial) && remaining < planner->least_remaining) {
        planner->least_remaining = remaining;
        planner->furthest = pos;
    }
    if (boss_is_fighting(&state->boss))
        return cost + fight_cost(planner, state, level);
    const uint64_t neighbourhood = hash_pair(hash_int(0, (int)remaining), pos.column, pos.row);
    return cost + crowding_cost(planner, neighbourhood, play->ticks) +
           (state->hero.stance == STANCE_AIR ? AIR_COST : 0) +
           (state->hero.dash.spent ? SPENT_DASH_COST : 0);
}

static Rating rate(void *context, const Play *play)
{
    PlatformerPlanner *planner = context;
    const PlatformerState *state = platformer_state_of(play);
    const bool is_arena = play->level->survival;

    planner->beats_left--;
    if (state->deaths > 0 || state->clock >= planner->time_to_beat)
        return (Rating){.verdict = VERDICT_DEAD_END};
    if (state->phase == PLATFORMER_CELEBRATING)
        return (Rating){.verdict = planner->with_gems && state->gems_left > 0 ? VERDICT_DEAD_END
                                                                              : VERDICT_GOAL};
    if (is_arena && play->ticks >= SURVIVAL_PROOF_TICKS)
        return (Rating){.verdict = VERDICT_GOAL};
    return (Rating){VERDICT_OPEN,
                    is_arena ? arena_cost(planner, play) : progress_cost(planner, play),
                    position_key(play)};
}

static bool is_banned(const PlatformerPlanner *planner, const Play *play)
{
    const uint64_t jump = jump_key(play);
    for (int i = 0; i < planner->ban_count; i++)
        if (planner->bans[i] == jump)
            return true;
    return false;
}

static bool allows(void *context, const Play *play, Move move)
{
    const PlatformerPlanner *planner = context;
    const PlatformerLevel *level = planner->nav.level;
    const PlatformerState *state = platformer_state_of(play);
    const Hero *hero = &state->hero;
    int column = 0;
    TilePos mouth;

    if (state->phase != PLATFORMER_PLAYING)
        return move == MOVE_KEEP;
    switch (move) {
    case MOVE_ACTION:
        return hero->stance != STANCE_AIR && hero->dash.ticks == 0 &&
               !(planner->with_gems && is_banned(planner, play));
    case MOVE_SECOND:
        return level->has_dash && !hero->dash.spent && hero->dash.rest_ticks < BEAT_TICKS &&
               !(planner->with_gems && is_banned(planner, play));
    case MOVE_LEFT:
    case MOVE_RIGHT:
        return hero->velocity.x * (move == MOVE_LEFT ? -1.0f : 1.0f) < RUN_SPEED || hero->waiting;
    case MOVE_UP:
        return platformer_ladder_in_reach(hero, level, -1, &column) ||
               platformer_pipe_in_reach(hero, level, -1, &mouth);
    case MOVE_DOWN:
        return play->bot_holds != BUTTON_DOWN || platformer_pipe_in_reach(hero, level, 1, &mouth);
    default:
        return true;
    }
}

static bool report_progress(void *context, int percent_of_search)
{
    PlatformerPlanner *planner = context;
    const int percent = planner->percent_done > 0 ? planner->percent_done : percent_of_search;

    if (!progress_report(planner->progress, percent))
        planner->beats_left = 0;
    return planner->beats_left > 0;
}

bool platformer_plan_route(PlatformerPlanner *planner, Play *play, Plan *plan, bool with_gems,
                           int beats)
{
    const Search search = {.moves = MOVES,
                           .rate = rate,
                           .allows = allows,
                           .context = planner,
                           .budget = min_int(beats, planner->beats_left),
                           .progress = {report_progress, planner},
                           .press_cost = play->trial ? PRESS_COST / 4 : PRESS_COST};

    if (planner->beats_left <= 0 || !report_progress(planner, 0))
        return false;
    planner->with_gems = with_gems;
    memset(planner->visits, 0, sizeof planner->visits);
    return search_run(&search, play, plan);
}

bool platformer_ban_jump(PlatformerPlanner *planner, const Play *play)
{
    if (planner->ban_count == BANNED_JUMPS_MAX)
        return false;
    planner->bans[planner->ban_count++] = jump_key(play);
    return true;
}
