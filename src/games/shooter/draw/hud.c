/* Draws the text on the field: the boss's health bar, banners and notices. */
#include "games/shooter/draw/draw.h"

#include "games/shooter/draw/inks.h"
#include "games/shooter/rules/enemy.h"
#include "input/hint.h"

enum { BANNER_ROW = 12, BAR_COLUMNS = 30, BAR_TITLE_COLUMNS = 20 };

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

/* One bar covers all phases, with a notch where each later phase begins. */
static void draw_boss_bar(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    const ShooterEnemy *boss = &state->enemies[state->boss];
    const EnemyDef *def = &stage->enemy_defs[boss->kind];
    const int full_hp = hp_from_phase(state, stage, stage->steps[state->step].subject);
    const int hp = boss->hp + hp_from_phase(state, stage, def->next_phase);
    const bool is_safe = shooter_enemy_is_immune(state, stage, boss);
    const int left = FIELD_COLUMNS - BAR_COLUMNS - 2;

    canvas_fill(canvas, 0, 0, FIELD_COLUMNS, 1, ' ', INK_PLAIN);
    canvas_text(canvas, 1, 0, text_padded(def->title, BAR_TITLE_COLUMNS).text, INK_PLAIN);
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
        canvas_centered(canvas, BANNER_ROW,
                        hint_expand(canvas->keys, stage->messages[effects->banner_subject]).text,
                        INK_BOLD);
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
