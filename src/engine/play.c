#include "engine/play.h"

#include <stdlib.h>
#include <string.h>

static const KeyRepeat BOT_REPEAT = {.delay = 30, .interval = 2};

static const struct {
    Move move;
    Button button;
    Stroke stroke;
    bool held;
} PRESSES[] = {
    {MOVE_LEFT, BUTTON_LEFT, STROKE_TYPED, true},
    {MOVE_RIGHT, BUTTON_RIGHT, STROKE_TYPED, true},
    {MOVE_UP, BUTTON_UP, STROKE_TYPED, true},
    {MOVE_DOWN, BUTTON_DOWN, STROKE_TYPED, true},
    {MOVE_NUDGE_LEFT, BUTTON_LEFT, STROKE_NUDGE, false},
    {MOVE_NUDGE_RIGHT, BUTTON_RIGHT, STROKE_NUDGE, false},
    {MOVE_ACTION, BUTTON_ACTION, STROKE_TYPED, false},
    {MOVE_SECOND, BUTTON_SECOND, STROKE_TYPED, false},
    {MOVE_SKIP, BUTTON_SKIP, STROKE_TYPED, false},
};

size_t play_size(const Game *game)
{
    const size_t unit = alignof(Play);
    return (sizeof(Play) + game->state_size + unit - 1) / unit * unit;
}

Play *play_new(const Game *game, const Level *level, const Start *start)
{
    Play *play = calloc(1, play_size(game));
    if (!play)
        return NULL;

    play->game = game;
    play->level = level;
    play->trial = start->trial;
    play->free_lives = start_has_free_lives(start, level);
    play->build = start->build;
    play->keyboard = keyboard_new(game->controls, SCHEME_HOLD, BOT_REPEAT);
    play->keyboard.controls.dashes = game->controls.jumps && !level->lacks_second;
    play->bot_holds = BUTTON_COUNT;
    game->start(play->state, level, start);
    play->status = game->status(play->state);
    play->goal_count = play->status.goals_left;
    return play;
}

Play *play_clone(const Play *play)
{
    Play *clone = malloc(play_size(play->game));
    if (clone)
        play_copy(clone, play);
    return clone;
}

void play_copy(Play *to, const Play *from)
{
    memcpy(to, from, play_size(from->game));
}

void play_apply_input(Play *play, Input input)
{
    if (play->status.outcome != OUTCOME_PLAYING)
        return;
    play->game->tick(play->state, play->level, input);
    play->status = play->game->status(play->state);
    play->last_input = input;
    play->ticks++;
}

static void repeat_bots_key(Play *play)
{
    const int past_delay = play->bot_held_ticks++ - BOT_REPEAT.delay;
    if (past_delay >= 0 && past_delay % BOT_REPEAT.interval == 0)
        keyboard_stroke(&play->keyboard, play->bot_holds, STROKE_TYPED);
}

Input play_tick(Play *play)
{
    if (play->bot_holds != BUTTON_COUNT)
        repeat_bots_key(play);

    Input input = keyboard_tick(&play->keyboard);
    if (play->game->read_guess && !play->unaided)
        input = play->game->read_guess(play->state, play->level, &play->keyboard, input,
                                       &play->reading);

    const int hits_taken = play->status.hits_taken;
    play_apply_input(play, input);
    keyboard_observe(&play->keyboard, play->status.footing, play->status.hits_taken != hits_taken);
    return input;
}

void play_move(Play *play, Move move)
{
    if (move == MOVE_KEEP)
        return;

    play->bot_holds = BUTTON_COUNT;
    play->bot_held_ticks = 0;
    for (size_t i = 0; i < COUNT_OF(PRESSES); i++) {
        if (PRESSES[i].move != move)
            continue;
        keyboard_stroke(&play->keyboard, PRESSES[i].button, PRESSES[i].stroke);
        if (PRESSES[i].held)
            play->bot_holds = PRESSES[i].button;
    }
}

void play_beat(Play *play, Move move)
{
    play_move(play, move);
    for (int i = 0; i < BEAT_TICKS; i++)
        play_tick(play);
}

bool play_follow(Play *play, const Plan *plan)
{
    const int beat = play->ticks / BEAT_TICKS;
    if (beat >= plan->length || play->status.outcome != OUTCOME_PLAYING)
        return false;

    play->unaided = true;
    if (play->ticks % BEAT_TICKS == 0)
        play_move(play, (Move)plan->moves[beat]);
    play_tick(play);
    return true;
}

bool play_is_proof(const Play *play)
{
    const Status *status = &play->status;

    if (play->level->survival)
        return status->outcome == OUTCOME_PLAYING && play->ticks >= SURVIVAL_PROOF_TICKS;
    return status->outcome == OUTCOME_WON && (play->trial || status->goals_left == 0);
}

bool plan_record(const Plan *plan, const Game *game, const Level *level, const Start *start,
                 InputLog *inputs)
{
    Play *play = play_new(game, level, start);
    if (!play)
        return false;

    while (play_follow(play, plan))
        if (inputs)
            input_log_add(inputs, input_pack(play->last_input), 1);

    const bool proved = play_is_proof(play);
    free(play);
    return proved;
}

bool plan_proves(const Plan *plan, const Game *game, const Level *level, const Start *start)
{
    return plan_record(plan, game, level, start, NULL);
}
