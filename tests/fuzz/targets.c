#include "fuzz/targets.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/unicode.h"

const FuzzTarget FUZZ_TARGETS[] = {
    {"shooter", fuzz_shooter},
    {"breakout", fuzz_breakout},
    {"lbreakout", fuzz_lbreakout},
    {"platformer", fuzz_platformer},
    {"input", fuzz_input},
    {"sets", fuzz_sets},
    {"format-1-saves", fuzz_saves},
    {"replays", fuzz_replays},
    {"scores", fuzz_scores},
    {"progress", fuzz_progress},
    {"settings", fuzz_settings},
    {"arcade", fuzz_arcade},
    {NULL, NULL},
};

void fuzz_broken(const char *condition)
{
    fprintf(stderr, "broken promise: %s\n", condition);
    abort();
}

void promise_printable(const char *text)
{
    for (Span rest = span_of(text); rest.length > 0;)
        promise(unicode_is_allowed(span_next_character(&rest)));
}
