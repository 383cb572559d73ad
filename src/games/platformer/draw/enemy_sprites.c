#include "games/platformer/draw/sprites.h"

/* clang-format off */
#define ROCKET_LEFT {"<=:", " /===/:\t #####y\n<====<:\t######y"}
#define ROCKET_RIGHT {":=>", ":\\===\\\ty#####\n:>====>\ty######"}
#define BOMB {">!<", " \\WW/\t\n/ !! \\\n\\_!!_/"}

const PatrollerSprite PATROLLER_SPRITES[PATROLLER_TYPE_COUNT] = {
    [PATROLLER_BEETLE] = {{
        {" __\t\n(_o)",
         " .----.\n"
         "(_:_:(o)\t#####ooo\n"
         " /\\ /\\\t"},
        {" __\t\n(o_)",
         " .----.\n"
         "(o):_:_)\tooo#####\n"
         "  /\\ /\\\t"}}, "(o_)", "beetle: stomp it"},
    [PATROLLER_URCHIN] = {{
        {"AAAA\t\n(_x)",
         "\\/\\/\\/\\/\t\n"
         ">AAAAAA<\t ######\n"
         "<___(x)>\t ###ooo"},
        {"AAAA\t\n(x_)",
         "\\/\\/\\/\\/\t\n"
         ">AAAAAA<\t ######\n"
         "<(x)___>\t ooo###"}}, "AAAA", "urchin: keep off"},
    [PATROLLER_FROG] = {{
        {" oo\t\n(__)",
         " (o)(o)\t oooooo\n"
         "( `--' )\n"
         "_)\\__/(_\t ######"},
        {" oo\t\n/  \\",
         " (o)(o)\t oooooo\n"
         "( `--' )\n"
         "_/    \\_\t"}}, "(__)", "frog: stomp it"},
    [PATROLLER_BAT] = {{
        {"\\oo/",
         "\\\\_(oo)_//\t## #oo# ##\n"
         " `-(__)-'\t   ####"},
        {"/oo\\",
         " .-(oo)-.\t   #oo#\n"
         "// (__) \\\\\t## #### ##"}}, "\\oo/", "bat: stomp it"},
    [PATROLLER_SNAPPER] = {{
        {"\\V/\n |\t",
         "A    A\t#    #\n"
         "\\>  </\t##  ##\n"
         " \\VV/\n"
         " \\||/\t"},
        {"(V)\n |\t",
         " /AA\\\n"
         "( >< )\n"
         " \\VV/\n"
         " \\||/\t"}}, "\\V/", "snapper: let it hide"},
    [PATROLLER_EMBER] = {{
        {"^A^\tyyy\n(#)",
         " ^/\\^\t yyyy\n"
         "/ AA \\\n"
         "\\_##_/"},
        {"A^A\tyyy\n(#)",
         " /^^\\\t yyyy\n"
         "/ AA \\\n"
         "\\_##_/"}}, "^A^", "ember: keep off"},
    [PATROLLER_ROCKET_LEFT] = {{ROCKET_LEFT, ROCKET_LEFT}, "<=:", "rocket"},
    [PATROLLER_ROCKET_RIGHT] = {{ROCKET_RIGHT, ROCKET_RIGHT}, "<=:", "rocket"},
    [PATROLLER_BOMB] = {{BOMB, BOMB}, ">!<", "bomb"},
    [PATROLLER_SAW] = {{
        {">X<",
         ">\\AA/<\n"
         ">/VV\\<"},
        {">+<",
         "<A||A>\n"
         "<V||V>"}}, ">X<", "saw"},
};

#define CRUSHER(small_face, brows, face) \
    {small_face "\nVVVVV", "/\\/\\/\\/\\/\\\t\n" brows "\n" face "\t##oo##oo##\n\\VVVVVVVV/"}

const ChaserSprite CHASER_SPRITES[CHASER_TYPE_COUNT] = {
    [CHASER_PLANT] = {{
        [CHASER_IDLE] = {
            {"(w)\n\\|/\t",
             " /^^\\\n"
             "(wwww)\n"
             "\\ || /\t\n"
             " \\||/\t"}},
        [CHASER_WARNING] = {
            {" !\t\n\\W/",
             "  !!\t\n"
             "A    A\t#    #\n"
             "\\WWWW/\n"
             " \\||/\t"},
            {" !\t\n(W)",
             "  !!\t\n"
             " /AA\\\n"
             "(WWWW)\n"
             " \\||/\t"}},
        [CHASER_ATTACKING] = {
            {"(W)\n\\|/\t",
             " /AA\\\n"
             "(WWWW)\n"
             "\\ || /\t\n"
             " /\\/\\\t"},
            {"\\W/\n\\|/\t",
             "A    A\t#    #\n"
             "\\WWWW/\n"
             "\\ || /\t\n"
             " \\/\\/\t"}}}, "\\W/", "plant: it chases"},
    [CHASER_CRUSHER] = {{
        [CHASER_IDLE] = {CRUSHER("^o_o^", "| __  __ |", "| oo__oo |")},
        [CHASER_WARNING] = {CRUSHER("!O_O!", "! /\\  /\\ !", "! OO__OO !")},
        [CHASER_ATTACKING] = {CRUSHER("^>_<^", "| \\    / |", "| >>__<< |")},
        [CHASER_RETURNING] = {CRUSHER("^-_-^", "|        |", "| --__-- |")}},
        "^o_o^", "crusher: it drops"},
};

const ProjectileSprite PROJECTILE_SPRITES[PROJECTILE_TYPE_COUNT] = {
    [PROJECTILE_COIN] = {{{"$", "/$$\\\n\\$$/"}}, PLAT_COIN, " $", "coin"},
    [PROJECTILE_BOMB] = {{BOMB}, PLAT_DEADLY, ">!<", "bomb"},
    [PROJECTILE_ROCKET] = {{ROCKET_LEFT, ROCKET_RIGHT}, PLAT_DEADLY, "<=:", "rocket"},
    [PROJECTILE_BLAST] = {{
        {"\\ | /\ty y y\n-=*=-",
         "\\  \\/  /\ty  yy  y\n"
         " >*WW*<\n"
         "<=*##*=>"}}, PLAT_DEADLY, "-=*=-", "blast"},
    [PROJECTILE_SHOCK_WAVE] = {{{"<<", " /<<\n<<<<"}, {">>", ">>\\\n>>>>"}},
                               PLAT_DEADLY, "<<", "shock wave"},
    [PROJECTILE_ROCK] = {{{"{X}", "/XX\\\n\\XX/"}}, PLAT_DEADLY, "{X}", "falling rock"},
    [PROJECTILE_LIGHTNING] = {{{"//", " ///\n///"}, {"\\\\", "\\\\\\\n \\\\\\"}},
                              PLAT_DEADLY, "//", "lightning"},
};
/* clang-format on */
