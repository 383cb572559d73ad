#include "playtest/player.h"

#include <stdlib.h>
#include <string.h>

#include "playtest/mind.h"

enum {
    STALL_TICKS = 12, /* a held key that moved nothing for this long is pressed again */
    LIFT_TICKS = 4,   /* the finger is up for once or twice this long before that */
    MEMORY_TICKS = REACTION_TICKS + STALL_TICKS + 1,
    PATIENCE_TICKS = 6 * 60 * TICKS_PER_SECOND,
    TICKS_PER_LAPSE = 8 * TICKS_PER_SECOND, /* on average */
    LAPSE_TICKS = 15,                       /* a lapse lasts once or twice this long */
    PLAYER_STREAM = 0x706c6179,
};

/* Less than this far is standing still, or in one glance a crawl. */
#define STILL_CELLS 0.5f
#define CRAWL_CELLS 1.1f

static const Mind *const MINDS[] = {&SHOOTER_MIND, &BREAKOUT_MIND, &PLATFORMER_MIND};

/* The defaults of GNOME, macOS and X11, and a keyboard that was set to be fast. */
static const KeyRepeat KEYBOARDS[] = {{30, 2}, {30, 5}, {40, 2}, {15, 2}};

typedef struct {
    const Traits *traits;
    const Mind *mind;
    void *memory;
    Random random;
    Hands hands;
    Intent meant, done;
    Hold lifted;
    int lapse_end;                /* the tick from which it pays attention again */
    Play *pictures[MEMORY_TICKS]; /* before each recent tick */
    Keys pressed[MEMORY_TICKS];   /* in each recent tick */
} OrdinaryPlayer;

static const Mind *mind_for(const Game *game)
{
    for (size_t i = 0; i < COUNT_OF(MINDS); i++)
        if (strcmp(MINDS[i]->game, game->name) == 0)
            return MINDS[i];
    abort();
}

static const void *picture_at(const OrdinaryPlayer *player, int tick)
{
    return player->pictures[max_int(tick, 0) % MEMORY_TICKS]->state;
}

static Keys pressed_at(const OrdinaryPlayer *player, int tick)
{
    return tick < 0 ? 0 : player->pressed[tick % MEMORY_TICKS];
}

/* The direction keys that were held for the last `ticks` that have been seen, and moved the player
 * less than `cells` in them. */
static Keys weak_keys(const OrdinaryPlayer *player, int now, int ticks, float cells)
{
    const int seen = now - REACTION_TICKS;
    const Vec2 moved = vec_sub(player->mind->position(picture_at(player, seen)),
                               player->mind->position(picture_at(player, seen - ticks)));
    Keys keys = 0;

    if (fabsf(moved.x) < cells)
        keys |= KEY_OF(BUTTON_LEFT) | KEY_OF(BUTTON_RIGHT);
    if (fabsf(moved.y) < cells / CELL_ASPECT)
        keys |= KEY_OF(BUTTON_UP) | KEY_OF(BUTTON_DOWN);
    for (int tick = seen - ticks; tick < seen; tick++)
        keys &= pressed_at(player, tick);
    return keys;
}

/* A key that is seen to do little is not expected to have done more since. */
static void decide(OrdinaryPlayer *player, const Level *level, int now)
{
    const int seen = now - REACTION_TICKS;
    Keys weak = weak_keys(player, now, GLANCE_TICKS, CRAWL_CELLS);
    Sight sight = {.traits = player->traits,
                   .level = level,
                   .seen = picture_at(player, seen),
                   .earlier = picture_at(player, seen - GLANCE_TICKS),
                   .now = now,
                   .random = &player->random};

    for (int i = 0; i <= REACTION_TICKS; i++) {
        const Keys keys = pressed_at(player, seen - 1 + i);
        weak &= keys;
        sight.pressed[i] = keys;
        sight.working[i] = i < REACTION_TICKS ? keys & ~weak : keys;
    }
    if (player->mind->decide(player->memory, &sight, &player->meant))
        player->done = intent_loosened(player->meant, now, player->hands.down,
                                       player->traits->fumble_percent, &player->random);
}

static void press_dead_keys_again(OrdinaryPlayer *player, int now)
{
    Keys dead = weak_keys(player, now, STALL_TICKS, STILL_CELLS);

    for (int tick = now - REACTION_TICKS; tick < now; tick++)
        dead &= pressed_at(player, tick);
    if (dead)
        player->lifted =
            (Hold){dead, now, now + random_int(&player->random, LIFT_TICKS, 2 * LIFT_TICKS)};
}

