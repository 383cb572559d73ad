#include "games/shooter/rules/extra_guns.h"

#include "games/shooter/rules/area.h"
#include "games/shooter/rules/damage.h"
#include "games/shooter/rules/upgrades.h"
#include "games/shooter/rules/weapon.h"

static int side_of(int index)
{
    return index % 2 == 0 ? -1 : 1;
}

Vec2 shooter_wingman_position(const ShooterState *state, int index)
{
    const int columns = side_of(index) * (WINGMAN_COLUMNS + index / 2 * WINGMAN_SPACING);
    const Vec2 ship = state->ship.position;

    return (Vec2){clamp_float(ship.x + (float)columns, 0, FIELD_COLUMNS - 1), ship.y};
}

Vec2 shooter_mirror_position(const ShooterState *state)
{
    const Vec2 ship = state->ship.position;
    return middle_of_cell(FIELD_COLUMNS - 1 - cell_of(ship.x), cell_of(ship.y));
}

/* The glaive rises and falls like a thrown ball, and ends wherever the ship is by then. */
Box shooter_glaive_cells(const ShooterState *state)
{
    const float flown = (float)(state->ticks % GLAIVE_TICKS) / GLAIVE_TICKS;
    const Vec2 start = state->arsenal.glaive_start;
    const int reach = shooter_taken(state, SHOOTER_UP_GLAIVE);
    Vec2 position = vec_add(start, vec_scale(vec_sub(state->ship.position, start), flown * flown));

    position.y = max_float(position.y - 4 * GLAIVE_ROWS * flown * (1 - flown), 1);
    return cells_at(position, -reach, 0, 2 * reach + 1, 1);
}

Box shooter_rail_cells(const ShooterState *state, Vec2 start)
{
    const int reach = shooter_taken(state, SHOOTER_UP_RAILGUN) - 1;
    return cells_at(start, -reach, -cell_of(start.y), 2 * reach + 1, cell_of(start.y) - 1);
}

void shooter_copy_volley(ShooterState *state)
{
    for (int i = 0; i < shooter_taken(state, SHOOTER_UP_ECHO); i++)
        shooter_fire_gun_copy(state, 1, state->arsenal.echoes[i]);
    if (shooter_taken(state, SHOOTER_UP_MIRROR))
        shooter_fire_gun_copy(state, state->carry.gear[SHIP_GEAR_POWER],
                              shooter_mirror_position(state));
}

static void fire_extra_shot(ShooterState *state, ShipWeapon weapon, Vec2 from, int degrees)
{
    PlayerShot shot = shooter_shot(state, weapon, from, (float)degrees);

    shot.added_damage = EXTRA_GUN_DAMAGE;
    shooter_add_extra_shot(state, shot);
}

void shooter_launch_missiles(ShooterState *state, int count)
{
    for (int i = 0; i < count; i++) {
        const int degrees = side_of(i + state->ticks) * MISSILE_DEGREES / (1 + i / 2);
        fire_extra_shot(state, WEAPON_HOMING, state->ship.position, degrees);
    }
}

/* Each of the next six returns whether it fired. `count` is how often its upgrade was taken. */
static bool fire_wingmen(ShooterState *state, const ShooterStage *stage, int count)
{
    (void)stage;
    for (int i = 0; i < 2 * count; i++)
        fire_extra_shot(state, WEAPON_SINGLE, shooter_wingman_position(state, i), 0);
    return true;
}

static bool fire_flank_guns(ShooterState *state, const ShooterStage *stage, int count)
{
    (void)stage;
    for (int i = 0; i < 2 * count; i++)
        fire_extra_shot(state, WEAPON_SINGLE, state->ship.position,
                        side_of(i) * FLANK_DEGREES * (1 + i / 2));
    return true;
}

static bool fire_hornets(ShooterState *state, const ShooterStage *stage, int count)
{
    if (!shooter_nearest_target(state, stage, state->ship.position, 0))
        return false;
    shooter_launch_missiles(state, 2 * count);
    return true;
}

static bool fire_railgun(ShooterState *state, const ShooterStage *stage, int count)
{
    const Box cells = shooter_rail_cells(state, state->ship.position);

    if (state->arsenal.still_ticks < RAIL_CHARGE_TICKS)
        return false;
    shooter_damage_cells(state, stage, cells, RAIL_DAMAGE * count);
    shooter_wipe_cells(state, stage, cells);
    state->effects.arsenal.rail_start = state->ship.position;
    state->effects.arsenal.rail_until = state->ticks + UPGRADE_FLASH_TICKS;
    return true;
}

