#include "games/breakout/rules/upgrades.h"

const Upgrade BREAKOUT_UPGRADES[BREAKOUT_UP_COUNT + 1] = {
    [BREAKOUT_UP_TWIN] = {"Twin", "Every serve launches one more ball", NULL, 3},
    [BREAKOUT_UP_SPLITTER] = {"Splitter", "Every 16th brick splits a new ball off", NULL, 3},
    [BREAKOUT_UP_JUGGLER] = {"Juggler", "Every third catch launches a new ball",
                             "Any lost ball ends the combo", 2},
    [BREAKOUT_UP_DRILL] = {"Drill", "After a catch, a ball bores through one brick", NULL, 2},
    [BREAKOUT_UP_SWEET_SPOT] = {"Sweet spot", "A ball caught dead centre becomes a bomb", NULL, 2},
    [BREAKOUT_UP_WRECKER] = {"Wrecker", "Balls smash a brick and dent those beside it",
                             "Balls fly 15% faster", 1},
    [BREAKOUT_UP_GLASS_CANNON] = {"Glass cannon", "Every second hit of a ball explodes",
                                  "The paddle is 2 shorter", 1},
    [BREAKOUT_UP_SEEKER] = {"Seeker", "Rising balls curve to a marked brick and smash it", NULL, 2},
    [BREAKOUT_UP_TRAMPOLINE] = {"Trampoline", "After every second catch, a ball rebounds upward",
                                NULL, 2},
    [BREAKOUT_UP_TESLA] = {"Tesla", "Every second hit arcs on through two bricks", NULL, 3},
    [BREAKOUT_UP_WILDFIRE] = {"Wildfire", "Every fourth hit starts a fire that spreads", NULL, 3},
    [BREAKOUT_UP_SHRAPNEL] = {"Shrapnel", "Every second hit throws a fan of shards", NULL, 2},
    [BREAKOUT_UP_CROSSCUT] = {"Crosscut", "Every 9th brick sends a beam along its row", NULL, 2},
    [BREAKOUT_UP_FRENZY] = {"Frenzy", "Every 16th brick gives 3 seconds of energy ball", NULL, 2},
    [BREAKOUT_UP_HAIL] = {"Hail", "A ball that reaches the top brings down hail", NULL, 3},
    [BREAKOUT_UP_RICOCHET] = {"Ricochet", "A ball that meets a side shoots at a brick", NULL, 3},
    [BREAKOUT_UP_FAREWELL] = {"Farewell", "A lost ball strikes eight bricks as it goes", NULL, 3},
    [BREAKOUT_UP_TURRET] = {"Turret", "The paddle fires straight up, all the time", NULL, 3},
    [BREAKOUT_UP_LANCE] = {"Lance", "Each catch sends a beam up through two bricks", NULL, 3},
    [BREAKOUT_UP_ROCKETS] = {"Rockets", "Every fourth catch launches a rocket", NULL, 3},
    [BREAKOUT_UP_SAPPER] = {"Sapper", "Four bricks of every wall become dynamite",
                            "One more brick becomes a cannon", 3},
    [BREAKOUT_UP_LONG_PADDLE] = {"Long paddle", "The paddle is 2 longer, and takes one more burn",
                                 NULL, 3},
    [BREAKOUT_UP_MIRROR] = {"Mirror", "Your mirror image returns balls too", NULL, 1},
    [BREAKOUT_UP_BUMPERS] = {"Bumpers", "Both corners of the floor return balls", NULL, 2},
    [BREAKOUT_UP_NET] = {"Net", "In each wall, a net saves the first ball to fall", NULL, 3},
    [BREAKOUT_UP_TRACTOR] = {"Tractor", "A ball that would miss bends toward the paddle", NULL, 2},
    [BREAKOUT_UP_DEFLECTOR] = {"Deflector", "Every 9 seconds, a bolt goes back as a rocket", NULL,
                               2},
    [BREAKOUT_UP_MAGNET] = {"Magnet", "Good drops fly to the paddle", NULL, 1},
    [BREAKOUT_UP_PINATA] = {"Pinata", "Every 9th brick drops a surprise",
                            "One surprise in five is a bad one", 2},
    [BREAKOUT_UP_GOLD_RUSH] = {"Gold rush", "Bricks drop (500) coins, and six buy a life",
                               "Balls fly 6% faster", 2},
    [BREAKOUT_UP_SECOND_WIND] = {"Second wind", "Win a wall with no miss: a lost life returns",
                                 "Balls fly 8% faster", 1},
};

/* For each time that an upgrade was taken. */
static const struct {
    int speed_percent, paddle_steps;
} SIDE_EFFECTS[BREAKOUT_UP_COUNT] = {
    [BREAKOUT_UP_WRECKER] = {.speed_percent = 15},
    [BREAKOUT_UP_GOLD_RUSH] = {.speed_percent = 6},
    [BREAKOUT_UP_GLASS_CANNON] = {.paddle_steps = -1},
    [BREAKOUT_UP_LONG_PADDLE] = {.paddle_steps = 1},
    [BREAKOUT_UP_SECOND_WIND] = {.speed_percent = 8},
};

float breakout_build_speed_factor(const Build *build)
{
    int percent = 100;

    for (int i = 0; i < BREAKOUT_UP_COUNT; i++)
        percent += build->counts[i] * SIDE_EFFECTS[i].speed_percent;
    return (float)percent / 100;
}

int breakout_build_paddle_steps(const Build *build)
{
    int steps = 0;

    for (int i = 0; i < BREAKOUT_UP_COUNT; i++)
        steps += build->counts[i] * SIDE_EFFECTS[i].paddle_steps;
    return steps;
}
