/* The numbers that set how the shooter feels. The weapons have a table in weapon.c, and enemies are
 * defined in the level files. */
#ifndef GAMES_SHOOTER_RULES_TUNING_H
#define GAMES_SHOOTER_RULES_TUNING_H

/* Columns a second. At 60 or less nothing skips a cell, so nothing passes through anything. */
#define SHIP_SPEED 25.0f
#define POWERUP_SPEED 8.0f
#define POWERUP_HOMING_SPEED 50.0f
#define HOMING_MISSILE_SPEED 60.0f
#define SHIP_EXIT_SPEED 50.0f

/* The mouse leads a ship this many times as fast as the keys, up to a column a tick. */
#define SHIP_POINTER_FACTOR 2.0f

/* This is one row a tick. A shot also hits in the row that it has just left. */
#define PLAYER_SHOT_SPEED 120.0f

/* The fraction of its speed by which a homing thing can change its velocity in a tick. */
#define HOMING_MISSILE_AGILITY 0.16f
#define HUNTER_AGILITY 0.04f

/* No bullet or launched enemy spawns within this many columns of the ship. */
#define SHIP_SAFE_DISTANCE 6.0f

/* Durations, in ticks. */
enum {
    SHIP_HURT_INVINCIBLE_TICKS = 150,
    SHIP_SHIELD_INVINCIBLE_TICKS = 75,
    SHIP_BOMB_TICKS = 45,
    SHIP_AFTER_BOMB_TICKS = 55, /* the ship stays invincible this long after a bomb */
    POD_RELOAD_TICKS = 20,
    RAM_COOLDOWN_TICKS = 12,
    PLAYER_SHOT_TICKS = 80, /* only a missile stays on the field this long */
    FIGURE_UNFOLD_TICKS = 32,
    GRAZE_SPARK_TICKS = 12,
    REWARD_NOTICE_TICKS = 110,
    ENEMY_FRAME_TICKS = 24,
    ENEMY_FLASH_TICKS = 4,
    SIDE_WARNING_TICKS = 60,
    BOSS_BANNER_TICKS = 120,
    BOSS_GUN_WARN_TICKS_MIN = 30,
    LASER_WARN_TICKS_MIN = 48,
    PHASE_INTRO_TICKS = 110,
    ENEMY_OFFSCREEN_TICKS = 600, /* an enemy that has not entered by then is removed */
    STAGE_BANNER_TICKS = 150,
    POWERUP_NOTICE_TICKS = 50,
    STAGE_WON_TICKS = 100,
    STAGE_FINALE_TICKS = 330, /* added to STAGE_WON_TICKS if the stage has a finale */
    SHIP_EXIT_TICKS = 50,     /* the ship flies away in the last ticks of a won stage */
    STAGE_LOST_TICKS = 80,
    SHIP_BURN_INTERVAL_TICKS = 24,
};

enum {
    SHIP_START_COLUMN = 29,
    SHIP_START_ROW = 19,
    SHIP_TOP_ROW = 4,   /* keeps the ship low enough to see enemies enter */
    CURTAIN_REACH = 13, /* the most columns between the ship and a curtain's gap */
};

/* A key that is only assumed to be held is played ahead, and read in the way of least danger. */
enum {
    SHIP_FORESIGHT_TICKS = 30,
    SHIP_READING_TICKS = 3, /* until a reading is judged again */
    DANGER_NEAR = 1,        /* for each tick with a bullet or an enemy two cells away */
    DANGER_BESIDE = 3,      /* or in the next cell */
    DANGER_HIT = DANGER_BESIDE * SHIP_FORESIGHT_TICKS,
};

/* How far from the ship a lost power level appears as a power-up. */
enum { POWER_DROP_COLUMNS = 8, POWER_DROP_ROWS = 12 };

/* The other ships' figures are in ship_types.c. */
enum { POD_COLUMNS = 5, BOMB_LANCE_COLUMNS = 11 };
#define BOMB_HALO_RADIUS 11.0f

enum { RAM_DAMAGE = 4, BOMB_DAMAGE = 24 };

enum {
    SHIP_LIVES_EASY = 5,
    SHIP_LIVES_NORMAL = 4,
    SHIP_LIVES_HARD = 3,
    SHIP_START_BOMBS = 2,
    SHIP_BOMBS_MAX = 6
};

