#include "store/moderation.h"

#include <stdlib.h>

static const char BANNED[] = "banned";
static const char REMOVED[] = "removed";

bool moderation_set_banned(const Path *arcade, uint64_t visitor, bool banned, Error *error)
{
    return mark_set(arcade, BANNED, visitor, banned, error);
}

bool moderation_remove_run(const Path *arcade, uint64_t run, Error *error)
{
    return mark_set(arcade, REMOVED, run, true, error);
}

bool moderation_is_banned(const Home *home)
{
    return home->visitor != 0 &&
           (mark_is_set(&home->arcade, BANNED, home->visitor) ||
            (home->key != home->visitor && mark_is_set(&home->arcade, BANNED, home->key)));
}

Moderation moderation_load(const Path *arcade)
{
    return (Moderation){marks_load(arcade, BANNED), marks_load(arcade, REMOVED)};
}

void moderation_free(Moderation *moderation)
{
    free(moderation->banned.all);
    free(moderation->removed.all);
    *moderation = (Moderation){0};
}

bool moderation_hides(const Moderation *moderation, uint64_t visitor, uint64_t run)
{
    return marks_have(&moderation->banned, visitor) || marks_have(&moderation->removed, run);
}
