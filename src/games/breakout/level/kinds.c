#include "games/breakout/level/kinds.h"

const BrickKind BREAKOUT_BRICKS[BRICK_KIND_COUNT] = {
    [BRICK_NONE] = {'.', 0, 0, 0},
    [BRICK_PLAIN_F] = {'f', 1, 100, BRICK_FLAG_PLAIN},
    [BRICK_PLAIN_D] = {'d', 1, 100, BRICK_FLAG_PLAIN},
    [BRICK_PLAIN_E] = {'e', 1, 100, BRICK_FLAG_PLAIN},
    [BRICK_PLAIN_G] = {'g', 1, 100, BRICK_FLAG_PLAIN},
    [BRICK_PLAIN_H] = {'h', 1, 100, BRICK_FLAG_PLAIN},
    [BRICK_PLAIN_I] = {'i', 1, 100, BRICK_FLAG_PLAIN},
    [BRICK_PLAIN_J] = {'j', 1, 100, BRICK_FLAG_PLAIN},
    [BRICK_PLAIN_K] = {'k', 1, 100, BRICK_FLAG_PLAIN},
    [BRICK_TOUGH_1] = {'a', 1, 100, 0},
    [BRICK_TOUGH_2] = {'b', 2, 200, 0},
    [BRICK_TOUGH_3] = {'c', 3, 300, 0},
    [BRICK_HIDDEN] = {'v', 4, 400, BRICK_FLAG_HIDDEN},
    [BRICK_HEALING_1] = {'x', 1, 200, BRICK_FLAG_HEALS},
    [BRICK_HEALING_2] = {'y', 2, 400, BRICK_FLAG_HEALS},
    [BRICK_HEALING_3] = {'z', 3, 600, BRICK_FLAG_HEALS},
    [BRICK_EXPLOSIVE] = {'*', 1, 200, BRICK_FLAG_EXPLODES},
    [BRICK_SEED] = {'!', 1, 200, BRICK_FLAG_GROWS},
    [BRICK_STEEL] = {'E', 1, 0, BRICK_FLAG_OBSTACLE | BRICK_FLAG_UNBREAKABLE},
    [BRICK_ROCK] = {'#', 1, 1000, BRICK_FLAG_OBSTACLE},
    [BRICK_WILD_ROCK] = {'@', 1, 1000, BRICK_FLAG_OBSTACLE | BRICK_FLAG_SCATTERS},
    [BRICK_KEY] = {'K', 1, 500, BRICK_FLAG_KEY},
    [BRICK_GATE] = {'G', 1, 0, BRICK_FLAG_OBSTACLE | BRICK_FLAG_UNBREAKABLE | BRICK_FLAG_GATE},
    [BRICK_CANNON] = {'T', 2, 800, BRICK_FLAG_CANNON},
    [BRICK_CORE] = {'O', 5, 5000, BRICK_FLAG_CORE},
};

const BonusKind BREAKOUT_BONUSES[BONUS_COUNT] = {
    [BONUS_NONE] = {"nothing", '.', .category = BONUS_CATEGORY_GAMBLE},
    [BONUS_200] = {"200", '0', BONUS_CATEGORY_GOOD, .points = 200},
    [BONUS_500] = {"500", '1', BONUS_CATEGORY_GOOD, .points = 500},
    [BONUS_1000] = {"1000", '2', BONUS_CATEGORY_GOOD, .points = 1000},
    [BONUS_2000] = {"2000", '3', BONUS_CATEGORY_GOOD, .points = 2000},
    [BONUS_5000] = {"5000", '4', BONUS_CATEGORY_GOOD, .points = 5000},
    [BONUS_10000] = {"10000", '5', BONUS_CATEGORY_GOOD, .points = 10000},
    [BONUS_GOLD] = {"gold", 'g', BONUS_CATEGORY_GOOD, .seconds = 20},
    [BONUS_LONGER] = {"longer", '+', .category = BONUS_CATEGORY_GOOD},
    [BONUS_SHORTER] = {"shorter", '-', .category = BONUS_CATEGORY_BAD},
    [BONUS_LIFE] = {"life", 'l', .category = BONUS_CATEGORY_GOOD},
    [BONUS_BALL] = {"ball", 'b', .category = BONUS_CATEGORY_GOOD},
    [BONUS_STICKY] = {"sticky", 's', BONUS_CATEGORY_GOOD, .seconds = 20},
    [BONUS_ENERGY] = {"energy", 'm', BONUS_CATEGORY_GOOD, .seconds = 5},
    [BONUS_FLOOR] = {"floor", 'w', BONUS_CATEGORY_GOOD, .seconds = 10},
    [BONUS_FROZEN] = {"frozen", 'f', BONUS_CATEGORY_UNFAIR, .seconds = 1},
    [BONUS_GUN] = {"gun", 'p', BONUS_CATEGORY_GOOD, .seconds = 5},
    [BONUS_FAST] = {"fast", '>', BONUS_CATEGORY_BAD, .seconds = 20, .cancels = BONUS_SLOW},
    [BONUS_SLOW] = {"slow", '<', BONUS_CATEGORY_GOOD, .seconds = 20, .cancels = BONUS_FAST},
    [BONUS_RANDOM] = {"random", '?', .category = BONUS_CATEGORY_GAMBLE},
    [BONUS_JOKER] = {"joker", 'j', .category = BONUS_CATEGORY_GOOD},
    [BONUS_DARKNESS] = {"darkness", 'd', BONUS_CATEGORY_UNFAIR, .seconds = 20},
    [BONUS_CHAOS] = {"chaos", 'c', BONUS_CATEGORY_BAD, .seconds = 10},
    [BONUS_GHOST] = {"ghost", '~', BONUS_CATEGORY_UNFAIR, .seconds = 20},
    [BONUS_CANCEL] = {"cancel", '!', .category = BONUS_CATEGORY_GAMBLE},
    [BONUS_TIME] = {"time", '&', .category = BONUS_CATEGORY_GAMBLE},
    [BONUS_EXPLOSIVE] = {"explosive", '*', BONUS_CATEGORY_GOOD, .seconds = 10},
    [BONUS_WEAK] = {"weak", 'W', BONUS_CATEGORY_BAD, .seconds = 10},
    [BONUS_MAGNET] = {"magnet", '}', BONUS_CATEGORY_GOOD, .seconds = 20,
                      .cancels = BONUS_BAD_MAGNET},
    [BONUS_BAD_MAGNET] = {"jinx", '{', BONUS_CATEGORY_BAD, .seconds = 20, .cancels = BONUS_MAGNET},
    [BONUS_SPLIT] = {"split", 't', .category = BONUS_CATEGORY_GOOD},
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
