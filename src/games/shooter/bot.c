/* The bot searches for a way to stay unhurt a little while, keeps the beginning of it, and
 * searches again. Among safe ways it prefers those that line it up with a pack or a target. */
#include "games/shooter/bot.h"

#include <stdio.h>
#include <stdlib.h>

#include "games/shooter/enemy.h"
#include "games/shooter/shooter.h"
#include "world/hash.h"
#include "world/search.h"

enum { HORIZON_BEATS = 14, KEPT_BEATS = 6, HOME_ROW = 18, PACK_CHASE_ROW = 7 };

/* It gives up after a quarter of an hour of play. */
enum { FLIGHT_BEATS_MAX = 15 * 60 * TICKS_PER_SECOND / BEAT_TICKS };

/* What makes one position worse than another. */
#define COST_PER_BEAT_LEFT 4.0f
#define COST_PER_COLUMN_OFF 0.5f
#define COST_PER_ROW_OFF 0.6f
#define COST_OF_A_PRESS 0.7f
#define COST_OF_A_BOMB 12.0f
#define COST_OF_A_HURT 200.0f
#define COST_OF_A_NEAR_BULLET 1.0f

/* Each is tried if the one before finds no way. */
static const struct {
    const char *moves;
    int budget; /* beats */
    bool takes_hurts;
} ATTEMPTS[] = {
    {".-LRUDlr", 1500, false},
    {".-LRUDlrA", 1500, false},
    {".-LRUD", 300, true},
};

typedef struct {
    int last_tick, hurts, bombs;
    bool takes_hurts;
} Lookout;

static const Battle *battle_of(const Play *play)
{
    return (const void *)play->state;
}

/* Where a shot fired now would meet it. */
static float column_to_hit(const Battle *battle, const Enemy *enemy)
{
    const Enemy *flier = enemy->owner == NONE ? enemy : &battle->enemies[enemy->owner];
    const float ticks = battle->ship.position.y - enemy->position.y;
    return enemy->position.x + flier->velocity.x * ticks;
}

/* Columns that the bot would go out of its way for this enemy. */
static float appeal_of(const Stage *stage, const Enemy *enemy)
{
    if (stage->kinds[enemy->kind].boss)
        return 0;
    return enemy->drops != SUPPLY_NONE ? 40.0f : enemy->owner != NONE ? 20.0f : 6.0f;
}

/* How far the ship is from the best place to shoot from. */
static float columns_off_target(const Battle *battle, const Stage *stage)
{
    const Vec2 ship = battle->ship.position;
    float off = fmaxf(0, fabsf(ship.x - SHIP_START_COLUMN) - 8);
    float best = HUGE_VALF;

    for (int i = 0; i < battle->enemy_slots; i++) {
        const Enemy *enemy = &battle->enemies[i];
        if (!enemy->present || enemy->cells.max.y > ship.y - 2 ||
            shooter_enemy_is_immune(battle, stage, enemy))
            continue;
        const float slack = (enemy->cells.max.x - enemy->cells.min.x) / 4;
        const float distance = fmaxf(0, fabsf(column_to_hit(battle, enemy) - ship.x) - slack);
        if (distance - appeal_of(stage, enemy) < best) {
            best = distance - appeal_of(stage, enemy);
            off = distance;
        }
    }
    return off;
}

static float columns_off(const Battle *battle, const Stage *stage)
{
    const Vec2 ship = battle->ship.position;

    for (int i = 0; i < battle->pack_count; i++) {
        const Vec2 pack = battle->packs[i].position;
        if (pack.y > PACK_CHASE_ROW && pack.y < ship.y + 1)
            return fmaxf(0, fabsf(pack.x - ship.x) - 1);
    }
    return columns_off_target(battle, stage);
}

/* A pilot who lets every bullet brush the hull is safe, but does not look it. */
static int near_bullets(const Battle *battle)
{
    const Box around = cells_at(battle->ship.position, -1, -2, 3, 3);
    int count = 0;

    for (int i = 0; i < battle->bullet_count; i++)
        count += box_overlaps(cell_at(battle->bullets[i].position), around);
    return count;
}

