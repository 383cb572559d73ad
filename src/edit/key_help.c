#include "edit/key_help.h"

#include <string.h>

static const KeyHelp COMMON[] = {
    {"theme", "The colours and the landscape."},
    {"style", "Changes one colour of the theme; see Colours in man cellcade-levels."},
    {"title", "The level's name."},
    {"author", "Who made it."},
    {"hint", "A line of advice on the card before the level."},
    {"chapter", "Begins a chapter of this name, in a set of levels."},
    {"ending", "The closing words of a set or chapter that is won here."},
    {"medals", "The scores for bronze, silver and gold, as in: 1000 2000 3000"},
    {"needs_gems", "The gems that open the chapter which begins here."},
    {0},
};

static const char *find(const KeyHelp *table, const char *key)
{
    while (table->key && strcmp(table->key, key) != 0)
        table++;
    return table->text;
}

const char *key_help_find(const KeyHelp *own, const char *key)
{
    const char *text = find(own, key);
    return text ? text : find(COMMON, key);
}
