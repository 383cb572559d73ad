/* Draws the gauntlet's upgrades on and around the hero. None of it hides anything that matters. */
#include <string.h>

#include "games/platformer/draw/view.h"
#include "games/platformer/rules/perk_moves.h"
#include "games/platformer/rules/perk_weapons.h"
#include "render/effects.h"

enum { SPIN_TICKS = 6, RUSH_WARNING_TICKS = 40 };
enum { SPARK_DOTS = 5 };

/* From the hero's centre. */
#define HEAD_ROWS (-0.4f)
#define LEG_ROWS 0.5f

/* The upgrades that would otherwise show only when they act are worn in a row above the hero. */
static const struct {
    Perk perk;
    const char *glyph;
    Style style;
} CHARMS[] = {
    {PERK_PARASOL, "T", PLAT_SPARK_PINK},
    {PERK_CLAWS, "w", PLAT_DUST},
    {PERK_POGO, "z", PLAT_SPARK_GREEN},
    {PERK_IRON_BOOTS, "L", PLAT_SPARK_BLUE},
    {PERK_QUAKE, "=", PLAT_DUST},
    {PERK_MAGNET, "U", PLAT_SPARK_RED},
    {PERK_HOURGLASS, "8", PLAT_SPARK_BLUE},
    {PERK_GREED, "&", PLAT_SPARK_GOLD},
    {PERK_PHOENIX, "Y", PLAT_SPARK_RED},
    {PERK_BUBBLE, "O", PLAT_SPARK_BLUE},
    {PERK_SURE_FOOT, "J", PLAT_SPARK_GREEN},
    {PERK_HEIRLOOM, "v", PLAT_SPARK_PINK},
};

static void put_at_cell(Canvas *canvas, int x, int y, const char *text, Style style)
{
    for (; *text; text++, x++)
        if (*text != ' ')
            effects_put(canvas, x, y, *text, style);
}

/* Draws one row of art, centred on a position in the level. */
static void put(const PlatformerView *view, Vec2 at, Artwork art, Style style)
{
    Canvas *canvas = view->canvas;
    const char *text = artwork_rows(art, canvas->scale);

    put_at_cell(canvas, canvas_cell_of(canvas, at.x) - view->left - (int)strlen(text) / 2,
                canvas_cell_of(canvas, at.y) - view->top, text, style);
}

static void put_by_hero(const PlatformerView *view, Vec2 offset, Artwork art, Style style)
{
    put(view, vec_add(view->state->hero.center, offset), art, style);
}

static bool is_worn(const Perks *perks, Perk perk)
{
    if (perk == PERK_POGO)
        return perks_pogos_left(perks) > 0;
    return perks->counts[perk] > 0 && !(perk == PERK_PHOENIX && perks->phoenix_spent);
}

/* Only while the hero stands still, since a row that follows a run costs output. */
static void draw_charms(const PlatformerView *view)
{
    const PlatformerState *state = view->state;
    Canvas *canvas = view->canvas;
    int x = canvas_cell_of(canvas, state->hero.center.x) - view->left;
    const int y = canvas_cell_of(canvas, state->hero.center.y - 3) - view->top;

    if (state->hero.stance != STANCE_GROUND || state->hero.stride_ticks > 0)
        return;
    for (size_t i = 0; i < COUNT_OF(CHARMS); i++)
        x -= is_worn(&state->perks, CHARMS[i].perk);
    for (size_t i = 0; i < COUNT_OF(CHARMS); i++) {
        if (is_worn(&state->perks, CHARMS[i].perk)) {
            put_at_cell(canvas, x + 1, y, CHARMS[i].glyph, CHARMS[i].style);
            x += 2;
        }
    }
}

