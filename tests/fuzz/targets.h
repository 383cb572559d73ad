/* What is fuzzed. A target takes any bytes, and aborts if a promise is broken. */
#ifndef FUZZ_TARGETS_H
#define FUZZ_TARGETS_H

#include "base/text.h"

typedef struct {
    const char *name; /* also of its folder under tests/fuzz/cases */
    void (*run)(Span bytes);
} FuzzTarget;

/* Ended by a NULL name. */
extern const FuzzTarget FUZZ_TARGETS[];

void fuzz_shooter(Span bytes);
void fuzz_breakout(Span bytes);
void fuzz_lbreakout(Span bytes);
void fuzz_platformer(Span bytes);
void fuzz_input(Span bytes);
void fuzz_sets(Span bytes);
void fuzz_saves(Span bytes);
void fuzz_replays(Span bytes);
void fuzz_scores(Span bytes);
void fuzz_arcade(Span bytes);
void fuzz_progress(Span bytes);
void fuzz_settings(Span bytes);

/* Unlike assert, whatever NDEBUG says. */
#define promise(condition) ((condition) ? (void)0 : fuzz_broken(#condition))
_Noreturn void fuzz_broken(const char *condition);

/* Text from a file must never reach a terminal with control characters in it. */
void promise_printable(const char *text);

#endif
