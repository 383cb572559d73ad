#include "store/marks.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Path file_of(const Path *parent, const char *name, uint64_t number)
{
    return path_join(parent, "%s/%016" PRIx64, name, number);
}

bool mark_set(const Path *parent, const char *name, uint64_t number, bool is_set, Error *error)
{
    const Path file = file_of(parent, name, number);

    if (is_set)
        return path_exists(file.text) || file_append(file.text, span_of(""), error);
    return unlink(file.text) == 0 || errno == ENOENT || file_error(error, file.text);
}

bool mark_is_set(const Path *parent, const char *name, uint64_t number)
{
    return path_exists(file_of(parent, name, number).text);
}

/* Names of one length are listed in the order of their numbers. */
Marks marks_load(const Path *parent, const char *name)
{
    Listing files = folder_list(path_join(parent, "%s", name).text);
    Marks marks = {.is_whole = files.count >= 0 || errno == ENOENT};

    marks.all = calloc((size_t)max_int(files.count, 1), sizeof *marks.all);
    marks.is_whole &= marks.all != NULL;
    for (int i = 0; marks.all && i < files.count; i++) {
        const char *digits = listing_name(&files, i);
        marks.count += strspn(digits, "0123456789abcdef") == 16 &&
                       span_to_unsigned(span_of(digits), 16, &marks.all[marks.count]);
    }
    listing_free(&files);
    return marks;
}

static int compare_numbers(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left;
    const uint64_t b = *(const uint64_t *)right;

    return (a > b) - (a < b);
}

bool marks_have(const Marks *marks, uint64_t number)
{
    return marks->count > 0 &&
           bsearch(&number, marks->all, (size_t)marks->count, sizeof number, compare_numbers);
}
