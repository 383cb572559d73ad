#include "games/shooter/draw/hud.h"

#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/powerup.h"
#include "games/shooter/rules/weapon.h"

enum { BANNER_ROW = 12, BAR_COLUMNS = 30, BAR_TITLE_COLUMNS = 20, LEGEND_ROWS_BEFORE_POWERUPS = 6 };

static int hp_from_phase(const ShooterState *state, const ShooterStage *stage, int phase)
{
    int hp = 0;
    for (; phase != NO_INDEX; phase = stage->enemy_defs[phase].next_phase)
        hp += shooter_enemy_full_hp(state, &stage->enemy_defs[phase]);
    return hp;
}

static int bar_columns(int hp, int full_hp)
{
    return (int)(((int64_t)hp * BAR_COLUMNS + full_hp - 1) / max_int(full_hp, 1));
}

/* One bar for all phases, with a notch where each of those to come begins. */
static void draw_boss_bar(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    const ShooterEnemy *boss = &state->enemies[state->boss];
    const EnemyDef *def = &stage->enemy_defs[boss->kind];
    const int full_hp = hp_from_phase(state, stage, stage->steps[state->step].subject);
    const int hp = boss->hp + hp_from_phase(state, stage, def->next_phase);
    const bool is_safe = shooter_enemy_is_immune(state, stage, boss);
    const int left = FIELD_COLUMNS - BAR_COLUMNS - 2;

    canvas_fill(canvas, 0, 0, FIELD_COLUMNS, 1, ' ', INK_PLAIN);
    canvas_printf(canvas, 1, 0, INK_PLAIN, "%.*s", BAR_TITLE_COLUMNS, def->title);
    canvas_put(canvas, left - 1, 0, '[', INK_PLAIN);
    canvas_put(canvas, left + BAR_COLUMNS, 0, ']', INK_PLAIN);
    canvas_fill(canvas, left, 0, bar_columns(hp, full_hp), 1, is_safe ? '-' : '#',
                is_safe ? INK_PLAIN : BLAST_INK);
    for (int phase = def->next_phase; phase != NO_INDEX;
         phase = stage->enemy_defs[phase].next_phase)
        canvas_put(canvas, left + bar_columns(hp_from_phase(state, stage, phase), full_hp) - 1, 0,
                   '|', INK_PLAIN);
}

static void draw_banner(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    const ShooterEffects *effects = &state->effects;

    switch (effects->banner) {
    case BANNER_MESSAGE:
        canvas_centered(canvas, BANNER_ROW, stage->messages[effects->banner_subject], INK_BOLD);
        break;
    case BANNER_BOSS:
        canvas_centered(canvas, BANNER_ROW - 2, "/// W A R N I N G ///", ENEMY_FIRE_INK);
        canvas_centered(canvas, BANNER_ROW, stage->enemy_defs[effects->banner_subject].title,
                        INK_BOLD);
        break;
    case BANNER_PHASE:
        canvas_centered(canvas, BANNER_ROW, stage->enemy_defs[effects->banner_subject].phase,
                        BLAST_INK);
        break;
    case BANNER_CLEAR:
        canvas_centered(canvas, BANNER_ROW, "C L E A R", INK_GREEN | INK_BOLD);
        if (stage->chains && state->hits_taken == 0)
            canvas_centered(canvas, BANNER_ROW + 2, "Not a scratch!", BLAST_INK);
        break;
    }
}

void shooter_hud_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    const ShooterEffects *effects = &state->effects;

    if (state->boss != NO_INDEX)
        draw_boss_bar(state, stage, canvas);
    if (effects->banner_ticks > 0)
        draw_banner(state, stage, canvas);
    if (effects->notice_ticks > 0)
        canvas_centered(canvas, FIELD_ROWS - 1, SHOOTER_POWERUPS[effects->notice].meaning,
                        INK_GREEN);
}

static void report_results(const ShooterState *state, const ShooterStage *stage, Report *report)
{
    report_add(report, "DESTROYED", INK_PLAIN, "%d", state->kills);
    report_add(report, "HITS TAKEN", INK_PLAIN, "%d", state->hits_taken);
    if (stage->chains)
        report_add(report, "BEST CHAIN", INK_PLAIN, "%d", state->best_chain);
    if (state->bonus > 0)
        report_add(report, "BONUS", INK_YELLOW, "%d", state->bonus);
    report_add_time(report, "TIME", INK_PLAIN, state->ticks);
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
    report_add(report, "BOMBS", INK_YELLOW, "%d", gear[SHIP_GEAR_BOMBS]);
    if (stage->chains)
        report_add(report, "CHAIN", INK_MAGENTA, "%d x%d", state->chain, shooter_multiplier(state));
    if (stage->power_limit > 1 && gear[SHIP_GEAR_WEAPON] != WEAPON_SINGLE)
        report_add(report, "GUN", SHIP_INK, "%s %d", weapon, gear[SHIP_GEAR_POWER]);
    else
        report_add(report, "GUN", SHIP_INK, "%s", weapon);
    if (gear[SHIP_GEAR_SHIELD] > 0)
        report_add(report, "SHIELD", INK_GREEN, "up");
}

/* In the order in which they are sent, until the legend has `rows`. */
static void add_enemies(Legend *legend, const ShooterStage *stage, int rows)
{
    for (int i = 0; i < stage->step_count && legend->count < rows; i++) {
        if (stage->steps[i].kind != WAVE_SEND)
            continue;
        const EnemyDef *def = &stage->enemy_defs[stage->steps[i].subject];
        if (def->note[0] != '\0')
            legend_add(legend, def->icon, (Ink)(def->hue | INK_BOLD), def->note);
    }
}

static void add_powerup(Legend *legend, int kind)
{
    if (kind != POWERUP_NONE)
        legend_add(legend, SHOOTER_POWERUPS[kind].glyphs, POWERUP_INK,
                   SHOOTER_POWERUPS[kind].meaning);
}

/* Of all that is sent, and of the bosses' later phases. */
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

void shooter_legend(const Level *level, Legend *legend)
{
    const ShooterStage *stage = (const ShooterStage *)level;

    if (stage->hitbox == HITBOX_CORE)
        legend_add(legend, "H", SHIP_INK | INK_REVERSE, "only this can be hit");
    legend_add(legend, (char[]){BULLET_GLYPH, '\0'}, ENEMY_FIRE_INK, "enemy bullet");
    legend_add(legend, (char[]){GUN_WARNING_GLYPH, '\0'}, ENEMY_FIRE_INK, "an attack is coming");
    add_enemies(legend, stage, LEGEND_ROWS_BEFORE_POWERUPS);
    add_powerups(legend, stage);
    add_enemies(legend, stage, LEGEND_ROWS);
    legend_add(legend, (char[]){LASER_SIGHT_GLYPH, ' ', LASER_GLYPH, '\0'}, ENEMY_FIRE_INK,
               "laser: aims, fires");
}
