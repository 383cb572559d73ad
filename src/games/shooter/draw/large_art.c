/* The library's enemies at twice the size. A drawing has a mark in every cell that hits, and none
 * outside the sprite. */
#include "games/shooter/draw/sprite.h"

#include <string.h>

/* clang-format off */
static const struct {
    const char *name;
    const char *frames[2], *shield;
} DRAWINGS[] = {
    {"dart",
     {"\\=()=/\n"
      ".\\\\//.\n"}, NULL},
    {"fighter",
     {"./|_/\\_|\\.\n"
      "<_|=()=|_>\n"
      "....||....\n"
      "....\\/....\n"}, NULL},
    {"ace",
     {"./|_\\ /\\ /_|\\.\n"
      "<_|==\\()/==|_>\n"
      "....\\ || /....\n"
      ".....\\\\//.....\n"}, NULL},
    {"carrier",
     {"==++==..==++==\n"
      "__||______||__\n"
      "[ | $$$$$$ | ]\n"
      "\\_|_$$$$$$_|_/\n",

      "--><--..--><--\n"
      "__||______||__\n"
      "[ | $$$$$$ | ]\n"
      "\\_|_$$$$$$_|_/\n"}, NULL},
    {"diver",
     {"\\\\\\\\..////\n"
      ".\\\\\\..///.\n"
      "..\\\\()//..\n"
      "...\\\\//...\n"}, NULL},
    {"bomber",
     {"......._||_.......\n"
      "......_|  |_......\n"
      "./####/ /\\ \\####\\.\n"
      "<#####\\ \\/ /#####>\n"
      "..||..\\ == /..||..\n"
      "..\\/...\\__/...\\/..\n"}, NULL},
    {"turret",
     {"./ /''\\ \\.\n"
      "[ ( () ) ]\n"
      "./= || =\\.\n"
      "/___\\/___\\\n"}, NULL},
    {"raider",
     {"\\\\____/o\\_\n"
      "//==== __>\n"}, NULL},
    {"mine",
     {"\\_/\\/\\/\\_/\n"
      "/ \\/\\/\\/ \\\n",

      "\\_/ ][ \\_/\n"
      "/ \\ ][ / \\\n"}, NULL},
    {"shell",
     {"./88\\.\n"
      ".\\88/.\n"}, NULL},
    {"sniper",
     {"/\\__[ || ]__/\\\n"
      "\\/==[-++-]==\\/\n"
      "......||......\n"
      "......||......\n"}, NULL},
    {"lancer",
     {"./[\\/\\/]\\.\n"
      "/ [_WW_] \\\n"
      "\\\\..||..//\n"
      ".\\..\\/../.\n"}, NULL},
    {"shard",
     {"./%%\\_\n"
      "<%%%/.\n"}, NULL},
    {"splitter",
     {"...__/%%\\__...\n"
      "../%%%% %%%\\..\n"
      "./%%%%/ %%%%\\.\n"
      ".\\%%%% /%%%%/.\n"
      "..\\%%% %%%%/..\n"
      "...\\_%%%%_/...\n"}, NULL},
    {"slag",
     {"./XXXXXX\\.\n"
      "/XXXXXXXX\\\n"
      "\\XXXXXXXX/\n"
      ".\\XXXXXX/.\n"}, NULL},
    {"seeker",
     {"\\\\/\\//\n"
      "//\\/\\\\\n",

      "))/\\((\n"
      "))\\/((\n"}, NULL},
    {"hive",
     {"...__/\\/\\__...\n"
      "../()/\\/\\()\\..\n"
      "./\\/\\ () /\\/\\.\n"
      "(()\\/\\/\\/\\/())\n"
      "..\\ _/..\\_ /..\n"
      "...\\_/..\\_/...\n"}, NULL},
    {"clam",
     {".____________.\n"
      "/ \\ \\ || / / \\\n"
      "\\\\..( /\\ )..//\n"
      ".\\..( \\/ )../.\n"},
      ".____________.\n"
      "/ \\ \\ || / / \\\n"
      "\\############/\n"
      ".\\##########/.\n"},
    {"spinner",
     {"\\\\..||..//\n"
      ".\\..||../.\n"
      "==/ \\/ \\==\n"
      "==\\ /\\ /==\n"
      "./..||..\\.\n"
      "//..||..\\\\\n",

      "..\\\\..//..\n"
      "...\\../...\n"
      "##/ ][ \\##\n"
      "##\\ ][ /##\n"
      ".../..\\...\n"
      "..//..\\\\..\n"}, NULL},
};
/* clang-format on */

/* A stage's enemy may have a library enemy's name but not its sprite, or the other way round. */
static const EnemyDef *library_owner(const ShooterStage *stage, int sprite)
{
    for (const EnemyDef *def = stage->enemy_defs;
         def < stage->enemy_defs + stage->library_enemy_count; def++)
        if (sprite == def->closed_sprite || sprite == def->frames[0] ||
            sprite == def->frames[def->frame_count - 1])
            return def;
    return NULL;
}

LargeArt shooter_large_art(const ShooterStage *stage, int sprite)
{
    const EnemyDef *def = library_owner(stage, sprite);

    for (size_t i = 0; def && i < COUNT_OF(DRAWINGS); i++) {
        if (def->name[0] != DRAWINGS[i].name[0] || strcmp(def->name, DRAWINGS[i].name) != 0)
            continue;
        return (LargeArt){.glyphs = sprite == def->closed_sprite
                                        ? DRAWINGS[i].shield
                                        : DRAWINGS[i].frames[sprite != def->frames[0]]};
    }
    return shooter_campaign_art(shooter_sprite_hash(stage, sprite));
}
