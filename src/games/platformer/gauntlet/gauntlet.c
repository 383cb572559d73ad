#include "games/platformer/gauntlet/gauntlet.h"

#include <limits.h>
#include <stdlib.h>

#include "games/platformer/level/boss_types.h"
#include "games/platformer/rules/upgrades.h"

enum { RUN_LENGTH = 8, LAP_LENGTH = 4, THEME_CHOICES = 3, LEVEL_STREAM = 0x726f6f6d };

/* Two runs in three have a level on the glacier, which is one of these. */
enum { FIRST_GLACIER = 4, LAST_GLACIER = 6, GLACIER_PERCENT = 67 };

/* Past the boss, each lap takes a second off the time between bombs and two off that of rockets. */
enum { LAP_BOMB_SECONDS = 6, LAP_ROCKET_SECONDS = 16, LEAST_ROCKET_SECONDS = 4 };

enum { WILDFIRE_SPEED = 7, AIR_RAID_SECONDS = 2 };

typedef enum {
    TWIST_NONE,
    TWIST_LANDSLIP,
    TWIST_WILDFIRE,
    TWIST_AIR_RAID,
    TWIST_BOSS_PARADE,
    TWIST_INFESTATION,
    TWIST_COLD_SNAP,
    TWIST_LONG_HAUL,
} TwistKind;

static const Twist TWISTS[TWIST_COUNT] = {
    {"Landslip", "Planks crumble and floors slide, but you have wings", {{[PERK_WINGS] = 1}}},
    {"Wildfire", "A wall of fire follows you through every level", {{[PERK_CHARGE] = 1}}},
    {"Air raid", "Bombs fall everywhere, and a firefly guards you", {{[PERK_FIREFLY] = 1}}},
    {"Boss parade", "All four bosses, one in every second level", {{[PERK_BUBBLE] = 1}}},
    {"Infestation", "Foes in every corner, and a price on their heads", {{[PERK_BOUNTY] = 1}}},
    {"Cold snap", "Ice everywhere, harder rooms, and always the dash", {{0}}},
    {"Long haul", "No flags, but spikes and lava forgive you twice", {{[PERK_POGO] = 2}}},
};

typedef struct {
    const char *name;
    bool has_lava;
} Scenery;

typedef struct {
    const char *tiers; /* a digit for each room */
    int hard_percent;
    Scenery sceneries[THEME_CHOICES];
} Stage;

static const Stage STAGES[RUN_LENGTH] = {
    {"1111", 10, {{"meadow", false}, {"meadow", false}, {"dusk", false}}},
    {"1232", 35, {{"marsh", false}, {"sky", false}, {"cavern", false}}},
    {"2233", 55, {{"vault", false}, {"grotto", false}, {"mine", true}}},
    {"3243", 75, {{"dusk", false}, {"sky", false}, {"foundry", true}}},
    {"34343", 90, {{"cavern", true}, {"marsh", false}, {"storm", false}}},
    {"44434", 100, {{"mine", true}, {"works", true}, {"vault", true}}},
    {"43434", 100, {{"furnace", true}, {"forge", true}, {"foundry", true}}},
    {"4", 100, {{"", true}, {"", false}, {"", true}}},
};

static const Stage LAP_STAGE = {
    "44344", 100, {{"furnace", true}, {"storm", false}, {"mine", true}}};

static const Scenery ICE[] = {{"glacier", false}, {"aurora", false}};

/* A level's path: '-' runs, '/' climbs and '\' descends. None is more than two climbs high. */
static const char *const PATHS[] = {"-/-\\-", "/-\\-/", "-\\-/-", "\\-/-\\", "/--\\-",
                                    "-/\\--", "\\--/-", "-//-\\", "-\\/--",  "/-/\\-"};

/* The rooms of a run or of a lap, in the order in which they are offered. */
typedef struct {
    const Pieces *pieces;
    LevelOrder order;
    const Piece *cards[PIECES_MAX]; /* NULL once dealt */
} Dealer;

static int lap_of(int number)
{
    return max_int(0, (number - 1) / LAP_LENGTH - 1);
}

static bool has_boss(int number, int twist)
{
    if (twist == TWIST_BOSS_PARADE)
        return number % 2 == 0;
    return number >= RUN_LENGTH && number % LAP_LENGTH == 0;
}

static bool is_glacier(LevelOrder order, int number)
{
    Random random = random_seeded(order.seed, LEVEL_STREAM);
    const int glacier = random_int(&random, FIRST_GLACIER, LAST_GLACIER);

    return (random_percent(&random, GLACIER_PERCENT) || order.twist == TWIST_COLD_SNAP) &&
           number == glacier && !has_boss(number, order.twist);
}

static void shuffle(Dealer *dealer, int lap)
{
    Random random = random_seeded(dealer->order.seed, LEVEL_STREAM - 1 - (uint32_t)lap);
    int order[PIECES_MAX];

    random_order(&random, order, dealer->pieces->count);
    for (int i = 0; i < dealer->pieces->count; i++)
        dealer->cards[i] = &dealer->pieces->all[order[i]];
}

/* The step of a path that a room makes, or 0 if it is no room. A dash's room is '='. */
static char step_of(RoomChoice choice)
{
    const Span kind = choice.piece->kind;

    if (span_is(kind, "climb") || span_is(kind, "drop"))
        return span_is(kind, "climb") != choice.mirrored ? '/' : '\\';
    return span_is(kind, "run") ? '-' : span_is(kind, "dash") ? '=' : '\0';
}

/* Deals the first room that makes the step and is nearest to the tier. If no room makes the step,
 * it deals a run. */
