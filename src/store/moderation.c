#include "store/moderation.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char BANNED[] = "banned";
static const char REMOVED[] = "removed";

static Path mark_of(const Path *arcade, const char *folder, uint64_t number)
{
    return path_join(arcade, "%s/%016" PRIx64, folder, number);
}

static bool make_mark(const Path *mark, Error *error)
{
    return file_replace(mark->text, span_of(""), error) &&
           (file_sync(mark->text) || file_error(error, mark->text));
}

bool moderation_set_banned(const Path *arcade, uint64_t visitor, bool banned, Error *error)
{
    const Path mark = mark_of(arcade, BANNED, visitor);

    if (banned)
        return make_mark(&mark, error);
    return unlink(mark.text) == 0 || errno == ENOENT || file_error(error, mark.text);
}

bool moderation_remove_run(const Path *arcade, uint64_t run, Error *error)
{
    const Path mark = mark_of(arcade, REMOVED, run);
    return make_mark(&mark, error);
}

bool moderation_is_banned(const Home *home)
{
    return home->visitor != 0 && (path_exists(mark_of(&home->arcade, BANNED, home->visitor).text) ||
                                  (home->key != home->visitor &&
                                   path_exists(mark_of(&home->arcade, BANNED, home->key).text)));
}

/* Names of one length are listed in the order of their numbers. */
static NumberSet load_marks(const Path *arcade, const char *folder)
{
    Listing files = folder_list(path_join(arcade, "%s", folder).text);
    NumberSet set = {.all = calloc((size_t)max_int(files.count, 1), sizeof *set.all)};

    for (int i = 0; set.all && i < files.count; i++) {
        const char *name = listing_name(&files, i);
        set.count += strspn(name, "0123456789abcdef") == 16 &&
                     span_to_unsigned(span_of(name), 16, &set.all[set.count]);
    }
    listing_free(&files);
    return set;
}

Moderation moderation_load(const Path *arcade)
{
    return (Moderation){load_marks(arcade, BANNED), load_marks(arcade, REMOVED)};
}

void moderation_free(Moderation *moderation)
{
    free(moderation->banned.all);
    free(moderation->removed.all);
    *moderation = (Moderation){0};
}

static int compare_numbers(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left;
    const uint64_t b = *(const uint64_t *)right;

    return (a > b) - (a < b);
}

static bool has_number(const NumberSet *set, uint64_t number)
{
    return set->count > 0 &&
           bsearch(&number, set->all, (size_t)set->count, sizeof number, compare_numbers);
}

bool moderation_hides(const Moderation *moderation, uint64_t visitor, uint64_t run)
{
    return has_number(&moderation->banned, visitor) || has_number(&moderation->removed, run);
}
