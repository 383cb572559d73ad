/* The numbers that set how the shooter feels. The weapons have a table in weapon.c, and all about
 * enemies is in the level files. */
#ifndef GAMES_SHOOTER_RULES_TUNING_H
#define GAMES_SHOOTER_RULES_TUNING_H

/* Columns a second. At 60 or less nothing skips a cell, so nothing passes through anything. */
#define SHIP_SPEED 25.0f
#define SHIP_POINTER_SPEED 50.0f
#define POWERUP_SPEED 8.0f
#define POWERUP_HOMING_SPEED 50.0f
#define HOMING_MISSILE_SPEED 60.0f
#define SHIP_EXIT_SPEED 50.0f

/* A row each tick. A shot also strikes in the row that it left. */
#define PLAYER_SHOT_SPEED 120.0f

/* The share of its speed by which a flier can change course in a tick. */
#define HOMING_MISSILE_AGILITY 0.16f
#define HUNTER_AGILITY 0.04f

/* Columns. No bullet or enemy comes into being nearer to the ship than this. */
#define SHIP_SAFE_DISTANCE 6.0f

/* Ticks. */
enum {
    SHIP_HURT_INVINCIBLE_TICKS = 150,
    SHIP_SHIELD_INVINCIBLE_TICKS = 75,
    SHIP_BOMB_TICKS = 45,
    SHIP_BOMB_INVINCIBLE_TICKS = 100,
    RAM_COOLDOWN_TICKS = 12,
    HOMING_MISSILE_TICKS = 80,
    ENEMY_FRAME_TICKS = 24,
    ENEMY_FLASH_TICKS = 4,
    SIDE_WARNING_TICKS = 60,
    BOSS_BANNER_TICKS = 120,
    BOSS_GUN_WARN_TICKS_MIN = 30,
    LASER_WARN_TICKS_MIN = 48,
    PHASE_INTRO_TICKS = 110,
    ENEMY_OFFSCREEN_TICKS = 600, /* an enemy that has not entered by then never will */
    STAGE_BANNER_TICKS = 150,
    POWERUP_NOTICE_TICKS = 50,
    STAGE_WON_TICKS = 100,
    STAGE_FINALE_TICKS = 330, /* more of those, in a stage with a finale */
    SHIP_EXIT_TICKS = 50,     /* the last of them */
    STAGE_LOST_TICKS = 80,
    SHIP_BURN_INTERVAL_TICKS = 24,
};

enum {
    SHIP_START_COLUMN = 29,
    SHIP_START_ROW = 19,
    SHIP_TOP_ROW = 4,   /* leaves time to see what enters */
    CURTAIN_REACH = 13, /* columns from the ship to the middle of the gap, at most */
};

/* From a ship that has lost a level of power to the pack that gives it back. */
enum { POWER_DROP_COLUMNS = 8, POWER_DROP_ROWS = 12 };

enum { RAM_DAMAGE = 4, BOMB_DAMAGE = 24 };

enum {
    SHIP_LIVES_EASY = 5,
    SHIP_LIVES_NORMAL = 4,
    SHIP_LIVES_HARD = 3,
    SHIP_START_BOMBS = 2,
    SHIP_BOMBS_MAX = 6
};

enum {
    KILLS_PER_MULTIPLIER = 10,
    CHAIN_MULTIPLIER_MAX = 8,
    SPARE_POWERUP_SCORE = 1000,
    STAGE_CLEAR_SCORE = 2000,
    STAGE_NO_HIT_SCORE = 10000,
};

/* Endless waves fire more often and take more hits, by `growth` percent each, up to this. Bullets
 * gain a share of that in speed. */
enum { INTENSITY_MAX_PERCENT = 300, INTENSITY_PER_BULLET_SPEED = 4 };

#endif