/* Now and then the eyes are on the score, or on a prize. The fingers finish what they began. */
static bool is_attentive(OrdinaryPlayer *player, int now)
{
    if (!player->traits->has_lapses)
        return true;
    if (now >= player->lapse_end && random_int(&player->random, 1, TICKS_PER_LAPSE) <= GLANCE_TICKS)
        player->lapse_end = now + random_int(&player->random, LAPSE_TICKS, 2 * LAPSE_TICKS);
    return now >= player->lapse_end;
}

static void learn(OrdinaryPlayer *player, int now)
{
    const int seen = now - REACTION_TICKS;

    if (player->traits->learns && player->mind->learn && seen > 0)
        player->mind->learn(player->memory, picture_at(player, seen - 1), picture_at(player, seen),
                            pressed_at(player, seen - 1));
}

static void play_one_tick(OrdinaryPlayer *player, Play *play)
{
    const int now = play->ticks;

    play_copy(player->pictures[now % MEMORY_TICKS], play);
    learn(player, now);
    if (now >= REACTION_TICKS && now % GLANCE_TICKS == 0 && is_attentive(player, now)) {
        decide(player, play->level, now);
        press_dead_keys_again(player, now);
    }
    const Keys lifted = now < player->lifted.until ? player->lifted.keys : 0;
    const Keys keys = intent_keys(&player->done, now) & ~lifted;
    player->pressed[now % MEMORY_TICKS] = keys;
    hands_hold(&player->hands, keys, &play->keyboard);
    play_tick(play);
}

static Attempt play_level(OrdinaryPlayer *player, Play *play, Setup setup)
{
    Witness *witness = setup.witness;
    const bool survival = play->level->survival;
    Attempt attempt = {0};

    while (play->status.outcome == OUTCOME_PLAYING &&
           play->ticks < (survival ? SURVIVAL_PROOF_TICKS : PATIENCE_TICKS)) {
        const Status before = play->status;
        play_one_tick(player, play);
        if (setup.inputs)
            input_log_add(setup.inputs, input_pack(play->last_input), 1);
        if (setup.watcher)
            setup.watcher(play);
        if (play->status.deaths == before.deaths && play->status.carry.lives >= before.carry.lives)
            continue;
        attempt.deaths++;
        if (witness)
            witness(player->pictures[(play->ticks - 1) % MEMORY_TICKS]);
    }
    const bool unfinished = play->status.outcome == OUTCOME_PLAYING;
    attempt.cleared = survival ? unfinished : play->status.outcome == OUTCOME_WON;
    attempt.gave_up = unfinished && !survival;
    if (attempt.gave_up && witness)
        witness(play);
    attempt.ticks = play->ticks - play->status.untimed_ticks;
    attempt.carry = play->status.carry;
    attempt.status = play->status;
    return attempt;
}

static Play *new_play(const Game *game, const Level *level, const Start *start)
{
    Play *play = play_new(game, level, start);
    if (!play)
        abort();
    return play;
}

Attempt player_attempt(const Game *game, const Level *level, const Start *start, Setup setup)
{
    const uint32_t seed = start->seed + setup.variant;
    OrdinaryPlayer player = {
        .traits = &PLAYER_TRAITS[setup.player],
        .mind = mind_for(game),
        .random = random_seeded(seed, PLAYER_STREAM + (uint32_t)start->number),
        .hands = {.key_up = setup.key_up, .repeat = KEYBOARDS[seed % COUNT_OF(KEYBOARDS)]}};
    Play *play = new_play(game, level, start);

    /* Like a newcomer's, the keyboard model has yet to learn the auto-repeat. */
    play->keyboard = keyboard_new(play->keyboard.controls, setup.scheme, (KeyRepeat){0});
    player.memory = player.mind->begin ? player.mind->begin(level) : NULL;
    for (int i = 0; i < MEMORY_TICKS; i++)
        player.pictures[i] = new_play(game, level, start);

    const Attempt attempt = play_level(&player, play, setup);
    for (int i = 0; i < MEMORY_TICKS; i++)
        free(player.pictures[i]);
    if (player.mind->end)
        player.mind->end(player.memory);
    free(play);
    return attempt;
}
