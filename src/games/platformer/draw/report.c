#include "games/platformer/draw/report.h"

#include <string.h>

#include "games/platformer/rules/boss.h"
#include "games/platformer/level/enemy_types.h"
#include "games/platformer/rules/projectiles.h"
#include "games/platformer/rules/enemy_chase.h"

static void report_results(const Scene *scene, const Course *course, Report *report)
{
    const bool under_par = scene->clock / TICKS_PER_SECOND <= course->par_seconds;

    report_add_time(report, "TIME", under_par ? INK_GREEN : INK_PLAIN, scene->clock);
    if (course->par_seconds > 0)
        report_add_time(report, "PAR", INK_PLAIN, course->par_seconds * TICKS_PER_SECOND);
    if (course->coin_seconds > 0)
        report_add(report, "COINS", INK_YELLOW, "%d", scene->status.stats[0]);
    else
        report_add(report, "COINS", INK_YELLOW, "%d of %d", scene->status.stats[0],
                   course->coin_count);
    if (course->gem_count > 0)
        report_add(report, "GEM", INK_CYAN, "%s",
                   scene->status.goals_left == 0 ? "found" : "not found");
    report_add(report, "DEATHS", INK_PLAIN, "%d", scene->status.hits_taken);
}

void platformer_report(const void *state, const Level *level, Report *report)
{
    const Scene *scene = state;
    const Course *course = course_of(level);

    if (scene->status.outcome != OUTCOME_PLAYING && !level->survival) {
        report_results(scene, course, report);
        return;
    }
    if (scene->keys > 0)
        report_add(report, "KEYS", INK_YELLOW, "%d", scene->keys);
    report_add(report, "COINS", INK_YELLOW, "%d", scene->status.stats[0]);
    report_add_time(report, "TIME", INK_PLAIN, scene->clock);
    if (course->gem_count > 0 && scene->status.goals_left == 0)
        report_add(report, "GEM", INK_CYAN, "%s", platformer_tile(MARK_GEM)->art);
}

static void explain_tile(const Course *course, Legend *legend, char mark)
{
    const Tile *tile = platformer_tile(mark);
    if (course->uses[(int)mark] && tile->meaning)
        legend_add(legend, tile->art, tile->ink, tile->meaning);
}

static void explain_missile(Legend *legend, MissileType type, float seconds)
{
    const MissileKind *kind = &PLATFORMER_MISSILES[type];
    if (seconds > 0)
        legend_add(legend, kind->frames[0], kind->ink, kind->meaning);
}

static void explain_foes(const Course *course, Legend *legend)
{
    if (course->level.has_boss)
        legend_add(legend, "AAAAA", INK_DEADLY, "boss: stomp at rest");
    if (course->blaze_speed > 0)
        legend_add(legend, "}}}", INK_RED | INK_REVERSE, "wall of fire: run");
    for (int i = 0; i < course->prowler_count; i++) {
        const ProwlerKind *kind = platformer_prowler_kind(course, i);
        legend_add(legend, kind->glyphs, INK_DEADLY, kind->meaning);
    }
    for (const FoeKind *kind = PLATFORMER_FOES; kind < PLATFORMER_FOES + PLATFORMER_FOE_COUNT;
         kind++)
        if (course->uses[(int)kind->mark])
            legend_add(legend, kind->glyphs, foe_ink(kind), kind->meaning);
    explain_missile(legend, MISSILE_BOMB, course->bomb_seconds);
    explain_missile(legend, MISSILE_ROCKET, course->rocket_seconds);
    if (course->rocket_seconds > 0)
        legend_add(legend, "!", INK_DEADLY, "a rocket is coming");
}

void platformer_legend(const Level *level, Legend *legend)
{
    /* What a player knows from the first level comes last. */
    static const char FAMILIAR[] = {MARK_EXIT,  MARK_GEM,   MARK_COIN,  MARK_CHECKPOINT,
                                    MARK_PRIZE, MARK_BRICK, MARK_HEART, '\0'};
    const Course *course = course_of(level);

    legend_add(legend, "@", INK_BOLD | INK_REVERSE, "you");
    explain_foes(course, legend);
    explain_missile(legend, MISSILE_COIN, course->coin_seconds);
    for (int mark = ' '; mark < MARK_COUNT; mark++)
        if (!strchr(FAMILIAR, mark))
            explain_tile(course, legend, (char)mark);
    for (const char *mark = FAMILIAR; *mark; mark++)
        explain_tile(course, legend, *mark);
}
