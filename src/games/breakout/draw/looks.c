#include "games/breakout/draw/looks.h"

static const BrickGlyphs PLAIN[] = {{"___|", "       |_______|"}};
static const BrickGlyphs WOOD[] = {{"|__|", "|-  -- ||______|"}};
static const BrickGlyphs TOUGH[] = {
    {"[..]", "[ .  . ][______]"}, {"[::]", "[ :::: ][_::::_]"}, {"[##]", "[######][######]"}};
/* From four hits left on. */
static const BrickGlyphs THICK[] = {{"[#4]", "[##4###][######]"}, {"[#5]", "[##5###][######]"},
                                    {"[#6]", "[##6###][######]"}, {"[#7]", "[##7###][######]"},
                                    {"[#8]", "[##8###][######]"}, {"[#9]", "[##9###][######]"},
                                    {"[#+]", "[##+###][######]"}};
static const BrickGlyphs HEALING[] = {
    {"(..)", "/ .  . \\\\______/"}, {"(::)", "/ :::: \\\\_::::_/"}, {"(%%)", "/%%%%%%\\\\%%%%%%/"}};
static const BrickGlyphs DYNAMITE[] = {{"<**>", "/ \\**/ \\\\_/**\\_/"}};
static const BrickGlyphs SEED[] = {{"{++}", "{ \\++/ }{__||__}"}};
static const BrickGlyphs STEEL[] = {{"XXXX", "XXXXXXXXXXXXXXXX"}};
static const BrickGlyphs ROCK[] = {{"/\\/\\", " /\\  /\\ /  \\/  \\"}};
static const BrickGlyphs WILD_ROCK[] = {{"%?\?%", "%% ?\? %%%%_?\?_%%"}};
static const BrickGlyphs KEY[] = {{"O--m", "/\"\\____ \\_/  || "}};
static const BrickGlyphs GATE[] = {{"-||-", "-||--||--||--||-"}};
static const BrickGlyphs CANNON[] = {{"\\vv/", "\\:-..-:/ \\_vv_/ "},
                                     {"\\VV/", "\\#-##-#/ \\\\VV// "}};
static const BrickGlyphs CORE[] = {
    {"<..>", ".:....:.`:....:`"}, {"<oo>", "/::::::\\\\::::::/"}, {"<OO>", "//>><<\\\\\\\\>><<//"}};
static const BrickGlyphs GIFT = {"_$_|", "   $$  |___$$__|"};
static const BrickGlyphs RISK = {"_?_|", "   ?\?  |___?\?__|"};
const BrickGlyphs BREAKOUT_FUSE_GLYPHS = {"****", "****************"};
const BrickGlyphs BREAKOUT_FLAME_GLYPHS = {"^^^^", " ^ ^^ ^ ^^^^^^^^"};
const BrickGlyphs BREAKOUT_FIRING_GLYPHS = {"\\!!/", "\\!!!!!!/ \\\\!!// "};

