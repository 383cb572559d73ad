#include "games/breakout/gauntlet/gauntlet.h"

#include "games/breakout/level/level.h"
#include "games/breakout/rules/upgrades.h"

enum { RUN_LENGTH = 10, LAP_LENGTH = 5, WALL_STREAM = 0x77616c6c };

/* Past the boss the last LAP_LENGTH stages repeat, and each lap is harder by these, up to a limit.
 */
enum { LAP_SPEED = 4, LAP_RELOAD_TENTHS = 3, LAP_CORE_HITS = 4 };
enum { LEAST_RELOAD_TENTHS = 5, MOST_CANNON_PAIRS = 4 };

typedef enum {
    TWIST_NONE,
    TWIST_JUGGLING,
    TWIST_POWDER_KEG,
    TWIST_CONVEYOR,
    TWIST_CROSSFIRE,
    TWIST_BOSS_PARADE,
    TWIST_IRONCLAD,
    TWIST_TIGHTROPE,
} TwistKind;

static const Twist TWISTS[TWIST_COUNT] = {
    {"Juggling", "Two balls to each serve, and a short paddle", {{[BREAKOUT_UP_TWIN] = 1}}},
    {"Powder keg",
     "Dynamite in every wall, under thicker armour",
     {{[BREAKOUT_UP_SWEET_SPOT] = 1}}},
    {"Conveyor", "Every wall is armoured, and runs on two belts", {{[BREAKOUT_UP_TURRET] = 1}}},
    {"Crossfire", "Every wall shoots, and you can send it back", {{[BREAKOUT_UP_DEFLECTOR] = 1}}},
    {"Boss parade", "Six of the ten walls have a core", {{[BREAKOUT_UP_ROCKETS] = 1}}},
    {"Ironclad", "Armoured walls, and a ball that smashes armour", {{[BREAKOUT_UP_WRECKER] = 1}}},
    {"Tightrope", "One life, and a net that holds twice in each wall", {{[BREAKOUT_UP_NET] = 2}}},
};

/* One level of a run. The last six are as in a WallRecipe. */
typedef struct {
    bool is_boss;
    int tier, escort_tier; /* 0 for no escort */
    int speed, paddle, reload_tenths, core_hits, armour, cannons;
} Stage;

static const Stage STAGES[RUN_LENGTH] = {
    {false, 1, 0, 34, 13, 40, 4, 0, 0}, {false, 1, 1, 36, 11, 40, 4, 0, 0},
    {false, 2, 1, 38, 11, 30, 5, 0, 1}, {false, 2, 2, 39, 11, 26, 5, 1, 1},
    {true, 1, 0, 40, 11, 23, 8, 1, 0},  {false, 3, 2, 41, 11, 20, 8, 2, 1},
    {false, 3, 3, 42, 11, 17, 8, 3, 1}, {false, 4, 3, 43, 11, 14, 8, 3, 1},
    {false, 4, 4, 44, 9, 14, 8, 4, 1},  {true, 2, 4, 45, 9, 11, 18, 5, 0},
};

static int lap_of(int number)
{
    return max_int(0, (number - 1) / LAP_LENGTH - 1);
}

static Stage stage_of(int number, int twist)
{
    Stage stage = STAGES[number - 1 - lap_of(number) * LAP_LENGTH];

    if (twist == TWIST_BOSS_PARADE && number % 2 == 0) {
        stage.is_boss = true;
        stage.tier = number <= LAP_LENGTH + 1 ? 1 : 2;
    }
    return stage;
}

