#include "games/breakout/rules/loose_bricks.h"

#include "games/breakout/rules/wall.h"

enum { SIDE_COUNT = 4, ANCHOR_FLAGS = BRICK_FLAG_KEY | BRICK_FLAG_CANNON | BRICK_FLAG_CORE };

typedef struct {
    const Wall *wall;
    const BreakoutLevel *level;
    bool seen[WALL_SLOT_COUNT];
    SlotList *found;
} FloodFill;

/* A brick with a burning fuse is as good as gone, so it joins nothing. */
static void visit_side(FloodFill *flood, int slot, int side)
{
    static const int8_t STEPS[SIDE_COUNT][2] = {{0, 1}, {-1, 0}, {1, 0}, {0, -1}};
    const int next =
        breakout_wall_slot_beside(flood->wall, flood->level, slot, STEPS[side][0], STEPS[side][1]);

    if (next == WALL_NO_SLOT || flood->seen[next])
        return;
    const Brick *brick = &flood->wall->bricks[next];
    flood->seen[next] = true;
    if (breakout_brick_must_break(brick->kind) && brick->fuse_ticks == 0)
        flood->found->slots[flood->found->count++] = next;
}

static void add_piece_if_loose(FloodFill *flood, int broken_slot, int side)
{
    SlotList *found = flood->found;
    const int first = found->count;
    unsigned flags = 0;

    visit_side(flood, broken_slot, side);
    for (int i = first; i < found->count; i++) {
        flags |= breakout_brick_flags(&flood->wall->bricks[found->slots[i]]);
        for (int onward = 0; onward < SIDE_COUNT; onward++)
            visit_side(flood, found->slots[i], onward);
    }
    if (flags & ANCHOR_FLAGS || found->count - first > flood->level->crumble_bricks)
        found->count = first;
}

void breakout_find_loose_bricks(const Wall *wall, const BreakoutLevel *level, int broken_slot,
                                SlotList *loose)
{
    FloodFill flood = {.wall = wall, .level = level, .found = loose};

    loose->count = 0;
    for (int side = 0; side < SIDE_COUNT && level->crumble_bricks > 0; side++)
        add_piece_if_loose(&flood, broken_slot, side);
}