const BrickLook BREAKOUT_BRICK_LOOKS[BRICK_KIND_COUNT] = {
    [BRICK_NONE] = {PLAIN, BREAKOUT_STYLE_WHITE, BREAKOUT_STYLE_SPARK_WHITE, ""},
    [BRICK_PLAIN_F] = {PLAIN, BREAKOUT_STYLE_GREEN, BREAKOUT_STYLE_SPARK_GREEN, "brick"},
    [BRICK_PLAIN_D] = {PLAIN, BREAKOUT_STYLE_RED, BREAKOUT_STYLE_SPARK_RED, "brick"},
    [BRICK_PLAIN_E] = {PLAIN, BREAKOUT_STYLE_YELLOW, BREAKOUT_STYLE_SPARK_YELLOW, "brick"},
    [BRICK_PLAIN_G] = {PLAIN, BREAKOUT_STYLE_CYAN, BREAKOUT_STYLE_SPARK_CYAN, "brick"},
    [BRICK_PLAIN_H] = {PLAIN, BREAKOUT_STYLE_BLUE, BREAKOUT_STYLE_SPARK_BLUE, "brick"},
    [BRICK_PLAIN_I] = {PLAIN, BREAKOUT_STYLE_MAGENTA, BREAKOUT_STYLE_SPARK_MAGENTA, "brick"},
    [BRICK_PLAIN_J] = {PLAIN, BREAKOUT_STYLE_WHITE, BREAKOUT_STYLE_SPARK_WHITE, "brick"},
    [BRICK_PLAIN_K] = {WOOD, BREAKOUT_STYLE_WOOD, BREAKOUT_STYLE_SPARK_YELLOW, "brick"},
    [BRICK_TOUGH_1] = {TOUGH, BREAKOUT_STYLE_TOUGH, BREAKOUT_STYLE_SPARK_CYAN, "one hit"},
    [BRICK_TOUGH_2] = {TOUGH, BREAKOUT_STYLE_TOUGH, BREAKOUT_STYLE_SPARK_CYAN, "two hits"},
    [BRICK_TOUGH_3] = {TOUGH, BREAKOUT_STYLE_TOUGH, BREAKOUT_STYLE_SPARK_CYAN, "three hits"},
    [BRICK_HIDDEN] = {TOUGH, BREAKOUT_STYLE_TOUGH, BREAKOUT_STYLE_SPARK_CYAN, "hidden until hit"},
    [BRICK_HEALING_1] = {HEALING, BREAKOUT_STYLE_HEALING, BREAKOUT_STYLE_SPARK_GREEN, "one hit"},
    [BRICK_HEALING_2] = {HEALING, BREAKOUT_STYLE_HEALING, BREAKOUT_STYLE_SPARK_GREEN,
                         "two hits, heals"},
    [BRICK_HEALING_3] = {HEALING, BREAKOUT_STYLE_HEALING, BREAKOUT_STYLE_SPARK_GREEN,
                         "three hits, heals"},
    [BRICK_EXPLOSIVE] = {DYNAMITE, BREAKOUT_STYLE_DYNAMITE, BREAKOUT_STYLE_SPARK_RED, "explodes"},
    [BRICK_SEED] = {SEED, BREAKOUT_STYLE_SEED, BREAKOUT_STYLE_SPARK_GREEN, "seed: grows bricks"},
    [BRICK_STEEL] = {STEEL, BREAKOUT_STYLE_STEEL, BREAKOUT_STYLE_SPARK_WHITE,
                     "steel: never breaks"},
    [BRICK_ROCK] = {ROCK, BREAKOUT_STYLE_ROCK, BREAKOUT_STYLE_SPARK_YELLOW, "rock: energy breaks"},
    [BRICK_WILD_ROCK] = {WILD_ROCK, BREAKOUT_STYLE_WILD_ROCK, BREAKOUT_STYLE_SPARK_MAGENTA,
                         "rock, wild bounces"},
    [BRICK_KEY] = {KEY, BREAKOUT_STYLE_KEY_BRICK, BREAKOUT_STYLE_SPARK_YELLOW, "key"},
    [BRICK_GATE] = {GATE, BREAKOUT_STYLE_GATE, BREAKOUT_STYLE_SPARK_YELLOW, "gate: needs all keys"},
    [BRICK_CANNON] = {CANNON, BREAKOUT_STYLE_CANNON, BREAKOUT_STYLE_SPARK_RED, "cannon"},
    [BRICK_CORE] = {CORE, BREAKOUT_STYLE_CORE, BREAKOUT_STYLE_SPARK_MAGENTA, "core: destroy it"},
};

/* No ball is a dot or a star, because those are trails and debris. */
const BallLook BREAKOUT_BALL_LOOK = {"OOo", "()", BREAKOUT_STYLE_BALL, BREAKOUT_STYLE_TRAIL};
const BallLook BREAKOUT_HEAVY_BALL_LOOK = {"888", "88", BREAKOUT_STYLE_BALL,
                                           BREAKOUT_STYLE_BOMB_TRAIL};
const BallLook BREAKOUT_ENERGY_BALL_LOOK = {"000", "<>", BREAKOUT_STYLE_ENERGY_BALL,
                                            BREAKOUT_STYLE_ENERGY_TRAIL};
const BallLook BREAKOUT_BOMB_BALL_LOOK = {"QQQ", "{}", BREAKOUT_STYLE_BOMB_BALL,
                                          BREAKOUT_STYLE_BOMB_TRAIL};

/* Good drops are in round brackets, gambles between question marks, and bad drops between
 * exclamation marks, so that they can be told apart without colour. */
