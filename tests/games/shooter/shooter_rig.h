/* A shooter stage written in a test, and ways to play and look at it. One is open at a time. */
#ifndef GAMES_SHOOTER_RIG_H
#define GAMES_SHOOTER_RIG_H

#include "games/shooter/rules/state.h"
#include "games/shooter/shooter.h"
#include "support/check.h"
#include "support/games.h"

#define SHOOTER_CLASSIC_FILE "levels/shooter/classic/01-endless.txt"

/* The top of a stage with the classic rules. */
#define PLANE "hitbox = plane\npower = 1\nchain = no\n"

/* An enemy that comes down to row 3 within a fifth of a second, and stays. More of its keys may
 * follow. */
#define SITTER "[path sit]\nmove = 0 4 0.15\nwait = 1\n[enemy sitter]\npath = sit\n"
#define BLOCK "sprite:\nWWW\nend\n"

/* A wave that outlasts the test. */
#define QUIET "[wave]\nwait = 600\n"

typedef struct {
    Play *play;
    ShooterState *state;
    const ShooterStage *stage;
} Rig;

/* Opening a rig frees the previous one. */
Rig shooter_rig(const char *text);
Rig shooter_rig_from(const char *text, Start start);
Rig shooter_rig_file(const char *path, Start start);

void shooter_rig_run(Rig rig, int ticks);
void shooter_rig_run_with(Rig rig, int ticks, Input input);

void shooter_rig_hold_fire(Rig rig);
void shooter_rig_arm(Rig rig, ShipWeapon weapon, int power);

/* These are placed relative to the ship's H. The bullet stands still. */
void shooter_rig_bullet(Rig rig, int column, int row);
void shooter_rig_powerup(Rig rig, PowerUpKind kind);
ShooterEnemy *shooter_rig_enemy(Rig rig, const char *name, int column, int row);

int shooter_rig_enemy_count(Rig rig);
const char *shooter_rig_picture(Rig rig);
int shooter_rig_glyph_count(Rig rig, char glyph);

/* Fails the test on a state that the rules must never reach. */
void shooter_check_invariants(const Play *play);

#endif
