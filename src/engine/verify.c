#include "engine/verify.h"

#include <string.h>

static bool check_claim(const Replay *replay, const ReplayClaim *claim, Playback *playback,
                        Error *error)
{
    const Play *play = playback->play;

    playback_seek(playback, claim->tick);
    if (play->ticks != claim->tick)
        return error_on_line(error, replay->file, claim->line,
                             "the level is over before these inputs are");
    if (play->status.carry.score != claim->score)
        return error_on_line(error, replay->file, claim->line,
                             "it claims %d points, but its inputs give score %d", claim->score,
                             play->status.carry.score);
    if (claim->has_fingerprint && play->game->fingerprint(play->state) != claim->fingerprint)
        return error_on_line(error, replay->file, claim->line,
                             "its inputs lead to another state than this");
    return true;
}

bool verify_level(const Replay *replay, int index, Playback *playback, Error *error)
{
    const ReplayLevel *level = &replay->levels[index];

    if (!replay_open_level(replay, index, playback, error))
        return false;
    for (int i = 0; i < level->claim_count; i++)
        if (!check_claim(replay, &level->claims[i], playback, error))
            return false;
    if (level->result_line == 0)
        return true;

    const RunTotals totals = run_level_totals(playback->play);
    return (level->outcome == playback->play->status.outcome &&
            memcmp(&level->totals, &totals, sizeof totals) == 0) ||
           error_on_line(error, replay->file, level->result_line,
                         "its inputs lead to another result than this");
}

static bool is_same_start(const Start *a, const Start *b)
{
    return a->seed == b->seed && a->at_boss == b->at_boss &&
           memcmp(&a->carry, &b->carry, sizeof a->carry) == 0;
}

static bool has_allowed_upgrades(const Replay *replay, int index, const Play *ended)
{
    const Start *start = &replay->levels[index].start;
    const Gauntlet *gauntlet = replay_is_gauntlet(&replay->header) ? ended->game->gauntlet : NULL;
    const Offer offer =
        gauntlet ? gauntlet_offer(gauntlet, start, &ended->status) : (Offer){.count = 0};

    return offer_allows(&offer, &start->build, &replay->levels[index + 1].start.build);
}

/* Practice may begin any level in any way. A ranked run may only go on from a win. */
static bool check_next_start(const Replay *replay, int index, const Play *ended, Error *error)
{
    const ReplayLevel *next = &replay->levels[index + 1];
    const Start expected = run_start_after((RunKind)replay->header.kind,
                                           &replay->levels[index].start, ended->status.carry);
    const bool won = ended->status.outcome == OUTCOME_WON;

    if (!has_allowed_upgrades(replay, index, ended))
        return error_on_line(error, replay->file, next->line,
                             "this level has an upgrade that was not offered");
    return (won ? is_same_start(&next->start, &expected) : !replay->status.ranked) ||
           error_on_line(error, replay->file, next->line,
                         "this level does not begin where the last one ended");
}

static bool check_ends(const Replay *replay, const Play *last, Error *error)
{
    const Start *stated = &replay->header.start;
    const ReplayLevel *first = &replay->levels[0];

    if (first->start.seed != stated->seed || first->start.number != stated->number)
        return error_on_line(error, replay->file, first->line,
                             "the header names another seed or first level");
    return replay->end_line == 0 || replay->status.outcome == last->status.outcome ||
           error_on_line(error, replay->file, replay->end_line,
                         "its inputs lead to another end than this");
}

bool verify_replay(const Replay *replay, Error *error)
{
    Playback playback = {0};
    bool holds = true;

    for (int i = 0; holds && i < replay->level_count; i++)
        holds = verify_level(replay, i, &playback, error) &&
                (i + 1 < replay->level_count ? check_next_start(replay, i, playback.play, error)
                                             : check_ends(replay, playback.play, error));
    playback_close(&playback);
    return holds;
}

bool verify_knows_rules(const Replay *replay)
{
    for (int i = 0; i < replay->level_count; i++)
        if (replay->levels[i].rules_version != replay->header.game->rules_version)
            return false;
    return true;
}

bool verify_has_usual_start(const Replay *replay)
{
    const RunKind kind = (RunKind)replay->header.kind;
    const Start *first = &replay->levels[0].start;
    const int day = replay->header.day;
    const Build build = replay_is_gauntlet(&replay->header)
                            ? gauntlet_first_build(replay->header.game->gauntlet, daily_twist(day))
                            : (Build){{0}};

    for (int i = 1; i < replay->level_count; i++) {
        const int step = replay->levels[i].start.number - replay->levels[i - 1].start.number;
        if (replay->levels[i - 1].outcome != OUTCOME_WON || step < 1 ||
            (step > 1 && kind != RUN_BOSSES))
            return false;
    }
    return (first->number == 1 || (kind != RUN_CAMPAIGN && kind != RUN_DAILY)) &&
           memcmp(&first->build, &build, sizeof build) == 0 &&
           is_same_start(first, &(Start){.seed = kind == RUN_TRIAL ? TRIAL_SEED
                                                 : day > 0         ? daily_seed(day)
                                                                   : first->seed,
                                         .at_boss = kind == RUN_BOSSES});
}

bool verify_has_levels_of(const Replay *replay, const LevelSet *set)
{
    const uint64_t library = level_content_hash(set->game, set->library.text);

    replay_choose_levels(&replay->header, set);
    for (int i = 0; i < replay->level_count; i++) {
        const ReplayLevel *level = &replay->levels[i];
        const Span own = set_source(set, level->start.number)->text;
        if (level_content_hash(set->game, level->text) != level_content_hash(set->game, own) ||
            level_content_hash(set->game, level->library) != library)
            return false;
    }
    return true;
}
