/* The numbers that set how the shooter feels. The weapons have a table in weapon.c, and all about
 * enemies is in the level files. */
#ifndef GAMES_SHOOTER_RULES_TUNING_H
#define GAMES_SHOOTER_RULES_TUNING_H

/* Columns a second. At 60 or less nothing skips a cell, so nothing passes through anything. */
#define SHIP_SPEED 25.0f
#define POINTER_SPEED 50.0f
#define BULLET_SPEED_MAX 60.0f
#define ENEMY_SPEED_MAX 60.0f
#define PACK_SPEED 8.0f
#define PACK_HOMING_SPEED 50.0f
#define MISSILE_SPEED 60.0f
#define DEPARTURE_SPEED 50.0f

/* A row each tick. A shot also strikes in the row that it left. */
#define SHOT_SPEED 120.0f

/* The share of its speed by which a flier can change course in a tick. */
#define MISSILE_AGILITY 0.16f
#define HUNTER_AGILITY 0.04f

/* Columns. No bullet or enemy comes into being nearer to the ship than this. */
#define SAFE_DISTANCE 6.0f

/* Ticks. */
enum {
    HURT_INVINCIBLE_TICKS = 150,
    SHIELD_INVINCIBLE_TICKS = 75,
    BOMB_TICKS = 45,
    BOMB_INVINCIBLE_TICKS = 100,
    RAM_TICKS = 12,
    MISSILE_TICKS = 80,
    FRAME_TICKS = 24,
    FLASH_TICKS = 4,
    SIDE_WARNING_TICKS = 60,
    BOSS_WARNING_TICKS = 120,
    BOSS_LEAST_WARN_TICKS = 30,
    LASER_LEAST_WARN_TICKS = 48,
    TRUCE_TICKS = 110,
    STRAY_TICKS = 600, /* an enemy that has not entered by then never will */
    BANNER_TICKS = 150,
    NOTICE_TICKS = 50,
    VICTORY_TICKS = 100,
    FINALE_TICKS = 330,   /* more of those, in a stage with a finale */
    DEPARTURE_TICKS = 50, /* the last of them */
    DEFEAT_TICKS = 80,
};

enum {
    SHIP_START_COLUMN = 29,
    SHIP_START_ROW = 19,
    SHIP_TOP_ROW = 4,   /* leaves time to see what enters */
    CURTAIN_REACH = 13, /* columns from the ship to the middle of the gap, at most */
};

/* From a ship that has lost a level of power to the pack that gives it back. */
enum { SPILL_COLUMNS = 8, SPILL_ROWS = 12 };

enum { RAM_DAMAGE = 4, BOMB_DAMAGE = 24 };

enum { EASY_LIVES = 5, NORMAL_LIVES = 4, HARD_LIVES = 3, FRESH_BOMBS = 2, BOMBS_MAX = 6 };

enum {
    KILLS_PER_MULTIPLE = 10,
    MULTIPLIER_MAX = 8,
    SPARE_PACK_SCORE = 1000,
    CLEAR_SCORE = 2000,
    UNTOUCHED_SCORE = 10000,
};

/* Endless waves fire more often and take more hits, by `growth` percent each, up to this. Bullets
 * gain a share of that in speed. */
enum { HEAT_MAX_PERCENT = 300, HEAT_PER_SPEED = 4 };

#endif
