#include "games/platformer/bot/planner.h"

#include <string.h>

#include "base/hash.h"
#include "engine/search.h"
#include "games/platformer/rules/boss.h"
#include "games/platformer/rules/hero.h"
#include "games/platformer/rules/projectiles.h"
#include "games/platformer/rules/tile_effects.h"

/* Costs are in tiles of the way that is left. Each visit to a neighbourhood makes the next dearer,
 * which drives the search out of dead ends that the guide does not know of. */
#define TICK_COST 0.01f
#define PRESS_COST 0.25f
#define RIVAL_COST 2.0f   /* for each that was there at the same time */
#define MOMENT_COST 0.15f /* for each other time at which any was there */
#define AIR_COST 1.5f     /* a leap may gain ground and still end in a pit */
#define ACT_WORTH 12.0f
#define COIN_WORTH 0.6f
#define ARENA_VISIT_COST 0.12f
#define ARENA_TICK_WORTH 0.1f
#define ARENA_COIN_WORTH 12.0f
#define ARENA_COIN_PULL 0.25f /* for each column to the nearest */

static const char MOVES[] = {MOVE_KEEP, MOVE_RIGHT, MOVE_LEFT, MOVE_ACTION,
                             MOVE_DOWN, MOVE_UP,    '\0'};

static uint64_t hash_spot(uint64_t hash, int column, int row)
{
    return hash_int(hash, (int64_t)column * 4096 + row);
}

static uint64_t place_of(const Play *play)
{
    const Scene *scene = scene_of(play);
    const Hero *hero = &scene->hero;
    const Typed *typed = &play->keyboard.typed;
    const int gait = typed->button * 4 + typed->latched * 2 + (play->bot_holds == BUTTON_COUNT);
    uint64_t hash = hash_spot(0, cell_of(hero->center.x), cell_of(hero->center.y * 2));

    hash = hash_spot(hash, play->ticks, gait * 3 + sign_of(hero->velocity.y));
    hash = hash_spot(hash, scene->gems_left * PRIZES_MAX + scene->keys, scene->boss.health);
    return hash_spot(hash, cell_of(scene->boss.center.x), scene->boss.act);
}

static uint64_t jump_of(const Play *play)
{
    const Hero *hero = &scene_of(play)->hero;
    const uint64_t hash = hash_spot(0, cell_of(hero->center.x), cell_of(hero->center.y));
    return hash_spot(hash, play->ticks, sign_of(hero->velocity.x));
}

/* Returns how many came before. */
static int count_visit(Scout *scout, uint64_t key)
{
    uint16_t *visits = &scout->visits[key % VISIT_SLOTS];
    const int before = *visits;
    *visits = (uint16_t)min_int(before + 1, UINT16_MAX);
    return before;
}

/* To be somewhere at a new time is cheap, for waiting is often the way on. */
static float crowding_cost(Scout *scout, uint64_t neighbourhood, int ticks)
{
    const int rivals = count_visit(scout, hash_int(neighbourhood, ticks / BEAT_TICKS));
    const int moments = rivals == 0 ? count_visit(scout, neighbourhood)
                                    : scout->visits[neighbourhood % VISIT_SLOTS];
    return (float)rivals * RIVAL_COST + (float)moments * MOMENT_COST;
}

static float arena_cost(Scout *scout, const Play *play)
{
    const Scene *scene = scene_of(play);
    float nearest = FIELD_COLUMNS;

    for (const Missile *coin = scene->missiles; coin < scene->missiles + scene->missile_count;
         coin++)
        if (coin->type == MISSILE_COIN)
            nearest = min_float(nearest, vec_length(vec_sub(coin->center, scene->hero.center)));
    return nearest * ARENA_COIN_PULL - (float)scene->coins * ARENA_COIN_WORTH -
           (float)play->ticks * ARENA_TICK_WORTH +
           (float)count_visit(scout, hash_int(0, play->ticks)) * ARENA_VISIT_COST;
}

/* Getting through the boss's script is progress, and at its rest the thing is to be near. */
static float fight_cost(Scout *scout, const Scene *scene, const Course *course)
{
    const Boss *boss = &scene->boss;
    const int moment = (boss->progress / PROGRESS_PER_TICK - boss->flinch_ticks) / BEAT_TICKS;
    const float tiles_apart = fabsf(boss->center.x - scene->hero.center.x) / TILE_COLUMNS;
    const float act_done =
        platformer_boss_act(scene, course) == ACT_REST
            ? 1 - tiles_apart / (2 * LAIR_REACH_TILES)
            : (float)(moment * BEAT_TICKS * PROGRESS_PER_TICK) / (float)boss->total;

    const uint64_t when = hash_spot(hash_int(1, boss->health), boss->act, moment);
    const Spot spot = hero_spot(&scene->hero);

    return (float)count_visit(scout, hash_spot(when, spot.column, spot.row)) * RIVAL_COST -
           ((float)boss->act + act_done) * ACT_WORTH;
}

