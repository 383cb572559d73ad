#include "games/shooter/rules/gun.h"

#include "games/shooter/rules/enemy.h"
#include "games/shooter/rules/ship.h"
#include "games/shooter/rules/sprite.h"

/* Keeps a spiral's angle small enough to be exact. Whole degrees come full circle in this many. */
enum { VOLLEYS_PER_ROUND = 360 };

/* One volley, as it leaves. */
typedef struct {
    const Attack *attack;
    int launches;
    Vec2 muzzle, aim;
    int number;
    bool mirrored;
    bool bred; /* for what it launches */
} Volley;

static int warning_ticks(const Battle *battle, const Stage *stage, const Enemy *enemy,
                         const Attack *attack)
{
    const bool is_of_boss =
        stage->kinds[enemy->kind].boss || (enemy->owner != NONE && enemy->owner == battle->boss);
    const int least = attack->shape == SHAPE_LASER ? LASER_LEAST_WARN_TICKS
                      : is_of_boss                 ? BOSS_LEAST_WARN_TICKS
                                                   : 0;
    return max_int(ticks_in(attack->warn), least);
}

/* The cell beneath the lowest character in the gun's column. */
static Vec2 muzzle_of(const Stage *stage, const Enemy *enemy, const Gun *gun)
{
    const int column = cell_of(enemy->position.x) + (enemy->mirrored ? -gun->column : gun->column);
    Vec2 muzzle = middle_of_cell(column, (int)enemy->cells.max.y);

    while (muzzle.y > enemy->position.y + 1 &&
           !shooter_enemy_touches(stage, enemy, cells_at(muzzle, 0, -1, 1, 1)))
        muzzle.y--;
    return muzzle;
}

GunState shooter_gun_state(const Battle *battle, const Stage *stage, const Enemy *enemy, int gun)
{
    const Gun *mount = &stage->kinds[enemy->kind].guns[gun];
    const Attack *attack = &stage->patterns[mount->pattern].attacks[battle->difficulty];
    const int clock = enemy->age - 1 - ticks_in(attack->delay);
    GunState state = {.mode = GUN_RESTING, .attack = attack, .volley = NONE};

    if (clock < 0 || attack->count == 0 || battle->truce > 0)
        return state;
    const int warning = warning_ticks(battle, stage, enemy, attack);
    const int gap = ticks_in(attack->gap);
    const int burst = gap * attack->volleys;
    const int cycle = warning + burst + ticks_in(attack->cooldown) * 100 / battle->heat;
    const int into_burst = clock % cycle - warning;

    if (into_burst >= burst)
        return state;
    state.mode = into_burst < 0 ? GUN_WARNING : GUN_FIRING;
    state.muzzle = muzzle_of(stage, enemy, mount);
    if (state.mode == GUN_FIRING && into_burst % gap == 0)
        state.volley = clock / cycle * attack->volleys + into_burst / gap;
    return state;
}

Box shooter_laser_cells(const GunState *gun)
{
    const int width = gun->attack->count;
    return cells_at(gun->muzzle, -width / 2, 0, width, FIELD_ROWS - cell_of(gun->muzzle.y));
}

static float speed_of(const Battle *battle, const Attack *attack)
{
    const int percent = 100 + (battle->heat - 100) / HEAT_PER_SPEED;
    return min_float(attack->speed * (float)percent / 100, BULLET_SPEED_MAX);
}

static void add_bullet(Battle *battle, Vec2 position, Vec2 velocity)
{
    const Box cell = cell_at(position);
    if (battle->bullet_count < BULLETS_MAX && box_overlaps(cell, FIELD_BOX) &&
        !shooter_ship_is_near(battle, cell))
        battle->bullets[battle->bullet_count++] = (Bullet){position, velocity};
}

/* From -1/2 to 1/2: where one of several stands among them. */
static float share_of(int index, int count)
{
    return count > 1 ? (float)index / (float)(count - 1) - 0.5f : 0;
}

/* Degrees clockwise from the volley's main direction. */
static float bullet_angle(const Volley *volley, int index)
{
    const Attack *attack = volley->attack;
    const float in_circle = 360 / (float)attack->count;

    if (attack->shape == SHAPE_SPIRAL)
        return in_circle * (float)index +
               attack->turn * (float)(volley->number % VOLLEYS_PER_ROUND);
    const float swept = attack->turn * (float)(volley->number % attack->volleys);
    if (attack->shape == SHAPE_RING) /* every other ring fills the gaps of the one before */
        return in_circle * ((float)index + (float)(volley->number % 2) / 2) + swept;
    return attack->spread * share_of(index, attack->count) + swept;
}

static void fire_from_muzzle(Battle *battle, const Volley *volley)
{
    const Attack *attack = volley->attack;
    const bool aims = attack->shape == SHAPE_AIMED || attack->shape == SHAPE_STREAM;
    const Vec2 below = vec_add(volley->muzzle, (Vec2){0, 1});
    const bool has_aim = aims && vec_length(vec_sub(volley->aim, volley->muzzle)) >= 1;
    const Vec2 course =
        velocity_toward(volley->muzzle, has_aim ? volley->aim : below, speed_of(battle, attack));

    for (int i = 0; i < attack->count; i++) {
        const float degrees = attack->angle + bullet_angle(volley, i);
        add_bullet(battle, volley->muzzle,
                   vec_turned(course, volley->mirrored ? -degrees : degrees));
    }
}

