/* The rows of the HUD, the results card and the legend. */
#include <string.h>

#include "games/platformer/draw/draw.h"
#include "games/platformer/draw/sprites.h"

static void report_results(const PlatformerState *state, const PlatformerLevel *level,
                           Report *report)
{
    const bool under_par = state->clock / TICKS_PER_SECOND <= level->par_seconds;

    report_add_time(report, "TIME", under_par ? INK_GREEN : INK_PLAIN, state->clock);
    if (level->par_seconds > 0)
        report_add_time(report, "PAR", INK_PLAIN, level->par_seconds * TICKS_PER_SECOND);
    if (level->coin_seconds > 0)
        report_add(report, "COINS", INK_YELLOW, "%d", state->coins);
    else
        report_add(report, "COINS", INK_YELLOW, "%d of %d", state->coins, level->coin_count);
    if (level->gem_count > 0)
        report_add(report, "GEM", INK_CYAN, "%s", state->gems_left == 0 ? "found" : "not found");
    report_add(report, "DEATHS", INK_PLAIN, "%d", state->deaths);
}

void platformer_report(const PlatformerState *state, const PlatformerLevel *level, Report *report)
{
    if (state->outcome != OUTCOME_PLAYING && !level->base.survival) {
        report_results(state, level, report);
        return;
    }
    if (state->keys > 0)
        report_add(report, "KEYS", INK_YELLOW, "%d", state->keys);
    report_add(report, "COINS", INK_YELLOW, "%d", state->coins);
    report_add_time(report, "TIME", INK_PLAIN, state->clock);
    if (level->gem_count > 0 && state->gems_left == 0)
        report_add(report, "GEM", INK_CYAN, "%s", tile_sprite(TILE_GEM)->art);
}

static void explain_tile(const PlatformerLevel *level, Legend *legend, char tile)
{
    const TileSprite *sprite = tile_sprite(tile);
    if (level->uses[(int)tile] && sprite->meaning)
        legend_add(legend, sprite->art, sprite->ink, sprite->meaning);
}

static void explain_projectile(Legend *legend, ProjectileType type, float seconds)
{
    const ProjectileSprite *sprite = &PROJECTILE_SPRITES[type];
    if (seconds > 0)
        legend_add(legend, sprite->frames[0], sprite->ink, sprite->meaning);
}

static void explain_enemies(const PlatformerLevel *level, Legend *legend)
{
    if (level->base.has_boss)
        legend_add(legend, "AAAAA", INK_DEADLY, "boss: stomp at rest");
    if (level->fire_wall_speed > 0)
        legend_add(legend, "}}}", INK_RED | INK_REVERSE, "wall of fire: run");
    for (int i = 0; i < level->chaser_count; i++) {
        const ChaserSprite *sprite = &CHASER_SPRITES[platformer_chaser_type(level, i)];
        legend_add(legend, sprite->glyphs, INK_DEADLY, sprite->meaning);
    }
    for (int type = 0; type < PATROLLER_TYPE_COUNT; type++) {
        const PatrollerSprite *sprite = &PATROLLER_SPRITES[type];
        if (level->uses[(int)PATROLLER_DEFS[type].tile])
            legend_add(legend, sprite->glyphs, patroller_ink(type), sprite->meaning);
    }
    explain_projectile(legend, PROJECTILE_BOMB, level->bomb_seconds);
    explain_projectile(legend, PROJECTILE_ROCKET, level->rocket_seconds);
    if (level->rocket_seconds > 0)
        legend_add(legend, "!", INK_DEADLY, "a rocket is coming");
}

void platformer_legend(const PlatformerLevel *level, Legend *legend)
{
    /* Tiles that a player knows from the first level come last. */
    static const char FAMILIAR[] = {TILE_EXIT,       TILE_GEM,   TILE_COIN,  TILE_CHECKPOINT,
                                    TILE_COIN_BLOCK, TILE_BRICK, TILE_HEART, '\0'};

    legend_add(legend, "@", INK_BOLD | INK_REVERSE, "you");
    explain_enemies(level, legend);
    explain_projectile(legend, PROJECTILE_COIN, level->coin_seconds);
    for (int tile = ' '; tile < TILE_CODE_COUNT; tile++)
        if (!strchr(FAMILIAR, tile))
            explain_tile(level, legend, (char)tile);
    for (const char *tile = FAMILIAR; *tile; tile++)
        explain_tile(level, legend, *tile);
}