static void draw_outfit(const PlatformerView *view)
{
    static const Artwork WINGS[] = {{"-   -", "--       --"}, {"<   >", "<<       >>"}};
    const PlatformerState *state = view->state;
    const Perks *perks = &state->perks;
    const Vec2 head = {0, HEAD_ROWS};
    const Vec2 legs = {0, LEG_ROWS};

    if (perks->parasol_open)
        put_by_hero(view, (Vec2){0, -1.5f}, (Artwork){"/^T^\\", "/^^^^T^^^^\\"}, PLAT_SPARK_PINK);
    if (perks_air_jumps_left(perks) > 0 &&
        (state->hero.stance == STANCE_AIR || state->hero.stride_ticks == 0))
        put_by_hero(view, head, WINGS[perks_air_jumps_left(perks) - 1], PLAT_SPARK_BLUE);
    if (hero_is_statue(state))
        put_by_hero(view, legs, (Artwork){"[   ]", "[[     ]]"}, PLAT_DUST);
    if (perks->rush_ticks > RUSH_WARNING_TICKS ||
        (perks->rush_ticks > 0 &&
         effects_blink(view->canvas, perks->rush_ticks, SPRITE_FLICKER_TICKS)))
        put_by_hero(view, legs, (Artwork){"*   *", "**       **"}, PLAT_SPARK_GOLD);
    if (perks_are_charging(perks) && state->hero.stance == STANCE_GROUND)
        put_by_hero(view, (Vec2){3.0f * (float)state->hero.facing, legs.y},
                    perks->run_ticks > 0 ? (Artwork){"=D>", "===D>"} : (Artwork){"<C=", "<C==="},
                    PLAT_SPARK_RED);
}

/* Fireflies follow in the head's row, which is sent anew anyway. One that cannot sting is dim. */
static void draw_fireflies(const PlatformerView *view)
{
    const Perks *perks = &view->state->perks;

    for (int i = 0; i < perks->counts[PERK_FIREFLY]; i++)
        put_by_hero(view, (Vec2){(float)(-view->state->hero.facing * (3 + i)), HEAD_ROWS},
                    (Artwork){perks->firefly_ticks > 0 ? "." : "*", NULL}, PLAT_SPARK_GREEN);
}

/* Two waves run outward along the floor. */
static void draw_quake(const PlatformerView *view)
{
    const Perks *perks = &view->state->perks;
    const float out = QUAKE_REACH(perks->counts[PERK_QUAKE]) /
                      (perks->quake_ticks > QUAKE_SHOW_TICKS / 2 ? 2 : 1);

    for (int side = -1; side <= 1 && perks->quake_ticks > 0; side += 2)
        put(view, vec_add(perks->quake_center, (Vec2){(float)side * out, LEG_ROWS}),
            side < 0 ? (Artwork){"(((", "(( (( (("} : (Artwork){")))", ")) )) ))"},
            PLAT_SPARK_GOLD);
}

static void draw_boomerang(const PlatformerView *view)
{
    static const Artwork SPIN[] = {{"<", "<<"}, {"^", "/\\"}, {">", ">>"}, {"v", "\\/"}};
    const int ticks = view->state->perks.boomerang_ticks;

    if (ticks > 0)
        put(view, platformer_boomerang_center(view->state),
            SPIN[ticks / SPIN_TICKS % (int)COUNT_OF(SPIN)], PLAT_SPARK_GOLD);
}

static void draw_streak(const PlatformerView *view, const PerkStreak *streak)
{
    const Vec2 way = vec_sub((Vec2){streak->column, streak->row}, view->state->hero.center);

    if (!streak->is_spark)
        put_by_hero(view, vec_scale(way, (float)streak->ticks_left / STREAK_TICKS),
                    (Artwork){"$", "$$"}, PLAT_SPARK_GOLD);
    for (int dot = 1; dot <= SPARK_DOTS && streak->is_spark; dot++)
        put_by_hero(view, vec_scale(way, (float)dot / SPARK_DOTS), (Artwork){"+", NULL},
                    PLAT_SPARK_GREEN);
}

void platformer_draw_perks(const PlatformerView *view)
{
    const Perks *perks = &view->state->perks;

    if (!perks->any || view->state->phase != PLATFORMER_PLAYING)
        return;
    draw_charms(view);
    draw_outfit(view);
    draw_fireflies(view);
    draw_quake(view);
    draw_boomerang(view);
    for (int i = 0; i < STREAKS_MAX && !view->canvas->sparse; i++)
        if (perks->streaks[i].ticks_left > 0)
            draw_streak(view, &perks->streaks[i]);
}
