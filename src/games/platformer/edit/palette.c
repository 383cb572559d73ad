#include "games/platformer/edit/palette.h"

#include "games/platformer/draw/sprites.h"

#define PIPE_MOUTH(digit)                                                                          \
    {                                                                                              \
#digit[0], "mouth " #digit ", of two", "[v]", PLAT_PIPE_RIM, .is_hidden = true             \
    }

/* A brush without glyphs has those of its sprite. */
static const Brush BRUSHES[] = {
    {TILE_GROUND, "ground", "###", .style = PLAT_SURFACE},
    {TILE_PLANK, .name = "plank"},
    {TILE_COIN, .name = "coin"},
    {TILE_COIN_BLOCK, .name = "coin block"},
    {TILE_BRICK, .name = "brick"},
    {TILE_SPIKES, .name = "spikes"},
    {'b', .name = "beetle"},
    {TILE_SPRING, .name = "spring"},
    {TILE_LADDER, .name = "ladder"},
    {TILE_START, "start", " @", PLAT_HERO_HEAD, .is_single = true},
    {TILE_EXIT, "exit", "|#:", PLAT_EXIT, .is_single = true},
    {TILE_CHECKPOINT, .name = "checkpoint"},
    {TILE_SIGN, "sign", "[i]", .style = PLAT_SIGN},
    {TILE_GEM, .name = "gem"},
    {TILE_HEART, .name = "life"},
    {TILE_KEY, .name = "key"},
    {TILE_DOOR, .name = "door"},
    {TILE_CRYSTAL, .name = "crystal, for the dash"},
    {TILE_STONE, .name = "stone"},
    {TILE_FALSE_GROUND, "false ground", "###", PLAT_GROUND_1, .is_hidden = true},
    {TILE_SECRET, "secret room", "", .is_hidden = true},
    {TILE_LIFE_BLOCK, "life block", "[?]", PLAT_BLOCK, .is_hidden = true},
    {TILE_SHIELD_BLOCK, "shield block", "[?]", PLAT_BLOCK, .is_hidden = true},
    {TILE_GEM_BLOCK, "gem block", "[?]", PLAT_BLOCK, .is_hidden = true},
    {TILE_SPRING_BLOCK, "spring block", "[?]", PLAT_BLOCK, .is_hidden = true},
    {TILE_CRUMBLE, .name = "crumbling plank"},
    {TILE_BLINK_EARLY, .name = "early blinking plank"},
    {TILE_BLINK_LATE, .name = "late blinking plank"},
    {TILE_CONVEYOR_LEFT, .name = "left conveyor"},
    {TILE_CONVEYOR_RIGHT, .name = "right conveyor"},
    {TILE_UPDRAFT, .name = "updraft", .is_hidden = true},
    {TILE_MOVING_PLATFORM, .name = "moving plank"},
    {TILE_PISTON, "piston", "[W]", .style = PLAT_PISTON},
    {TILE_HORIZONTAL_TRACK, .name = "level track"},
    {TILE_VERTICAL_TRACK, .name = "upright track"},
    {TILE_HANGING_SPIKES, .name = "hanging spikes"},
    {TILE_LAVA, .name = "lava"},
    {'s', .name = "urchin"},
    {'f', .name = "frog"},
    {'a', .name = "bat"},
    {'n', .name = "snapper"},
    {'e', .name = "ember"},
    {TILE_LAUNCHER_LEFT, .name = "left launcher"},
    {TILE_LAUNCHER_RIGHT, .name = "right launcher"},
    {TILE_DROPPER, .name = "chute for bombs"},
    {TILE_SAW_HUB, .name = "saw"},
    {TILE_PLANT, "plant", "", .style = PLAT_DEADLY},
    {TILE_CRUSHER, "crusher", "", .style = PLAT_DEADLY},
    {TILE_TREE, "tree", "", .style = PLAT_LEAVES},
    {TILE_SHRUB, "shrub", "", .style = PLAT_LEAVES},
    {TILE_CLOUD, "cloud", "", .style = PLAT_CLOUD},
    {TILE_BOSS, "boss", "AAA", PLAT_DEADLY, .is_single = true, .is_hidden = true},
    {TILE_GATE, .name = "boss gate, until the win"},
    {TILE_TRAP_GATE, .name = "trap gate, in the fight", .is_hidden = true},
    {TILE_MARK_1, "boss mark 1", "", .is_single = true, .is_hidden = true},
    {TILE_MARK_2, "boss mark 2", "", .is_single = true, .is_hidden = true},
    {TILE_MARK_3, "boss mark 3", "", .is_single = true, .is_hidden = true},
    {TILE_FALLS_FIRST, .name = "1st hit drops it", .is_hidden = true},
    {TILE_FALLS_SECOND, .name = "2nd hit drops it", .is_hidden = true},
    {TILE_PIPE, "pipe", "|#|", .style = PLAT_PIPE},
    PIPE_MOUTH(1),
    PIPE_MOUTH(2),
    PIPE_MOUTH(3),
    PIPE_MOUTH(4),
    PIPE_MOUTH(5),
    PIPE_MOUTH(6),
    PIPE_MOUTH(7),
    PIPE_MOUTH(8),
    PIPE_MOUTH(9),
};

void platformer_fill_palette(Palette *palette)
{
    for (size_t i = 0; i < COUNT_OF(BRUSHES); i++) {
        Brush brush = BRUSHES[i];
        const TileSprite *sprite = tile_sprite(brush.symbol);
        const int type = platformer_patroller_type(brush.symbol);

        if (!brush.glyphs) {
            brush.glyphs = sprite->art.small ? sprite->art.small : PATROLLER_SPRITES[type].glyphs;
            brush.style = sprite->art.small ? sprite->style : patroller_style(type);
        }
        palette_add(palette, brush);
    }
}