static float cost_of(const Lookout *lookout, const Play *play)
{
    const Battle *battle = battle_of(play);
    const int beats_left = (lookout->last_tick - play->ticks) / BEAT_TICKS;
    const bool has_pressed = play->keyboard.since_step <= BEAT_TICKS;
    const int bombs_spent = max_int(0, lookout->bombs - battle->carry.gear[GEAR_BOMBS]);

    return COST_PER_BEAT_LEFT * (float)beats_left +
           COST_PER_COLUMN_OFF * columns_off(battle, (const Stage *)play->level) +
           COST_PER_ROW_OFF * fmaxf(0, fabsf(battle->ship.position.y - HOME_ROW - 0.5f) - 1) +
           COST_OF_A_PRESS * (float)has_pressed + COST_OF_A_BOMB * (float)bombs_spent +
           COST_OF_A_HURT * (float)(battle->hurts - lookout->hurts) +
           COST_OF_A_NEAR_BULLET * (float)near_bullets(battle);
}

static uint64_t place_of(const Play *play)
{
    const Battle *battle = battle_of(play);
    uint64_t place = hash_vec((uint64_t)play->ticks, cell_at(battle->ship.position).min);

    place = hash_int(place, play->bot_holds);
    place = hash_int(place, play->keyboard.typed.button);
    return hash_int(hash_int(place, battle->hurts), battle->carry.gear[GEAR_BOMBS]);
}

static Rating rate(void *context, const Play *play)
{
    const Lookout *lookout = context;

    if (play->status.hurts > lookout->hurts && !lookout->takes_hurts)
        return (Rating){.verdict = VERDICT_DEAD_END};
    if (play->ticks >= lookout->last_tick || play->status.outcome != OUTCOME_PLAYING)
        return (Rating){.verdict = VERDICT_GOAL};
    return (Rating){VERDICT_OPEN, cost_of(lookout, play), place_of(play)};
}

static bool allows(void *context, const Play *play, Move move)
{
    (void)context;
    return move != MOVE_RELEASE || play->bot_holds != BUTTON_COUNT;
}

/* Appends a way to the plan. `scout` is spent on finding it. */
static void look_ahead(const Play *play, Play *scout, Plan *plan)
{
    const int planned = plan->length;

    for (size_t i = 0; i < COUNT_OF(ATTEMPTS); i++) {
        Lookout lookout = {play->ticks + HORIZON_BEATS * BEAT_TICKS, play->status.hurts,
                           play->status.carry.gear[GEAR_BOMBS], ATTEMPTS[i].takes_hurts};
        const Search search = {.moves = ATTEMPTS[i].moves,
                               .rate = rate,
                               .allows = allows,
                               .context = &lookout,
                               .budget = ATTEMPTS[i].budget};
        plan->length = planned;
        play_copy(scout, play);
        if (search_run(&search, scout, plan))
            return;
    }
}

static bool may_go_on(const Play *play, Progress progress)
{
    const Battle *battle = battle_of(play);
    return play->status.outcome == OUTCOME_PLAYING && play->ticks < FLIGHT_BEATS_MAX * BEAT_TICKS &&
           (!progress.report ||
            progress.report(progress.context, battle->cue * 100 / battle->last_cue));
}

void shooter_bot_play(Play *play, Progress progress, Plan *plan)
{
    Play *scout = play_clone(play);

    plan->length = 0;
    while (scout && may_go_on(play, progress)) {
        const int planned = plan->length;
        look_ahead(play, scout, plan);
        if (plan->length == planned)
            break;
        plan->length = min_int(plan->length, planned + KEPT_BEATS);
        while (play_follow(play, plan)) {
        }
    }
    free(scout);
}

void shooter_prove(const Level *level, const Start *start, Progress progress, Proof *proof)
{
    Play *play = play_new(&SHOOTER, level, start);

    *proof = (Proof){.detail = "out of memory"};
    if (!play)
        return;
    shooter_bot_play(play, progress, &proof->plan);

    const Outcome outcome = play->status.outcome;
    const int seconds = play->ticks / TICKS_PER_SECOND;
    proof->solved = outcome == OUTCOME_WON;
    snprintf(proof->detail, sizeof proof->detail, "%s after %d:%02d, %d destroyed, hits taken: %d",
             proof->solved             ? "won"
             : outcome == OUTCOME_LOST ? "shot down"
                                       : "gave up",
             seconds / 60, seconds % 60, battle_of(play)->kills, play->status.hurts);
    free(play);
}
