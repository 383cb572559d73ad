#include "games/breakout/level/kinds.h"

#define PLAIN(symbol, hue)                                                                         \
    {                                                                                              \
        symbol, 1, (hue) | INK_REVERSE, 100, BRICK_FLAG_PLAIN, {"___|"}, "brick"                   \
    }
#define TOUGH_LOOKS                                                                                \
    {                                                                                              \
        "[..]", "[::]", "[##]"                                                                     \
    }
#define HEALING_LOOKS                                                                              \
    {                                                                                              \
        "(..)", "(::)", "(%%)"                                                                     \
    }

enum { STEEL = BRICK_FLAG_OBSTACLE | BRICK_FLAG_UNBREAKABLE };

const BrickKind BREAKOUT_BRICKS[BRICK_KIND_COUNT] = {
    [BRICK_NONE] = {'.', 0, INK_PLAIN, 0, 0, {"    "}, ""},
    [BRICK_GROWN] = PLAIN('f', INK_GREEN),
    PLAIN('d', INK_RED),
    PLAIN('e', INK_YELLOW),
    PLAIN('g', INK_CYAN),
    PLAIN('h', INK_BLUE),
    PLAIN('i', INK_MAGENTA),
    PLAIN('j', INK_PLAIN),
    {'k', 1, INK_YELLOW, 100, BRICK_FLAG_PLAIN, {"|__|"}, "brick"},
    {'a', 1, INK_CYAN, 100, 0, TOUGH_LOOKS, "one hit"},
    {'b', 2, INK_CYAN, 200, 0, TOUGH_LOOKS, "two hits"},
    {'c', 3, INK_CYAN, 300, 0, TOUGH_LOOKS, "three hits"},
    {'v', 4, INK_CYAN, 400, BRICK_FLAG_HIDDEN, TOUGH_LOOKS, "hidden until hit"},
    {'x', 1, INK_GREEN, 200, BRICK_FLAG_HEALS, HEALING_LOOKS, "one hit"},
    {'y', 2, INK_GREEN, 400, BRICK_FLAG_HEALS, HEALING_LOOKS, "two hits, heals"},
    {'z', 3, INK_GREEN, 600, BRICK_FLAG_HEALS, HEALING_LOOKS, "three hits, heals"},
    {'*', 1, INK_RED | INK_BOLD, 200, BRICK_FLAG_EXPLODES, {"<**>"}, "explodes"},
    {'!', 1, INK_GREEN | INK_BOLD, 200, BRICK_FLAG_GROWS, {"{++}"}, "seed: grows bricks"},
    {'E', 1, INK_PLAIN, 0, STEEL, {"XXXX"}, "steel: never breaks"},
    {'#', 1, INK_YELLOW, 1000, BRICK_FLAG_OBSTACLE, {"/\\/\\"}, "rock: energy breaks"},
    {'@',
     1,
     INK_MAGENTA,
     1000,
     BRICK_FLAG_OBSTACLE | BRICK_FLAG_SCATTERS,
     {"%??%"},
     "rock, wild bounces"},
    [BRICK_LBREAKOUT_COUNT] = {'K', 1, INK_YELLOW | INK_BOLD, 500, BRICK_FLAG_KEY, {"O--m"}, "key"},
    {'G', 1, INK_YELLOW, 0, STEEL | BRICK_FLAG_GATE, {"-||-"}, "gate: needs all keys"},
    {'T', 2, INK_RED | INK_BOLD, 800, BRICK_FLAG_CANNON, {"\\vv/", "\\VV/"}, "cannon"},
    {'O',
     5,
     INK_MAGENTA | INK_BOLD,
     5000,
     BRICK_FLAG_CORE,
     {"<..>", "<oo>", "<OO>"},
     "core: destroy it"},
};

