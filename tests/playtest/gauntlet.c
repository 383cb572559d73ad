#include "playtest/gauntlet.h"

#include <stdio.h>
#include <stdlib.h>

#include "engine/run.h"

enum { PICK_STREAM = 0x7069636b, BEST_SHARE = 5 }; /* the best runs are the top fifth by score */

typedef struct {
    int levels_won, ticks, score;
    bool is_stuck;
    Build build;
    int first_taken[UPGRADE_MAX]; /* after which level; 0 if never */
} Outing;

static void pick_at_random(Offer offer, Build *build, Random *random)
{
    for (; offer.picks > 0; offer.picks--) {
        const int card = random_int(random, 0, --offer.count);
        build->counts[offer.upgrades[card]]++;
        offer.upgrades[card] = offer.upgrades[offer.count];
    }
}

static Outing play_run(const LevelSet *set, Start start, int twist, Setup setup)
{
    const Gauntlet *gauntlet = set->game->gauntlet;
    Random random = random_seeded(start.seed, PICK_STREAM);
    Outing outing = {.build = gauntlet_first_build(gauntlet, twist)};

    set_generate_from(set, start.seed, twist);
    while (outing.levels_won < set->count) {
        Error error;
        Level *level = set_load(set, start.number, &error);
        if (!level) {
            fprintf(stderr, "%s:%d: %s\n", error.file, error.line, error.cause);
            exit(EXIT_FAILURE);
        }
        start.build = outing.build;

        const Attempt attempt = player_attempt(set->game, level, &start, setup);
        free(level);
        outing.ticks += attempt.ticks;
        outing.score = attempt.carry.score;
        outing.is_stuck = attempt.gave_up;
        if (!attempt.cleared || ++outing.levels_won == set->count)
            break;
        pick_at_random(gauntlet_offer(gauntlet, &start, &attempt.status), &outing.build, &random);
        for (int i = 0; i < UPGRADE_MAX; i++)
            if (outing.build.counts[i] > start.build.counts[i] && outing.first_taken[i] == 0)
                outing.first_taken[i] = start.number;
        start = run_start_after(RUN_CAMPAIGN, &start, attempt.carry);
    }
    return outing;
}

static int compare_scores(const void *left, const void *right)
{
    return ((const Outing *)right)->score - ((const Outing *)left)->score;
}

static double percent(int part, int whole)
{
    return 100.0 * part / max_int(whole, 1);
}

static void print_progress(const LevelSet *set, const Outing *outings, int runs)
{
    int wins = 0;
    int stuck = 0;
    int64_t ticks = 0;

    printf("Runs that clear each level:");
    for (int level = 1; level <= set->count; level++) {
        int cleared = 0;
        for (int i = 0; i < runs; i++)
            cleared += outings[i].levels_won >= level;
        printf(" %.0f%%", percent(cleared, runs));
    }
    for (const Outing *outing = outings; outing < outings + runs; outing++) {
        wins += outing->levels_won == set->count;
        ticks += outing->levels_won == set->count ? outing->ticks : 0;
        stuck += outing->is_stuck;
    }
    printf("\nWon: %.0f%% of %d, in %.1f minutes on average. Stuck: %d.\n", percent(wins, runs),
           runs, (double)ticks / max_int(wins, 1) / (60 * TICKS_PER_SECOND), stuck);
}

/* A run that lasts takes more upgrades, so each is judged against the runs that got equally far. */
static void print_upgrade(const LevelSet *set, const Outing *outings, int runs, int upgrade)
{
    int taken = 0;
    int wins = 0;
    int in_best = 0;
    double more_levels = 0;
    double score_ratio = 0;

    for (int i = 0; i < runs; i++) {
        const int after = outings[i].first_taken[upgrade];
        double peers = 0;
        double levels = 0;
        double score = 0;

        for (const Outing *peer = outings; after > 0 && peer < outings + runs; peer++) {
            peers += peer->levels_won >= after;
            levels += peer->levels_won >= after ? peer->levels_won : 0;
            score += peer->levels_won >= after ? peer->score : 0;
        }
        if (peers == 0)
            continue;
        taken++;
        wins += outings[i].levels_won == set->count;
        in_best += i < runs / BEST_SHARE;
        more_levels += outings[i].levels_won - levels / peers;
        score_ratio += outings[i].score / (score / peers + 1) - 1;
    }
    printf("%-15s %5d %4.0f%% %7.0f%% %+7.2f %+5.0f%%\n",
           set->game->gauntlet->upgrades[upgrade].name, taken, percent(wins, taken),
           percent(in_best, runs / BEST_SHARE), more_levels / max_int(taken, 1),
           100 * score_ratio / max_int(taken, 1));
}

void gauntlet_playtest(const LevelSet *set, Start first, int twist, int runs, Setup setup)
{
    Outing *outings = calloc((size_t)runs, sizeof *outings);

    if (!outings)
        abort();
    for (int i = 0; i < runs; i++, first.seed++)
        outings[i] = play_run(set, first, twist, setup);
    qsort(outings, (size_t)runs, sizeof *outings, compare_scores);
    printf("\n%s gauntlet, %s, %s\n", set->game->name, DIFFICULTY_NAMES[first.difficulty],
           setup.key_up ? "with key-up" : "on plain keys");
    print_progress(set, outings, runs);
    printf("upgrade         taken   won  in best  levels  score\n");
    for (int upgrade = 0; set->game->gauntlet->upgrades[upgrade].name; upgrade++)
        print_upgrade(set, outings, runs, upgrade);
    free(outings);
}
