#include "games/shooter/gauntlet/gauntlet.h"

#include "games/shooter/rules/upgrades.h"

enum { RUN_LENGTH = 9, LAP_LENGTH = 3, TIER_COUNT = 3, STAGE_STREAM = 0x73746167 };

/* Past the boss the last LAP_LENGTH stages repeat, each harder by these percent, up to a limit. */
enum { ENDLESS_INTENSITY = 10, ENDLESS_TOUGHNESS = 100, ENDLESS_DARING = 3 };

enum { CAPTAIN_PHASES = 2, PHASE_HP = 170, STAGES_WITH_WEAPONS = 4, SUPPLY_WAVE = 2 };

/* Percent for each tier. A boss as tough as the waves that it replaces would take minutes. */
enum { PARADE_TOUGHNESS = 200 };

typedef enum {
    TWIST_NONE,
    TWIST_SQUADRON,
    TWIST_GOLD_RUSH,
    TWIST_BOSS_PARADE,
    TWIST_MINEFIELD,
    TWIST_RUSH_HOUR,
    TWIST_KNIFE_FIGHT,
    TWIST_METEOR_STORM,
} TwistKind;

static const Twist TWISTS[TWIST_COUNT] = {
    {"Squadron",
     "Four wingmen and an echo, against thicker armour",
     {{[SHOOTER_UP_WINGMEN] = 2, [SHOOTER_UP_ECHO] = 1}}},
    {"Gold rush", "More fire, and you turn it into gold", {{[SHOOTER_UP_MIDAS] = 1}}},
    {"Boss parade", "Six of the nine stages have a boss", {{[SHOOTER_UP_RAILGUN] = 1}}},
    {"Minefield", "Mines in every wave, and some of your own", {{[SHOOTER_UP_MINES] = 1}}},
    {"Rush hour", "No wave waits for the one before it", {{[SHOOTER_UP_FRENZY] = 1}}},
    {"Knife fight",
     "Your gun stays weak, so get close and throw a glaive",
     {{[SHOOTER_UP_GLAIVE] = 1, [SHOOTER_UP_POINT_BLANK] = 1}}},
    {"Meteor storm", "Rocks fall through every wave", {{[SHOOTER_UP_SHRAPNEL] = 1}}},
};

/* What a twist adds to each stage: percent, and the kind of piece that is sent with every wave. */
static const struct {
    int intensity, toughness, daring;
    const char *extra;
} TWIST_RULES[TWIST_COUNT + 1] = {
    [TWIST_SQUADRON] = {.intensity = 20, .toughness = 90},
    [TWIST_GOLD_RUSH] = {.intensity = 20, .daring = 60},
    [TWIST_MINEFIELD] = {.intensity = 20, .daring = 30, .extra = "minefield"},
    [TWIST_RUSH_HOUR] = {.intensity = 15, .daring = 70},
    [TWIST_KNIFE_FIGHT] = {.intensity = 5},
    [TWIST_METEOR_STORM] = {.extra = "meteors"},
};

typedef enum { NO_BOSS, CAPTAIN, FLAGSHIP } BossRank;

typedef struct {
    int tier, waves;
    BossRank boss;
    int intensity, toughness, daring;
} Stage;

/* Intensity adds bullets, which are most of the output. Toughness adds little, so it rises instead.
 */
static const Stage STAGES[RUN_LENGTH] = {
    {1, 3, NO_BOSS, 100, 100, 18},  {1, 3, NO_BOSS, 100, 160, 22},  {1, 1, CAPTAIN, 150, 160, 80},
    {2, 3, NO_BOSS, 100, 600, 35},  {2, 3, NO_BOSS, 100, 900, 40},  {2, 1, CAPTAIN, 130, 400, 130},
    {3, 3, NO_BOSS, 100, 1400, 45}, {3, 3, NO_BOSS, 100, 1800, 50}, {3, 1, FLAGSHIP, 100, 700, 220},
};

static Stage stage_of(int number, int twist)
{
    const int beyond = max_int(number - RUN_LENGTH, 0);
    Stage stage =
        STAGES[beyond == 0 ? number - 1 : RUN_LENGTH - LAP_LENGTH + (beyond - 1) % LAP_LENGTH];

    if (beyond > 0) {
        stage.intensity += beyond * ENDLESS_INTENSITY;
        stage.toughness += beyond * ENDLESS_TOUGHNESS;
        stage.daring += beyond * ENDLESS_DARING;
        stage.tier -= number % 2 == 0 && stage.boss == NO_BOSS;
    }
    if (twist == TWIST_BOSS_PARADE && number % LAP_LENGTH == 2) {
        stage.boss = CAPTAIN;
        stage.waves = 1;
        stage.toughness = PARADE_TOUGHNESS * stage.tier + beyond * ENDLESS_TOUGHNESS;
        stage.daring *= 2;
    }
    stage.waves += twist == TWIST_RUSH_HOUR;
    return stage;
}

/* How many cards the stages so far have taken from the decks. Those of tiers count from 1. */
typedef struct {
    const Pieces *pieces;
    uint32_t seed;
    int stages[TIER_COUNT + 1], waves[TIER_COUNT + 1], attacks[TIER_COUNT + 1];
    int hulls, arms;
} Dealer;

static const Piece *card(const Dealer *dealer, const char *kind, int tier, int index)
{
    Deck deck;

    deck_shuffle(&deck, dealer->pieces, kind, tier, dealer->seed);
    return deck_card(&deck, index);
}

