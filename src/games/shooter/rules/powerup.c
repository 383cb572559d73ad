#include "games/shooter/rules/powerup.h"

#include "games/shooter/rules/ship.h"

const SupplyKind SHOOTER_SUPPLIES[SUPPLY_COUNT] = {
    [SUPPLY_NONE] = {"nothing", "", ""},
    [SUPPLY_DOUBLE] = {"double", "[D]", "double guns"},
    [SUPPLY_SPREAD] = {"spread", "[S]", "spread guns"},
    [SUPPLY_BEAM] = {"beam", "[P]", "piercing beam"},
    [SUPPLY_HOMING] = {"homing", "[M]", "homing missiles"},
    [SUPPLY_SHIELD] = {"shield", "[O]", "shield"},
    [SUPPLY_BOMB] = {"bomb", "[B]", "bomb"},
    [SUPPLY_LIFE] = {"life", "[+]", "extra life"},
};

Box shooter_pack_cells(const Pack *pack)
{
    return cells_at(pack->position, -1, 0, 3, 1);
}

void shooter_pack_drop(Battle *battle, Vec2 position, Supply supply)
{
    const int column = clamp_int(cell_of(position.x), 1, FIELD_COLUMNS - 2);
    const int row = clamp_int(cell_of(position.y), 0, FIELD_ROWS - 1);

    if (supply != SUPPLY_NONE && battle->pack_count < PACKS_MAX)
        battle->packs[battle->pack_count++] = (Pack){middle_of_cell(column, row), supply};
}

static bool add_one(int *count, int limit)
{
    const bool has_room = *count < limit;
    *count += has_room;
    return has_room;
}

/* Returns whether the ship is any different for it. */
static bool equip(Carry *carry, const Stage *stage, Supply supply)
{
    int *gear = carry->gear;
    const int old_weapon = gear[GEAR_WEAPON];

    if (supply == SUPPLY_LIFE)
        return add_one(&carry->lives, LIVES_MAX);
    if (supply == SUPPLY_BOMB)
        return add_one(&gear[GEAR_BOMBS], BOMBS_MAX);
    if (supply == SUPPLY_SHIELD)
        return add_one(&gear[GEAR_SHIELD], 1);

    gear[GEAR_WEAPON] = (int)supply;
    const bool is_stronger =
        old_weapon != WEAPON_SINGLE && add_one(&gear[GEAR_POWER], stage->power_limit);
    return is_stronger || old_weapon != gear[GEAR_WEAPON];
}

static bool fly_pack(Battle *battle, const Stage *stage, Pack *pack, bool homing)
{
    const Vec2 velocity =
        homing ? velocity_toward(pack->position, battle->ship.position, PACK_HOMING_SPEED)
               : (Vec2){0, PACK_SPEED * TICK_SECONDS / CELL_ASPECT};

    pack->position = vec_add(pack->position, velocity);
    if (!box_overlaps(shooter_pack_cells(pack), shooter_ship_outline(battle, stage)))
        return box_overlaps(shooter_pack_cells(pack), FIELD_BOX);

    if (!equip(&battle->carry, stage, pack->supply))
        carry_add_score(&battle->carry, SPARE_PACK_SCORE);
    battle->packs_caught++;
    battle->effects.notice = pack->supply;
    battle->effects.notice_ticks = NOTICE_TICKS;
    return false;
}

void shooter_packs_tick(Battle *battle, const Stage *stage, bool homing)
{
    for (int i = battle->pack_count - 1; i >= 0; i--)
        if (!fly_pack(battle, stage, &battle->packs[i], homing))
            battle->packs[i] = battle->packs[--battle->pack_count];
}
