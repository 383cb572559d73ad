/* The ordinary shooter player watches the nearest few dangers, imagines some short moves, and takes
 * the one that keeps clear of them and leads under an enemy or to a power-up. It may learn how
 * its ship answers a key. */
#include <stdlib.h>

#include "base/hash.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/gun.h"
#include "playtest/mind.h"
#include "playtest/response.h"
#include "world/collision.h"

enum { HORIZON_TICKS = 42, TICKS_PER_CHECK = 2, HOME_ROW = 18 };
enum { OVERLOOKED_TICKS = 45 }; /* for how long a bullet stays unseen */
enum { BOMB_PERCENT = 30 };     /* how often a glance that finds no way out thinks of the bomb */

#define SPEED_ERROR 0.1f /* the most by which a speed is misjudged, as a share of it */
#define HEADING_ERROR_DEGREES 10.0f

/* The costs of a move. Those of danger are for each check, and fade toward the horizon. */
#define HIT_COST 60.0f
#define NEAR_MISS_COST 6.0f
#define COLUMN_OFF_COST 0.5f
#define ROW_OFF_COST 0.7f
#define PRESS_COST 1.5f
#define TRAPPED_COST 100.0f

static const Vec2 NEAR_MISS_SIZE = {4, 2};
static const int HOLD_TICKS[] = {5, 10, 20, 36};

typedef struct {
    Box box;
    Vec2 velocity;  /* cells a tick */
    float distance; /* from the ship */
} Danger;

typedef struct {
    Vec2 position;
    Press x, y;
} Flight;

typedef struct {
    Response x, y;
    Flight seen;
    int committed_until; /* a tick */
} Memory;

typedef struct {
    const Memory *memory;
    Flight ship; /* as it should be by now */
    Vec2 goal;
    int count;
    Danger dangers[WATCHED_DANGERS_MAX]; /* the nearest first */
} Outlook;

static Vec2 position(const void *state)
{
    return ((const ShooterState *)state)->ship.position;
}

static void *begin(const Level *level)
{
    Memory *memory = calloc(1, sizeof *memory);

    (void)level;
    if (!memory)
        abort();
    memory->x = response_new(SHIP_SPEED * TICK_SECONDS);
    memory->y = response_new(SHIP_SPEED / CELL_ASPECT * TICK_SECONDS);
    return memory;
}

static void learn(void *data, const void *before, const void *after, Keys keys)
{
    Memory *memory = data;
    Flight *seen = &memory->seen;
    const Vec2 moved = vec_sub(position(after), position(before));

    *seen = (Flight){position(after), press_after(seen->x, keys_x(keys)),
                     press_after(seen->y, keys_y(keys))};
    response_learn(&memory->x, seen->x, moved.x);
    response_learn(&memory->y, seen->y, moved.y);
}

static Flight flown(const Memory *memory, Flight ship, Keys keys)
{
    const Press x = press_after(ship.x, keys_x(keys));
    const Press y = press_after(ship.y, keys_y(keys));
    const Vec2 to = vec_add(ship.position,
                            (Vec2){response_travel(&memory->x, x), response_travel(&memory->y, y)});

    return (Flight){{clamp_float(to.x, 2.5f, FIELD_COLUMNS - 2.5f),
                     clamp_float(to.y, SHIP_TOP_ROW + 0.5f, FIELD_ROWS - 0.5f)},
                    x,
                    y};
}

static float place_error(const Sight *sight)
{
    const float most = sight->traits->place_error_columns;
    return most > 0 ? random_float(sight->random, -most, most) : 0;
}

static void watch(Outlook *outlook, const Sight *sight, Box box, Vec2 velocity)
{
    const Vec2 ship = outlook->ship.position;
    const float faster = random_float(sight->random, -SPEED_ERROR, SPEED_ERROR);

    velocity = vec_scale(velocity, 1 + faster);
    velocity = vec_turned(
        velocity, random_float(sight->random, -HEADING_ERROR_DEGREES, HEADING_ERROR_DEGREES));
    box = box_moved(box, vec_scale(velocity, REACTION_TICKS));
    box = box_moved(box, (Vec2){place_error(sight), 0});

    const Box soon = box_swept(box, vec_scale(velocity, HORIZON_TICKS / 2.0f));
    const Vec2 nearest = {clamp_float(ship.x, soon.min.x, soon.max.x),
                          clamp_float(ship.y, soon.min.y, soon.max.y)};
    const Danger danger = {box, velocity, vec_length(vec_sub(nearest, ship))};
    const int watched = sight->traits->watched_dangers;
    int at = outlook->count;

    outlook->count = min_int(at + 1, watched);
    for (; at > 0 && outlook->dangers[at - 1].distance > danger.distance; at--)
        if (at < watched)
            outlook->dangers[at] = outlook->dangers[at - 1];
    if (at < watched)
        outlook->dangers[at] = danger;
}

static void watch_enemy(Outlook *outlook, const Sight *sight, int slot)
{
    const ShooterState *state = sight->seen;
    const ShooterStage *stage = (const ShooterStage *)sight->level;
    const ShooterEnemy *enemy = &state->enemies[slot];
    const ShooterEnemy *before = &((const ShooterState *)sight->earlier)->enemies[slot];
    const Vec2 moved = before->on_field ? vec_sub(enemy->position, before->position) : (Vec2){0, 0};

    watch(outlook, sight, enemy->cells, vec_scale(moved, 1.0f / GLANCE_TICKS));
    for (int i = 0; i < stage->enemy_defs[enemy->kind].gun_count; i++) {
        const GunState gun = shooter_gun_state(state, stage, enemy, i);
        if (gun.mode != GUN_IDLE && gun.params->shape == PATTERN_LASER)
            watch(outlook, sight, shooter_laser_cells(&gun), (Vec2){0, 0});
    }
}

