#include "games/breakout/rules/bricks.h"

#include "games/breakout/rules/bonus.h"
#include "games/breakout/rules/score.h"
#include "games/breakout/rules/wall.h"

enum { NEIGHBOUR_COUNT = 8, SPLINTERS = 3, CORE_SPARKS = 10, COLLAPSE_TICKS_PER_COLUMN = 2 };
#define SPLINTER_SPEED 14.0f

/* By cells and not by slots, because the next row may have slid. */
static int neighbour_of(const Wall *wall, const Layout *layout, int slot, int which)
{
    static const int8_t STEPS[NEIGHBOUR_COUNT][2] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0},
                                                     {1, 0},   {-1, 1}, {0, 1},  {1, 1}};
    const Vec2 center = breakout_wall_center(wall, layout, slot);
    const int x = cell_of(center.x) + STEPS[which][0] * breakout_layout_pitch(layout);
    return breakout_wall_slot_at(wall, layout, x, cell_of(center.y) + STEPS[which][1]);
}

static void set_timer(Wall *wall, uint8_t *timer, int ticks)
{
    *timer = (uint8_t)ticks;
    wall->busy_ticks = max_int(wall->busy_ticks, ticks + 1);
}

static void light_fuse(Wall *wall, int slot, int ticks)
{
    Brick *brick = &wall->bricks[slot];
    if (breakout_must_break(brick->kind) && brick->fuse_ticks == 0)
        set_timer(wall, &brick->fuse_ticks, ticks);
}

static void explode(Wall *wall, const Layout *layout, int slot)
{
    for (int i = 0; i < NEIGHBOUR_COUNT; i++) {
        const int neighbour = neighbour_of(wall, layout, slot, i);
        if (neighbour != NO_SLOT)
            light_fuse(wall, neighbour, FUSE_TICKS);
    }
}

static void grow(Breakout *game, const Layout *layout, int slot)
{
    for (int i = 0; i < NEIGHBOUR_COUNT; i++) {
        const int neighbour = neighbour_of(&game->wall, layout, slot, i);
        if (neighbour != NO_SLOT)
            breakout_wall_add(game, layout, neighbour, BRICK_GROWN);
    }
}

static void open_gates(Breakout *game)
{
    for (Brick *brick = game->wall.bricks; brick < game->wall.bricks + SLOT_COUNT; brick++)
        if (breakout_traits_of(brick) & TRAIT_GATE)
            *brick = (Brick){0};
    breakout_wall_recount(&game->wall);
    breakout_announce(game, "the gates open", INK_YELLOW);
}

/* A wave runs out from the last core. The floor keeps the ball safe while the player watches. */
static void collapse(Breakout *game, const Layout *layout, Vec2 from)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const Vec2 center = breakout_wall_center(&game->wall, layout, slot);
        const int distance = (int)vec_length(vec_sub(center, from));
        light_fuse(&game->wall, slot, FUSE_TICKS + distance * COLLAPSE_TICKS_PER_COLUMN);
    }
    breakout_bonus_apply(game, layout, BONUS_FLOOR);
    breakout_announce(game, "the core is destroyed", INK_MAGENTA);
    game->bolts.count = 0;
}

static void destroy(Breakout *game, const Layout *layout, int slot, Blow blow)
{
    Wall *wall = &game->wall;
    const Brick brick = wall->bricks[slot];
    const BrickKind *kind = &BREAKOUT_BRICKS[brick.kind];
    const Vec2 center = breakout_wall_center(wall, layout, slot);
    const bool collapsing = breakout_wall_is_collapsing(wall);

    wall->bricks[slot] = (Brick){0};
    breakout_wall_recount(wall);
    if (blow != BLOW_LIGHTNING) {
        breakout_score_brick(game, layout, kind);
        breakout_bonus_release(game, layout, brick.bonus, center);
        game->help.stalled_ticks = 0;
    }
    /* A blast shows itself, and a chain of them would fill the link with splinters. */
    if (blow != BLOW_BLAST)
        particles_burst(&game->particles, center, SPLINTERS, SPLINTER_SPEED,
                        kind->ink & INK_HUE_MASK);

    if (kind->traits & TRAIT_EXPLODES || blow == BLOW_EXPLOSIVE)
        explode(wall, layout, slot);
    if (kind->traits & TRAIT_GROWS && !collapsing && blow != BLOW_LIGHTNING)
        grow(game, layout, slot);
    if (kind->traits & TRAIT_KEY && wall->left.keys == 0)
        open_gates(game);
    if (kind->traits & TRAIT_CORE && wall->left.core_hits == 0)
        collapse(game, layout, center);
}

