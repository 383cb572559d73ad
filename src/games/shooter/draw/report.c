/* The figures for the HUD and the results card, and the legend. */
#include "games/shooter/draw/draw.h"

#include "games/shooter/draw/styles.h"
#include "games/shooter/rules/payloads.h"
#include "games/shooter/rules/risk.h"
#include "games/shooter/rules/score.h"
#include "games/shooter/rules/upgrades.h"
#include "games/shooter/rules/weapon.h"

enum { LEGEND_ROWS_BEFORE_POWERUPS = 6 };

static void report_results(const ShooterState *state, const ShooterStage *stage, Report *report)
{
    report_add(report, "DESTROYED", STYLE_TEXT, "%d", state->kills);
    report_add(report, "HITS TAKEN", STYLE_TEXT, "%d", state->hits_taken);
    if (stage->chains)
        report_add(report, "BEST CHAIN", STYLE_TEXT, "%d", state->best_chain);
    if (stage->rewards_risk) {
        report_add(report, "GRAZES", STYLE_TEXT, "%d", state->risk.tally.grazes);
        report_add(report, "GOLD", STYLE_TEXT, "%d", state->risk.tally.gold);
        report_add(report, "CLEAN", STYLE_TEXT, "%d phases", state->risk.tally.clean_phases);
    }
    if (state->bonus > 0)
        report_add(report, "BONUS", STYLE_HEADING, "%d", state->bonus);
    report_add_time(report, "TIME", STYLE_TEXT, state->ticks);
}

/* The upgrades whose state has no place on the field. */
static void report_upgrades(const ShooterState *state, Report *report)
{
    const int per_pack = shooter_kills_per_salvage(state);

    if (shooter_taken(state, SHOOTER_UP_RECHARGE) && state->carry.gear[SHIP_GEAR_SHIELD] == 0)
        report_add(report, "SHIELD", STYLE_VALUE, "in %d s",
                   state->arsenal.timers[SHOOTER_UP_RECHARGE] / TICKS_PER_SECOND + 1);
    if (shooter_taken(state, SHOOTER_UP_SALVAGE))
        report_add(report, "SALVAGE", STYLE_VALUE, "%d/%d", state->kills % per_pack, per_pack);
}

static void report_daring(const ShooterState *state, Report *report)
{
    if (shooter_has_dared(state))
        report_add(report, "DARING", STYLE_GOOD, "2 picks");
    else if (state->daring_goal > 0)
        report_add(report, "DARING", STYLE_VALUE, "%d/%d", shooter_daring(state),
                   state->daring_goal);
}

void shooter_report(const void *data, const Level *level, Report *report)
{
    const ShooterState *state = data;
    const ShooterStage *stage = (const ShooterStage *)level;
    const int *gear = state->carry.gear;
    const char *weapon = shooter_weapon_name((ShipWeapon)gear[SHIP_GEAR_WEAPON]);

    if (state->outcome != OUTCOME_PLAYING) {
        report_results(state, stage, report);
        return;
    }
    report_add(report, "BOMBS", STYLE_HEADING, "%d%s", gear[SHIP_GEAR_BOMBS],
               shooter_taken(state, SHOOTER_UP_PANIC_BUTTON) ? " auto" : "");
    report_daring(state, report);
    if (stage->chains)
        report_add(report, "CHAIN", STYLE_VALUE, "%d x%d", state->chain, shooter_multiplier(state));
    if (stage->power_limit > 1 && gear[SHIP_GEAR_WEAPON] != WEAPON_SINGLE)
        report_add(report, "GUN", STYLE_KEY, "%s %d", weapon, gear[SHIP_GEAR_POWER]);
    else
        report_add(report, "GUN", STYLE_KEY, "%s", weapon);
    if (gear[SHIP_GEAR_SHIELD] > 0)
        report_add(report, "SHIELD", STYLE_GOOD, "up");
    report_upgrades(state, report);
    if (stage->rewards_risk && state->daring_goal == 0)
        report_add(report, "GRAZE", shooter_risk_pays(state, stage) ? STYLE_VALUE : STYLE_TEXT,
                   "%d%s", state->risk.tally.grazes,
                   shooter_risk_pays(state, stage) ? "" : " unpaid");
}

/* Adds enemies in the order in which they are sent, until the legend has `rows` rows. */
static void add_enemies(Legend *legend, const ShooterStage *stage, int rows)
{
    for (int i = 0; i < stage->step_count && legend->count < rows; i++) {
        if (stage->steps[i].kind != WAVE_SEND)
            continue;
        const EnemyDef *def = &stage->enemy_defs[stage->steps[i].subject];
        if (def->note[0] != '\0')
            legend_add(legend, def->icon, (Style)(SHOOTER_ENEMY_HUE + def->hue), def->note);
    }
}

static void add_powerup(Legend *legend, int kind)
{
    if (kind != POWERUP_NONE)
        legend_add(legend, SHOOTER_POWERUPS[kind].glyphs, shooter_pack_style((PowerUpKind)kind),
                   SHOOTER_POWERUPS[kind].meaning);
}

/* Adds the power-ups that sent enemies and boss phases drop. */
static void add_powerups(Legend *legend, const ShooterStage *stage)
{
    for (const WaveStep *step = stage->steps; step < stage->steps + stage->step_count; step++) {
        add_powerup(legend, step->drops);
        if (step->kind == WAVE_BOSS)
            for (int phase = step->subject; phase != NO_INDEX;
                 phase = stage->enemy_defs[phase].next_phase)
                add_powerup(legend, stage->enemy_defs[phase].drops);
    }
}

static void add_rewards(Legend *legend, const ShooterStage *stage)
{
    legend_add(legend, (char[]){GRAZE_GLYPH, 'H', GRAZE_GLYPH, '\0'}, SHOOTER_GOLD,
               "graze: a near miss");
    legend_add(legend, (char[]){GOLD_GLYPH, '\0'}, SHOOTER_GOLD, "gold: catch it");
    legend_add(legend, "clean", SHOOTER_BAR, "no hit and no bomb");
    if (stage->daring_goal == 0)
        legend_add(legend, "1UP", SHOOTER_VICTORY, "a life for score");
}

void shooter_legend(const Level *level, Legend *legend)
{
    const ShooterStage *stage = (const ShooterStage *)level;

    if (stage->hitbox == HITBOX_CORE)
        legend_add(legend, "H", SHOOTER_CORE, "only this can be hit");
    legend_add(legend, SHOOTER_BULLET_GLYPHS, SHOOTER_BULLET, "enemy bullets");
    legend_add(legend, (char[]){GUN_WARNING_GLYPH, '\0'}, SHOOTER_WARNING, "an attack is coming");
    add_enemies(legend, stage, LEGEND_ROWS_BEFORE_POWERUPS);
    add_powerups(legend, stage);
    if (stage->rewards_risk)
        add_rewards(legend, stage);
    add_enemies(legend, stage, LEGEND_ROWS);
    legend_add(legend, (char[]){LASER_SIGHT_GLYPH, ' ', LASER_GLYPH, '\0'}, SHOOTER_LASER,
               "laser: aims, fires");
}
