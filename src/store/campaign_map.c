#include "store/campaign_map.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "engine/medals.h"
#include "store/index_cache.h"
#include "store/solutions.h"

static bool has_gem(const Game *game, const Level *level, int number)
{
    const Start start = solutions_start(number, DIFFICULTY_NORMAL);
    Play *play = play_new(game, level, &start);
    const bool has = play && play->goal_count > 0;

    free(play);
    return has;
}

static MapLevel describe(const ProgressQuery *query, int number, const LevelProgress *progress)
{
    Level *level = set_load(query->set, number, &(Error){0});
    MapLevel entry = {.progress = *progress};

    if (!level)
        return entry;
    memcpy(entry.title, level->title, sizeof entry.title);
    if (number <= query->set->count)
        memcpy(entry.chapter, level->chapter, sizeof entry.chapter);
    entry.needs_gems = level->needs_gems;
    entry.timed = level->timed;
    entry.survival = level->survival;
    entry.endless = level->endless;
    entry.has_boss = level->has_boss;
    entry.has_gem = has_gem(query->set->game, level, number);
    entry.medals = level->medals[query->difficulty];
    if (record_is_current(&progress->best))
        entry.medal =
            medal_for(&entry.medals, entry.timed, record_result(&progress->best, entry.timed));
    /* Older files have no marks, but only a win sets a record. */
    if (progress->best.ticks > 0 && !level->survival)
        entry.progress.marks |= MARK_CLEARED;
    free(level);
    return entry;
}

static void add_levels(CampaignMap *map, const ProgressQuery *query, const SetProgress *progress)
{
    int last = LEVEL_NUMBER_MAX;

    while (last > query->set->count && !progress->levels[last].reached)
        last--;
    for (int number = 1; number <= last && GROW(map->levels, map->count, map->capacity); number++) {
        const MapLevel level = describe(query, number, &progress->levels[number]);

        map->levels[map->count++] = level;
        map->gem_count += level.has_gem;
        map->gems += level.has_gem && level.progress.marks & MARK_GEM;
        if (level.has_boss && map->boss_count++ == 0)
            map->first_boss = number;
        if (number == query->set->count && !level.endless)
            break;
    }
}

/* A set from disk is all open, since its author must get at every level. */
static void open_levels(CampaignMap *map, bool is_all_open)
{
    for (int i = 0; i < map->count; i++) {
        MapLevel *level = &map->levels[i];
        const bool is_earned = level->needs_gems > 0
                                   ? map->gems >= level->needs_gems
                                   : i == 0 || level[-1].progress.marks & MARK_CLEARED;

        level->is_open = is_all_open || is_earned || level->progress.reached;
    }
}

static int percent_done(const CampaignMap *map)
{
    int done = 0;
    int all = 0;

    for (const MapLevel *level = map->levels; level < map->levels + map->count; level++) {
        const unsigned marks = level->progress.marks;

        all += 2 + level->has_gem + (level->medals.needs[MEDAL_GOLD] > 0 ? MEDAL_GOLD : 0);
        done += !!(marks & MARK_CLEARED) + !!(marks & MARK_NO_DEATH) +
                (level->has_gem && marks & MARK_GEM) + min_int((int)level->medal, MEDAL_GOLD);
    }
    return 100 * done / max_int(all, 1);
}

void campaign_map_load(CampaignMap *map, Player *player, const LevelSet *set, Difficulty difficulty)
{
    SetProgress *progress = calloc(1, sizeof *progress);
    const ProgressQuery query = {&player->home, set, &map->index, difficulty};
    Error error;

    campaign_map_free(map);
    if (progress && set_index_load(&map->index, set, &player->home, &error)) {
        if (!progress_load(progress, &query, &error))
            player_trouble(player, "read", STORED_PROGRESS, &error);
        add_levels(map, &query, progress);
    }
    open_levels(map, set->files != NULL);
    map->percent = percent_done(map);
    free(progress);
}

void campaign_map_free(CampaignMap *map)
{
    free(map->levels);
    set_index_free(&map->index);
    *map = (CampaignMap){0};
}
