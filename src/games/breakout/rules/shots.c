#include "games/breakout/rules/shots.h"

#include "games/breakout/rules/bricks.h"
#include "games/breakout/rules/paddle.h"
#include "games/breakout/rules/score.h"
#include "games/breakout/rules/wall.h"

static void add(Volley *volley, Vec2 position)
{
    if (volley->count < SHOTS_MAX)
        volley->positions[volley->count++] = position;
}

static void discard(Volley *volley, int index)
{
    volley->positions[index] = volley->positions[--volley->count];
}

static int cannon_reload_ticks(const Breakout *game, const Layout *layout)
{
    const float factor = breakout_challenge(game->difficulty).reload_factor;
    return (int)(layout->reload_seconds * factor * TICKS_PER_SECOND);
}

void breakout_shots_clear(Breakout *game, const Layout *layout)
{
    game->shots = (Volley){0};
    game->bolts = (Volley){.reload_ticks = cannon_reload_ticks(game, layout)};
    game->next_cannon = NO_SLOT;
}

/* By itself, because a second key would silence the one that moves the paddle. */
static void fire_gun(Breakout *game)
{
    const float x = breakout_paddle_x(&game->paddle);
    const float reach = (float)(game->paddle.length - 1) / 2;

    if (!breakout_has(game, BONUS_GUN) || --game->shots.reload_ticks > 0)
        return;
    game->shots.reload_ticks = GUN_RELOAD_TICKS;
    add(&game->shots, (Vec2){x - reach, PADDLE_ROW});
    add(&game->shots, (Vec2){x + reach, PADDLE_ROW});
}

/* A shot rises by less than a row in a tick, so it visits every cell on its way. */
static void move_shots(Breakout *game, const Layout *layout)
{
    for (int i = game->shots.count - 1; i >= 0; i--) {
        Vec2 *shot = &game->shots.positions[i];
        shot->y -= SHOT_ROWS_PER_SECOND * TICK_SECONDS;

        const int slot =
            breakout_wall_brick_at(&game->wall, layout, cell_of(shot->x), cell_of(shot->y));
        if (slot != NO_SLOT)
            breakout_bricks_strike(game, layout, slot, BLOW_TAP);
        if (slot != NO_SLOT || shot->y < 0)
            discard(&game->shots, i);
    }
}

static bool is_cannon(const Breakout *game, int slot)
{
    return slot != NO_SLOT && breakout_traits_of(&game->wall.bricks[slot]) & TRAIT_CANNON;
}

static int pick_cannon(Breakout *game)
{
    int skipped = random_int(&game->random, 0, game->wall.left.cannons - 1);
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (is_cannon(game, slot) && skipped-- == 0)
            return slot;
    return NO_SLOT;
}

/* One at a time, and each lights up before it fires. */
static void fire_cannons(Breakout *game, const Layout *layout)
{
    if (game->wall.left.cannons == 0 || game->phase != PHASE_RALLY)
        return;
    if (--game->bolts.reload_ticks <= CANNON_WARNING_TICKS && game->next_cannon == NO_SLOT)
        game->next_cannon = pick_cannon(game);
    if (game->bolts.reload_ticks > 0)
        return;

    if (is_cannon(game, game->next_cannon))
        add(&game->bolts, vec_add(breakout_wall_center(&game->wall, layout, game->next_cannon),
                                  (Vec2){0.5f, 0.5f}));
    game->bolts.reload_ticks = cannon_reload_ticks(game, layout);
    game->next_cannon = NO_SLOT;
}

/* Returns whether there was nothing left to burn off. */
static bool burn_paddle(Breakout *game)
{
    if (game->paddle.length == PADDLE_SHORTEST)
        return true;
    breakout_paddle_resize(&game->paddle, -1);
    game->paddle.flash_ticks = PADDLE_FLASH_TICKS;
    game->streak = 0;
    game->hits_taken++;
    breakout_announce(game, game->paddle.length == PADDLE_SHORTEST ? "one more is fatal" : "burnt",
                      INK_RED);
    return false;
}

static bool move_bolts(Breakout *game)
{
    bool destroyed = false;

    for (int i = game->bolts.count - 1; i >= 0; i--) {
        Vec2 *bolt = &game->bolts.positions[i];
        bolt->y += BOLT_ROWS_PER_SECOND * TICK_SECONDS;

        const bool hits = breakout_paddle_touches(game, box_around(*bolt, (Vec2){0.5f, 0.1f}));
        if (hits)
            destroyed |= burn_paddle(game);
        if (hits || bolt->y >= FIELD_ROWS)
            discard(&game->bolts, i);
    }
    return destroyed;
}

bool breakout_shots_tick(Breakout *game, const Layout *layout)
{
    fire_gun(game);
    move_shots(game, layout);
    fire_cannons(game, layout);
    return move_bolts(game);
}
