#include "games/shooter/level/stage.h"

const PowerUpInfo SHOOTER_POWERUPS[POWERUP_COUNT] = {
    [POWERUP_NONE] = {"nothing", "", ""},
    [POWERUP_DOUBLE] = {"double", "[D]", "double guns"},
    [POWERUP_SPREAD] = {"spread", "[S]", "spread guns"},
    [POWERUP_BEAM] = {"beam", "[P]", "piercing beam"},
    [POWERUP_HOMING] = {"homing", "[M]", "homing missiles"},
    [POWERUP_SHIELD] = {"shield", "[O]", "shield"},
    [POWERUP_BOMB] = {"bomb", "[B]", "bomb"},
    [POWERUP_LIFE] = {"life", "1UP", "extra life"},
};