/* The multiplier rises after CHAIN_STEP links, then after twice as many more, and so on. */
enum {
    CHAIN_STEP = 10,
    CHAIN_MULTIPLIER_MAX = 8,
    SPARE_POWERUP_SCORE = 1000,
    STAGE_CLEAR_SCORE = 2000,
    STAGE_NO_HIT_SCORE = 10000,
};

/* Rewards for risk. The chain multiplies the first two. */
enum {
    GRAZE_SCORE = 50,
    GOLD_SCORE = 40,
    GRAZES_PER_LINK = 5,
    GRAZE_COLUMNS = 2,        /* to each side of the H, and one row above and below */
    GOLD_PULL_ROW = 10,       /* a ship above this row draws in all gold */
    RISK_SECONDS = 40,        /* after this long without progress nothing pays */
    EXTRA_LIFE_STEP = 250000, /* lives come at ever longer intervals, as the multiplier does */
    FREE_DEATH_PENALTY = 2000,
};

/* Gold within this many columns flies to the ship. */
#define GOLD_PULL_DISTANCE 8.0f

/* Degrees between the bullets of an arc. */
#define ARC_STEP_DEGREES 4.0f

/* Each endless wave adds the stage's `growth` to the intensity, up to the maximum. Intensity scales
 * the enemies' hit points and rate of fire. Bullets gain 1% of speed for each
 * INTENSITY_PER_BULLET_SPEED percent above 100. */
enum { INTENSITY_PER_BULLET_SPEED = 4 };

/* The gauntlet's upgrades. Most damage and some reaches are for each time that one was taken. */
enum {
    EXTRA_SHOTS_MAX = 32, /* shots on the field, beyond which upgrades add only their damage */
    RELOAD_TICKS_MIN = 4,
    HASTE_PERCENT = 60,
    KILL_FRENZY_TICKS = 180,
    STRAFE_TICKS = 20, /* for this long after a move the ship still counts as moving */
    UPGRADE_FLASH_TICKS = 10,
    CUT_TICKS = 6, /* between two cuts of a blade or the glaive into an enemy */

    WINGMAN_TICKS = 26,
    WINGMAN_COLUMNS = 7,
    WINGMAN_SPACING = 3,
    FLANK_TICKS = 20,
    FLANK_DEGREES = 18,
    HORNET_TICKS = 80,
    GOLD_PER_MISSILE = 4,
    MISSILE_DEGREES = 60,
    EXTRA_GUN_DAMAGE = 3, /* added to the shots of wingmen and flank guns, and to missiles */
    RAIL_CHARGE_TICKS = 36,
    RAIL_TICKS = 80,
    RAIL_DAMAGE = 20,
    TESLA_TICKS = 50,
    TESLA_DAMAGE = 15,
    TESLA_JUMPS = 2,
    MINE_TICKS = 150,
    MINE_DAMAGE = 30,
    GLAIVE_TICKS = 180,
    GLAIVE_ROWS = 15,
    GLAIVE_DAMAGE = 4,

    SHARD_TICKS = 16,
    FORK_DEGREES = 80,
    SHARDS_PER_KILL = 6,
    SHARD_DAMAGE = 3,
    HITS_PER_WARHEAD = 5,
    WARHEAD_DAMAGE = 6,
    BURN_TICKS = 180,
    BURN_INTERVAL_TICKS = 15,
    BURN_DAMAGE = 2,
    POINT_BLANK_ROWS = 10,
    KILLS_PER_MIDAS = 3,
    KILLS_PER_SALVAGE = 20,

    BLADE_DEGREES_PER_TICK = 4,
    BLADE_DAMAGE = 6,
    BUBBLE_COLUMNS = 5,
    BUBBLE_ROWS = 3,
    PULSE_TICKS = 1500,
    DEFLECTOR_TICKS = 420,
    RECHARGE_TICKS = 1800,
};

/* Columns, or columns a second. */
#define TESLA_REACH 26.0f
#define MINE_SPEED 12.0f
#define MINE_TRIGGER_RADIUS 4.0f
#define MINE_BLAST_RADIUS 8.0f
#define WARHEAD_RADIUS 7.0f
#define SHOCKWAVE_RADIUS 3.5f
#define BLADE_RADIUS 6.0f
#define PULSE_TRIGGER_RADIUS 2.0f
#define PULSE_RADIUS 10.0f
#define SHARD_SPEED 55.0f

#define SEEKER_AGILITY 0.14f
#define ECHO_PULL 0.025f /* the share of its way to the ship that an echo flies in a tick */
#define BUBBLE_SPEED_FACTOR 0.45f

#endif
