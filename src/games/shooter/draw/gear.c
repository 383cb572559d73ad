/* Draws the player's shots, the gold and the packs. */
#include "games/shooter/draw/draw.h"

#include <string.h>

#include "games/shooter/draw/styles.h"
#include "games/shooter/rules/powerup.h"
#include "games/shooter/rules/upgrades.h"
#include "games/shooter/rules/weapon.h"

typedef enum {
    SHOT_STRAIGHT,
    SHOT_RIGHT,
    SHOT_LEFT,
    SHOT_BEAM,
    SHOT_MISSILE,
    SHOT_DRILL,
    SHOT_SHARD
} ShotShape;

/* Each shot that moves costs output, so with upgrades only so many are drawn. */
enum { SHOWN_SHOTS_MAX = 24, SPARSE_SHOTS_MAX = 5 };

/* For each level of power: the small glyph, then the four large ones. */
static const char SHOTS[][WEAPON_POWER_MAX][6] = {
    [SHOT_STRAIGHT] = {"|| | ", "I||||", "I/\\||"},
    [SHOT_RIGHT] = {"/ // ", "/////", "/////"},
    [SHOT_LEFT] = {"\\\\  \\", "\\\\\\\\\\", "\\\\\\\\\\"},
    [SHOT_BEAM] = {"I||||", "IIIII", "IIIII"},
    [SHOT_MISSILE] = {"^/\\''", "M/\\||", "M/\\MM"},
    [SHOT_DRILL] = {"^/\\/\\", "^/\\/\\", "^/\\/\\"},
    [SHOT_SHARD] = {"--   "},
};

/* At twice the size a pack has room for a picture above its name. */
static const struct {
    const char *picture, *name;
} LARGE_PACKS[POWERUP_COUNT] = {
    [POWERUP_DOUBLE] = {"[ || ]", "DOUBLE"}, [POWERUP_SPREAD] = {"[\\||/]", "SPREAD"},
    [POWERUP_BEAM] = {"[ II ]", " BEAM "},   [POWERUP_HOMING] = {"[^  ^]", "HOMING"},
    [POWERUP_SHIELD] = {"[(  )]", "SHIELD"}, [POWERUP_BOMB] = {"[ O' ]", " BOMB "},
    [POWERUP_LIFE] = {"[ +1 ]", " LIFE "},
};

static ShotShape shape_of(const ShooterState *state, const PlayerShot *shot)
{
    const float lean = shot->velocity.x / (fabsf(shot->velocity.y) * CELL_ASPECT + 0.01f);

    if (shot->is_shard)
        return SHOT_SHARD;
    if (shooter_taken(state, SHOOTER_UP_DRILL) && shot->weapon != WEAPON_HOMING)
        return SHOT_DRILL;
    if (shot->weapon == WEAPON_BEAM)
        return SHOT_BEAM;
    if (shot->weapon == WEAPON_HOMING)
        return SHOT_MISSILE;
    return lean > 0.1f ? SHOT_RIGHT : lean < -0.1f ? SHOT_LEFT : SHOT_STRAIGHT;
}

/* Only the large picture has trails: a shot crosses many cells, and each costs output. */
static void draw_trail(const PlayerShot *shot, Box cells, Canvas *canvas)
{
    const Vec2 tail = {box_center(cells).x, cells.max.y - 0.5f};

    for (int i = 1; i < shot->power && canvas->scale > 1 && !canvas->sparse; i++)
        shooter_cell_draw(canvas,
                          vec_sub(tail, vec_resized(shot->velocity, CELL_ASPECT * (float)i)), '\'',
                          i + 1 < shot->power ? "''''" : "''  ", SHOOTER_TRAIL);
}

void shooter_shots_draw(const ShooterState *state, Canvas *canvas)
{
    const int most = !state->arsenal.is_in_use ? PLAYER_SHOTS_MAX
                     : canvas->sparse          ? SPARSE_SHOTS_MAX
                                               : SHOWN_SHOTS_MAX;

    for (const PlayerShot *shot = state->shots;
         shot < state->shots + min_int(state->shot_count, most); shot++) {
        const Box cells = shooter_shot_cells(shot);
        const char *glyphs = SHOTS[shape_of(state, shot)][shot->power - 1];

        draw_trail(shot, cells, canvas);
        shooter_cells_draw(canvas, cells, glyphs[0], glyphs + 1,
                           (Style)(SHOOTER_SHOT_1 + shot->power - 1));
    }
}

void shooter_gold_draw(const ShooterState *state, Canvas *canvas)
{
    for (int i = 0; i < state->risk.gold_count; i++)
        shooter_cell_draw(canvas, state->risk.gold[i], GOLD_GLYPH, "$$  ", SHOOTER_GOLD);
}

Style shooter_pack_style(PowerUpKind kind)
{
    return kind < POWERUP_SHIELD ? SHOOTER_WEAPON_PACK : SHOOTER_SUPPLY_PACK;
}

static void clear_cell(Canvas *canvas, int x, int y)
{
    if (canvas_get(canvas, x, y).glyph != ' ')
        canvas_put(canvas, x, y, ' ', SHOOTER_PACK_NAME);
}

void shooter_pack_text_draw(Canvas *canvas, int x, int y, const char *text)
{
    clear_cell(canvas, x - 1, y);
    clear_cell(canvas, canvas_text(canvas, x, y, text, SHOOTER_PACK_NAME), y);
}

static bool has_words(const Canvas *canvas, int left, int y, int length)
{
    for (int x = left; x < left + length; x++)
        if (canvas_get(canvas, x, y).paint.role == ROLE_TEXT)
            return true;
    return false;
}

/* The name stands on the side that has room for it, and gives way to other words. */
static void draw_pack_name(const PowerUp *pack, Canvas *canvas)
{
    const Box cells = shooter_powerup_cells(pack);
    const char *name = SHOOTER_POWERUPS[pack->kind].name;
    const int length = (int)strlen(name);
    const int right = (int)cells.max.x + 1;
    const int left = right + length <= FIELD_COLUMNS ? right : (int)cells.min.x - 1 - length;

    if (!has_words(canvas, left, (int)cells.min.y, length))
        shooter_pack_text_draw(canvas, left, (int)cells.min.y, name);
}

static void draw_pack(const PowerUp *pack, Canvas *canvas)
{
    const Style style = shooter_pack_style(pack->kind);
    int x;
    int y;

    shooter_corner_of(canvas, shooter_powerup_cells(pack).min, &x, &y);
    if (canvas->scale == 1) {
        canvas_text(canvas, x, y, SHOOTER_POWERUPS[pack->kind].glyphs, style);
        return;
    }
    canvas_text(canvas, x, y, LARGE_PACKS[pack->kind].picture, style);
    canvas_text(canvas, x, y + 1, LARGE_PACKS[pack->kind].name, style);
}

void shooter_packs_draw(const ShooterState *state, Canvas *canvas)
{
    for (int i = 0; i < state->powerup_count && canvas->scale == 1; i++)
        draw_pack_name(&state->powerups[i], canvas);
    for (int i = 0; i < state->powerup_count; i++)
        draw_pack(&state->powerups[i], canvas);
}