static Vec2 choose_goal(const Sight *sight, Vec2 ship)
{
    const ShooterState *state = sight->seen;
    const ShooterStage *stage = (const ShooterStage *)sight->level;
    Vec2 goal = {SHIP_START_COLUMN, HOME_ROW + 0.5f};
    float nearest = HUGE_VALF;

    for (int i = 0; i < state->powerup_count; i++)
        if (state->powerups[i].position.y > FIELD_ROWS / 2.0f)
            return (Vec2){state->powerups[i].position.x, goal.y};
    for (const ShooterEnemy *enemy = state->enemies; enemy < state->enemies + state->enemy_slots;
         enemy++) {
        const float columns = fabsf(enemy->position.x - ship.x);
        if (enemy->on_field && enemy->position.y < ship.y && columns < nearest &&
            !shooter_enemy_is_immune(state, stage, enemy)) {
            nearest = columns;
            goal.x = enemy->position.x + place_error(sight);
        }
    }
    return goal;
}

/* A bullet is known by its velocity, so the same ones stay unseen from one glance to the next. */
static bool is_overlooked(const EnemyBullet *bullet, const Sight *sight)
{
    const uint64_t seed = hash_vec((uint64_t)(sight->now / OVERLOOKED_TICKS), bullet->velocity);
    Random random = random_seeded((uint32_t)(seed ^ seed >> 32), 0);

    return random_percent(&random, sight->traits->overlooked_percent);
}

static Flight ship_by_now(const Memory *memory, const Sight *sight)
{
    const Keys *keys = sight->traits->learns ? sight->pressed : sight->working;
    Flight ship = sight->traits->learns ? memory->seen : flown(memory, memory->seen, keys[0]);

    ship.position = position(sight->seen);
    for (int i = 1; i <= REACTION_TICKS; i++)
        ship = flown(memory, ship, keys[i]);
    return ship;
}

static Outlook look(const Memory *memory, const Sight *sight)
{
    const ShooterState *state = sight->seen;
    Outlook outlook = {.memory = memory, .ship = ship_by_now(memory, sight)};

    outlook.goal = choose_goal(sight, outlook.ship.position);
    for (int i = 0; i < state->bullet_count; i++)
        if (!is_overlooked(&state->bullets[i], sight))
            watch(&outlook, sight, cell_at(state->bullets[i].position), state->bullets[i].velocity);
    for (int i = 0; i < state->enemy_slots; i++)
        if (state->enemies[i].on_field)
            watch_enemy(&outlook, sight, i);
    return outlook;
}

static float danger_at(const Outlook *outlook, Vec2 ship, int ticks)
{
    const Box near = box_around(ship, NEAR_MISS_SIZE);
    float cost = 0;

    for (const Danger *danger = outlook->dangers; danger < outlook->dangers + outlook->count;
         danger++) {
        const Box box = box_moved(danger->box, vec_scale(danger->velocity, (float)ticks));
        if (box_overlaps(box, near))
            cost += box_overlaps(box, cell_at(ship)) ? HIT_COST : NEAR_MISS_COST;
    }
    return cost * (1 - 0.7f * (float)ticks / HORIZON_TICKS);
}

static float cost_of(const Outlook *outlook, const Sight *sight, const Intent *intent)
{
    const Keys before = sight->pressed[REACTION_TICKS];
    Flight ship = outlook->ship;
    float cost = intent_keys(intent, sight->now) & ~before ? PRESS_COST : 0;

    for (int tick = 0; tick < HORIZON_TICKS; tick++) {
        ship = flown(outlook->memory, ship, intent_keys(intent, sight->now + tick));
        if (tick % TICKS_PER_CHECK == 0)
            cost += danger_at(outlook, ship.position, tick + 1);
    }
    return cost + COLUMN_OFF_COST * fabsf(ship.position.x - outlook->goal.x) +
           ROW_OFF_COST * fabsf(ship.position.y - outlook->goal.y);
}

static bool choose_move(const Memory *memory, const Sight *sight, Intent *intent)
{
    const Outlook outlook = look(memory, sight);
    const int now = sight->now;
    float least = cost_of(&outlook, sight, intent) - PRESS_COST;
    bool changed = false;

    for (int way = 0; way < 9; way++) {
        const Keys keys = keys_toward_x(way % 3 - 1) | keys_toward_y(way / 3 - 1);
        const size_t lengths = keys_x(keys) && keys_y(keys) ? 2 : keys ? COUNT_OF(HOLD_TICKS) : 1;
        for (size_t i = 0; i < lengths; i++) {
            const Intent move = {.holds = {{keys, now, now + HOLD_TICKS[i]}}};
            const float cost = cost_of(&outlook, sight, &move);
            if (cost < least) {
                least = cost;
                *intent = move;
                changed = true;
            }
        }
    }
    if (least < TRAPPED_COST || !random_percent(sight->random, BOMB_PERCENT))
        return changed;
    intent->holds[1] = (Hold){KEY_OF(BUTTON_SECOND), now, now + GLANCE_TICKS};
    return true;
}

static bool decide(void *data, const Sight *sight, Intent *intent)
{
    Memory *memory = data;

    if (sight->now < memory->committed_until || !choose_move(memory, sight, intent))
        return false;
    memory->committed_until = sight->now + sight->traits->commit_ticks;
    return true;
}

const Mind SHOOTER_MIND = {"shooter", begin, free, learn, decide, position};
