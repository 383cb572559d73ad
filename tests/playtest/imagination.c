#include "playtest/imagination.h"

#include <string.h>

#include "games/platformer/level/enemy_types.h"
#include "games/platformer/rules/boss_actions.h"
#include "games/platformer/rules/camera.h"
#include "games/platformer/rules/combat.h"
#include "games/platformer/rules/enemies.h"
#include "games/platformer/rules/hero.h"
#include "games/platformer/rules/terrain.h"
#include "games/platformer/rules/tile_effects.h"

enum {
    LONGEST_FORECAST_TICKS = 130,
    SETTLE_TICKS = 20, /* a place must stay safe this long, to leave time for the next move */
    RHYTHM_ERROR_TICKS = 12,
};

/* Columns between two pictures. What moved further is taken for another thing. */
#define LONGEST_MOTION 4.0f

#define BOSS_DESCENT 0.12f /* rows a tick */

/* The player keeps this much further from an enemy than the rules ask, and twice as much where it
 * has lost a life. */
static const Vec2 BERTH = {0.7f, 0.3f};

static Vec2 velocity_of(Box box, const Threats *earlier)
{
    Vec2 least = {0, 0};
    float length = LONGEST_MOTION * CELL_ASPECT;

    for (int i = 0; i < earlier->count; i++) {
        const Vec2 moved = vec_sub(box.min, earlier->list[i].box.min);
        if (vec_length(moved) < length && fabsf(moved.x) < LONGEST_MOTION) {
            length = vec_length(moved);
            least = moved;
        }
    }
    /* What fills the air down to the floor, as a crusher does, is not going to fall out of it. */
    if (box.max.y - box.min.y > FIELD_ROWS / 2.0f)
        least.y = 0;
    return vec_scale(least, 1.0f / GLANCE_TICKS);
}

/* The floor is marked where a boss is about to come down, or to burst out. */
static void see_boss_landing(Imagination *imagination, const PlatformerLevel *level)
{
    const PlatformerState *state = &imagination->state;
    Threats *threats = &imagination->threats;
    Vec2 landing;

    if (!boss_is_fighting(&state->boss) || threats->count == THREATS_MAX ||
        !platformer_boss_landing(state, level, &landing))
        return;
    const int ticks = (state->boss.total - state->boss.progress) / BOSS_PROGRESS_PER_TICK;
    Threat threat = {.box = box_around(landing, BOSS_SIZE)};
    Vec2 velocity = {0, 0};
    if (platformer_boss_action(state, level) == BOSS_ACTION_BURROW) {
        threat.box.min.y = level->boss_room.min.y;
        threat.warning_ticks = ticks - RHYTHM_ERROR_TICKS;
    } else {
        velocity.y = BOSS_DESCENT;
        threat.box = box_moved(threat.box, vec_scale(velocity, (float)-ticks));
    }
    imagination->velocities[threats->count] = velocity;
    threats->list[threats->count++] = threat;
}

static void find_all_but_patrollers(const PlatformerState *state, const PlatformerLevel *level,
                                    Box view, Threats *threats)
{
    PlatformerState without = *state;

    memset(without.stomped_patrollers, UINT8_MAX, sizeof without.stomped_patrollers);
    platformer_find_threats(&without, level, view, threats);
}

