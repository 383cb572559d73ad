/* It does not search. It steers a copy toward its prey, and if that is hit, toward one place after
 * another until it finds a safe one. */
#include "games/shooter/bot/quick.h"

#include "games/shooter/rules/enemy.h"

enum { HORIZON_BEATS = 10, KEPT_BEATS = 6, RUN_COLUMNS = 5, LEAD_TICKS = 30 };

/* From the ship, in the order in which they are tried. Columns count toward the prey. */
static const Vec2 DODGES[] = {{0, 0}, {3, 0}, {-3, 0}, {7, 0}, {-7, 0}, {0, 3}, {14, 0}, {-14, 0}};

float shooter_prey_column(const Play *play)
{
    const ShooterState *state = shooter_state_of(play);
    const Vec2 ship = state->ship.position;
    float column = SHIP_START_COLUMN;
    float least = HUGE_VALF;

    for (int i = 0; i < state->powerup_count; i++)
        if (fabsf(state->powerups[i].position.y - ship.y + 3) < 5)
            return state->powerups[i].position.x;
    for (const ShooterEnemy *enemy = state->enemies; enemy < state->enemies + state->enemy_slots;
         enemy++) {
        const ShooterEnemy *flier =
            enemy->parent == NO_INDEX ? enemy : &state->enemies[enemy->parent];
        const float middle = enemy->position.x + flier->velocity.x * LEAD_TICKS;
        const float slack = (enemy->cells.max.x - enemy->cells.min.x) / 3;
        const float ahead = clamp_float(ship.x, middle - slack, middle + slack);
        if (enemy->on_field && enemy->position.y < ship.y && fabsf(ahead - ship.x) < least &&
            !shooter_enemy_is_immune(state, (const ShooterStage *)play->level, enemy)) {
            least = fabsf(ahead - ship.x);
            column = ahead;
        }
    }
    return column;
}

static Move move_toward(const Play *play, Vec2 target)
{
    const Vec2 way = vec_sub(target, shooter_state_of(play)->ship.position);
    const Button vertical = way.y < 0 ? BUTTON_UP : BUTTON_DOWN;

    if (fabsf(way.x) > RUN_COLUMNS)
        return way.x < 0 ? MOVE_LEFT : MOVE_RIGHT;
    if (fabsf(way.x) >= 1)
        return way.x < 0 ? MOVE_NUDGE_LEFT : MOVE_NUDGE_RIGHT;
    if (fabsf(way.y) > 1.5f)
        return play->bot_holds == vertical ? MOVE_KEEP : way.y < 0 ? MOVE_UP : MOVE_DOWN;
    return play->bot_holds == BUTTON_COUNT ? MOVE_KEEP : MOVE_RELEASE;
}

/* Writes the moves, and returns whether they will do. Against a boss it is not enough to be safe,
 * or the ship would hide in a corner for ever. */
static bool try_target(const Play *play, Vec2 target, Play *lookahead, Move moves[HORIZON_BEATS])
{
    const bool must_harm =
        shooter_state_of(play)->boss != NO_INDEX && shooter_state_of(play)->phase_intro == 0;

    target.x = clamp_float(target.x, 3, FIELD_COLUMNS - 3);
    play_copy(lookahead, play);
    for (int i = 0; i < HORIZON_BEATS; i++) {
        moves[i] = move_toward(lookahead, target);
        play_beat(lookahead, moves[i]);
        if (lookahead->status.hits_taken > play->status.hits_taken)
            return false;
    }
    return !must_harm ||
           shooter_state_of(lookahead)->damage_done > shooter_state_of(play)->damage_done;
}

bool shooter_play_quickly(Play *play, int home_row, Play *lookahead, Plan *plan)
{
    const Vec2 ship = shooter_state_of(play)->ship.position;
    const Vec2 prey = {shooter_prey_column(play), (float)home_row + 0.5f};
    Move moves[HORIZON_BEATS];
    bool is_safe = try_target(play, prey, lookahead, moves);

    for (size_t i = 0; i < COUNT_OF(DODGES) && !is_safe; i++) {
        const Vec2 dodge = {prey.x < ship.x ? -DODGES[i].x : DODGES[i].x, DODGES[i].y};
        is_safe = try_target(play, vec_add(ship, dodge), lookahead, moves);
    }
    for (int i = 0; i < KEPT_BEATS && is_safe; i++) {
        plan_add(plan, moves[i]);
        play_beat(play, moves[i]);
    }
    return is_safe;
}
