/* The order of a tick, and a level's course from start to outcome. */
#include "games/platformer/platformer.h"

#include <string.h>

#include "base/hash.h"
#include "games/platformer/rules/boss.h"
#include "games/platformer/bot/bot.h"
#include "games/platformer/rules/camera.h"
#include "games/platformer/draw/draw.h"
#include "games/platformer/level/enemy_types.h"
#include "games/platformer/rules/terrain.h"
#include "games/platformer/rules/hero.h"
#include "games/platformer/level/load.h"
#include "games/platformer/rules/projectiles.h"
#include "games/platformer/rules/tile_effects.h"
#include "games/platformer/rules/enemy_chase.h"
#include "games/platformer/draw/report.h"

enum { RULES_STREAM, DECORATION_STREAM };

static void place_hero(Scene *scene, Vec2 center)
{
    scene->hero = (Hero){.center = center, .stance = STANCE_AIR, .facing = 1};
    platformer_camera_reset(scene);
    platformer_enter_phase(scene, PHASE_PLAYING);
}

/* What was taken, broken or opened stays so. The foes come back, for some are stepping stones. */
static void begin_life(Scene *scene, const Course *course)
{
    place_hero(scene, spot_standing(scene->checkpoint, HERO_SIZE));
    scene->hero.coyote_ticks = 1;
    scene->life_ticks = 0;
    scene->blaze_x = scene->hero.center.x - BLAZE_LAG / 2;
    memset(scene->beaten, 0, sizeof scene->beaten);
    platformer_prowlers_reset(scene, course);
    platformer_missiles_reset(scene);
    if (scene->boss.health > 0)
        platformer_boss_reset(scene, course);
}

static void start(void *state, const Level *level, const Start *start)
{
    Scene *scene = state;
    const Course *course = course_of(level);
    Carry *carry = &scene->status.carry;

    *carry = start->carry;
    carry->gear[GEAR_COINS] %= COINS_PER_LIFE;
    if (level->survival)
        carry->lives = 1;
    else if (carry->lives == 0)
        carry->lives = HANDICAPS[start->difficulty].lives;
    scene->difficulty = start->difficulty;
    scene->random = random_seeded(start->seed, RULES_STREAM);
    scene->particles.random = random_seeded(start->seed, DECORATION_STREAM);
    scene->boss.health = level->has_boss ? HANDICAPS[start->difficulty].boss_health : 0;
    scene->status.goals_left = course->gem_count;
    scene->status.boss_reached = start->at_boss && level->has_boss;
    scene->checkpoint = scene->status.boss_reached ? course->boss_checkpoint : course->start;
    begin_life(scene, course);
}

static void advance_blaze(Scene *scene, const Course *course)
{
    const float tempo = (float)platformer_tempo_percent(scene) / 100;

    if (course->blaze_speed == 0)
        return;
    if (scene->life_ticks > BLAZE_DELAY_TICKS)
        scene->blaze_x += course->blaze_speed * tempo * TICK_SECONDS;
    scene->blaze_x = max_float(scene->blaze_x, scene->hero.center.x - BLAZE_LAG);
    if (scene->hero.center.x < scene->blaze_x)
        platformer_kill_hero(scene);
}

static void enter_pipe(Scene *scene, const Course *course, Axis upright)
{
    Hero *hero = &scene->hero;

    if (upright.direction == 0)
        hero->just_out_of_pipe = false;
    else if (scene->phase == PHASE_PLAYING && !hero->just_out_of_pipe &&
             !axis_is_assumed(upright) &&
             platformer_pipe_in_reach(hero, course, upright.direction, &scene->pipe))
        platformer_enter_phase(scene, PHASE_PIPE);
}

static void play(Scene *scene, const Course *course, Input input)
{
    const int column_before = cell_of(scene->hero.center.x);

    scene->clock++;
    scene->life_ticks++;
    if (course->level.survival && scene->clock % TICKS_PER_SECOND == 0)
        carry_add_score(&scene->status.carry, POINTS_PER_SECOND_SURVIVED);
    platformer_crumbles_tick(scene, course);
    platformer_hero_tick(scene, course, input);
    platformer_touch_tiles(scene, course);
    platformer_foes_tick(scene, course);
    platformer_prowlers_tick(scene, course);
    platformer_boss_tick(scene, course);
    platformer_missiles_tick(scene, course);
    advance_blaze(scene, course);
    platformer_camera_follow(scene, course, column_before);
    enter_pipe(scene, course, input.y);
}

static void finish(Scene *scene, Outcome outcome)
{
    scene->status.outcome = outcome;
    platformer_enter_phase(scene, PHASE_OVER);
}

