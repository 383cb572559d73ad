#include "games/shooter/rules/effects.h"

#include "base/hash.h"
#include "games/shooter/rules/sprite.h"
#include "render/effects.h"

enum {
    BLAST_TICKS = 18,
    SMALL_SPRITE_CELLS = 15, /* larger ones crumble */
    CRUMBLE_TICKS = 36,
    BOSS_CRUMBLE_TICKS = 110,
    TICKS_PER_ROW_SUNK = 18,
    BOMB_RING_DOTS = 40,
    BOSS_SCROLL_PERCENT = 25, /* a still sky shows the bullets better, and costs less output */
    FIREWORK_TICKS = 9,
    FIREWORK_SPARKS = 14,
};

#define BOMB_RING_SPEED 70.0f /* columns a second */
#define FIREWORK_SPEED 30.0f

/* Five columns by three rows. */
static const char *const BLAST_FRAMES[] = {
    "\n >%<",
    " \\ /\n- % -\n / \\",
    "`   '\n\n,   ,",
};

void shooter_show_banner(Effects *effects, BannerKind banner, int subject)
{
    effects->banner = banner;
    effects->banner_subject = subject;
    effects->banner_ticks = BANNER_TICKS;
}

void shooter_show_impact(Effects *effects, Vec2 position, bool harmed)
{
    effects->impact = position;
    effects->impact_ticks = FLASH_TICKS;
    effects->impact_harmed = harmed;
}

/* In place of the one that is nearest to its end. */
static void add_wreck(Effects *effects, Wreck wreck)
{
    Wreck *place = effects->wrecks;
    for (int i = 1; i < WRECKS_MAX; i++)
        if (effects->wrecks[i].ticks_left < place->ticks_left)
            place = &effects->wrecks[i];
    *place = wreck;
    place->ticks_left = wreck.ticks;
}

void shooter_show_blast(Effects *effects, Vec2 position, Ink ink)
{
    add_wreck(effects,
              (Wreck){.position = position, .sprite = NONE, .ticks = BLAST_TICKS, .ink = ink});
}

void shooter_show_wreck(Effects *effects, const Stage *stage, const Enemy *enemy)
{
    const Sprite *sprite = &stage->sprites[enemy->sprite];
    const bool is_boss = stage->kinds[enemy->kind].boss;

    if (sprite->width * sprite->height <= SMALL_SPRITE_CELLS) {
        shooter_show_blast(effects, enemy->position, FIRE_INK);
        return;
    }
    add_wreck(effects, (Wreck){.position = enemy->position,
                               .sprite = enemy->sprite,
                               .ticks = is_boss ? BOSS_CRUMBLE_TICKS : CRUMBLE_TICKS,
                               .mirrored = enemy->mirrored,
                               .ink = FIRE_INK});
    particles_burst(&effects->particles, enemy->position, is_boss ? 24 : 6, is_boss ? 60 : 30,
                    FIRE_INK);
}

/* Ticks since the finale began, which waits for the boss to crumble; negative before. */
static int finale_age(const Battle *battle, const Stage *stage)
{
    const bool has_finale = battle->coming_outcome == OUTCOME_WON && stage->finale != NONE;
    return has_finale ? FINALE_TICKS - battle->ending : -1;
}

static void launch_firework(Effects *effects)
{
    static const Ink INKS[] = {FIRE_INK, SHIP_INK, INK_GREEN | INK_BOLD, INK_MAGENTA | INK_BOLD};
    Random *random = &effects->particles.random;
    const int column = random_int(random, 0, FIELD_COLUMNS - 1);
    const int row = random_int(random, 0, FIELD_ROWS - 1);
    const Ink ink = INKS[random_int(random, 0, (int)COUNT_OF(INKS) - 1)];

    shooter_show_blast(effects, middle_of_cell(column, row), ink);
    particles_burst(&effects->particles, middle_of_cell(column, row), FIREWORK_SPARKS,
                    FIREWORK_SPEED, ink);
}