static float course_cost(Scout *scout, const Play *play)
{
    const Scene *scene = scene_of(play);
    const Course *course = scout->guide.course;
    const Spot spot = hero_spot(&scene->hero);
    const float remaining = platformer_guide_remaining(&scout->guide, scene, scout->with_gems);
    const float cost =
        remaining + (float)play->ticks * TICK_COST - (float)scene->coins * COIN_WORTH;

    if (scout->with_gems && remaining < scout->least_remaining) {
        scout->least_remaining = remaining;
        scout->furthest = spot;
    }
    if (boss_is_fighting(&scene->boss))
        return cost + fight_cost(scout, scene, course);
    const uint64_t neighbourhood = hash_spot(hash_int(0, (int)remaining), spot.column, spot.row);
    return cost + crowding_cost(scout, neighbourhood, play->ticks) +
           (scene->hero.stance == STANCE_AIR ? AIR_COST : 0);
}

static Rating rate(void *context, const Play *play)
{
    Scout *scout = context;
    const Scene *scene = scene_of(play);
    const bool is_arena = play->level->survival;

    scout->beats_left--;
    if (scene->deaths > 0)
        return (Rating){.verdict = VERDICT_DEAD_END};
    if (scene->phase == PHASE_FANFARE)
        return (Rating){.verdict = scout->with_gems && scene->gems_left > 0 ? VERDICT_DEAD_END
                                                                            : VERDICT_GOAL};
    if (is_arena && play->ticks >= SURVIVAL_PROOF_TICKS)
        return (Rating){.verdict = VERDICT_GOAL};
    return (Rating){VERDICT_OPEN, is_arena ? arena_cost(scout, play) : course_cost(scout, play),
                    place_of(play)};
}

static bool is_banned(const Scout *scout, const Play *play)
{
    const uint64_t jump = jump_of(play);
    for (int i = 0; i < scout->ban_count; i++)
        if (scout->bans[i] == jump)
            return true;
    return false;
}

static bool allows(void *context, const Play *play, Move move)
{
    const Scout *scout = context;
    const Course *course = scout->guide.course;
    const Scene *scene = scene_of(play);
    const Hero *hero = &scene->hero;
    int column = 0;
    Spot mouth;

    if (scene->phase != PHASE_PLAYING)
        return move == MOVE_KEEP;
    switch (move) {
    case MOVE_ACTION:
        return hero->stance != STANCE_AIR && !(scout->with_gems && is_banned(scout, play));
    case MOVE_LEFT:
    case MOVE_RIGHT:
        return hero->velocity.x * (move == MOVE_LEFT ? -1.0f : 1.0f) < RUN_SPEED || hero->waiting;
    case MOVE_UP:
        return platformer_ladder_in_reach(hero, course, -1, &column) ||
               platformer_pipe_in_reach(hero, course, -1, &mouth);
    case MOVE_DOWN:
        return play->bot_holds != BUTTON_DOWN || platformer_pipe_in_reach(hero, course, 1, &mouth);
    default:
        return true;
    }
}

static bool report_progress(void *context, int percent_of_search)
{
    Scout *scout = context;
    const int percent = scout->percent_done > 0 ? scout->percent_done : percent_of_search;

    if (scout->progress.report && !scout->progress.report(scout->progress.context, percent))
        scout->beats_left = 0;
    return scout->beats_left > 0;
}

bool platformer_scout_on(Scout *scout, Play *play, Plan *plan, bool with_gems, int beats)
{
    const Search search = {.moves = MOVES,
                           .rate = rate,
                           .allows = allows,
                           .context = scout,
                           .budget = min_int(beats, scout->beats_left),
                           .progress = {report_progress, scout},
                           .press_cost = PRESS_COST};

    if (scout->beats_left <= 0 || !report_progress(scout, 0))
        return false;
    scout->with_gems = with_gems;
    memset(scout->visits, 0, sizeof scout->visits);
    return search_run(&search, play, plan);
}

bool platformer_scout_ban_jump(Scout *scout, const Play *play)
{
    if (scout->ban_count == BANS_MAX)
        return false;
    scout->bans[scout->ban_count++] = jump_of(play);
    return true;
}
