#include "base/array.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

bool array_grow(void *items, size_t item_size, int count, int *capacity)
{
    if (count < *capacity)
        return true;

    const int larger = count < FIRST_CAPACITY ? FIRST_CAPACITY : 2 * count;
    void *array;
    memcpy(&array, items, sizeof array);
    array = realloc(array, (size_t)larger * item_size);
    if (!array)
        return false;
    memcpy(items, &array, sizeof array);
    *capacity = larger;
    return true;
}