static int phase_count(BossRank rank)
{
    return rank == FLAGSHIP ? RECIPE_ATTACKS_MAX : rank == CAPTAIN ? CAPTAIN_PHASES : 0;
}

/* A boss opens with an attack of a lower tier. */
static int attack_tier(Stage stage, int phase)
{
    return max_int(stage.tier - (phase == 0), 1);
}

static void skip_stage(Dealer *dealer, Stage stage)
{
    dealer->stages[stage.tier]++;
    dealer->waves[stage.tier] += stage.waves;
    dealer->hulls += stage.boss != NO_BOSS;
    dealer->arms += phase_count(stage.boss) / PHASES_PER_ARM;
    for (int phase = 0; phase < phase_count(stage.boss); phase++)
        dealer->attacks[attack_tier(stage, phase)]++;
}

static BossRecipe deal_boss(Dealer dealer, Stage stage)
{
    BossRecipe boss = {.hull = card(&dealer, "hull", 0, dealer.hulls),
                       .attack_count = phase_count(stage.boss),
                       .phase_hp = PHASE_HP,
                       .has_bolt = stage.tier > 1};

    for (int i = 0; i < boss.attack_count / PHASES_PER_ARM; i++)
        boss.arms[i] = card(&dealer, "arm", 0, dealer.arms + i);
    for (int phase = 0; phase < boss.attack_count; phase++) {
        const int tier = attack_tier(stage, phase);
        boss.attacks[phase] = card(&dealer, "attack", tier, dealer.attacks[tier]++);
    }
    return boss;
}

/* The first stages arm the ship. Later ones offer a change of weapon now and then. */
static PowerUpKind pack_for(int number, int wave, Random *random)
{
    const PowerUpKind weapon = (PowerUpKind)random_int(random, POWERUP_DOUBLE, POWERUP_HOMING);

    if (wave == 0 && (number <= STAGES_WITH_WEAPONS || number % LAP_LENGTH == 1))
        return weapon;
    if (wave != SUPPLY_WAVE)
        return POWERUP_NONE;
    return number == 1 ? weapon : number % LAP_LENGTH == 1 ? POWERUP_BOMB : POWERUP_NONE;
}

static void deal_waves(StageRecipe *recipe, const Dealer *dealer, Stage stage, int number)
{
    Random random = random_seeded(dealer->seed, STAGE_STREAM + (uint32_t)number);

    recipe->wave_count = stage.waves;
    for (int i = 0; i < stage.waves; i++) {
        recipe->waves[i].piece = card(dealer, "wave", stage.tier, dealer->waves[stage.tier] + i);
        if (stage.tier > 1)
            recipe->waves[i].threat = card(dealer, "threat", 0, number + i);
        recipe->waves[i].mirrored = random_percent(&random, 50);
        recipe->waves[i].pack = pack_for(number, i, &random);
    }
}

static void apply_twist(StageRecipe *recipe, const Dealer *dealer, TwistKind twist)
{
    const char *extra = TWIST_RULES[twist].extra;

    recipe->intensity =
        min_int(recipe->intensity + TWIST_RULES[twist].intensity, INTENSITY_MAX_PERCENT);
    recipe->toughness = min_int(recipe->toughness * (100 + TWIST_RULES[twist].toughness) / 100,
                                TOUGHNESS_MAX_PERCENT);
    recipe->daring = min_int(recipe->daring * (100 + TWIST_RULES[twist].daring) / 100, DARING_MAX);
    recipe->extra = extra ? card(dealer, extra, 0, 0) : NULL;
    recipe->is_rushed = twist == TWIST_RUSH_HOUR;
    recipe->power_limit = twist == TWIST_KNIFE_FIGHT ? 1 : WEAPON_POWER_MAX;
}

StageRecipe shooter_gauntlet_recipe(const Pieces *pieces, LevelOrder order)
{
    const Stage stage = stage_of(order.number, order.twist);
    Dealer dealer = {.pieces = pieces, .seed = order.seed};

    for (int number = 1; number < order.number; number++)
        skip_stage(&dealer, stage_of(number, order.twist));

    StageRecipe recipe = {
        .sky = card(&dealer, "sky", 0, order.number - 1),
        .cast = card(&dealer, "cast", 0, 0),
        .drop = card(&dealer, "drop", stage.tier, dealer.stages[stage.tier]),
        .shot = card(&dealer, "shot", stage.tier, dealer.stages[stage.tier]),
        .barrage = card(&dealer, "barrage", stage.tier, dealer.stages[stage.tier]),
        .cargo = card(&dealer, "cargo", stage.tier, dealer.stages[stage.tier]),
        .is_first = order.number == 1,
        .intensity = stage.intensity,
        .toughness = stage.toughness,
        .daring = stage.daring,
    };
    deal_waves(&recipe, &dealer, stage, order.number);
    if (stage.boss != NO_BOSS)
        recipe.boss = deal_boss(dealer, stage);
    apply_twist(&recipe, &dealer, (TwistKind)order.twist);
    return recipe;
}

static void generate(const Pieces *pieces, LevelOrder order, Buffer *text)
{
    const StageRecipe recipe = shooter_gauntlet_recipe(pieces, order);

    shooter_compose_stage(&recipe, text);
}

const Gauntlet SHOOTER_GAUNTLET = {RUN_LENGTH, SHOOTER_UPGRADES, TWISTS, generate};
