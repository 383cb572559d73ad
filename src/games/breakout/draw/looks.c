#include "games/breakout/draw/looks.h"

const BrickLook BREAKOUT_BRICK_LOOKS[BRICK_KIND_COUNT] = {
    [BRICK_NONE] = {{"    "}, INK_PLAIN, ""},
    [BRICK_PLAIN_F] = {{"___|"}, INK_GREEN | INK_REVERSE, "brick"},
    [BRICK_PLAIN_D] = {{"___|"}, INK_RED | INK_REVERSE, "brick"},
    [BRICK_PLAIN_E] = {{"___|"}, INK_YELLOW | INK_REVERSE, "brick"},
    [BRICK_PLAIN_G] = {{"___|"}, INK_CYAN | INK_REVERSE, "brick"},
    [BRICK_PLAIN_H] = {{"___|"}, INK_BLUE | INK_REVERSE, "brick"},
    [BRICK_PLAIN_I] = {{"___|"}, INK_MAGENTA | INK_REVERSE, "brick"},
    [BRICK_PLAIN_J] = {{"___|"}, INK_PLAIN | INK_REVERSE, "brick"},
    [BRICK_PLAIN_K] = {{"|__|"}, INK_YELLOW, "brick"},
    [BRICK_TOUGH_1] = {{"[..]", "[::]", "[##]"}, INK_CYAN, "one hit"},
    [BRICK_TOUGH_2] = {{"[..]", "[::]", "[##]"}, INK_CYAN, "two hits"},
    [BRICK_TOUGH_3] = {{"[..]", "[::]", "[##]"}, INK_CYAN, "three hits"},
    [BRICK_HIDDEN] = {{"[..]", "[::]", "[##]"}, INK_CYAN, "hidden until hit"},
    [BRICK_HEALING_1] = {{"(..)", "(::)", "(%%)"}, INK_GREEN, "one hit"},
    [BRICK_HEALING_2] = {{"(..)", "(::)", "(%%)"}, INK_GREEN, "two hits, heals"},
    [BRICK_HEALING_3] = {{"(..)", "(::)", "(%%)"}, INK_GREEN, "three hits, heals"},
    [BRICK_EXPLOSIVE] = {{"<**>"}, INK_RED | INK_BOLD, "explodes"},
    [BRICK_SEED] = {{"{++}"}, INK_GREEN | INK_BOLD, "seed: grows bricks"},
    [BRICK_STEEL] = {{"XXXX"}, INK_PLAIN, "steel: never breaks"},
    [BRICK_ROCK] = {{"/\\/\\"}, INK_YELLOW, "rock: energy breaks"},
    [BRICK_WILD_ROCK] = {{"%??%"}, INK_MAGENTA, "rock, wild bounces"},
    [BRICK_KEY] = {{"O--m"}, INK_YELLOW | INK_BOLD, "key"},
    [BRICK_GATE] = {{"-||-"}, INK_YELLOW, "gate: needs all keys"},
    [BRICK_CANNON] = {{"\\vv/", "\\VV/"}, INK_RED | INK_BOLD, "cannon"},
    [BRICK_CORE] = {{"<..>", "<oo>", "<OO>"}, INK_MAGENTA | INK_BOLD, "core: destroy it"},
};

/* Good drops are in round brackets, gambles between question marks, and bad drops between
 * exclamation marks, so that they can be told apart without colour. */
const BonusLook BREAKOUT_BONUS_LOOKS[BONUS_COUNT] = {
    [BONUS_NONE] = {"", ""},
    [BONUS_200] = {"(200)", "200 points"},
    [BONUS_500] = {"(500)", "500 points"},
    [BONUS_1000] = {"($1K)", "1000 points"},
    [BONUS_2000] = {"($2K)", "2000 points"},
    [BONUS_5000] = {"($5K)", "5000 points"},
    [BONUS_10000] = {"(10K)", "10000 points"},
    [BONUS_GOLD] = {"($$$)", "gold shower"},
    [BONUS_LONGER] = {"(<->)", "longer paddle"},
    [BONUS_SHORTER] = {"!>-<!", "shorter paddle"},
    [BONUS_LIFE] = {"(1UP)", "extra life"},
    [BONUS_BALL] = {"(+1o)", "extra ball"},
    [BONUS_STICKY] = {"(GLU)", "sticky paddle"},
    [BONUS_ENERGY] = {"(NRG)", "energy ball"},
    [BONUS_FLOOR] = {"(___)", "safety floor"},
    [BONUS_FROZEN] = {"!ICE!", "frozen paddle"},
    [BONUS_GUN] = {"(GUN)", "gun"},
    [BONUS_FAST] = {"!>>>!", "fast balls"},
    [BONUS_SLOW] = {"(SLO)", "slow balls"},
    [BONUS_RANDOM] = {"?\?\?\?\?", "anything at all"},
    [BONUS_JOKER] = {"(ALL)", "all good drops"},
    [BONUS_DARKNESS] = {"!DRK!", "darkness"},
    [BONUS_CHAOS] = {"!/\\/!", "chaotic bounces"},
    [BONUS_GHOST] = {"!BOO!", "move or vanish"},
    [BONUS_CANCEL] = {"?END?", "all bonuses end"},
    [BONUS_TIME] = {"?+7s?", "bonuses last longer"},
    [BONUS_EXPLOSIVE] = {"(TNT)", "explosive ball"},
    [BONUS_WEAK] = {"!DUD!", "weak ball"},
    [BONUS_MAGNET] = {"(MAG)", "draws good drops"},
    [BONUS_BAD_MAGNET] = {"!MAG!", "draws bad drops"},
    [BONUS_SPLIT] = {"(ooo)", "triple balls"},
};

const char *breakout_brick_glyphs(int kind, int hits_left)
{
    return BREAKOUT_BRICK_LOOKS[kind].glyphs[clamp_int(hits_left, 1, BRICK_WEAR_STAGES) - 1];
}

const char *breakout_gift_glyphs(const BreakoutLevel *level, int kind, Bonus bonus)
{
    if (bonus == BONUS_NONE || level->imported || !(BREAKOUT_BRICKS[kind].flags & BRICK_FLAG_PLAIN))
        return NULL;
    return BREAKOUT_BONUSES[bonus].category == BONUS_CATEGORY_GOOD ? "_$_|" : "_?_|";
}

Ink breakout_bonus_ink(Bonus bonus)
{
    const BonusKind *kind = &BREAKOUT_BONUSES[bonus];
    if (kind->category == BONUS_CATEGORY_GOOD)
        return kind->points > 0 ? INK_YELLOW : INK_GREEN;
    return kind->category == BONUS_CATEGORY_GAMBLE ? INK_MAGENTA : INK_RED;
}

Ink breakout_particle_ink(int kind)
{
    static const Ink FIREWORK_INKS[BREAKOUT_FIREWORK_KINDS] = {INK_RED,  INK_GREEN,   INK_YELLOW,
                                                               INK_BLUE, INK_MAGENTA, INK_CYAN};

    if (kind >= BREAKOUT_PARTICLE_BRICK)
        return BREAKOUT_BRICK_LOOKS[kind - BREAKOUT_PARTICLE_BRICK].ink & INK_HUE_MASK;
    if (kind >= BREAKOUT_PARTICLE_FIREWORK)
        return FIREWORK_INKS[kind - BREAKOUT_PARTICLE_FIREWORK];
    return kind == BREAKOUT_PARTICLE_CORE ? INK_MAGENTA : INK_RED;
}