const BonusLook BREAKOUT_BONUS_LOOKS[BONUS_COUNT] = {
    [BONUS_NONE] = {"", "", ""},
    [BONUS_200] = {"(200)", "200", "200 points"},
    [BONUS_500] = {"(500)", "500", "500 points"},
    [BONUS_1000] = {"($1K)", "1000", "1000 points"},
    [BONUS_2000] = {"($2K)", "2000", "2000 points"},
    [BONUS_5000] = {"($5K)", "5000", "5000 points"},
    [BONUS_10000] = {"(10K)", "10000", "10000 points"},
    [BONUS_GOLD] = {"($$$)", "GOLD", "gold shower"},
    [BONUS_LONGER] = {"(<->)", "LONGER", "longer paddle"},
    [BONUS_SHORTER] = {"!>-<!", "SHORTER", "shorter paddle"},
    [BONUS_LIFE] = {"(1UP)", "LIFE", "extra life"},
    [BONUS_BALL] = {"(+1o)", "BALL", "extra ball"},
    [BONUS_STICKY] = {"(GLU)", "STICKY", "sticky paddle"},
    [BONUS_ENERGY] = {"(NRG)", "ENERGY", "energy ball"},
    [BONUS_FLOOR] = {"(___)", "FLOOR", "safety floor"},
    [BONUS_FROZEN] = {"!ICE!", "FROZEN", "frozen paddle"},
    [BONUS_GUN] = {"(GUN)", "GUN", "gun"},
    [BONUS_FAST] = {"!>>>!", "FAST", "fast balls"},
    [BONUS_SLOW] = {"(SLO)", "SLOW", "slow balls"},
    [BONUS_RANDOM] = {"?\?\?\?\?", "RANDOM", "anything at all"},
    [BONUS_JOKER] = {"(ALL)", "JOKER", "all good drops"},
    [BONUS_DARKNESS] = {"!DRK!", "DARKNESS", "darkness"},
    [BONUS_CHAOS] = {"!/\\/!", "CHAOS", "chaotic bounces"},
    [BONUS_GHOST] = {"!BOO!", "GHOST", "move or vanish"},
    [BONUS_CANCEL] = {"?END?", "CANCEL", "all bonuses end"},
    [BONUS_TIME] = {"?+7s?", "TIME", "bonuses last longer"},
    [BONUS_EXPLOSIVE] = {"(TNT)", "DYNAMITE", "explosive ball"},
    [BONUS_WEAK] = {"!DUD!", "WEAK", "weak ball"},
    [BONUS_MAGNET] = {"(MAG)", "MAGNET", "draws good drops"},
    [BONUS_BAD_MAGNET] = {"!MAG!", "JINX", "draws bad drops"},
    [BONUS_SPLIT] = {"(ooo)", "TRIPLE", "triple balls"},
};

/* An armoured plain brick has a tough one's glyphs, in its own colour. */
const BrickGlyphs *breakout_brick_glyphs(int kind, int hits_left)
{
    const bool is_armoured = BREAKOUT_BRICKS[kind].flags & BRICK_FLAG_PLAIN && hits_left > 1;
    const BrickGlyphs *stages = is_armoured ? TOUGH : BREAKOUT_BRICK_LOOKS[kind].glyphs;

    if (stages == TOUGH && hits_left > BRICK_WEAR_STAGES && kind != BRICK_HIDDEN)
        return &THICK[min_int(hits_left - BRICK_WEAR_STAGES, (int)COUNT_OF(THICK)) - 1];
    return &stages[clamp_int(hits_left, 1, BRICK_WEAR_STAGES) - 1];
}

const BrickGlyphs *breakout_gift_glyphs(const BreakoutLevel *level, int kind, Bonus bonus)
{
    if (bonus == BONUS_NONE || level->imported || !(BREAKOUT_BRICKS[kind].flags & BRICK_FLAG_PLAIN))
        return NULL;
    return BREAKOUT_BONUSES[bonus].category == BONUS_CATEGORY_GOOD ? &GIFT : &RISK;
}

Style breakout_drop_style(Bonus bonus)
{
    const BonusKind *kind = &BREAKOUT_BONUSES[bonus];
    if (kind->category == BONUS_CATEGORY_GOOD)
        return kind->points > 0 ? BREAKOUT_STYLE_POINTS_DROP : BREAKOUT_STYLE_GOOD_DROP;
    return kind->category == BONUS_CATEGORY_GAMBLE ? BREAKOUT_STYLE_GAMBLE_DROP
                                                   : BREAKOUT_STYLE_BAD_DROP;
}

Style breakout_bonus_text_style(Bonus bonus)
{
    const BonusCategory category = BREAKOUT_BONUSES[bonus].category;
    if (category == BONUS_CATEGORY_GOOD)
        return BREAKOUT_STYLE_GOOD_NEWS;
    return category == BONUS_CATEGORY_GAMBLE ? BREAKOUT_STYLE_MESSAGE : BREAKOUT_STYLE_BAD_NEWS;
}

Style breakout_particle_style(int kind)
{
    if (kind >= BREAKOUT_PARTICLE_BRICK)
        return BREAKOUT_BRICK_LOOKS[kind - BREAKOUT_PARTICLE_BRICK].spark;
    if (kind >= BREAKOUT_PARTICLE_FIREWORK)
        return (Style)(BREAKOUT_STYLE_SPARK_RED + kind - BREAKOUT_PARTICLE_FIREWORK);
    return kind == BREAKOUT_PARTICLE_CORE ? BREAKOUT_STYLE_SPARK_MAGENTA : BREAKOUT_STYLE_SPARK_RED;
}