static void dent(Breakout *game, const Layout *layout, int slot, Blow blow)
{
    Wall *wall = &game->wall;
    Brick *brick = &wall->bricks[slot];

    brick->hits_left--;
    set_timer(wall, &brick->flash_ticks, BRICK_FLASH_TICKS);
    if (breakout_traits_of(brick) & TRAIT_HEALS)
        set_timer(wall, &brick->heal_ticks, HEAL_TICKS);
    else if (blow != BLOW_LIGHTNING)
        game->help.stalled_ticks = 0;
    breakout_wall_recount(wall);
    if (breakout_traits_of(brick) & TRAIT_CORE) {
        particles_burst(&game->particles, breakout_wall_center(wall, layout, slot), CORE_SPARKS,
                        2 * SPLINTER_SPEED, INK_MAGENTA);
        breakout_announce(game, "the core is hit", INK_MAGENTA);
    }
}

bool breakout_bricks_strike(Breakout *game, const Layout *layout, int slot, Blow blow)
{
    const Brick *brick = &game->wall.bricks[slot];
    const unsigned traits = breakout_traits_of(brick);

    if (brick->kind == BRICK_NONE || traits & (blow == BLOW_ENERGY ? TRAIT_ETERNAL : TRAIT_WALL))
        return false;
    if (brick->hits_left > 1 && (blow == BLOW_TAP || traits & TRAIT_CORE))
        dent(game, layout, slot, blow);
    else
        destroy(game, layout, slot, blow);
    return true;
}

static bool runs_out(uint8_t *timer)
{
    return *timer > 0 && --*timer == 0;
}

static void heal(Wall *wall, Brick *brick)
{
    if (++brick->hits_left < BREAKOUT_BRICKS[brick->kind].hits)
        set_timer(wall, &brick->heal_ticks, HEAL_TICKS);
    breakout_wall_recount(wall);
}

/* All fuses burn before any blast lights new ones, so a chain runs as fast in every direction. */
static void run_timers(Breakout *game, const Layout *layout)
{
    Wall *wall = &game->wall;
    int due[SLOT_COUNT];
    int due_count = 0;

    for (int slot = 0; slot < wall->left.bottom * GRID_COLUMNS; slot++) {
        Brick *brick = &wall->bricks[slot];
        if ((brick->flash_ticks | brick->heal_ticks | brick->fuse_ticks) == 0)
            continue;
        runs_out(&brick->flash_ticks);
        if (runs_out(&brick->heal_ticks))
            heal(wall, brick);
        if (runs_out(&brick->fuse_ticks))
            due[due_count++] = slot;
    }
    for (int i = 0; i < due_count; i++)
        breakout_bricks_strike(game, layout, due[i], BLOW_BLAST);
}

/* Only plain bricks come back: a cannon or a bomb that is gone stays gone. */
static void rebuild(Breakout *game, const Layout *layout)
{
    int holes[SLOT_COUNT];
    int count = 0;

    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (game->wall.bricks[slot].kind == BRICK_NONE &&
            BREAKOUT_BRICKS[layout->bricks[slot]].traits & TRAIT_PLAIN)
            holes[count++] = slot;
    if (count == 0 || game->wall.rebuilds == REBUILDS_MAX)
        return;

    const int slot = holes[random_int(&game->random, 0, count - 1)];
    if (breakout_wall_add(game, layout, slot, layout->bricks[slot])) {
        game->wall.rebuilds++;
        set_timer(&game->wall, &game->wall.bricks[slot].flash_ticks, BRICK_FLASH_TICKS);
    }
}

void breakout_bricks_tick(Breakout *game, const Layout *layout)
{
    Wall *wall = &game->wall;

    if (wall->busy_ticks > 0) {
        wall->busy_ticks--;
        run_timers(game, layout);
    }
    if (layout->rebuild_seconds > 0 && wall->left.core_hits > 0 && game->phase == PHASE_RALLY &&
        ++wall->rebuild_ticks >= (int)(layout->rebuild_seconds * TICKS_PER_SECOND)) {
        wall->rebuild_ticks = 0;
        rebuild(game, layout);
    }
}
