#include "engine/rival.h"

#include <stdlib.h>
#include <string.h>

int rival_find_try(const Replay *replay, uint64_t content, const Start *start, bool is_endless)
{
    const Game *game = replay->header.game;
    int found = -1;

    for (int i = 0; i < replay->level_count; i++) {
        const ReplayLevel *level = &replay->levels[i];
        if (level->key.content != content || level->rules_version != game->rules_version ||
            level->start.at_boss != start->at_boss ||
            (is_endless && level->start.number != start->number))
            continue;
        found = i;
        if (level->outcome == OUTCOME_WON)
            break;
    }
    /* The ghost is drawn in the player's level, so the key that a file claims is not enough. */
    return found >= 0 && level_content_hash(game, replay->levels[found].text) == content ? found
                                                                                         : -1;
}

static void close_try(Rival *rival)
{
    playback_close(&rival->playback);
    memset(rival->splits, 0, sizeof rival->splits);
    rival->result = 0;
}

/* Plays the try once unseen, for its result and splits. */
static void measure(Rival *rival, const Run *run)
{
    Playback *playback = &rival->playback;
    const Play *play = playback->play;
    const bool timed = play->level->timed;
    Play *beginning = timed || run->kind == RUN_TRIAL ? play_clone(play) : NULL;

    rival->first_score = play->status.carry.score;
    if (beginning) {
        while (playback_step(playback))
            if (rival->splits[play->status.checkpoint] == 0)
                rival->splits[play->status.checkpoint] = play_timer(play);
        if (play->status.outcome == OUTCOME_WON)
            rival->result =
                timed ? play_timer(play) : play->status.carry.score - rival->first_score;
        play_copy(playback->play, beginning);
        free(beginning);
    }
    rival_keep_up(rival, run->play);
}

void rival_open_recorded(Rival *rival, const Run *run)
{
    const Game *game = run->set->game;

    close_try(rival);
    if (rival->replay.header.game != game)
        return;

    const uint64_t content = level_content_hash(game, set_source(run->set, run->position)->text);
    const int index = rival_find_try(&rival->replay, content, &run->start, run->level->endless);
    if (index >= 0 && replay_open_level(&rival->replay, index, &rival->playback, &(Error){0}))
        measure(rival, run);
}

void rival_open_inputs(Rival *rival, const Run *run, const Start *start)
{
    Level *level = set_load(run->set, run->position, &(Error){0});

    close_try(rival);
    if (level && playback_open(&rival->playback, run->set->game, level, start, &rival->inputs))
        measure(rival, run);
}

void rival_keep_up(Rival *rival, const Play *play)
{
    if (rival->playback.play)
        playback_seek(&rival->playback, play->ticks);
}

void rival_free(Rival *rival)
{
    playback_close(&rival->playback);
    input_log_free(&rival->inputs);
    replay_free(&rival->replay);
    *rival = (Rival){0};
}
