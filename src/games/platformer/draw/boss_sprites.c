#include "games/platformer/draw/sprites.h"

/* Each has spikes on top while it is armed, and a smooth top while it rests. */
/* clang-format off */
const PlatformerBossSprite PLATFORMER_BOSS_SPRITES[PLATFORMER_BOSS_COUNT] = {
    [BOSS_TOAD] = {"THE TOAD KING", {
        "  AAAAA\t  yyyyy\n"
        " (O)_(O)\t ooo#ooo\n"
        "(_/---\\_)",
        "     /\\/\\/\\/\\\t     yyyyyyyy\n"
        "  .--.AAAAAA.--.\t  ####yyyyyy####\n"
        " ( () )----( () )\t #oooo######oooo#\n"
        "/  `'   ..   `'  \\\n"
        "\\ /VVVVVVVVVVVV\\ /\n"
        "/_/\\_\\______/_/\\_\\"}, {
        "  _____\t\n"
        " (-)_(-)\n"
        "(_\\_o_/_)",
        "  .--.______.--.\t  ####      ####\n"
        " ( -- )    ( -- )\n"
        "/  `'   ..   `'  \\\n"
        "\\  `----()----'  /\n"
        "/_/\\_\\______/_/\\_\\"}, {
        {"o           o\t\n"
         " o         o\t\n"
         "\t",
         "O                        O\t\n"
         " o                      o\t\n"
         "   o                  o\t\n"
         " O                      O\t\n"
         "   o                  o\t\n"
         "\t"},
        {"O o         o O\t\n"
         " oO         Oo\t\n"
         "O o         o O\t",
         "O  o                    o  O\t\n"
         " o  O                  O  o\t\n"
         "O  O                    O  O\t\n"
         " O  o                  o  O\t\n"
         "o  O                    O  o\t\n"
         " O  o                  o  O\t"}},
        {"Spring up to his perch", "He has found the pipe", "Take the pipe to his throne"}},
    [BOSS_MOLE] = {"THE DRILL MOLE", {
        "  AAAAA\t  yyyyy\n"
        "<( o.o )>\ty##o#o##y\n"
        " mm---mm",
        "      /\\/\\/\\/\\\t      yyyyyyyy\n"
        "    .'AAAAAAAA'.\n"
        "  //  (o)  (o)  \\\\\t  y###ooo##ooo###y\n"
        "<<<(   ={__}=   )>>>\tyyy##############yyy\n"
        "  \\\\     VV     //\t  y##############y\n"
        "   WWW'------'WWW"}, {
        "  _____\t\n"
        " ( x.x )\n"
        "_mm---mm_",
        "    .----------.\n"
        "   /  (x)  (x)  \\\n"
        "  (    ={__}=    )\n"
        "   \\     ''     /\n"
        "__mmm'--------'mmm__\t  ################"}, {
        {"             \t\n"
         "<<         >>\t\n"
         "\t",
         "                            \t\n"
         "\t\n"
         "  //                    \\\\\t\n"
         "<<<<                    >>>>\t\n"
         "  \\\\                    //\t\n"
         "\t"},
        {"\\ \\         / /\t\n"
         "<<<         >>>\t\n"
         "/ /         \\ \\\t",
         "\\  \\                      /  /\t\n"
         " \\  /                    \\  /\t\n"
         "  ///                    \\\\\\\t\n"
         "<<<<<                    >>>>>\t\n"
         "  \\\\\\                    ///\t\n"
         " /  /                    \\  \\\t"}},
        {"A key unlocks his helmet", "Cross the loose bridge", "He digs twice: keep moving"}},
    [BOSS_CROW] = {"THE STORM CROW", {
        "\\\\ AAA //\t## yyy ##\n"
        " \\(OvO)/\t ##oyo##\n"
        "   m m\t   y y",
        "\\\\\\    /\\/\\/\\    ///\t###    yyyyyy    ###\n"
        "\\\\\\\\\\ /AAAAAA\\ /////\t##### ######## #####\n"
        " \\\\\\\\( (O)(O) )////\t ######oooooo######\n"
        "   \\\\\\\\  \\/  ////\t   ######yy######\n"
        "      \\\\VVVV//\n"
        "       /\\  /\\\t       yy  yy"}, {
        "   ___\t\n"
        " /(-v-)\\\n"
        "// m m \\\\",
        "      .------.\n"
        "   .-( (-)(-) )-.\n"
        "  ////   \\/   \\\\\\\\\n"
        " ///// `----' \\\\\\\\\\\n"
        "///    mm  mm    \\\\\\\t###              ###"}, {
        {"~~           ~~\t\n"
         " ~~         ~~\t\n"
         "\t",
         "~~~                        ~~~\t\n"
         " ~~~                      ~~~\t\n"
         "  ~~~                    ~~~\t\n"
         "   ~~                    ~~\t\n"
         "\t\n"
         "\t"},
        {"\\             /\t\n"
         "/\\           /\\\t\n"
         " /\\         /\\\t",
         "\\                            /\t\n"
         "/ \\                        / \\\t\n"
         "\\ /                        \\ /\t\n"
         "/ \\ \\                    / / \\\t\n"
         "  / /                    \\ \\\t\n"
         "  \\ \\                    / /\t"}},
        {"Ride the wind to her bomb", "Take the lift, mind her dive", "Lightning! Trust the blinkers"}},
    [BOSS_GOLEM] = {"THE IRON GOLEM", {
        " AAAAAAA\t yyyyyyy\n"
        "=[ >#< ]=\t###o#o###\n"
        " [_] [_]\t ### ###",
        "   /\\/\\/\\/\\/\\/\\\t   yyyyyyyyyyyy\n"
        "   [ \\>    </ ]\t   ##oo####oo##\n"
        "/==[__VVVVVV__]==\\\n"
        "|#|| o (##) o ||#|\t#######oooo#######\n"
        "VVV[__________]VVV\n"
        "   [___]  [___]\t   #####  #####"}, {
        " _______\t\n"
        "/[ x#x ]\\\n"
        " [_] [_]\t ### ###",
        "   .----------.\n"
        "   [  x    x  ]\n"
        ".--[___----___]--.\n"
        "|_|[ o (  ) o ]|_|\n"
        "   [___]  [___]\t   #####  #####"}, {
        {"(           )\t\n"
         " )         (\t\n"
         "(           )\t",
         " (                      ) \t\n"
         "  )                    (\t\n"
         " (                      )\t\n"
         "(  )                  (  )\t\n"
         " )(                    )(\t\n"
         "(  )                  (  )\t"},
        {"^ ^         ^ ^\t\n"
         "(^)         (^)\t\n"
         "^^^         ^^^\t",
         "^   ^                  ^   ^\t\n"
         "(^ ^)                  (^ ^)\t\n"
         " (^)                    (^)\t\n"
         "^( )^                  ^( )^\t\n"
         "(^^^)                  (^^^)\t\n"
         "^^^^^                  ^^^^^\t"}},
        {"Lure him to the lava", "Lure him under the press", "Lure him under the saw"}},
};
/* clang-format on */