/* Each deck is dealt in order, so this counts the cards that earlier levels took from it. */
static void deal_pieces(const Pieces *pieces, LevelOrder order, WallRecipe *recipe)
{
    const Stage stage = stage_of(order.number, order.twist);
    int walls = 0;
    int escorts = 0;
    Deck deck;

    for (int number = 1; number < order.number; number++) {
        const Stage earlier = stage_of(number, order.twist);
        walls += earlier.is_boss == stage.is_boss && earlier.tier == stage.tier;
        escorts += earlier.escort_tier == stage.escort_tier;
    }
    deck_shuffle(&deck, pieces, stage.is_boss ? "boss" : "wall", stage.tier, order.seed);
    recipe->wall = deck_card(&deck, walls);
    if (stage.escort_tier == 0)
        return;
    deck_shuffle(&deck, pieces, "escort", stage.escort_tier, order.seed);
    recipe->escort = deck_card(&deck, escorts);
}

/* After the first lap every stage starts from the boss's speed and rate of fire. */
static void harden(WallRecipe *recipe, int lap)
{
    const Stage *boss = &STAGES[RUN_LENGTH - 1];

    recipe->speed = min_int(boss->speed + lap * LAP_SPEED, BALL_MAX_SPEED);
    recipe->reload_tenths =
        max_int(boss->reload_tenths - lap * LAP_RELOAD_TENTHS, LEAST_RELOAD_TENTHS);
    recipe->core_hits = min_int(recipe->core_hits + lap * LAP_CORE_HITS, CORE_MAX_HITS);
    recipe->armour = min_int(recipe->armour + lap, BRICK_MAX_ARMOUR);
    recipe->cannons = min_int(recipe->cannons + lap, MOST_CANNON_PAIRS);
    recipe->paddle = max_int(recipe->paddle - lap / 2 * 2, PADDLE_MIN_LENGTH);
}

static void apply_twist(WallRecipe *recipe, LevelOrder order)
{
    switch ((TwistKind)order.twist) {
    case TWIST_JUGGLING:
        recipe->paddle = max_int(recipe->paddle - 2, PADDLE_MIN_LENGTH);
        break;
    case TWIST_POWDER_KEG:
        recipe->dynamite = 2;
        recipe->armour = min_int(recipe->armour + 1, BRICK_MAX_ARMOUR);
        break;
    case TWIST_CONVEYOR:
        recipe->belt_speed = recipe->mirrored ? -2 : 2;
        recipe->armour = min_int(recipe->armour + 1, BRICK_MAX_ARMOUR);
        break;
    case TWIST_CROSSFIRE:
        recipe->cannons += 2;
        recipe->reload_tenths = max_int(recipe->reload_tenths * 2 / 3, LEAST_RELOAD_TENTHS);
        break;
    case TWIST_IRONCLAD:
        recipe->armour = min_int(max_int(recipe->armour + 1, 2), BRICK_MAX_ARMOUR);
        break;
    case TWIST_TIGHTROPE:
        recipe->lives = order.number == 1 ? 1 : 0;
        break;
    case TWIST_BOSS_PARADE:
    case TWIST_NONE:
        break;
    }
}

WallRecipe breakout_gauntlet_recipe(const Pieces *pieces, LevelOrder order)
{
    const Stage stage = stage_of(order.number, order.twist);
    WallRecipe recipe = {
        .random = random_seeded(order.seed, WALL_STREAM + (uint32_t)order.number),
        .speed = stage.speed,
        .paddle = stage.paddle,
        .reload_tenths = stage.reload_tenths,
        .core_hits = stage.core_hits,
        .armour = stage.armour,
        .cannons = stage.cannons,
    };

    recipe.mirrored = random_percent(&recipe.random, 50);
    deal_pieces(pieces, order, &recipe);
    if (lap_of(order.number) > 0)
        harden(&recipe, lap_of(order.number));
    apply_twist(&recipe, order);
    return recipe;
}

static void generate(const Pieces *pieces, LevelOrder order, Buffer *text)
{
    breakout_compose_wall(breakout_gauntlet_recipe(pieces, order), text);
}

const Gauntlet BREAKOUT_GAUNTLET = {RUN_LENGTH, BREAKOUT_UPGRADES, TWISTS, generate};