/* Good drops come in round brackets, gambles between question marks, bad ones between bangs. */
const BonusKind BREAKOUT_BONUSES[BONUS_COUNT] = {
    [BONUS_NONE] = {"nothing", "", "", '.', .category = BONUS_CATEGORY_GAMBLE},
    [BONUS_200] = {"200", "(200)", "200 points", '0', .points = 200},
    [BONUS_500] = {"500", "(500)", "500 points", '1', .points = 500},
    [BONUS_1000] = {"1000", "($1K)", "1000 points", '2', .points = 1000},
    [BONUS_2000] = {"2000", "($2K)", "2000 points", '3', .points = 2000},
    [BONUS_5000] = {"5000", "($5K)", "5000 points", '4', .points = 5000},
    [BONUS_10000] = {"10000", "(10K)", "10000 points", '5', .points = 10000},
    [BONUS_GOLD] = {"gold", "($$$)", "gold shower", 'g', .seconds = 20},
    [BONUS_LONGER] = {"longer", "(<->)", "longer paddle", '+', .category = BONUS_CATEGORY_GOOD},
    [BONUS_SHORTER] = {"shorter", "!>-<!", "shorter paddle", '-', .category = BONUS_CATEGORY_BAD},
    [BONUS_LIFE] = {"life", "(1UP)", "extra life", 'l', .category = BONUS_CATEGORY_GOOD},
    [BONUS_BALL] = {"ball", "(+1o)", "extra ball", 'b', .category = BONUS_CATEGORY_GOOD},
    [BONUS_STICKY] = {"sticky", "(GLU)", "sticky paddle", 's', .seconds = 20},
    [BONUS_ENERGY] = {"energy", "(NRG)", "energy ball", 'm', .seconds = 5},
    [BONUS_FLOOR] = {"floor", "(___)", "safety floor", 'w', .seconds = 10},
    [BONUS_FROZEN] = {"frozen", "!ICE!", "frozen paddle", 'f', BONUS_CATEGORY_UNFAIR, .seconds = 1},
    [BONUS_GUN] = {"gun", "(GUN)", "gun", 'p', .seconds = 5},
    [BONUS_FAST] = {"fast", "!>>>!", "fast balls", '>', BONUS_CATEGORY_BAD, 20,
                    .cancels = BONUS_SLOW},
    [BONUS_SLOW] = {"slow", "(SLO)", "slow balls", '<', BONUS_CATEGORY_GOOD, 20,
                    .cancels = BONUS_FAST},
    [BONUS_RANDOM] = {"random", "?\?\?\?\?", "anything at all", '?',
                      .category = BONUS_CATEGORY_GAMBLE},
    [BONUS_JOKER] = {"joker", "(ALL)", "all good drops", 'j', .category = BONUS_CATEGORY_GOOD},
    [BONUS_DARKNESS] = {"darkness", "!DRK!", "darkness", 'd', BONUS_CATEGORY_UNFAIR, .seconds = 20},
    [BONUS_CHAOS] = {"chaos", "!/\\/!", "chaotic bounces", 'c', BONUS_CATEGORY_BAD, .seconds = 10},
    [BONUS_GHOST] = {"ghost", "!BOO!", "move or vanish", '~', BONUS_CATEGORY_UNFAIR, .seconds = 20},
    [BONUS_CANCEL] = {"cancel", "?END?", "all bonuses end", '!', .category = BONUS_CATEGORY_GAMBLE},
    [BONUS_TIME] = {"time", "?+7s?", "bonuses last longer", '&', .category = BONUS_CATEGORY_GAMBLE},
    [BONUS_EXPLOSIVE] = {"explosive", "(TNT)", "explosive ball", '*', .seconds = 10},
    [BONUS_WEAK] = {"weak", "!DUD!", "weak ball", 'W', BONUS_CATEGORY_BAD, .seconds = 10},
    [BONUS_MAGNET] = {"magnet", "(MAG)", "draws good drops", '}', BONUS_CATEGORY_GOOD, 20,
                      .cancels = BONUS_BAD_MAGNET},
    [BONUS_BAD_MAGNET] = {"jinx", "!MAG!", "draws bad drops", '{', BONUS_CATEGORY_BAD, 20,
                          .cancels = BONUS_MAGNET},
    [BONUS_SPLIT] = {"split", "(ooo)", "triple balls", 't', .category = BONUS_CATEGORY_GOOD},
};

int breakout_brick_from_symbol(char symbol, int count)
{
    for (int kind = 0; kind < count; kind++)
        if (BREAKOUT_BRICKS[kind].symbol == symbol)
            return kind;
    return -1;
}

int breakout_bonus_from_symbol(char symbol, int count)
{
    for (int bonus = 0; bonus < count; bonus++)
        if (BREAKOUT_BONUSES[bonus].symbol == symbol)
            return bonus;
    return -1;
}

const char *breakout_brick_look(const BrickKind *kind, int hits_left)
{
    return kind->looks[clamp_int(hits_left, 1, BRICK_LOOKS) - 1];
}

Ink breakout_bonus_ink(Bonus bonus)
{
    const BonusKind *kind = &BREAKOUT_BONUSES[bonus];
    if (kind->category == BONUS_CATEGORY_GOOD)
        return kind->points > 0 ? INK_YELLOW : INK_GREEN;
    return kind->category == BONUS_CATEGORY_GAMBLE ? INK_MAGENTA : INK_RED;
}
