#include "games/shooter/draw/hud.h"

#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/powerup.h"
#include "games/shooter/rules/weapon.h"

enum { BANNER_ROW = 12, BAR_COLUMNS = 30, BAR_TITLE_COLUMNS = 20, LEGEND_ROWS_BEFORE_PACKS = 6 };

static int hp_from_phase(const Battle *battle, const Stage *stage, int phase)
{
    int hp = 0;
    for (; phase != NONE; phase = stage->kinds[phase].next_phase)
        hp += shooter_enemy_full_hp(battle, &stage->kinds[phase]);
    return hp;
}

static int bar_columns(int hp, int full_hp)
{
    return (int)(((int64_t)hp * BAR_COLUMNS + full_hp - 1) / max_int(full_hp, 1));
}

/* One bar for all phases, with a notch where each of those to come begins. */
static void draw_boss_bar(const Battle *battle, const Stage *stage, Canvas *canvas)
{
    const Enemy *boss = &battle->enemies[battle->boss];
    const Kind *kind = &stage->kinds[boss->kind];
    const int full_hp = hp_from_phase(battle, stage, stage->cues[battle->cue].subject);
    const int hp = boss->hp + hp_from_phase(battle, stage, kind->next_phase);
    const bool is_safe = shooter_enemy_is_immune(battle, stage, boss);
    const int left = FIELD_COLUMNS - BAR_COLUMNS - 2;

    canvas_fill(canvas, 0, 0, FIELD_COLUMNS, 1, ' ', INK_PLAIN);
    canvas_printf(canvas, 1, 0, INK_PLAIN, "%.*s", BAR_TITLE_COLUMNS, kind->title);
    canvas_put(canvas, left - 1, 0, '[', INK_PLAIN);
    canvas_put(canvas, left + BAR_COLUMNS, 0, ']', INK_PLAIN);
    canvas_fill(canvas, left, 0, bar_columns(hp, full_hp), 1, is_safe ? '-' : '#',
                is_safe ? INK_PLAIN : FIRE_INK);
    for (int phase = kind->next_phase; phase != NONE; phase = stage->kinds[phase].next_phase)
        canvas_put(canvas, left + bar_columns(hp_from_phase(battle, stage, phase), full_hp) - 1, 0,
                   '|', INK_PLAIN);
}

static void draw_banner(const Battle *battle, const Stage *stage, Canvas *canvas)
{
    const Effects *effects = &battle->effects;

    switch (effects->banner) {
    case BANNER_SAYING:
        canvas_centered(canvas, BANNER_ROW, stage->sayings[effects->banner_subject], INK_BOLD);
        break;
    case BANNER_BOSS:
        canvas_centered(canvas, BANNER_ROW - 2, "/// W A R N I N G ///", DANGER_INK);
        canvas_centered(canvas, BANNER_ROW, stage->kinds[effects->banner_subject].title, INK_BOLD);
        break;
    case BANNER_PHASE:
        canvas_centered(canvas, BANNER_ROW, stage->kinds[effects->banner_subject].phase, FIRE_INK);
        break;
    case BANNER_CLEAR:
        canvas_centered(canvas, BANNER_ROW, "C L E A R", INK_GREEN | INK_BOLD);
        if (stage->chains && battle->hits_taken == 0)
            canvas_centered(canvas, BANNER_ROW + 2, "Not a scratch!", FIRE_INK);
        break;
    }
}

void shooter_hud_draw(const Battle *battle, const Stage *stage, Canvas *canvas)
{
    const Effects *effects = &battle->effects;

    if (battle->boss != NONE)
        draw_boss_bar(battle, stage, canvas);
    if (effects->banner_ticks > 0)
        draw_banner(battle, stage, canvas);
    if (effects->notice_ticks > 0)
        canvas_centered(canvas, FIELD_ROWS - 1, SHOOTER_SUPPLIES[effects->notice].meaning,
                        INK_GREEN);
}

static void report_results(const Battle *battle, const Stage *stage, Report *report)
{
    report_add(report, "DESTROYED", INK_PLAIN, "%d", battle->kills);
    report_add(report, "HITS TAKEN", INK_PLAIN, "%d", battle->hits_taken);
    if (stage->chains)
        report_add(report, "BEST CHAIN", INK_PLAIN, "%d", battle->best_chain);
    if (battle->bonus > 0)
        report_add(report, "BONUS", INK_YELLOW, "%d", battle->bonus);
    report_add_time(report, "TIME", INK_PLAIN, battle->ticks);
}

void shooter_report(const void *state, const Level *level, Report *report)
{
    const Battle *battle = state;
    const Stage *stage = (const Stage *)level;
    const int *gear = battle->carry.gear;
    const char *weapon = shooter_weapon_name((Weapon)gear[GEAR_WEAPON]);

    if (battle->outcome != OUTCOME_PLAYING) {
        report_results(battle, stage, report);
        return;
    }
    report_add(report, "BOMBS", INK_YELLOW, "%d", gear[GEAR_BOMBS]);
    if (stage->chains)
        report_add(report, "CHAIN", INK_MAGENTA, "%d x%d", battle->chain,
                   shooter_multiplier(battle));
    if (stage->power_limit > 1 && gear[GEAR_WEAPON] != WEAPON_SINGLE)
        report_add(report, "GUN", SHIP_INK, "%s %d", weapon, gear[GEAR_POWER]);
    else
        report_add(report, "GUN", SHIP_INK, "%s", weapon);
    if (gear[GEAR_SHIELD] > 0)
        report_add(report, "SHIELD", INK_GREEN, "up");
}

/* In the order in which they are sent, until the legend has `rows`. */
static void add_enemies(Legend *legend, const Stage *stage, int rows)
{
    for (int i = 0; i < stage->cue_count && legend->count < rows; i++) {
        if (stage->cues[i].kind != CUE_SEND)
            continue;
        const Kind *kind = &stage->kinds[stage->cues[i].subject];
        if (kind->note[0] != '\0')
            legend_add(legend, kind->icon, (Ink)(kind->hue | INK_BOLD), kind->note);
    }
}

static void add_pack(Legend *legend, int supply)
{
    if (supply != SUPPLY_NONE)
        legend_add(legend, SHOOTER_SUPPLIES[supply].glyphs, PACK_INK,
                   SHOOTER_SUPPLIES[supply].meaning);
}

/* Of all that is sent, and of the bosses' later phases. */
static void add_packs(Legend *legend, const Stage *stage)
{
    for (const Cue *cue = stage->cues; cue < stage->cues + stage->cue_count; cue++) {
        add_pack(legend, cue->drops);
        if (cue->kind == CUE_BOSS)
            for (int phase = cue->subject; phase != NONE; phase = stage->kinds[phase].next_phase)
                add_pack(legend, stage->kinds[phase].drops);
    }
}

void shooter_legend(const Level *level, Legend *legend)
{
    const Stage *stage = (const Stage *)level;

    if (stage->hull == HULL_CORE)
        legend_add(legend, "H", SHIP_INK | INK_REVERSE, "only this can be hit");
    legend_add(legend, (char[]){BULLET_GLYPH, '\0'}, DANGER_INK, "enemy bullet");
    legend_add(legend, (char[]){WARNING_GLYPH, '\0'}, DANGER_INK, "an attack is coming");
    add_enemies(legend, stage, LEGEND_ROWS_BEFORE_PACKS);
    add_packs(legend, stage);
    add_enemies(legend, stage, LEGEND_ROWS);
    legend_add(legend, (char[]){SIGHT_GLYPH, ' ', LASER_GLYPH, '\0'}, DANGER_INK,
               "laser: aims, fires");
}