static bool fire_tesla(ShooterState *state, const ShooterStage *stage, int count)
{
    ArsenalEffects *shown = &state->effects.arsenal;
    Vec2 from = state->ship.position;
    uint64_t struck = 0;

    for (int jump = 1; jump <= TESLA_JUMPS * count; jump++) {
        const ShooterEnemy *target = shooter_nearest_target(state, stage, from, struck);
        if (!target || vec_length(vec_sub(target->position, from)) > TESLA_REACH)
            break;

        const int slot = (int)(target - state->enemies);
        shown->lightning[jump - 1] = from;
        shown->lightning[jump] = from = target->position;
        shown->lightning_count = jump + 1;
        shown->lightning_until = state->ticks + UPGRADE_FLASH_TICKS;
        struck |= (uint64_t)1 << slot;
        shooter_enemy_damage(state, stage, &state->enemies[slot],
                             shooter_upgraded_damage(state, TESLA_DAMAGE * count));
    }
    return struck != 0;
}

static bool lay_mines(ShooterState *state, const ShooterStage *stage, int count)
{
    Arsenal *arsenal = &state->arsenal;

    (void)stage;
    if (arsenal->mine_count + count > SHIP_MINES_MAX)
        return false;
    for (int i = 0; i < count; i++) {
        const float columns = (float)(2 * i + 1 - count) * MINE_BLAST_RADIUS;
        const Vec2 ship = state->ship.position;
        arsenal->mines[arsenal->mine_count++] =
            (Vec2){clamp_float(ship.x + columns, 1, FIELD_COLUMNS - 2), ship.y - 1};
    }
    return true;
}

static const struct {
    ShooterUpgrade upgrade;
    int reload; /* ticks */
    bool (*fire)(ShooterState *state, const ShooterStage *stage, int count);
} GUNS[] = {
    {SHOOTER_UP_WINGMEN, WINGMAN_TICKS, fire_wingmen},
    {SHOOTER_UP_FLANK_GUNS, FLANK_TICKS, fire_flank_guns},
    {SHOOTER_UP_HORNETS, HORNET_TICKS, fire_hornets},
    {SHOOTER_UP_RAILGUN, RAIL_TICKS, fire_railgun},
    {SHOOTER_UP_TESLA, TESLA_TICKS, fire_tesla},
    {SHOOTER_UP_MINES, MINE_TICKS, lay_mines},
};

static bool is_triggered(const ShooterState *state, Vec2 mine)
{
    for (int i = 0; i < state->enemy_slots; i++)
        if (state->enemies[i].on_field &&
            circle_overlaps((Circle){mine, MINE_TRIGGER_RADIUS}, state->enemies[i].cells))
            return true;
    return mine.y < 2;
}

static void move_mines(ShooterState *state, const ShooterStage *stage)
{
    Arsenal *arsenal = &state->arsenal;

    for (int i = arsenal->mine_count - 1; i >= 0; i--) {
        arsenal->mines[i].y -= MINE_SPEED * TICK_SECONDS / CELL_ASPECT;
        if (!is_triggered(state, arsenal->mines[i]))
            continue;

        const Circle blast = {arsenal->mines[i], MINE_BLAST_RADIUS};
        arsenal->mines[i] = arsenal->mines[--arsenal->mine_count];
        shooter_damage_circle(state, stage, blast, MINE_DAMAGE);
        shooter_wipe_circle(state, stage, blast);
    }
}

static void throw_glaive(ShooterState *state, const ShooterStage *stage, int count)
{
    if (state->ticks % GLAIVE_TICKS == 0)
        state->arsenal.glaive_start = state->ship.position;
    shooter_cut_cells(state, stage, shooter_glaive_cells(state), GLAIVE_DAMAGE * count);
}

static void reward_daring(ShooterState *state)
{
    Arsenal *arsenal = &state->arsenal;
    const RiskTally *tally = &state->risk.tally;
    const int grazes = max_int(tally->grazes - arsenal->grazes_seen, 0);
    const int gold =
        max_int(tally->gold / GOLD_PER_MISSILE - arsenal->gold_seen / GOLD_PER_MISSILE, 0);

    arsenal->grazes_seen = tally->grazes;
    arsenal->gold_seen = tally->gold;
    shooter_launch_missiles(state, 2 * grazes * shooter_taken(state, SHOOTER_UP_DAREDEVIL) +
                                       gold * shooter_taken(state, SHOOTER_UP_MAGNET));
}

static void move_echoes(ShooterState *state)
{
    Vec2 leader = state->ship.position;

    for (Vec2 *echo = state->arsenal.echoes; echo < state->arsenal.echoes + ECHOES_MAX; echo++)
        leader = *echo = vec_add(*echo, vec_scale(vec_sub(leader, *echo), ECHO_PULL));
}

void shooter_extra_guns_tick(ShooterState *state, const ShooterStage *stage)
{
    for (size_t i = 0; i < COUNT_OF(GUNS); i++) {
        const int count = shooter_taken(state, GUNS[i].upgrade);
        int16_t *timer = &state->arsenal.timers[GUNS[i].upgrade];
        if (count > 0 && *timer == 0 && GUNS[i].fire(state, stage, count))
            *timer = (int16_t)shooter_upgraded_reload(state, GUNS[i].reload);
    }
    if (shooter_taken(state, SHOOTER_UP_GLAIVE))
        throw_glaive(state, stage, shooter_taken(state, SHOOTER_UP_GLAIVE));
    move_mines(state, stage);
    move_echoes(state);
    reward_daring(state);
}
