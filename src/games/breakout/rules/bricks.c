#include "games/breakout/rules/bricks.h"

#include "games/breakout/rules/bonus.h"
#include "games/breakout/rules/drops.h"
#include "games/breakout/rules/loose_bricks.h"
#include "games/breakout/rules/score.h"
#include "games/breakout/rules/wall.h"

enum { NEIGHBOUR_COUNT = 8, SPLINTERS = 3, CORE_SPARKS = 10, COLLAPSE_TICKS_PER_COLUMN = 2 };
#define SPLINTER_SPEED 14.0f

static int neighbour_of(const Wall *wall, const BreakoutLevel *level, int slot, int which)
{
    static const int8_t STEPS[NEIGHBOUR_COUNT][2] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                                     {1, 0},   {-1, 1}, {0, 1},  {1, 1}};
    return breakout_wall_slot_beside(wall, level, slot, STEPS[which][0], STEPS[which][1]);
}

static void set_timer(Wall *wall, uint8_t *timer, int ticks)
{
    *timer = (uint8_t)ticks;
    wall->busy_ticks = max_int(wall->busy_ticks, ticks + 1);
}

static void light_fuse(Wall *wall, int slot, int ticks)
{
    Brick *brick = &wall->bricks[slot];
    if (breakout_brick_must_break(brick->kind) && brick->fuse_ticks == 0)
        set_timer(wall, &brick->fuse_ticks, ticks);
}

void breakout_bricks_explode(Wall *wall, const BreakoutLevel *level, int slot)
{
    for (int i = 0; i < NEIGHBOUR_COUNT; i++) {
        const int neighbour = neighbour_of(wall, level, slot, i);
        if (neighbour != WALL_NO_SLOT)
            light_fuse(wall, neighbour, BRICK_FUSE_TICKS);
    }
}

/* A brick beside `slot` that fire can spread to, or WALL_NO_SLOT. */
static int find_fuel(BreakoutState *state, const BreakoutLevel *level, int slot)
{
    const int first = random_int(&state->random, 0, NEIGHBOUR_COUNT - 1);

    for (int i = 0; i < NEIGHBOUR_COUNT; i++) {
        const int next = neighbour_of(&state->wall, level, slot, (first + i) % NEIGHBOUR_COUNT);
        if (next == WALL_NO_SLOT)
            continue;
        const Brick *brick = &state->wall.bricks[next];
        if (breakout_brick_must_break(brick->kind) && brick->kind != BRICK_CORE &&
            brick->fuse_ticks == 0)
            return next;
    }
    return WALL_NO_SLOT;
}

void breakout_bricks_ignite(BreakoutState *state, const BreakoutLevel *level, int slot)
{
    for (int step = 1; step <= WILDFIRE_BRICKS; step++) {
        slot = find_fuel(state, level, slot);
        if (slot == WALL_NO_SLOT)
            return;
        light_fuse(&state->wall, slot, step * WILDFIRE_STEP_TICKS);
    }
}

static void loosen_pieces(BreakoutState *state, const BreakoutLevel *level, int broken_slot)
{
    SlotList loose;

    breakout_find_loose_bricks(&state->wall, level, broken_slot, &loose);
    for (int i = 0; i < loose.count; i++) {
        state->wall.bricks[loose.slots[i]].loose = true;
        light_fuse(&state->wall, loose.slots[i],
                   min_int((i + 1) * BRICK_FALL_STEP_TICKS, TICKS_PER_SECOND));
    }
    if (loose.count >= NOTICED_PIECE_BRICKS)
        breakout_notify(state, BREAKOUT_NOTICE_CUT_LOOSE, loose.count);
}

static void grow(BreakoutState *state, const BreakoutLevel *level, int slot)
{
    for (int i = 0; i < NEIGHBOUR_COUNT; i++) {
        const int neighbour = neighbour_of(&state->wall, level, slot, i);
        if (neighbour != WALL_NO_SLOT)
            breakout_wall_add(state, level, neighbour, BRICK_GROWN);
    }
}

static void open_gates(BreakoutState *state)
{
    for (Brick *brick = state->wall.bricks; brick < state->wall.bricks + WALL_SLOT_COUNT; brick++)
        if (breakout_brick_flags(brick) & BRICK_FLAG_GATE)
            *brick = (Brick){0};
    breakout_wall_recount(&state->wall);
    breakout_notify(state, BREAKOUT_NOTICE_GATES_OPENED, 0);
}

/* Destroys the wall in a wave from the last core. The floor bonus keeps the ball safe while the
 * player watches. */