void shooter_effects_tick(Battle *battle, const Stage *stage)
{
    Effects *effects = &battle->effects;

    effects->travel += battle->boss == NONE ? 100 : BOSS_SCROLL_PERCENT;
    if (finale_age(battle, stage) >= 0 && battle->ending % FIREWORK_TICKS == 0)
        launch_firework(effects);
    count_down(&effects->banner_ticks);
    count_down(&effects->notice_ticks);
    count_down(&effects->impact_ticks);
    for (int i = 0; i < WRECKS_MAX; i++)
        count_down(&effects->wrecks[i].ticks_left);
    particles_tick(&effects->particles, 0);
}

int64_t shooter_rows_scrolled(const Effects *effects, const Stage *stage)
{
    return (int64_t)((float)effects->travel / 100 * TICK_SECONDS * stage->scroll);
}

static void draw_blast(const Wreck *wreck, Canvas *canvas)
{
    const int age = wreck->ticks - wreck->ticks_left;
    const int frame = age * (int)COUNT_OF(BLAST_FRAMES) / wreck->ticks;

    if (frame == 0 || !canvas->sparse)
        canvas_sprite(canvas, cell_of(wreck->position.x) - 2, cell_of(wreck->position.y) - 1,
                      BLAST_FRAMES[frame], wreck->ink);
}

/* It sinks, and each cell burns for a moment before it goes, at a time of its own. */
static void draw_crumbling(const Wreck *wreck, const Stage *stage, Canvas *canvas)
{
    const Sprite *sprite = &stage->sprites[wreck->sprite];
    const Vec2 corner =
        shooter_sprite_cells(stage, wreck->sprite, wreck->mirrored, wreck->position).min;
    const int age = wreck->ticks - wreck->ticks_left;

    for (int row = 0; row < sprite->height; row++) {
        for (int column = 0; column < sprite->width; column++) {
            const char glyph =
                shooter_sprite_glyph(stage, wreck->sprite, wreck->mirrored, column, row);
            const int life =
                (int)(hash_int(0, row * FIELD_COLUMNS + column) % (unsigned)wreck->ticks);
            if (glyph > ' ' && age < life)
                canvas_put(canvas, (int)corner.x + column,
                           (int)corner.y + row + age / TICKS_PER_ROW_SUNK,
                           (char)(life - age < BLAST_TICKS ? '%' : glyph), wreck->ink);
        }
    }
}

static void draw_bomb(const Battle *battle, Canvas *canvas)
{
    const float radius =
        (float)(BOMB_TICKS - battle->ship.bombing + 3) * TICK_SECONDS * BOMB_RING_SPEED;

    for (int i = 0; i < BOMB_RING_DOTS; i += canvas->sparse ? 4 : 1) {
        const Vec2 at = vec_add(battle->effects.bomb_center,
                                vec_heading(360.0f * (float)i / BOMB_RING_DOTS, radius));
        canvas_text(canvas, cell_of(at.x), cell_of(at.y), "++", SHIP_INK);
    }
}

/* It unrolls from the left, a column a tick. */
static void draw_finale(const Stage *stage, int age, Canvas *canvas)
{
    const Sprite *picture = &stage->sprites[stage->finale];
    const int left = (FIELD_COLUMNS - picture->width) / 2;
    const int top = (SPRITE_ROWS_MAX - picture->height) / 2;

    for (int row = 0; row < picture->height; row++) {
        for (int column = 0; column < min_int(picture->width, age); column++) {
            const char glyph = shooter_sprite_glyph(stage, stage->finale, false, column, row);
            if (glyph != '\0')
                canvas_put(canvas, left + column, top + row, glyph, FIRE_INK);
        }
    }
}

void shooter_effects_draw(const Battle *battle, const Stage *stage, Canvas *canvas)
{
    for (int i = 0; i < WRECKS_MAX; i++) {
        const Wreck *wreck = &battle->effects.wrecks[i];
        if (wreck->ticks_left > 0 && wreck->sprite == NONE)
            draw_blast(wreck, canvas);
        else if (wreck->ticks_left > 0)
            draw_crumbling(wreck, stage, canvas);
    }
    if (battle->ship.bombing > 0)
        draw_bomb(battle, canvas);
    particles_draw(&battle->effects.particles, canvas, (Vec2){0, 0}, ink_of_hue);
    if (finale_age(battle, stage) >= 0)
        draw_finale(stage, finale_age(battle, stage), canvas);
}
