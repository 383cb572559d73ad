#include "games/shooter/rules/waves.h"

#include "games/shooter/rules/effects.h"
#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/sprite.h"

/* Columns kept free at the sides of a formation that is placed at random or on the ship. */
enum { MARGIN = 4 };

static const Formation ALONE = {.width = 1, .height = 1, .place_count = 1};

void shooter_script_start(Battle *battle, const Stage *stage, const Start *start)
{
    battle->difficulty = start->difficulty;
    battle->heat = 100;
    battle->boss = NONE;
    battle->last_cue = stage->cue_count;
    if (start->at_boss && stage->level.has_boss)
        battle->cue = stage->boss_cue;
    if (!stage->level.endless)
        return;

    const int waves_behind = start->number - 1;
    const int wave = waves_behind % stage->wave_count;
    const int laps = waves_behind / stage->wave_count;
    battle->cue = stage->wave_starts[wave];
    battle->last_cue = stage->wave_starts[wave + 1];
    battle->heat = min_int(100 + stage->growth * waves_behind, HEAT_MAX_PERCENT);
    battle->difficulty = (Difficulty)min_int((int)start->difficulty + laps, DIFFICULTY_HARD);
}

/* How far an enemy and its parts reach to the right and down, from a middle in cell 0, 0. */
static Box extent_of(const Stage *stage, const Kind *kind)
{
    Box extent = cell_at((Vec2){0, 0});

    for (int i = NONE; i < kind->part_count; i++) {
        const Part part = i == NONE ? (Part){0} : kind->parts[i];
        const Kind *piece = i == NONE ? kind : &stage->kinds[part.kind];
        const Box cells = shooter_sprite_cells(stage, piece->frames[0], part.mirrored,
                                               middle_of_cell(part.column, part.row));
        extent.max.x = max_float(extent.max.x, cells.max.x);
        extent.max.y = max_float(extent.max.y, cells.max.y);
    }
    return extent;
}

/* The column of the formation's middle; or its row, if it enters from the side. */
static int choose_lane(Battle *battle, const Cue *cue, const Formation *formation, bool from_side)
{
    const int span = from_side ? FIELD_ROWS : FIELD_COLUMNS;
    const int least = min_int((formation->width / 2 + MARGIN) / (from_side ? 2 : 1), span / 2);
    const int most = max_int(least, span - 1 - least);
    const Vec2 ship = battle->ship.position;

    if (cue->at == AT_RANDOM)
        return random_int(&battle->random, least, most);
    if (cue->at == AT_SHIP)
        return clamp_int(cell_of(from_side ? ship.y : ship.x), least, most);
    return cue->at;
}

/* Just outside the field, so that it slides in. */
static Vec2 entry_point(Box extent, int lane, int offset, bool from_side, bool mirrored)
{
    const int reach = (int)extent.max.x;
    if (!from_side)
        return middle_of_cell(lane + offset, -(int)extent.max.y);
    return middle_of_cell(mirrored ? FIELD_COLUMNS - 1 + reach : -reach, lane + offset / 2);
}

/* Returns the last of them, or NULL if they must wait for room. */
static const Enemy *send(Battle *battle, const Stage *stage, const Cue *cue)
{
    const Formation *formation =
        cue->formation == NONE ? &ALONE : &stage->formations[cue->formation];
    const Kind *kind = &stage->kinds[cue->subject];
    if (shooter_enemy_room(battle) < formation->place_count * (1 + kind->part_count))
        return NULL;

    const bool from_side = stage->paths[cue->path].from_side;
    const int lane = choose_lane(battle, cue, formation, from_side);
    const Box extent = extent_of(stage, kind);
    const Enemy *last = NULL;
    for (int i = 0; i < formation->place_count; i++) {
        const Place place = formation->places[i];
        const int offset = (place.column - formation->width / 2) * (cue->mirrored ? -1 : 1);
        const bool mirrored = place.mirrored != cue->mirrored;
        const int wait = (formation->height - 1 - place.row) * ticks_in(formation->gap);
        last = shooter_enemy_add(
            battle, stage,
            (Arrival){.kind = cue->subject,
                      .path = cue->path,
                      .position = entry_point(extent, lane, offset, from_side, mirrored),
                      .mirrored = mirrored,
                      .wait = wait + (from_side ? SIDE_WARNING_TICKS : 0),
                      .drops = (Supply)cue->drops});
    }
    return last;
}

/* The field empties, the warning shows, the boss comes, and the cue lasts until it is gone. */
static bool play_boss(Battle *battle, const Stage *stage, const Cue *cue)
{
    if (battle->cue_ticks > BOSS_WARNING_TICKS)
        return battle->boss == NONE;
    if (battle->cue_ticks == 0) {
        if (shooter_enemies_remain(battle, stage))
            return false;
        battle->boss_reached = battle->cue == stage->boss_cue && stage->level.has_boss;
        shooter_show_banner(&battle->effects, BANNER_BOSS, cue->subject);
    } else if (battle->cue_ticks == BOSS_WARNING_TICKS) {
        const Enemy *boss = send(battle, stage, cue);
        if (!boss)
            return false;
        battle->boss = (int)(boss - battle->enemies);
        shooter_announce_phase(battle);
    }
    battle->cue_ticks++;
    return false;
}

/* Returns whether the cue is done. */
static bool play_cue(Battle *battle, const Stage *stage, const Cue *cue)
{
    switch (cue->kind) {
    case CUE_SEND:
        return (int)battle->difficulty < cue->least_difficulty || send(battle, stage, cue);
    case CUE_WAIT:
        return battle->cue_ticks++ >= cue->ticks;
    case CUE_CLEAR:
        return battle->cue_ticks++ >= cue->ticks || !shooter_enemies_remain(battle, stage);
    case CUE_BOSS:
        return play_boss(battle, stage, cue);
    case CUE_SAY:
        shooter_show_banner(&battle->effects, BANNER_SAYING, cue->subject);
    }
    return true;
}

void shooter_script_tick(Battle *battle, const Stage *stage)
{
    while (battle->cue < battle->last_cue && play_cue(battle, stage, &stage->cues[battle->cue])) {
        battle->cue++;
        battle->cue_ticks = 0;
    }
}

bool shooter_script_is_over(const Battle *battle, const Stage *stage)
{
    return battle->cue == battle->last_cue && !shooter_enemies_remain(battle, stage);
}