static RoomChoice deal(Dealer *dealer, char step, int tier, Random *random)
{
    enum { WRONG_STEP = 10 };
    const bool likes_mirror = random_percent(random, 50);
    RoomChoice best = {0};
    int best_card = 0;
    int least = INT_MAX;

    for (int i = 0; i < 2 * dealer->pieces->count; i++) {
        const RoomChoice choice = {dealer->cards[i / 2], likes_mirror == (i % 2 == 0)};
        if (!choice.piece)
            continue;

        const char made = step_of(choice);
        const int misfit = abs(choice.piece->tier - tier) + (made == step ? 0 : WRONG_STEP);
        if (misfit >= least || (made != step && made != '-') ||
            (choice.mirrored && !platformer_room_is(choice.piece, "both")) ||
            (dealer->order.twist == TWIST_WILDFIRE && platformer_room_is(choice.piece, "slow")))
            continue;
        best = choice;
        best_card = i / 2;
        least = misfit;
    }
    dealer->cards[best_card] = NULL;
    return best;
}

/* A boss's tier is its kind. All four come before any comes again. */
static RoomChoice boss_room(const Pieces *pieces, LevelOrder order, int number)
{
    const int turn = number / (order.twist == TWIST_BOSS_PARADE ? 2 : LAP_LENGTH);
    Random random = random_seeded(order.seed, LEVEL_STREAM + LEVEL_NUMBER_MAX + 1);
    const int kind =
        (random_int(&random, 0, PLATFORMER_BOSS_COUNT - 1) + turn) % PLATFORMER_BOSS_COUNT;
    Deck deck;

    deck_shuffle(&deck, pieces, "boss", 1 + kind, order.seed);
    return (RoomChoice){deck_card(&deck, turn / PLATFORMER_BOSS_COUNT), false};
}

static void lay_rooms(Dealer *dealer, int number, const Stage *stage, LevelRecipe *recipe)
{
    const LevelOrder order = dealer->order;
    const char *path = PATHS[random_int(&recipe->random, 0, (int)COUNT_OF(PATHS) - 1)];
    const bool ends_in_boss = has_boss(number, order.twist);

    for (int i = 0; stage->tiers[i] && (i == 0 || !ends_in_boss); i++) {
        const int tier = stage->tiers[i] - '0' + (order.twist == TWIST_COLD_SNAP);

        recipe->rooms[recipe->room_count++] = is_glacier(order, number)
                                                  ? deal(dealer, '=', 1 + i / 2, &recipe->random)
                                                  : deal(dealer, path[i], tier, &recipe->random);
    }
    recipe->gem_room = random_int(&recipe->random, 0, recipe->room_count - 1);
    if (ends_in_boss)
        recipe->rooms[recipe->room_count++] = boss_room(dealer->pieces, order, number);
}

static LevelRecipe plan_level(Dealer *dealer, int number)
{
    const LevelOrder order = dealer->order;
    const Stage *stage = number <= RUN_LENGTH ? &STAGES[number - 1] : &LAP_STAGE;
    LevelRecipe recipe = {
        .random = random_seeded(order.seed, LEVEL_STREAM + (uint32_t)number),
        .has_dash = is_glacier(order, number) || order.twist == TWIST_COLD_SNAP,
    };
    const int choice = random_int(&recipe.random, 0, THEME_CHOICES - 1);
    const Scenery scenery =
        recipe.has_dash ? ICE[number % (int)COUNT_OF(ICE)] : stage->sceneries[choice];

    recipe.theme = scenery.name;
    recipe.odds = (RoomOdds){stage->hard_percent, stage->hard_percent, scenery.has_lava};
    lay_rooms(dealer, number, stage, &recipe);
    return recipe;
}

static void harden(LevelRecipe *recipe, int lap)
{
    recipe->bomb_seconds = max_int(LAP_BOMB_SECONDS - lap, 1);
    if (lap > 1)
        recipe->rocket_seconds = max_int(LAP_ROCKET_SECONDS - 2 * lap, LEAST_ROCKET_SECONDS);
}

static void apply_twist(LevelRecipe *recipe, LevelOrder order)
{
    switch ((TwistKind)order.twist) {
    case TWIST_LANDSLIP:
        recipe->odds.floor_percent = 100;
        break;
    case TWIST_WILDFIRE:
        recipe->blaze = has_boss(order.number, order.twist) ? 0 : WILDFIRE_SPEED;
        break;
    case TWIST_AIR_RAID:
        recipe->bomb_seconds = recipe->bomb_seconds == 1 ? 1 : AIR_RAID_SECONDS;
        break;
    case TWIST_INFESTATION:
        recipe->odds.foe_percent = 100;
        break;
    case TWIST_LONG_HAUL:
        recipe->lacks_flags = true;
        break;
    case TWIST_BOSS_PARADE:
    case TWIST_COLD_SNAP:
    case TWIST_NONE:
        break;
    }
}

/* The earlier levels of the run or lap are planned again, to take their rooms out of the deck. */
LevelRecipe platformer_gauntlet_recipe(const Pieces *pieces, LevelOrder order)
{
    const int lap = lap_of(order.number);
    Dealer dealer = {pieces, order, {0}};

    shuffle(&dealer, lap);
    for (int number = lap == 0 ? 1 : 1 + (lap + 1) * LAP_LENGTH; number < order.number; number++)
        plan_level(&dealer, number);

    LevelRecipe recipe = plan_level(&dealer, order.number);
    if (lap > 0)
        harden(&recipe, lap);
    apply_twist(&recipe, order);
    return recipe;
}

static void generate(const Pieces *pieces, LevelOrder order, Buffer *text)
{
    platformer_compose(pieces, platformer_gauntlet_recipe(pieces, order), text);
}

const Gauntlet PLATFORMER_GAUNTLET = {RUN_LENGTH, PLATFORMER_UPGRADES, TWISTS, generate};