static void see_threats(Imagination *imagination, const Sight *sight)
{
    const PlatformerLevel *level = platformer_level_of(sight->level);
    Threats earlier;

    find_all_but_patrollers(sight->earlier, level, imagination->view, &earlier);
    find_all_but_patrollers(sight->seen, level, imagination->view, &imagination->threats);
    for (int i = 0; i < imagination->threats.count; i++)
        imagination->velocities[i] = velocity_of(imagination->threats.list[i].box, &earlier);
    imagination->patrollers = platformer_range_near(
        level, level->patrollers_before, imagination->view.min.x, imagination->view.max.x);
    imagination->rhythm_error = random_int(sight->random, -RHYTHM_ERROR_TICKS, RHYTHM_ERROR_TICKS);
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

static Box with_berth(const Imagination *imagination, const PlatformerState *state, Box box)
{
    /* What the hero has already got past needs no berth. */
    if (state->clock - imagination->seen_clock <= REACTION_TICKS)
        return box;
    const Vec2 berth = vec_scale(BERTH, imagination->wary ? 2 : 1);
    return (Box){vec_sub(box.min, berth), vec_add(box.max, berth)};
}

static void meet_patrollers(const Imagination *imagination, PlatformerState *state)
{
    const Box near = box_around(state->hero.center, BOSS_SIZE);
    const int time = max_int(0, platformer_enemy_time(state) + imagination->rhythm_error);

    for (int i = imagination->patrollers.first; i < imagination->patrollers.end; i++) {
        const Patroller *patroller = &imagination->level.patrollers[i];
        if (!box_overlaps(patroller->range, near) || bit_is_set(state->stomped_patrollers, i) ||
            !box_overlaps(patroller->range, imagination->view))
            continue;
        const PatrollerPose pose = platformer_patroller_pose(patroller, time);
        if (pose.present && platformer_may_stomp(state, &imagination->level, patroller) &&
            platformer_try_stomp(state, pose.box))
            bit_flip(state->stomped_patrollers, i);
        else if (pose.present)
            platformer_hurt_on_touch(state, with_berth(imagination, state, pose.box));
    }
}

static void meet_threats(const Imagination *imagination, PlatformerState *state)
{
    const float ticks = (float)(state->clock - imagination->seen_clock);

    for (int i = 0; i < imagination->threats.count; i++) {
        const Box box = box_moved(imagination->threats.list[i].box,
                                  vec_scale(imagination->velocities[i], ticks));
        if (ticks >= (float)imagination->threats.list[i].warning_ticks)
            platformer_hurt_on_touch(state, with_berth(imagination, state, box));
    }
}

static void imagine_tick(const Imagination *imagination, PlatformerState *state, Input input)
{
    state->clock++;
    platformer_crumbles_tick(state, &imagination->level);
    platformer_hero_tick(state, &imagination->level, input);
    platformer_touch_tiles(state, &imagination->level);
    meet_patrollers(imagination, state);
    meet_threats(imagination, state);
    platformer_try_enter_pipe(state, &imagination->level, input.y);
}

void imagination_look(Imagination *imagination, const Sight *sight)
{
    const PlatformerLevel *level = platformer_level_of(sight->level);
    PlatformerState *state = &imagination->state;

    *state = *(const PlatformerState *)sight->seen;
    state->has_shield = false; /* it is kept for a mistake, and so are the pogo and the toll */
    state->perks.counts[PERK_TOLL] = 0;
    state->perks.counts[PERK_POGO] = (uint8_t)state->perks.pogos_used;
    const ScrollOffset corner =
        platformer_camera_offset(&state->camera, level, FIELD_COLUMNS, FIELD_ROWS);
    imagination->view =
        box_at((Vec2){(float)corner.column, (float)corner.row}, (Vec2){FIELD_COLUMNS, FIELD_ROWS});
    imagination->seen_clock = state->clock;
    imagination->now = sight->now;
    imagination->keys = sight->pressed[REACTION_TICKS];
    see_threats(imagination, sight);
    see_boss_landing(imagination, level);
    imagination->cue = platformer_boss_cue(state, level);
    see_platforms(imagination, level);
    see_blinking_tiles(imagination, level);
    for (int i = 1; i <= REACTION_TICKS && state->phase == PLATFORMER_PLAYING; i++)
        imagine_tick(imagination, state, expected_input(sight->working[i], sight->working[i - 1]));
}

/* The bottom of the level is no way out of sight: a fall there is seen to be deadly. */
static bool is_out_of_sight(const Imagination *imagination, Vec2 hero)
{
    const Box view = imagination->view;
    return hero.x < view.min.x || hero.x > view.max.x ||
           (hero.y > view.max.y && view.max.y < (float)imagination->level.rows);
}

static bool follows_cue(PlatformerState *state, BossCue cue)
{
    if (cue.kind == CUE_STOMP)
        return platformer_try_stomp(state, cue.box);
    return (cue.kind == CUE_TAKE_KEY || cue.kind == CUE_KICK_BOMB) &&
           box_overlaps(hero_box(&state->hero), cue.box);
}

void imagination_try(const Imagination *imagination, const Intent *intent, Forecast *forecast)
{
    PlatformerState *state = &forecast->state;
    const int end = intent_end(intent) - imagination->now;
    Keys before = imagination->keys;
    int settled = 0;
    int tick = 0;

    *state = imagination->state;
    forecast->follows_cue = false;
    forecast->drop_ticks = forecast->refill_ticks = 0;
    for (; tick < LONGEST_FORECAST_TICKS && settled < SETTLE_TICKS &&
           state->phase == PLATFORMER_PLAYING && !is_out_of_sight(imagination, state->hero.center);
         tick++) {
        const Keys keys = intent_keys(intent, imagination->now + tick);
        const bool stood = state->hero.stance == STANCE_GROUND;
        const bool was_spent = state->hero.dash.spent;
        imagine_tick(imagination, state, expected_input(keys, before));
        if (keys & ~before & KEY_OF(BUTTON_SECOND))
            forecast->refill_ticks = 0;
        if (was_spent && !state->hero.dash.spent && !stood)
            forecast->refill_ticks = tick + 1;
        before = keys;
        if (stood && state->hero.stance == STANCE_AIR && state->hero.velocity.y >= 0 &&
            forecast->drop_ticks == 0)
            forecast->drop_ticks = tick + 1;
        forecast->follows_cue = forecast->follows_cue || follows_cue(state, imagination->cue);
        settled = tick >= end && state->hero.stance != STANCE_AIR ? settled + 1 : 0;
    }
    forecast->dies = state->phase == PLATFORMER_DYING;
    forecast->ticks = tick - settled;
}