static void let_fall(Battle *battle, const Volley *volley, int column)
{
    const Vec2 fall = {0, speed_of(battle, volley->attack) * TICK_SECONDS / CELL_ASPECT};
    add_bullet(battle, middle_of_cell(column, cell_of(volley->muzzle.y)), fall);
}

static void fire_rain(Battle *battle, const Volley *volley)
{
    const int reach = (int)volley->attack->spread / 2;
    for (int i = 0; i < volley->attack->count; i++)
        let_fall(battle, volley,
                 cell_of(volley->muzzle.x) + random_int(&battle->random, -reach, reach));
}

static void fire_curtain(Battle *battle, const Volley *volley)
{
    const int width = min_int((int)volley->attack->spread, FIELD_COLUMNS);
    const int middle = cell_of(battle->ship.position.x) +
                       random_int(&battle->random, -CURTAIN_REACH, CURTAIN_REACH);
    const int first_open = clamp_int(middle - width / 2, 0, FIELD_COLUMNS - width);

    for (int column = 0; column < FIELD_COLUMNS; column++)
        if (column < first_open || column >= first_open + width)
            let_fall(battle, volley, column);
}

/* Those left of the middle fly mirrored, so that they part. */
static void launch(Battle *battle, const Stage *stage, const Volley *volley)
{
    const Kind *kind = &stage->kinds[volley->launches];

    for (int i = 0; i < volley->attack->count; i++) {
        const float offset = volley->attack->spread * share_of(i, volley->attack->count);
        const Arrival arrival = {.kind = volley->launches,
                                 .path = kind->path,
                                 .position = vec_add(volley->muzzle, (Vec2){offset, 0}),
                                 .mirrored = offset == 0 ? volley->mirrored : offset < 0,
                                 .drops = (Supply)kind->drops,
                                 .bred = volley->bred};
        shooter_enemy_launch(battle, stage, arrival);
    }
}

static void fire(Battle *battle, const Stage *stage, const Volley *volley)
{
    const int shape = volley->attack->shape;

    if (volley->attack->count == 0 || !box_overlaps(cell_at(volley->muzzle), FIELD_BOX))
        return;
    if (shape == SHAPE_LAUNCH)
        launch(battle, stage, volley);
    else if (shape == SHAPE_RAIN)
        fire_rain(battle, volley);
    else if (shape == SHAPE_CURTAIN)
        fire_curtain(battle, volley);
    else if (shape != SHAPE_LASER)
        fire_from_muzzle(battle, volley);
}

static void work_gun(Battle *battle, const Stage *stage, Enemy *enemy, int index)
{
    const GunState gun = shooter_gun_state(battle, stage, enemy, index);
    const bool is_stream = gun.attack->shape == SHAPE_STREAM;
    const Vec2 ship = box_center(cell_at(battle->ship.position));

    if (gun.mode == GUN_FIRING && gun.attack->shape == SHAPE_LASER &&
        shooter_ship_is_hit_by(battle, stage, shooter_laser_cells(&gun)))
        shooter_ship_hurt(battle);
    if (gun.volley == NONE)
        return;
    if (is_stream && gun.volley % gun.attack->volleys == 0)
        enemy->aim = ship;

    const Pattern *pattern = &stage->patterns[stage->kinds[enemy->kind].guns[index].pattern];
    fire(battle, stage,
         &(Volley){gun.attack, pattern->launches, gun.muzzle, is_stream ? enemy->aim : ship,
                   gun.volley, enemy->mirrored, true});
}

void shooter_guns_tick(Battle *battle, const Stage *stage)
{
    for (int i = 0; i < battle->enemy_slots; i++) {
        Enemy *enemy = &battle->enemies[i];
        for (int gun = 0; enemy->present && gun < stage->kinds[enemy->kind].gun_count; gun++)
            work_gun(battle, stage, enemy, gun);
    }
}

/* The enemy comes by value, because what it launches may take its slot. */
void shooter_fire_parting(Battle *battle, const Stage *stage, Enemy enemy)
{
    const int index = stage->kinds[enemy.kind].parting;
    if (index == NONE)
        return;

    const Pattern *pattern = &stage->patterns[index];
    fire(battle, stage,
         &(Volley){&pattern->attacks[battle->difficulty], pattern->launches,
                   box_center(cell_at(enemy.position)), box_center(cell_at(battle->ship.position)),
                   0, enemy.mirrored, enemy.bred});
}

/* The cell that it leaves counts too, or it could trade places with the ship. */
static bool fly_bullet(Battle *battle, const Stage *stage, Bullet *bullet, Box around_ship)
{
    const Vec2 before = bullet->position;
    bullet->position = vec_add(before, bullet->velocity);
    const Box cell = cell_at(bullet->position);

    if (box_overlaps(cell, around_ship) &&
        (shooter_ship_is_hit_by(battle, stage, cell) ||
         shooter_ship_is_hit_by(battle, stage, cell_at(before)))) {
        shooter_ship_hurt(battle);
        return false;
    }
    return box_overlaps(cell, FIELD_BOX);
}

void shooter_bullets_tick(Battle *battle, const Stage *stage)
{
    const Box outline = shooter_ship_outline(battle, stage);
    const Box around_ship = box_swept(box_swept(outline, (Vec2){-1, -1}), (Vec2){1, 1});

    for (int i = battle->bullet_count - 1; i >= 0; i--)
        if (!fly_bullet(battle, stage, &battle->bullets[i], around_ship))
            battle->bullets[i] = battle->bullets[--battle->bullet_count];
}
