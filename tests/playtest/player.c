#include "playtest/player.h"

#include <stdlib.h>
#include <string.h>

#include "playtest/mind.h"

enum {
    STALL_TICKS = 12, /* a held key that moved nothing for this long is pressed again */
    LIFT_TICKS = 4,   /* the finger is up for this long before that */
    MEMORY_TICKS = REACTION_TICKS + STALL_TICKS + 1,
    PATIENCE_TICKS = 6 * 60 * TICKS_PER_SECOND,
    PLAYER_STREAM = 0x706c6179,
};

static const Mind *const MINDS[] = {&SHOOTER_MIND, &BREAKOUT_MIND, &PLATFORMER_MIND};

/* The defaults of GNOME, macOS and X11, and a keyboard that was set to be fast. */
static const KeyRepeat KEYBOARDS[] = {{30, 2}, {30, 5}, {40, 2}, {15, 2}};

typedef struct {
    const Mind *mind;
    void *memory;
    Random random;
    Hands hands;
    Intent meant, done;
    Hold lifted;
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

static void decide(OrdinaryPlayer *player, const Level *level, int now)
{
    const int seen = now - REACTION_TICKS;
    Sight sight = {.level = level,
                   .seen = picture_at(player, seen),
                   .earlier = picture_at(player, seen - GLANCE_TICKS),
                   .now = now,
                   .random = &player->random};

    for (int i = 0; i <= REACTION_TICKS; i++)
        sight.pressed[i] = pressed_at(player, seen - 1 + i);
    if (player->mind->decide(player->memory, &sight, &player->meant))
        player->done = intent_loosened(player->meant, now, player->hands.down, &player->random);
}

/* The direction keys that have long been held, and were seen to do nothing. */
static Keys dead_keys(const OrdinaryPlayer *player, int now)
{
    const int seen = now - REACTION_TICKS;
    const Vec2 moved = vec_sub(player->mind->position(picture_at(player, seen)),
                               player->mind->position(picture_at(player, seen - STALL_TICKS)));
    Keys keys = 0;

    if (fabsf(moved.x) < 0.5f)
        keys |= KEY_OF(BUTTON_LEFT) | KEY_OF(BUTTON_RIGHT);
    if (fabsf(moved.y) < 0.5f && fabsf(moved.x) < 0.5f)
        keys |= KEY_OF(BUTTON_UP) | KEY_OF(BUTTON_DOWN);
    for (int tick = seen - STALL_TICKS; tick < now; tick++)
        keys &= pressed_at(player, tick);
    return keys;
}

static void play_one_tick(OrdinaryPlayer *player, Play *play)
{
    const int now = play->ticks;

    play_copy(player->pictures[now % MEMORY_TICKS], play);
    if (now >= REACTION_TICKS && now % GLANCE_TICKS == 0) {
        decide(player, play->level, now);
        player->lifted = (Hold){dead_keys(player, now), now, now + LIFT_TICKS};
    }
    const Keys lifted = now < player->lifted.until ? player->lifted.keys : 0;
    const Keys keys = intent_keys(&player->done, now) & ~lifted;
    player->pressed[now % MEMORY_TICKS] = keys;
    hands_hold(&player->hands, keys, &play->keyboard);
    play_tick(play);
}

static Attempt play_level(OrdinaryPlayer *player, Play *play, Witness *witness)
{
    const bool survival = play->level->survival;
    Attempt attempt = {0};

    while (play->status.outcome == OUTCOME_PLAYING &&
           play->ticks < (survival ? SURVIVAL_PROOF_TICKS : PATIENCE_TICKS)) {
        const int lives = play->status.carry.lives;
        play_one_tick(player, play);
        if (play->status.carry.lives >= lives)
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
    return attempt;
}

static Play *new_play(const Game *game, const Level *level, const Start *start)
{
    Play *play = play_new(game, level, start);
    if (!play)
        abort();
    return play;
}

Attempt player_attempt(const Game *game, const Level *level, const Start *start, bool key_up,
                       Witness *witness)
{
    OrdinaryPlayer player = {
        .mind = mind_for(game),
        .random = random_seeded(start->seed, PLAYER_STREAM + (uint32_t)start->number),
        .hands = {.key_up = key_up, .repeat = KEYBOARDS[start->seed % COUNT_OF(KEYBOARDS)]}};
    Play *play = new_play(game, level, start);

    /* Like a newcomer's, the keyboard model has yet to learn the auto-repeat. */
    play->keyboard = keyboard_new(game->controls, SCHEME_HOLD, (KeyRepeat){0});
    player.memory = player.mind->begin ? player.mind->begin(level) : NULL;
    for (int i = 0; i < MEMORY_TICKS; i++)
        player.pictures[i] = new_play(game, level, start);

    const Attempt attempt = play_level(&player, play, witness);
    for (int i = 0; i < MEMORY_TICKS; i++)
        free(player.pictures[i]);
    if (player.mind->end)
        player.mind->end(player.memory);
    free(play);
    return attempt;
}
