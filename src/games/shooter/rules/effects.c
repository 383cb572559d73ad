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

void shooter_show_banner(ShooterEffects *effects, StageBanner banner, int subject)
{
    effects->banner = banner;
    effects->banner_subject = subject;
    effects->banner_ticks = STAGE_BANNER_TICKS;
}

void shooter_show_impact(ShooterEffects *effects, Vec2 position, bool harmed)
{
    effects->impact = position;
    effects->impact_ticks = ENEMY_FLASH_TICKS;
    effects->impact_harmed = harmed;
}

/* In place of the one that is nearest to its end. */
static void add_explosion(ShooterEffects *effects, ShooterExplosion explosion)
{
    ShooterExplosion *slot = effects->explosions;
    for (int i = 1; i < SHOOTER_EXPLOSIONS_MAX; i++)
        if (effects->explosions[i].ticks_left < slot->ticks_left)
            slot = &effects->explosions[i];
    *slot = explosion;
    slot->ticks_left = explosion.ticks;
}

void shooter_show_blast(ShooterEffects *effects, Vec2 position, Ink ink)
{
    add_explosion(effects,
                  (ShooterExplosion){
                      .position = position, .sprite = NO_INDEX, .ticks = BLAST_TICKS, .ink = ink});
}

void shooter_show_enemy_death(ShooterEffects *effects, const ShooterStage *stage,
                              const ShooterEnemy *enemy)
{
    const StageSprite *sprite = &stage->sprites[enemy->sprite];
    const bool is_boss = stage->enemy_defs[enemy->kind].boss;

    if (sprite->width * sprite->height <= SMALL_SPRITE_CELLS) {
        shooter_show_blast(effects, enemy->position, BLAST_INK);
        return;
    }
    add_explosion(effects, (ShooterExplosion){.position = enemy->position,
                                              .sprite = enemy->sprite,
                                              .ticks = is_boss ? BOSS_CRUMBLE_TICKS : CRUMBLE_TICKS,
                                              .mirrored = enemy->mirrored,
                                              .ink = BLAST_INK});
    particles_burst(&effects->particles, enemy->position, is_boss ? 24 : 6, is_boss ? 60 : 30,
                    BLAST_INK);
}

/* Ticks since the finale began, which waits for the boss to crumble; negative before. */
static int finale_age(const ShooterState *state, const ShooterStage *stage)
{
    const bool has_finale = state->pending_outcome == OUTCOME_WON && stage->finale != NO_INDEX;
    return has_finale ? STAGE_FINALE_TICKS - state->outro_ticks : -1;
}

static void launch_firework(ShooterEffects *effects)
{
    static const Ink INKS[] = {BLAST_INK, SHIP_INK, INK_GREEN | INK_BOLD, INK_MAGENTA | INK_BOLD};
    Random *random = &effects->particles.random;
    const int column = random_int(random, 0, FIELD_COLUMNS - 1);
    const int row = random_int(random, 0, FIELD_ROWS - 1);
    const Ink ink = INKS[random_int(random, 0, (int)COUNT_OF(INKS) - 1)];

    shooter_show_blast(effects, middle_of_cell(column, row), ink);
    particles_burst(&effects->particles, middle_of_cell(column, row), FIREWORK_SPARKS,
                    FIREWORK_SPEED, ink);
}

void shooter_effects_tick(ShooterState *state, const ShooterStage *stage)
{
    ShooterEffects *effects = &state->effects;

    effects->travel += state->boss == NO_INDEX ? 100 : BOSS_SCROLL_PERCENT;
    if (finale_age(state, stage) >= 0 && state->outro_ticks % FIREWORK_TICKS == 0)
        launch_firework(effects);
    count_down(&effects->banner_ticks);
    count_down(&effects->notice_ticks);
    count_down(&effects->impact_ticks);
    for (int i = 0; i < SHOOTER_EXPLOSIONS_MAX; i++)
        count_down(&effects->explosions[i].ticks_left);
    particles_tick(&effects->particles, 0);
}

