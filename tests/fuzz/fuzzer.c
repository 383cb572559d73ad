/* What libFuzzer calls: the target that $FUZZ_TARGET names, and a mutator. */
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "fuzz/targets.h"
#include "os/locale.h"

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed);
int LLVMFuzzerInitialize(const int *count, char **const *arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const char *const EDGES[] = {"0",  "1",  "2",  "-1",  "0.001", "0.05", "0.5",  "9",   "20",
                                    "30", "57", "60", "-60", "99",    "360",  "9999", "1e6", "1e9"};

/* The next run of these characters, from a random place on. */
static Span some_run_of(const char *characters, Span text, Random *random)
{
    const char *end = text.start + text.length;
    const char *first = text.start + random_int(random, 0, (int)text.length);
    while (first < end && !strchr(characters, *first))
        first++;
    const char *last = first;
    while (last < end && strchr(characters, *last))
        last++;
    return (Span){first, (size_t)(last - first)};
}

static Span some_line(Span text, Random *random)
{
    const char *start = some_run_of("\n", text, random).start;
    Span rest = {start, text.length - (size_t)(start - text.start)};
    Span line = {start, 0};
    span_next_line(&rest, &line);
    span_next_line(&rest, &line);
    return (Span){start, (size_t)(line.start + line.length - start)};
}

static size_t replace(uint8_t *bytes, size_t size, size_t capacity, Span before, Span after)
{
    char copy[256];
    const size_t offset = (size_t)(before.start - (const char *)bytes);
    if (after.length > sizeof copy || size - before.length + after.length > capacity)
        return size;
    memcpy(copy, after.start, after.length);
    memmove(bytes + offset + after.length, bytes + offset + before.length,
            size - offset - before.length);
    memcpy(bytes + offset, copy, after.length);
    return size - before.length + after.length;
}

/* A file with one random byte changed seldom loads, and only what loads is played. So half of the
 * changes keep its form: a number goes to an edge, or a line is copied or dropped. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed)
{
    Random random = random_seeded(seed, 0);
    const Span text = {(const char *)bytes, size};
    const Span line = some_line(text, &random);
    const Span edge = span_of(EDGES[random_int(&random, 0, COUNT_OF(EDGES) - 1)]);

    switch (random_int(&random, 0, 7)) {
    case 0:
    case 1:
        return replace(bytes, size, capacity, some_run_of("0123456789", text, &random), edge);
    case 2:
        return replace(bytes, size, capacity, (Span){line.start, 0}, some_line(text, &random));
    case 3:
        return replace(bytes, size, capacity, line, span_of(""));
    default:
        return LLVMFuzzerMutate(bytes, size, capacity);
    }
}

int LLVMFuzzerInitialize(const int *count, char **const *arguments)
{
    (void)count;
    (void)arguments;
    locale_use_utf8();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const char *name = getenv("FUZZ_TARGET");
    const FuzzTarget *target = FUZZ_TARGETS;

    while (name && target->name && strcmp(target->name, name) != 0)
        target++;
    promise(name && target->name);
    target->run((Span){(const char *)bytes, size});
    return 0;
}
