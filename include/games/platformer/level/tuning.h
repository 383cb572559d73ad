/* How the platformer feels. Horizontal speeds are in columns a second and vertical ones in rows a
 * second; accelerations are in those units per second. Patrollers, projectiles and boss actions
 * have further values in their own tables. */
#ifndef GAMES_PLATFORMER_LEVEL_TUNING_H
#define GAMES_PLATFORMER_LEVEL_TUNING_H

#include "engine/level.h"
#include "world/geometry.h"

#define HERO_SIZE ((Vec2){2.5f, 1.75f})
#define HERO_HURTBOX_SIZE ((Vec2){1.2f, 1.3f}) /* small, so that a near miss is a miss */
#define CRYSTAL_REACH ((Vec2){3.5f, 3.5f})     /* large, so that a near miss is a hit */
#define BOSS_SIZE ((Vec2){7, 2.6f})

#define RUN_SPEED 20.0f
#define RUN_START_SPEED 9.0f /* a run starts this fast, so that the key shows at once */
#define RUN_ACCELERATION 110.0f
#define RUN_BRAKING 600.0f
#define AIR_ACCELERATION 170.0f
#define AIR_STEER_SPEED 14.0f   /* for a press in the air that may be a tap or a hold */
#define HAZARD_MARGIN 1.0f      /* columns between a waiting hero and the spikes */
#define FOE_MARGIN 2.5f         /* columns between a waiting hero and an enemy */
#define HARMLESS_DROP_ROWS 8.0f /* a guess takes the hero down no further than this */

/* A full jump rises a little over 5 rows and spans 16 columns. */
#define JUMP_SPEED 28.5f
#define CUT_JUMP_SPEED 9.0f
#define RISE_GRAVITY 75.0f
#define FALL_GRAVITY 95.0f
#define APEX_GRAVITY 40.0f
#define APEX_SPEED 4.0f /* below this speed, APEX_GRAVITY applies */
#define HERO_MAX_FALL_SPEED 25.0f
#define CORNER_CORRECTION 1.2f /* columns that the hero may shift to clear a ceiling's corner */
#define LEDGE_CORRECTION 0.5f  /* rows that the hero may be lifted to make a ledge */

#define DASH_SPEED 60.0f          /* a column a tick, so a dash is DASH_TICKS columns long */
#define DASH_CORRECTION 0.95f     /* rows that a dash may shift to clear a corner */
#define LATE_DASH_FALL_SPEED 8.0f /* from this speed on, a guess no longer waits for a dash */

#define STOMP_BOUNCE_SPEED 26.0f
#define SPRING_SPEED 39.5f /* rises 10 rows */
#define CLIMB_SPEED 11.0f
#define ASSUMED_CLIMB_SPEED 7.0f
#define CONVEYOR_SPEED 8.0f
#define UPDRAFT_SPEED 15.0f
#define UPDRAFT_ACCELERATION 130.0f
#define PLATFORM_SPEED 10.0f /* in columns a second; a row counts as CELL_ASPECT columns */

#define PLANT_SPEED 6.5f
#define PLANT_JUMP_SPEED 21.0f
#define PLANT_GRAVITY 40.0f
#define PLANT_SIGHT 30.0f   /* columns; in an arena they see everything */
#define CRUSHER_SIGHT 12.0f /* far enough that a runner who sees it wake can stop */
#define CRUSHER_FALL_SPEED 22.0f
#define CRUSHER_RISE_SPEED 4.0f

#define COIN_FALL_SPEED 6.0f
#define BOMB_FALL_SPEED 10.0f
#define ROCKET_SPEED 17.0f
#define SHOCK_WAVE_SPEED 15.0f
#define BOSS_KNOCKBACK_SPEED 24.0f
#define BOSS_SKY_ROWS 2.5f /* from the top of the room to the middle of a boss that soars */
#define KICKED_BOMB_SPEED 36.0f
#define FIRE_WALL_LAG 27.0f /* columns: the wall of fire is never further behind */

#define PLATFORMER_PARTICLE_SPEED 16.0f
#define PLATFORMER_PARTICLE_GRAVITY 30.0f

/* In ticks. */
enum {
    COYOTE_TICKS = 6,      /* a jump still works this long after a ledge */
    JUMP_BUFFER_TICKS = 6, /* a jump pressed this long before landing still works */
    STRIDE_TICKS = 6,      /* the legs show a step this long */
    HERO_DYING_TICKS = 42,
    QUICK_DYING_TICKS = 21, /* where lives are free; the shield that follows is as short */
    HERO_SHIELD_TICKS = 90, /* safe from enemies after a respawn or a pipe */
    PIPE_TICKS = 16,
    PIPE_RECHARGE_TICKS = 600, /* in an arena, until a pipe gives a shield again */
    EXIT_FANFARE_TICKS = 60,
    BLOCK_BUMP_TICKS = 10,
    CRUMBLE_TICKS = 36,
    REGROW_TICKS = 180, /* from the first touch */
    BLINK_TICKS = 120,  /* one turn of each of the two sets of blinking tiles */
    BLINK_OVERLAP_TICKS = 40,
    PLATFORM_REST_TICKS = 48,
    PLANT_CROUCH_TICKS = 36,
    PLANT_JUMP_PAUSE_TICKS = 150,
    PLANT_HUNT_TICKS = 300, /* in an arena, between two naps */
    PLANT_NAP_TICKS = 180,
    CRUSHER_WARNING_TICKS = 22,
    CRUSHER_REST_TICKS = 30,
    PROJECTILE_WARNING_TICKS = 45, /* before a bomb or a rocket comes in */
    ARENA_CALM_TICKS = 360,        /* at the start of an arena */
    FIRE_WALL_DELAY_TICKS = 200,
    ARENA_RAMP_TICKS = 7200, /* until an arena is at its hardest */
    LIGHTNING_WARNING_TICKS = 75,
    BOSS_TOSS_TICKS = 40, /* until the bomb that a boss drops lies on the mark */
    BOSS_FLINCH_TICKS = 90,
    BOSS_WAKE_WARNING_TICKS = 60, /* a warning shows this long before a rest ends */
};

