#include "term/background.h"

#include <stdlib.h>
#include <string.h>

enum { LIGHT_GREY = 7, DARK_GREY = 8 };

bool background_seems_light(void)
{
    const char *type = getenv("TERM");
    const char *colors = getenv("COLORFGBG"); /* "0;15" or "0;default;15" */
    const char *last = colors ? strrchr(colors, ';') : NULL;

    if (last && last[1] >= '0' && last[1] <= '9') {
        const long color = strtol(last + 1, NULL, 10);
        return color >= LIGHT_GREY && color != DARK_GREY;
    }
    /* ssh does not pass COLORFGBG on. rxvt is white by default, and a wrong guess only paints a
     * dark terminal black. */
    return !last && type && strncmp(type, "rxvt", 4) == 0;
}