int64_t shooter_rows_scrolled(const ShooterEffects *effects, const ShooterStage *stage)
{
    return (int64_t)((float)effects->travel / 100 * TICK_SECONDS * stage->scroll);
}

static void draw_blast(const ShooterExplosion *explosion, Canvas *canvas)
{
    const int age = explosion->ticks - explosion->ticks_left;
    const int frame = age * (int)COUNT_OF(BLAST_FRAMES) / explosion->ticks;

    if (frame == 0 || !canvas->sparse)
        canvas_sprite(canvas, cell_of(explosion->position.x) - 2,
                      cell_of(explosion->position.y) - 1, BLAST_FRAMES[frame], explosion->ink);
}

/* It sinks, and each cell burns for a moment before it goes, at a time of its own. */
static void draw_crumbling(const ShooterExplosion *explosion, const ShooterStage *stage,
                           Canvas *canvas)
{
    const StageSprite *sprite = &stage->sprites[explosion->sprite];
    const Vec2 corner =
        shooter_sprite_cells(stage, explosion->sprite, explosion->mirrored, explosion->position)
            .min;
    const int age = explosion->ticks - explosion->ticks_left;

    for (int row = 0; row < sprite->height; row++) {
        for (int column = 0; column < sprite->width; column++) {
            const char glyph =
                shooter_sprite_glyph(stage, explosion->sprite, explosion->mirrored, column, row);
            const int life =
                (int)(hash_int(0, row * FIELD_COLUMNS + column) % (unsigned)explosion->ticks);
            if (glyph > ' ' && age < life)
                canvas_put(canvas, (int)corner.x + column,
                           (int)corner.y + row + age / TICKS_PER_ROW_SUNK,
                           (char)(life - age < BLAST_TICKS ? '%' : glyph), explosion->ink);
        }
    }
}

static void draw_bomb(const ShooterState *state, Canvas *canvas)
{
    const float radius =
        (float)(SHIP_BOMB_TICKS - state->ship.bomb_ticks + 3) * TICK_SECONDS * BOMB_RING_SPEED;

    for (int i = 0; i < BOMB_RING_DOTS; i += canvas->sparse ? 4 : 1) {
        const Vec2 at = vec_add(state->effects.bomb_center,
                                vec_heading(360.0f * (float)i / BOMB_RING_DOTS, radius));
        canvas_text(canvas, cell_of(at.x), cell_of(at.y), "++", SHIP_INK);
    }
}

/* It unrolls from the left, a column a tick. */
static void draw_finale(const ShooterStage *stage, int age, Canvas *canvas)
{
    const StageSprite *picture = &stage->sprites[stage->finale];
    const int left = (FIELD_COLUMNS - picture->width) / 2;
    const int top = (ENEMY_ROWS_MAX - picture->height) / 2;

    for (int row = 0; row < picture->height; row++) {
        for (int column = 0; column < min_int(picture->width, age); column++) {
            const char glyph = shooter_sprite_glyph(stage, stage->finale, false, column, row);
            if (glyph != '\0')
                canvas_put(canvas, left + column, top + row, glyph, BLAST_INK);
        }
    }
}

void shooter_effects_draw(const ShooterState *state, const ShooterStage *stage, Canvas *canvas)
{
    for (int i = 0; i < SHOOTER_EXPLOSIONS_MAX; i++) {
        const ShooterExplosion *explosion = &state->effects.explosions[i];
        if (explosion->ticks_left > 0 && explosion->sprite == NO_INDEX)
            draw_blast(explosion, canvas);
        else if (explosion->ticks_left > 0)
            draw_crumbling(explosion, stage, canvas);
    }
    if (state->ship.bomb_ticks > 0)
        draw_bomb(state, canvas);
    particles_draw(&state->effects.particles, canvas, (Vec2){0, 0}, ink_of_hue);
    if (finale_age(state, stage) >= 0)
        draw_finale(stage, finale_age(state, stage), canvas);
}
