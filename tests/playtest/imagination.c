#include "playtest/imagination.h"

#include "games/platformer/rules/boss.h"
#include "games/platformer/rules/camera.h"
#include "games/platformer/rules/combat.h"
#include "games/platformer/rules/enemies.h"
#include "games/platformer/rules/hero.h"
#include "games/platformer/rules/terrain.h"
#include "games/platformer/rules/tile_effects.h"

enum {
    LONGEST_FORECAST_TICKS = 130,
    SETTLE_TICKS = 20, /* a place must stay safe this long, to leave time for the next move */
    CRUSHER_REACH_ROWS = 10,
};

/* Columns between two pictures. What moved further is taken for another thing. */
#define LONGEST_MOTION 4.0f

/* The player keeps this much further from an enemy than the rules ask, and as much again for
 * each life that it has lost nearby. */
static const Vec2 BERTH = {0.7f, 0.3f};

bool boss_looks_stompable(const PlatformerState *state, const PlatformerLevel *level)
{
    return boss_is_fighting(&state->boss) && state->boss.flinch_ticks == 0 &&
           platformer_boss_action(state, level) == BOSS_ACTION_REST &&
           !platformer_boss_rest_is_ending(state, level);
}

static Vec2 velocity_of(Box box, const Threats *earlier)
{
    Vec2 least = {0, 0};
    float length = LONGEST_MOTION * CELL_ASPECT;

    for (int i = 0; i < earlier->count; i++) {
        const Vec2 moved = vec_sub(box_center(box), box_center(earlier->list[i].box));
        if (vec_length(moved) < length && fabsf(moved.x) < LONGEST_MOTION) {
            length = vec_length(moved);
            least = moved;
        }
    }
    return vec_scale(least, 1.0f / GLANCE_TICKS);
}

/* A crusher that has woken is expected to fill the air below it. */
static void see_crushers(Imagination *imagination, const PlatformerLevel *level)
{
    const PlatformerState *state = &imagination->state;
    Threats *threats = &imagination->threats;

    for (int i = 0; i < state->chaser_count && threats->count < THREATS_MAX; i++) {
        const Box box = platformer_chaser_box(state, level, i);
        const ChaserMode mode = state->chasers[i].mode;
        if (platformer_chaser_type(level, i) != CHASER_CRUSHER || mode == CHASER_IDLE ||
            mode == CHASER_RETURNING || !box_overlaps(box, imagination->view))
            continue;
        imagination->velocities[threats->count] = (Vec2){0, 0};
        threats->list[threats->count++] =
            (Threat){.box = box_swept(box, (Vec2){0, CRUSHER_REACH_ROWS})};
    }
}

static void see_threats(Imagination *imagination, const Sight *sight)
{
    const PlatformerLevel *level = platformer_level_of(sight->level);
    Threats earlier;

    platformer_find_threats(sight->earlier, level, imagination->view, &earlier);
    platformer_find_threats(sight->seen, level, imagination->view, &imagination->threats);
    for (int i = 0; i < imagination->threats.count; i++)
        imagination->velocities[i] = velocity_of(imagination->threats.list[i].box, &earlier);
}

/* A platform keeps its speed until the end of its track, which is drawn. */
static void see_platforms(Imagination *imagination, const PlatformerLevel *level)
{
    const int clock = imagination->seen_clock;

    for (int i = 0; i < level->platform_count; i++) {
        const PatrolRoute *real = &level->platforms[i].route;
        const Vec2 at = patrol_route_position(real, clock);
        const float left = 1 - patrol_route_progress(real, clock);
        const Vec2 end = patrol_route_is_returning(real, clock) ? real->from : real->to;
        const int ticks = max_int(1, (int)(left * (float)real->travel_ticks));
        imagination->level.platforms[i].route =
            (PatrolRoute){at, left < 1 ? end : at, ticks, 2 * LONGEST_FORECAST_TICKS,
                          2 * LONGEST_FORECAST_TICKS - clock};
    }
}

static void see_blinking_tiles(Imagination *imagination, const PlatformerLevel *level)
{
    const TileRange range = platformer_tiles_under(imagination->view);

    for (int column = range.first_column; column <= range.last_column; column++) {
        for (int row = range.first_row; row <= range.last_row; row++) {
            const char tile = level_tile(level, column, row);
            if (tile != TILE_BLINK_EARLY && tile != TILE_BLINK_LATE)
                continue;
            const int left = platformer_blink_ticks_left(&imagination->state, tile);
            imagination->level.tiles[column][row] = (char)(left <= 0 ? TILE_EMPTY : tile);
        }
    }
}

