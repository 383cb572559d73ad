#include "games/shooter/rules/hitbox.h"

#include "games/shooter/rules/sprite.h"

/* A rectangle of cells, relative to the ship's H. */
typedef struct {
    int left, top, width, height;
} CellRect;

typedef struct {
    CellRect outline;
    int box_count;
    CellRect boxes[2]; /* the cells that can be hit */
} Hitbox;

static const Hitbox HITBOXES[] = {
    [HITBOX_CORE] = {{-2, -1, 5, 2}, 1, {{0, 0, 1, 1}}},
    [HITBOX_PLANE] = {{-1, -1, 3, 3}, 2, {{0, -1, 1, 1}, {-1, 0, 3, 2}}},
};

static const Hitbox *hitbox_of(const ShooterStage *stage)
{
    return &HITBOXES[stage->hitbox];
}

static Box cells_of(const ShooterState *state, CellRect box)
{
    return cells_at(state->ship.position, box.left, box.top, box.width, box.height);
}

Box shooter_ship_outline(const ShooterState *state, const ShooterStage *stage)
{
    return cells_of(state, hitbox_of(stage)->outline);
}

Box shooter_ship_bounds(const ShooterStage *stage)
{
    const CellRect outline = hitbox_of(stage)->outline;
    return (Box){middle_of_cell(-outline.left, SHIP_TOP_ROW),
                 middle_of_cell(FIELD_COLUMNS - outline.width - outline.left,
                                FIELD_ROWS - outline.height - outline.top)};
}

bool shooter_ship_is_hit_by(const ShooterState *state, const ShooterStage *stage, Box cells)
{
    const Hitbox *hitbox = hitbox_of(stage);
    for (int i = 0; i < hitbox->box_count; i++)
        if (box_overlaps(cells_of(state, hitbox->boxes[i]), cells))
            return true;
    return false;
}

bool shooter_ship_touches_enemy(const ShooterState *state, const ShooterStage *stage,
                                const ShooterEnemy *enemy)
{
    const Hitbox *hitbox = hitbox_of(stage);
    for (int i = 0; i < hitbox->box_count; i++)
        if (shooter_enemy_touches(stage, enemy, cells_of(state, hitbox->boxes[i])))
            return true;
    return false;
}

bool shooter_ship_is_near(const ShooterState *state, Box cells)
{
    return circle_overlaps((Circle){state->ship.position, SHIP_SAFE_DISTANCE}, cells);
}
