#include "games/shooter/rules/effects.h"

#include "games/shooter/rules/sprite.h"

enum {
    BLAST_TICKS = 18,
    CRUMBLE_TICKS = 36,
    BOSS_CRUMBLE_TICKS = 110,
    BOSS_SCROLL_PERCENT = 25, /* a slow backdrop shows bullets better and costs less output */
    FIREWORK_INTERVAL_TICKS = 9,
};

typedef struct {
    int count;
    float speed; /* columns a second */
} Sparks;

static const Sparks ENEMY_SPARKS = {6, 30};
static const Sparks BOSS_SPARKS = {24, 60};
static const Sparks SHIP_SPARKS = {14, 30};
static const Sparks FIREWORK_SPARKS = {14, 30};

static void add_sparks(ShooterEffects *effects, Vec2 position, Sparks sparks, ExplosionKind kind)
{
    particles_burst(&effects->particles, position, sparks.count, sparks.speed, (int)kind);
}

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

void shooter_show_powerup_notice(ShooterEffects *effects, PowerUpKind kind)
{
    effects->notice = kind;
    effects->notice_ticks = POWERUP_NOTICE_TICKS;
}

void shooter_show_bomb(ShooterEffects *effects, Vec2 center)
{
    effects->bomb_center = center;
    effects->kept_bomb_ticks = 0;
}

void shooter_show_kept_bomb(ShooterEffects *effects)
{
    effects->kept_bomb_ticks = POWERUP_NOTICE_TICKS;
}

void shooter_show_graze(ShooterEffects *effects)
{
    effects->graze_ticks = GRAZE_SPARK_TICKS;
}

void shooter_show_extra_life(ShooterEffects *effects)
{
    effects->extra_life_ticks = REWARD_NOTICE_TICKS;
}

void shooter_show_clean_phase(ShooterEffects *effects, int points)
{
    effects->clean_phase_ticks = REWARD_NOTICE_TICKS;
    effects->clean_phase_points = points;
}

void shooter_show_ship_hit(ShooterState *state)
{
    ShooterEffects *effects = &state->effects;

    effects->hit = state->ship.position;
    effects->hit_tick = state->ticks;
    effects->hit_took_life = state->carry.gear[SHIP_GEAR_SHIELD] == 0;
    add_sparks(effects, effects->hit, SHIP_SPARKS, EXPLOSION_SHIP_DEBRIS);
}

/* Replaces the oldest ring. */
void shooter_show_shock_ring(ShooterState *state, Circle circle)
{
    ShockRing *rings = state->effects.arsenal.rings;
    ShockRing *oldest = rings;

    for (int i = 1; i < SHOCK_RINGS_MAX; i++)
        if (rings[i].until < oldest->until)
            oldest = &rings[i];
    *oldest = (ShockRing){circle.center, circle.radius, state->ticks + UPGRADE_FLASH_TICKS};
}

/* Replaces the explosion that is nearest to its end. */
static void add_explosion(ShooterEffects *effects, ShooterExplosion explosion)
{
    ShooterExplosion *slot = effects->explosions;
    for (int i = 1; i < SHOOTER_EXPLOSIONS_MAX; i++)
        if (effects->explosions[i].ticks_left < slot->ticks_left)
            slot = &effects->explosions[i];
    *slot = explosion;
    slot->ticks_left = explosion.ticks;
}

void shooter_show_blast(ShooterEffects *effects, Vec2 position, ExplosionKind kind)
{
    add_explosion(effects, (ShooterExplosion){.position = position,
                                              .sprite = NO_INDEX,
                                              .ticks = BLAST_TICKS,
                                              .kind = (uint8_t)kind});
}

void shooter_show_enemy_death(ShooterEffects *effects, const ShooterStage *stage,
                              const ShooterEnemy *enemy)
{
    const bool is_boss = stage->enemy_defs[enemy->kind].boss;

    if (shooter_sprite_is_small(stage, enemy->sprite)) {
        shooter_show_blast(effects, enemy->position, EXPLOSION_KILL);
        return;
    }
    add_explosion(effects, (ShooterExplosion){.position = enemy->position,
                                              .sprite = enemy->sprite,
                                              .ticks = is_boss ? BOSS_CRUMBLE_TICKS : CRUMBLE_TICKS,
                                              .mirrored = enemy->mirrored,
                                              .kind = EXPLOSION_KILL});
    add_sparks(effects, enemy->position, is_boss ? BOSS_SPARKS : ENEMY_SPARKS, EXPLOSION_KILL);
}

int shooter_finale_age(const ShooterState *state, const ShooterStage *stage)
{
    const bool has_finale = state->pending_outcome == OUTCOME_WON && stage->finale != NO_INDEX;
    return has_finale ? STAGE_FINALE_TICKS - state->outro_ticks : -1;
}

static void launch_firework(ShooterEffects *effects)
{
    Random *random = &effects->particles.random;
    const int column = random_int(random, 0, FIELD_COLUMNS - 1);
    const int row = random_int(random, 0, FIELD_ROWS - 1);
    const ExplosionKind kind =
        (ExplosionKind)(EXPLOSION_FIREWORK + random_int(random, 0, FIREWORK_VARIANTS - 1));

    shooter_show_blast(effects, middle_of_cell(column, row), kind);
    add_sparks(effects, middle_of_cell(column, row), FIREWORK_SPARKS, kind);
}

void shooter_effects_tick(ShooterState *state, const ShooterStage *stage)
{
    ShooterEffects *effects = &state->effects;

    effects->scroll_progress += state->boss == NO_INDEX ? 100 : BOSS_SCROLL_PERCENT;
    if (shooter_finale_age(state, stage) >= 0 && state->outro_ticks % FIREWORK_INTERVAL_TICKS == 0)
        launch_firework(effects);
    count_down(&effects->banner_ticks);
    count_down(&effects->notice_ticks);
    count_down(&effects->impact_ticks);
    count_down(&effects->graze_ticks);
    count_down(&effects->extra_life_ticks);
    count_down(&effects->clean_phase_ticks);
    count_down(&effects->kept_bomb_ticks);
    popups_tick(&effects->popups);
    for (int i = 0; i < SHOOTER_EXPLOSIONS_MAX; i++)
        count_down(&effects->explosions[i].ticks_left);
    particles_tick(&effects->particles, 0);
}

double shooter_rows_scrolled(const ShooterEffects *effects, const ShooterStage *stage)
{
    return (double)effects->scroll_progress * (double)stage->scroll / (100 * TICKS_PER_SECOND);
}
