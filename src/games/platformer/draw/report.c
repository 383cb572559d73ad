/* The rows of the HUD, the results card and the legend. */
#include <string.h>

#include "base/text.h"
#include "games/platformer/draw/draw.h"
#include "games/platformer/draw/sprites.h"
#include "games/platformer/rules/perk_moves.h"

static void report_results(const PlatformerState *state, const PlatformerLevel *level,
                           Report *report)
{
    const bool under_par = state->clock / TICKS_PER_SECOND <= level->par_seconds;

    report_add_time(report, "TIME", under_par ? STYLE_GOOD : STYLE_TEXT, state->clock);
    if (level->par_seconds > 0)
        report_add(report, "BONUS UNDER", STYLE_TEXT, "%s",
                   time_text(level->par_seconds * TICKS_PER_SECOND, false).text);
    if (level->coin_seconds > 0 || state->coins > level->coin_count)
        report_add(report, "COINS", PLAT_COIN, "%d", state->coins);
    else
        report_add(report, "COINS", PLAT_COIN, "%d of %d", state->coins, level->coin_count);
    if (level->gem_count > 0)
        report_add(report, "GEM", PLAT_SPARK_BLUE, "%s",
                   state->gems_left == 0 ? "found" : "not found");
    report_add(report, "DEATHS", STYLE_TEXT, "%d", state->deaths);
}

void platformer_report(const PlatformerState *state, const PlatformerLevel *level, Report *report)
{
    if (state->outcome != OUTCOME_PLAYING && !level->base.survival) {
        report_results(state, level, report);
        return;
    }
    if (state->has_shield)
        report_add(report, "SHIELD", PLAT_SPARK_BLUE, "on");
    if (state->perks.counts[PERK_POGO] > 0)
        report_add(report, "POGO", PLAT_SPARK_GREEN, "%d", perks_pogos_left(&state->perks));
    if (state->perks.counts[PERK_TOLL] > 0)
        report_add(report, "TOLLS", PLAT_COIN, "%d",
                   state->carry.gear[PLATFORMER_GEAR_COINS] / TOLL_COINS);
    if (state->keys > 0)
        report_add(report, "KEYS", PLAT_COIN, "%d", state->keys);
    report_add(report, "COINS", PLAT_COIN, "%d", state->coins);
    report_add_time(report, "TIME", STYLE_TEXT, state->clock);
    if (level->gem_count > 0 && state->gems_left == 0)
        report_add(report, "GEM", PLAT_SPARK_BLUE, "%s", tile_sprite(TILE_GEM)->art.small);
}

static void explain_tile(const PlatformerLevel *level, Legend *legend, char tile)
{
    const TileSprite *sprite = tile_sprite(tile);
    if (level->uses[(int)tile] && sprite->meaning)
        legend_add(legend, sprite->art.small, sprite->style, sprite->meaning);
}

static void explain_projectile(Legend *legend, ProjectileType type, float seconds)
{
    const ProjectileSprite *sprite = &PROJECTILE_SPRITES[type];
    if (seconds > 0)
        legend_add(legend, sprite->glyphs, sprite->style, sprite->meaning);
}

static void explain_enemies(const PlatformerLevel *level, Legend *legend)
{
    if (level->base.has_boss)
        legend_add(legend, "AAAAA", PLAT_DEADLY, "boss: hit it resting");
    if (level->fire_wall_speed > 0)
        legend_add(legend, "}}}", PLAT_LAVA, "wall of fire: run");
    for (int i = 0; i < level->chaser_count; i++) {
        const ChaserSprite *sprite = &CHASER_SPRITES[platformer_chaser_type(level, i)];
        legend_add(legend, sprite->glyphs, PLAT_DEADLY, sprite->meaning);
    }
    for (int type = 0; type < PATROLLER_TYPE_COUNT; type++) {
        const PatrollerSprite *sprite = &PATROLLER_SPRITES[type];
        if (level->uses[(int)PATROLLER_DEFS[type].tile])
            legend_add(legend, sprite->glyphs, patroller_style(type), sprite->meaning);
    }
    explain_projectile(legend, PROJECTILE_BOMB, level->bomb_seconds);
    explain_projectile(legend, PROJECTILE_ROCKET, level->rocket_seconds);
    if (level->rocket_seconds > 0)
        legend_add(legend, "!", PLAT_WARNING, "a rocket is coming");
}

void platformer_legend(const PlatformerLevel *level, Legend *legend)
{
    /* Tiles that a player knows from the first level come last. */
    static const char FAMILIAR[] = {TILE_EXIT,       TILE_GEM,   TILE_COIN,  TILE_CHECKPOINT,
                                    TILE_COIN_BLOCK, TILE_BRICK, TILE_HEART, '\0'};

    legend_add(legend, "@", PLAT_HERO_HEAD, "you");
    if (level->has_dash)
        legend_add(legend, "==>", PLAT_SPARK_BLUE, "dash: {second}");
    explain_enemies(level, legend);
    explain_projectile(legend, PROJECTILE_COIN, level->coin_seconds);
    for (int tile = ' '; tile < TILE_CODE_COUNT; tile++)
        if (!strchr(FAMILIAR, tile))
            explain_tile(level, legend, (char)tile);
    for (const char *tile = FAMILIAR; *tile; tile++)
        explain_tile(level, legend, *tile);
}