static void meet_threats(const Imagination *imagination, PlatformerState *state)
{
    const float ticks = (float)(state->clock - imagination->seen_clock);
    /* What the hero has already got past needs no berth. */
    const Vec2 berth = vec_scale(BERTH, state->clock - imagination->seen_clock > REACTION_TICKS
                                            ? 1 + (float)imagination->wariness
                                            : 0);

    for (int i = 0; i < imagination->threats.count; i++) {
        const Threat *threat = &imagination->threats.list[i];
        const Box box = box_moved(threat->box, vec_scale(imagination->velocities[i], ticks));
        if (fabsf(box_center(box).x - state->hero.center.x) > BOSS_SIZE.x ||
            bit_is_set(state->stomped_patrollers, i))
            continue;
        if (threat->stompable && platformer_try_stomp(state, box))
            bit_flip(state->stomped_patrollers, i);
        else
            platformer_hurt_on_touch(state,
                                     (Box){vec_sub(box.min, berth), vec_add(box.max, berth)});
    }
}

static void imagine_tick(const Imagination *imagination, PlatformerState *state, Input input)
{
    state->clock++;
    platformer_crumbles_tick(state, &imagination->level);
    platformer_hero_tick(state, &imagination->level, input);
    platformer_touch_tiles(state, &imagination->level);
    meet_threats(imagination, state);
    platformer_try_enter_pipe(state, &imagination->level, input.y);
}

void imagination_look(Imagination *imagination, const Sight *sight)
{
    const PlatformerLevel *level = platformer_level_of(sight->level);
    PlatformerState *state = &imagination->state;

    *state = *(const PlatformerState *)sight->seen;
    const ScrollOffset corner =
        platformer_camera_offset(&state->camera, level, FIELD_COLUMNS, FIELD_ROWS);
    imagination->view =
        box_at((Vec2){(float)corner.column, (float)corner.row}, (Vec2){FIELD_COLUMNS, FIELD_ROWS});
    imagination->seen_clock = state->clock;
    imagination->now = sight->now;
    imagination->keys = sight->pressed[REACTION_TICKS];
    see_threats(imagination, sight);
    see_crushers(imagination, level);
    see_platforms(imagination, level);
    see_blinking_tiles(imagination, level);

    /* From here on these bits stand for the threats in sight. */
    for (size_t i = 0; i < sizeof state->stomped_patrollers; i++)
        state->stomped_patrollers[i] = 0;
    for (int i = 1; i <= REACTION_TICKS && state->phase == PLATFORMER_PLAYING; i++)
        imagine_tick(imagination, state, expected_input(sight->pressed[i], sight->pressed[i - 1]));
}

/* The bottom of the level is no way out of sight: a fall there is seen to be deadly. */
static bool is_out_of_sight(const Imagination *imagination, Vec2 hero)
{
    const Box view = imagination->view;
    return hero.x < view.min.x || hero.x > view.max.x ||
           (hero.y > view.max.y && view.max.y < (float)imagination->level.rows);
}

void imagination_try(const Imagination *imagination, const Intent *intent, Forecast *forecast)
{
    PlatformerState *state = &forecast->state;
    const bool boss_rests = boss_looks_stompable(&imagination->state, &imagination->level);
    const int end = intent_end(intent) - imagination->now;
    Keys before = imagination->keys;
    int settled = 0;
    int tick = 0;

    *state = imagination->state;
    forecast->stomps_boss = false;
    for (; tick < LONGEST_FORECAST_TICKS && settled < SETTLE_TICKS &&
           state->phase == PLATFORMER_PLAYING && !is_out_of_sight(imagination, state->hero.center);
         tick++) {
        const Keys keys = intent_keys(intent, imagination->now + tick);
        imagine_tick(imagination, state, expected_input(keys, before));
        before = keys;
        if (boss_rests && !forecast->stomps_boss)
            forecast->stomps_boss =
                platformer_try_stomp(state, box_around(state->boss.center, BOSS_SIZE));
        settled = tick >= end && state->hero.stance != STANCE_AIR ? settled + 1 : 0;
    }
    forecast->dies = state->phase == PLATFORMER_DYING;
    forecast->ticks = tick - settled;
}
