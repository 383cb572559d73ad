/* Arrays that grow. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>

/* Makes room for `items[count]`. False, with the array unchanged, if memory runs out. */
#define GROW(items, count, capacity) array_grow(&(items), sizeof *(items), (count), &(capacity))

/* `items` is the address of the array's pointer. */
bool array_grow(void *items, size_t item_size, int count, int *capacity);

#endif