/* The dash, in ticks. */
enum {
    DASH_TICKS = 12,
    DASH_REST_TICKS = 20,   /* from its end until the next, unless a crystal is taken */
    DASH_BUFFER_TICKS = 12, /* a press this long before the dash is ready still works */
    DASH_TRAIL_TICKS = 10,
};

/* The gauntlet's upgrades. A reach is in columns, and may grow with how often one was taken. */
#define PARASOL_FALL_SPEED 2.5f
#define POGO_SPEED 36.0f
#define QUAKE_FALL_SPEED 22.0f
#define CHARGE_PACE 1.25f /* on the ground only, so that jumps keep their length */
#define CLAW_REACH 1.0f
#define TOUCH_REACH 2.5f
#define FIREFLY_REACH 8.0f
#define QUAKE_REACH(count) (3.0f + 5.0f * (float)(count))
#define MAGNET_REACH(count) (3.0f + 4.0f * (float)(count))
#define BOOMERANG_REACH(count) (8.0f + 5.0f * (float)(count))

enum {
    CHARGE_TICKS = 40,
    STILL_TICKS = 10, /* until the hero counts as standing still */
    TOLL_COINS = 40,
    BOOMERANG_TICKS = 54,
    FIREFLY_REST_TICKS = 480, /* each further firefly halves it */
    GOLD_RUSH_TICKS = 100,    /* and as long again each time it is taken */
    HERO_GOLD_RUSH_COINS = 12,
    BOUNTY_COINS = 5,
    HOURGLASS_TEMPO_PERCENT = 20,
    GREED_TEMPO_PERCENT = 10,
};

/* The boss's room reaches to both sides of the boss, and up from its floor. */
enum {
    BOSS_ROOM_REACH_TILES = 9,
    BOSS_ROOM_MIN_TILES = 8,
    BOSS_ROOM_ROWS = 13,
    MARKED_ROOM_ROWS = 17,
};

/* For playing a guess ahead, in ticks. */
enum {
    FORESIGHT_TICKS = 90,      /* the furthest that it is played */
    SAFE_WALK_TICKS = 45,      /* a walk is safe if the hero lives this long */
    SAFE_LANDING_TICKS = 30,   /* and a flight, if it lives this long after the landing */
    WALK_READING_TICKS = 12,   /* until a guess on foot is judged again */
    FLIGHT_READING_TICKS = 45, /* and one in the air */
    LEAP_READING_TICKS = 3,    /* and one that only a dash would save */
    REPRIEVE_TICKS = 8,        /* a death put off by no more than this is not worth it */
    DASH_GUESS_TICKS = 6,      /* between the moments at which a dash is tried */
    SILENCED_TICKS = 180,      /* a silenced arrow may be held this long after the last key */
    GUESSED_WALK_TICKS = 85, /* a guess moves the hero on foot this long after a key or a flight */
};

/* In cells. */
enum {
    CAMERA_LEAD = 7,       /* ahead of the hero; more would hide the landing of a jump back */
    CAMERA_TURN_SLACK = 7, /* how far the hero walks back before the camera turns */
    CAMERA_ROWS_ABOVE = 12,
    CAMERA_RISE_SLACK = 5, /* a floor this much higher leaves the camera where it is */
    CAMERA_RISE_LIMIT = 9,
    CAMERA_DROP_LIMIT = 2,
    FIREWORK_ROWS = 8,
    CHECKPOINT_ROWS = 8, /* a flag also counts from this far above it */
};

enum {
    COIN_POINTS = 10,
    STOMP_POINTS = 50,
    BRICK_TILE_POINTS = 5,
    GEM_POINTS = 1000,
    BOSS_STOMP_POINTS = 500,
    EXIT_POINTS = 500,
    POINTS_PER_SECOND_UNDER_PAR = 20,
    POINTS_PER_SECOND_SURVIVED = 1,
    COINS_PER_LIFE = 100,
    WARM_UP_FIRST_PERCENT = 25, /* the pace of bombs, rockets and conveyors as a warm-up begins */
    AIMED_BOMB_PERCENT = 25,
    PLANT_FIRST_PACE_PERCENT = 50, /* in an arena, before it has ramped up */
    BOSS_HASTE_PERCENT = 12,       /* for each hit that it has taken */
};

/* What a difficulty changes. The hero moves the same on all of them. */
typedef struct {
    int lives;
    int tempo_percent;  /* the speed of enemies */
    int boss_health;    /* in a plain room; a boss with phases takes a hit in each */
    bool boss_recovers; /* its health is restored when the hero dies */
} PlatformerDifficulty;

static const PlatformerDifficulty PLATFORMER_DIFFICULTIES[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = {9, 80, 2, false},
    [DIFFICULTY_NORMAL] = {5, 100, 3, false},
    [DIFFICULTY_HARD] = {3, 120, 4, true},
};

#endif