static void pass_through_pipe(Scene *scene, const Course *course)
{
    if (scene->phase_ticks < PIPE_TICKS)
        return;
    place_hero(scene, platformer_mouth_doorstep(platformer_mouth_beyond(course, scene->pipe)));
    scene->hero.just_out_of_pipe = true;
    scene->hero.shield_ticks = SHIELD_TICKS;
}

static void lie_dead(Scene *scene, const Course *course)
{
    if (scene->phase_ticks < DYING_TICKS)
        return;
    if (scene->status.carry.lives == 0) {
        finish(scene, OUTCOME_LOST);
    } else {
        begin_life(scene, course);
        scene->hero.shield_ticks = SHIELD_TICKS;
    }
}

static void celebrate(Scene *scene)
{
    platformer_fireworks(scene, vec_sub(scene->hero.center, (Vec2){0, FIREWORK_ROWS}),
                         scene->phase_ticks - 1);
    if (scene->phase_ticks == FANFARE_TICKS)
        finish(scene, OUTCOME_WON);
}

static void tick(void *state, const Level *level, Input input)
{
    Scene *scene = state;
    const Course *course = course_of(level);

    scene->phase_ticks++;
    scene->status.untimed_ticks += scene->phase != PHASE_PLAYING;
    scene->bump_ticks -= scene->bump_ticks > 0;
    particles_tick(&scene->particles, PARTICLE_GRAVITY);
    if (scene->phase == PHASE_PLAYING)
        play(scene, course, input);
    else if (scene->phase == PHASE_PIPE)
        pass_through_pipe(scene, course);
    else if (scene->phase == PHASE_DYING)
        lie_dead(scene, course);
    else if (scene->phase == PHASE_FANFARE)
        celebrate(scene);
}

static Status status(const void *state)
{
    const Scene *scene = state;
    return scene->status;
}

/* Only the bytes that are set, for most are not. */
static uint64_t hash_flags(uint64_t hash, const uint8_t *bytes, int count)
{
    for (int i = 0; i < count; i++)
        if (bytes[i] != 0)
            hash = hash_int(hash, i << 8 | bytes[i]);
    return hash;
}

static uint64_t hash_pools(uint64_t hash, const Scene *scene)
{
    for (int i = 0; i < scene->missile_count; i++)
        hash = hash_int(hash_vec(hash, scene->missiles[i].center), scene->missiles[i].age);
    for (int i = 0; i < scene->prowler_count; i++)
        hash = hash_int(hash_vec(hash, scene->prowlers[i].center), scene->prowlers[i].ticks);
    for (int i = 0; i < scene->crumble_count; i++)
        hash = hash_int(hash_int(hash, scene->crumbles[i].column), scene->crumbles[i].age);
    hash = hash_flags(hash, scene->changed, sizeof scene->changed);
    return hash_flags(hash, scene->beaten, sizeof scene->beaten);
}

static uint64_t fingerprint(const void *state)
{
    const Scene *scene = state;
    const Hero *hero = &scene->hero;
    const Carry *carry = &scene->status.carry;
    const int counts[] = {
        (int)scene->phase,      scene->phase_ticks,
        scene->clock,           scene->keys,
        carry->score,           carry->lives,
        scene->status.stats[0], (int)hero->stance,
        hero->coyote_ticks,     hero->buffer_ticks,
        hero->shield_ticks,     scene->boss.health,
        scene->boss.act,        scene->checkpoint.column,
        scene->checkpoint.row,  scene->boss.progress,
    };
    uint64_t hash = hash_ints(scene->random.state, counts, COUNT_OF(counts));

    hash = hash_vec(hash_vec(hash, hero->center), hero->velocity);
    hash = hash_vec(hash_vec(hash, scene->boss.center), (Vec2){scene->blaze_x, 0});
    return hash_pools(hash, scene);
}

const Game PLATFORMER = {
    .name = "platformer",
    .rules_version = 1,
    .blurb = "Run, jump and stomp through four worlds",
    .level_noun = "level",
    .action_verb = "jump",
    .vertical_verb = "climb, enter pipes",
    .controls = {.jumps = true, .glide_percent = 100},
    .stats = {{"COINS"}},
    .fills_screen = true,
    .level_size = sizeof(Course),
    .state_size = sizeof(Scene),
    .load = platformer_load,
    .start = start,
    .tick = tick,
    .draw = platformer_draw,
    .status = status,
    .fingerprint = fingerprint,
    .report = platformer_report,
    .legend = platformer_legend,
    .prove = platformer_prove,
};
