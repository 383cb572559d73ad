/* The errors and warnings that a check finds in one text. */
#ifndef BASE_FAULTS_H
#define BASE_FAULTS_H

#include "base/text.h"

enum { FAULTS_MAX = 50 };

typedef enum {
    FAULT_ERROR,   /* the text cannot be used */
    FAULT_SEVERE,  /* it loads and plays, but so unlike what was meant that a check fails */
    FAULT_WARNING, /* it plays, but has what is surely a slip */
} FaultKind;

typedef struct {
    FaultKind kind;
    Error error;
} Fault;

/* In the order of their places. All zeros is an empty list. */
typedef struct Faults {
    Fault all[FAULTS_MAX];
    int count;
    bool is_full; /* there were more */
} Faults;

/* Leaves out a fault that is listed already. In a full list any other kind takes the place of a
 * warning. Returns false if there is no room. */
bool faults_add(Faults *faults, FaultKind kind, const Error *error);

/* Adds a warning at `at`, which is as for error_at(). Does nothing if the source has no faults. */
void source_warn(const Source *source, const char *at, const char *format, ...) PRINTF_LIKE(3, 4);

/* The same, for a severe fault too. */
void source_report(const Source *source, FaultKind kind, const char *at, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* The same text, for reading it again without adding to the faults. */
Source source_unchecked(const Source *source);

#endif
