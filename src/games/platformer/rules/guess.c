#include "games/platformer/rules/guess.h"

#include "games/platformer/rules/hero.h"
#include "games/platformer/rules/threats.h"

/* Enemies move after the hero, and none rises or falls further than this in a tick. */
#define FOE_MARGIN_ROWS 0.6f

static Box hurtbox_at(Vec2 center)
{
    return box_around(center, HERO_HURTBOX_SIZE);
}

/* Whether `area` holds an enemy that lies in the direction of `motion`. One that the hero is
 * already in or under is no reason to stop. */
static bool has_foe_ahead(const Hero *hero, const LocalTerrain *nearby, Box area, Vec2 motion)
{
    Threats threats;

    platformer_find_threats(nearby->state, nearby->level, area, &threats);
    for (int i = 0; i < threats.count; i++) {
        const Vec2 to_foe = vec_sub(box_center(threats.list[i].box), hero->center);
        if (box_overlaps(threats.list[i].box, hurtbox_at(hero->center)))
            continue;
        if (to_foe.x * motion.x + to_foe.y * motion.y > 0)
            return true;
    }
    return false;
}

static Box widened(Box box, Vec2 margin)
{
    return (Box){vec_sub(box.min, margin), vec_add(box.max, margin)};
}

/* Only the leading half of the body is dropped, so the hero waits on a ledge and not over it. */
static SlideResult drop_from(const LocalTerrain *nearby, Vec2 center, float ahead)
{
    const Body front = {{center.x + ahead * HERO_SIZE.x / 4, center.y},
                        {HERO_SIZE.x / 2, HERO_SIZE.y}};
    return slide_move(&nearby->terrain, front, (Vec2){0, HARMLESS_DROP_ROWS});
}

static bool is_safe_drop(const LocalTerrain *nearby, Vec2 from, SlideResult drop, float ahead)
{
    const Box path =
        box_swept(hurtbox_at(from), (Vec2){ahead * HAZARD_MARGIN, drop.center.y - from.y});
    return drop.floor && !platformer_touches_hazard(nearby->level, path);
}

static bool has_floor_below(const LocalTerrain *nearby, Vec2 center, float ahead)
{
    return is_safe_drop(nearby, center, drop_from(nearby, center, ahead), ahead);
}

bool platformer_is_over_floor(const Hero *hero, const LocalTerrain *nearby)
{
    return has_floor_below(nearby, hero->center, 0);
}

/* A spring counts as unsafe, because the player may not see where it leads. */
static bool has_spring_ahead(const PlatformerLevel *level, Vec2 center, float ahead)
{
    const TilePos floor = tile_pos_at((Vec2){center.x + ahead * (HAZARD_MARGIN + HERO_SIZE.x / 2),
                                             center.y + HERO_SIZE.y / 2 + 0.1f});
    return level_tile(level, floor.column, floor.row) == TILE_SPRING;
}

static bool may_walk_on(const Hero *hero, const LocalTerrain *nearby, Vec2 to, float ahead)
{
    const SlideResult drop = drop_from(nearby, to, ahead);
    const bool falls = hero->stance == STANCE_AIR || drop.center.y > to.y + 0.5f;
    const Vec2 reach = {ahead * FOE_MARGIN, drop.center.y - to.y};
    const Box path = widened(box_swept(hurtbox_at(to), reach), (Vec2){0, FOE_MARGIN_ROWS});

    /* A fall drifts on a little once the guess ends, so it needs a floor that far ahead too. */
    return is_safe_drop(nearby, to, drop, ahead) &&
           (!falls ||
            has_floor_below(nearby, (Vec2){to.x + ahead * HERO_SIZE.x / 2, to.y}, ahead)) &&
           !has_spring_ahead(nearby->level, (Vec2){to.x, drop.center.y}, ahead) &&
           !has_foe_ahead(hero, nearby, path, (Vec2){ahead, 0});
}

bool platformer_may_guess_step(const Hero *hero, const LocalTerrain *nearby, float columns)
{
    const float ahead = columns > 0 ? 1.0f : -1.0f;
    const Vec2 to = {hero->center.x + columns, hero->center.y};

    if (hero->launched || may_walk_on(hero, nearby, to, ahead))
        return true;
    /* Pushing against a wall is harmless, and may open a door. */
    const SlideResult push =
        slide_move(&nearby->terrain, (Body){hero->center, HERO_SIZE}, (Vec2){columns, 0});
    return push.wall && fabsf(push.center.x - hero->center.x) < 2 * SKIN;
}

bool platformer_may_guess_climb(const Hero *hero, const LocalTerrain *nearby, float rows)
{
    const Vec2 reach = {0, rows + (rows > 0 ? FOE_MARGIN_ROWS : -FOE_MARGIN_ROWS)};
    const Box path = box_swept(hurtbox_at(hero->center), reach);
    const Hero lower = {.center = vec_add(hero->center, reach)};
    int column = 0;

    if (platformer_touches_hazard(nearby->level, path) ||
        has_foe_ahead(hero, nearby, widened(path, (Vec2){HAZARD_MARGIN, 0}), reach))
        return false;
    return rows < 0 || platformer_ladder_in_reach(&lower, nearby->level, -1, &column) ||
           platformer_is_over_floor(hero, nearby);
}
