/* The rows of the HUD, the results card and the legend. */
#include <string.h>

#include "games/platformer/draw/draw.h"
#include "games/platformer/draw/sprites.h"

static void report_results(const Scene *scene, const Course *course, Report *report)
{
    const bool under_par = scene->clock / TICKS_PER_SECOND <= course->par_seconds;

    report_add_time(report, "TIME", under_par ? INK_GREEN : INK_PLAIN, scene->clock);
    if (course->par_seconds > 0)
        report_add_time(report, "PAR", INK_PLAIN, course->par_seconds * TICKS_PER_SECOND);
    if (course->coin_seconds > 0)
        report_add(report, "COINS", INK_YELLOW, "%d", scene->coins);
    else
        report_add(report, "COINS", INK_YELLOW, "%d of %d", scene->coins, course->coin_count);
    if (course->gem_count > 0)
        report_add(report, "GEM", INK_CYAN, "%s", scene->gems_left == 0 ? "found" : "not found");
    report_add(report, "DEATHS", INK_PLAIN, "%d", scene->deaths);
}

void platformer_report(const Scene *scene, const Course *course, Report *report)
{
    if (scene->outcome != OUTCOME_PLAYING && !course->base.survival) {
        report_results(scene, course, report);
        return;
    }
    if (scene->keys > 0)
        report_add(report, "KEYS", INK_YELLOW, "%d", scene->keys);
    report_add(report, "COINS", INK_YELLOW, "%d", scene->coins);
    report_add_time(report, "TIME", INK_PLAIN, scene->clock);
    if (course->gem_count > 0 && scene->gems_left == 0)
        report_add(report, "GEM", INK_CYAN, "%s", tile_sprite(MARK_GEM)->art);
}

static void explain_tile(const Course *course, Legend *legend, char mark)
{
    const TileSprite *sprite = tile_sprite(mark);
    if (course->uses[(int)mark] && sprite->meaning)
        legend_add(legend, sprite->art, sprite->ink, sprite->meaning);
}

static void explain_missile(Legend *legend, MissileType type, float seconds)
{
    const ProjectileSprite *sprite = &PROJECTILE_SPRITES[type];
    if (seconds > 0)
        legend_add(legend, sprite->frames[0], sprite->ink, sprite->meaning);
}

static void explain_foes(const Course *course, Legend *legend)
{
    if (course->base.has_boss)
        legend_add(legend, "AAAAA", INK_DEADLY, "boss: stomp at rest");
    if (course->blaze_speed > 0)
        legend_add(legend, "}}}", INK_RED | INK_REVERSE, "wall of fire: run");
    for (int i = 0; i < course->prowler_count; i++) {
        const ChaserSprite *sprite = &CHASER_SPRITES[platformer_chaser_type(course, i)];
        legend_add(legend, sprite->glyphs, INK_DEADLY, sprite->meaning);
    }
    for (int type = 0; type < PLATFORMER_FOE_COUNT; type++) {
        const PatrollerSprite *sprite = &PATROLLER_SPRITES[type];
        if (course->uses[(int)PLATFORMER_FOES[type].mark])
            legend_add(legend, sprite->glyphs, patroller_ink(type), sprite->meaning);
    }
    explain_missile(legend, MISSILE_BOMB, course->bomb_seconds);
    explain_missile(legend, MISSILE_ROCKET, course->rocket_seconds);
    if (course->rocket_seconds > 0)
        legend_add(legend, "!", INK_DEADLY, "a rocket is coming");
}

void platformer_legend(const Course *course, Legend *legend)
{
    /* What a player knows from the first level comes last. */
    static const char FAMILIAR[] = {MARK_EXIT,  MARK_GEM,   MARK_COIN,  MARK_CHECKPOINT,
                                    MARK_PRIZE, MARK_BRICK, MARK_HEART, '\0'};

    legend_add(legend, "@", INK_BOLD | INK_REVERSE, "you");
    explain_foes(course, legend);
    explain_missile(legend, MISSILE_COIN, course->coin_seconds);
    for (int mark = ' '; mark < MARK_COUNT; mark++)
        if (!strchr(FAMILIAR, mark))
            explain_tile(course, legend, (char)mark);
    for (const char *mark = FAMILIAR; *mark; mark++)
        explain_tile(course, legend, *mark);
}
