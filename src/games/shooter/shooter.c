#include "games/shooter/shooter.h"

#include "games/shooter/bot/bot.h"
#include "games/shooter/bot/review.h"
#include "games/shooter/draw/draw.h"
#include "games/shooter/draw/styles.h"
#include "games/shooter/edit/editing.h"
#include "games/shooter/gauntlet/gauntlet.h"
#include "games/shooter/rules/foresight.h"
#include "games/shooter/rules/tick.h"

static void prove(const Level *level, const Start *start, ProgressHook progress, Proof *proof)
{
    shooter_prove(&SHOOTER, level, start, progress, proof);
}

static const Character SHIPS[SHIP_TYPE_COUNT + 1] = {
    [SHIP_FALCON] = {"Falcon", "All-rounder. Its bomb clears the whole field"},
    [SHIP_KESTREL] = {"Kestrel", "Quick. Rapid, short guns, and a halo for a bomb"},
    [SHIP_CONDOR] = {"Condor", "Slow. Two more guns, and a lance for a bomb"},
};

const Game SHOOTER = {
    .name = "shooter",
    .rules_version = 3,
    .blurb = "Dodge, power up, and take the bosses apart",
    .level_noun = "stage",
    .second_verb = "bomb",
    .controls = {.flies = true, .pointer = true, .glide_percent = 100},
    .stats = {[SHOOTER_STAT_DESTROYED] = {.label = "DESTROYED"},
              [SHOOTER_STAT_HITS_TAKEN] = {.label = "HITS TAKEN"},
              [SHOOTER_STAT_BEST_CHAIN] = {.label = "BEST CHAIN", .is_peak = true}},
    .styles = SHOOTER_STYLES,
    .characters = SHIPS,
    .character_noun = "ship",
    .level_size = sizeof(ShooterStage),
    .state_size = sizeof(ShooterState),
    .load = shooter_load,
    .review = shooter_review,
    .start = shooter_start,
    .tick = shooter_tick,
    .read_guess = shooter_read_guess,
    .draw = shooter_draw,
    .draw_margins = shooter_draw_margins,
    .draw_ghost = shooter_draw_ghost,
    .status = shooter_status,
    .fingerprint = shooter_fingerprint,
    .report = shooter_report,
    .legend = shooter_legend,
    .prove = prove,
    .gauntlet = &SHOOTER_GAUNTLET,
    .editing = &SHOOTER_EDITING,
};