static void collapse(BreakoutState *state, const BreakoutLevel *level, Vec2 from)
{
    for (int slot = 0; slot < WALL_SLOT_COUNT; slot++) {
        const Vec2 center = breakout_wall_center(&state->wall, level, slot);
        const int distance = (int)vec_length(vec_sub(center, from));
        light_fuse(&state->wall, slot, BRICK_FUSE_TICKS + distance * COLLAPSE_TICKS_PER_COLUMN);
    }
    breakout_bonus_apply(state, level, BONUS_FLOOR);
    breakout_notify(state, BREAKOUT_NOTICE_CORE_DESTROYED, 0);
    state->bolts.count = 0;
}

static void add_burst(BreakoutState *state, BreakoutBurstKind kind, Vec2 position, int brick)
{
    state->bursts[state->next_burst] = (BreakoutBurst){kind, position, BREAKOUT_BURST_TICKS, brick};
    state->next_burst = (state->next_burst + 1) % BREAKOUT_BURSTS_MAX;
}

static BreakoutBurstKind burst_of(const BrickKind *kind, BrickHit hit)
{
    if (kind->flags & BRICK_FLAG_CORE)
        return BREAKOUT_BURST_CORE_END;
    if (hit == BRICK_HIT_FALL && !(kind->flags & BRICK_FLAG_EXPLODES))
        return BREAKOUT_BURST_FALL;
    return kind->flags & BRICK_FLAG_EXPLODES || hit == BRICK_HIT_BLAST || hit == BRICK_HIT_EXPLOSIVE
               ? BREAKOUT_BURST_BLAST
               : BREAKOUT_BURST_BRICK;
}

static void reward(BreakoutState *state, const BreakoutLevel *level, Brick brick, Vec2 center)
{
    state->assist.stalled_ticks = 0;
    state->powers.fresh_breaks++;
    state->powers.last_break = center;
    popups_add(&state->popups, center, breakout_score_brick(state, level, &brick));
    breakout_drops_from_brick(state, level, brick.bonus, center);
}

static void destroy(BreakoutState *state, const BreakoutLevel *level, int slot, BrickHit hit)
{
    Wall *wall = &state->wall;
    const Brick brick = wall->bricks[slot];
    const BrickKind *kind = &BREAKOUT_BRICKS[brick.kind];
    const Vec2 center = breakout_wall_center(wall, level, slot);
    const bool collapsing = breakout_wall_is_collapsing(wall);

    wall->bricks[slot] = (Brick){0};
    breakout_wall_recount(wall);
    if (hit != BRICK_HIT_LIGHTNING && !brick.rebuilt)
        reward(state, level, brick, center);
    add_burst(state, burst_of(kind, hit), center, brick.kind);
    /* Blasts and falls make no splinters: they show already, and a chain would flood the link. */
    if (hit != BRICK_HIT_BLAST && hit != BRICK_HIT_FALL)
        particles_burst(&state->particles, center, SPLINTERS, SPLINTER_SPEED,
                        BREAKOUT_PARTICLE_BRICK + brick.kind);

    if (kind->flags & BRICK_FLAG_EXPLODES || hit == BRICK_HIT_EXPLOSIVE)
        breakout_bricks_explode(wall, level, slot);
    if (kind->flags & BRICK_FLAG_GROWS && !collapsing && !brick.loose && hit != BRICK_HIT_LIGHTNING)
        grow(state, level, slot);
    if (kind->flags & BRICK_FLAG_KEY && wall->remaining.keys == 0)
        open_gates(state);
    if (kind->flags & BRICK_FLAG_CORE && wall->remaining.core_hits == 0)
        collapse(state, level, center);
    if (hit != BRICK_HIT_LIGHTNING && !brick.loose)
        loosen_pieces(state, level, slot);
}

static void damage(BreakoutState *state, const BreakoutLevel *level, int slot, BrickHit hit,
                   int hits)
{
    Wall *wall = &state->wall;
    Brick *brick = &wall->bricks[slot];

    brick->hits_left = (uint8_t)(brick->hits_left - hits);
    set_timer(wall, &brick->flash_ticks, BRICK_FLASH_TICKS);
    if (breakout_brick_flags(brick) & BRICK_FLAG_HEALS)
        set_timer(wall, &brick->heal_ticks, BRICK_HEAL_TICKS);
    else if (hit != BRICK_HIT_LIGHTNING)
        state->assist.stalled_ticks = 0;
    breakout_wall_recount(wall);
    if (breakout_brick_flags(brick) & BRICK_FLAG_CORE) {
        particles_burst(&state->particles, breakout_wall_center(wall, level, slot), CORE_SPARKS,
                        2 * SPLINTER_SPEED, BREAKOUT_PARTICLE_CORE);
        add_burst(state, BREAKOUT_BURST_CORE_HIT, breakout_wall_center(wall, level, slot),
                  BRICK_CORE);
        breakout_notify(state, BREAKOUT_NOTICE_CORE_HIT, 0);
    }
}

static bool armour_holds(const Wall *wall, const Brick *brick, BrickHit hit)
{
    return brick->hits_left - BREAKOUT_BRICKS[brick->kind].hits >= SMASH_ARMOUR &&
           hit != BRICK_HIT_FALL && hit != BRICK_HIT_LIGHTNING &&
           !breakout_wall_is_collapsing(wall);
}

bool breakout_bricks_hit(BreakoutState *state, const BreakoutLevel *level, int slot, BrickHit hit)
{
    const Brick *brick = &state->wall.bricks[slot];
    const unsigned flags = breakout_brick_flags(brick);

    if (brick->kind == BRICK_NONE ||
        flags & (hit == BRICK_HIT_ENERGY ? BRICK_FLAG_UNBREAKABLE : BRICK_FLAG_OBSTACLE))
        return false;
    if (brick->hits_left > 1 && (hit == BRICK_HIT_NORMAL || flags & BRICK_FLAG_CORE))
        damage(state, level, slot, hit, 1);
    else if (armour_holds(&state->wall, brick, hit))
        damage(state, level, slot, hit, SMASH_ARMOUR);
    else
        destroy(state, level, slot, hit);
    return true;
}

void breakout_bricks_strike(BreakoutState *state, const BreakoutLevel *level, int slot, Vec2 origin)
{
    state->assist.strikes++;
    state->assist.flash_ticks = LIGHTNING_FLASH_TICKS;
    state->assist.strike_origin = origin;
    state->assist.strike_position = breakout_wall_center(&state->wall, level, slot);
    breakout_notify(state, BREAKOUT_NOTICE_LIGHTNING, 0);
    breakout_bricks_hit(state, level, slot, BRICK_HIT_LIGHTNING);
}

static bool timer_expires(uint8_t *timer)
{
    return *timer > 0 && --*timer == 0;
}

static void heal(Wall *wall, Brick *brick)
{
    if (++brick->hits_left < BREAKOUT_BRICKS[brick->kind].hits)
        set_timer(wall, &brick->heal_ticks, BRICK_HEAL_TICKS);
    breakout_wall_recount(wall);
}

/* All fuses burn before any blast lights new ones, so a chain runs as fast in every direction. */
static void run_timers(BreakoutState *state, const BreakoutLevel *level)
{
    Wall *wall = &state->wall;
    int due[WALL_SLOT_COUNT];
    int due_count = 0;

    for (int slot = 0; slot < wall->remaining.bottom * WALL_COLUMNS; slot++) {
        Brick *brick = &wall->bricks[slot];
        if ((brick->flash_ticks | brick->heal_ticks | brick->fuse_ticks) == 0)
            continue;
        timer_expires(&brick->flash_ticks);
        if (timer_expires(&brick->heal_ticks))
            heal(wall, brick);
        if (timer_expires(&brick->fuse_ticks))
            due[due_count++] = slot;
    }
    for (int i = 0; i < due_count; i++)
        breakout_bricks_hit(state, level, due[i],
                            wall->bricks[due[i]].loose ? BRICK_HIT_FALL : BRICK_HIT_BLAST);
}

/* Restores one broken brick at random. Only plain bricks come back. */
static void rebuild(BreakoutState *state, const BreakoutLevel *level)
{
    int holes[WALL_SLOT_COUNT];
    int count = 0;

    for (int slot = 0; slot < WALL_SLOT_COUNT; slot++)
        if (state->wall.bricks[slot].kind == BRICK_NONE &&
            BREAKOUT_BRICKS[level->bricks[slot]].flags & BRICK_FLAG_PLAIN)
            holes[count++] = slot;
    if (count == 0 || state->wall.rebuilds == BRICK_REBUILDS_MAX)
        return;

    const int slot = holes[random_int(&state->random, 0, count - 1)];
    if (breakout_wall_add(state, level, slot, level->bricks[slot])) {
        state->wall.rebuilds++;
        state->wall.bricks[slot].rebuilt = true;
        set_timer(&state->wall, &state->wall.bricks[slot].flash_ticks, BRICK_FLASH_TICKS);
    }
}

void breakout_bricks_tick(BreakoutState *state, const BreakoutLevel *level)
{
    Wall *wall = &state->wall;

    if (wall->busy_ticks > 0) {
        wall->busy_ticks--;
        run_timers(state, level);
    }
    if (level->rebuild_seconds > 0 && wall->remaining.core_hits > 0 &&
        state->phase == BREAKOUT_PHASE_RALLY &&
        ++wall->rebuild_ticks >= (int)(level->rebuild_seconds * TICKS_PER_SECOND)) {
        wall->rebuild_ticks = 0;
        rebuild(state, level);
    }
}
