#include "base/faults.h"

#include <string.h>

static int compare_places(const Error *a, const Error *b)
{
    return a->line != b->line ? a->line - b->line : a->column - b->column;
}

/* Advice follows a semicolon, and may differ between two reports of one cause. */
static bool has_same_cause(const Error *a, const Error *b)
{
    return strncmp(a->cause, b->cause, strcspn(a->cause, ";") + 1) == 0;
}

static bool is_listed(const Faults *faults, const Error *error)
{
    for (const Fault *fault = faults->all; fault < faults->all + faults->count; fault++)
        if (compare_places(&fault->error, error) == 0 && has_same_cause(&fault->error, error))
            return true;
    return false;
}

static bool drop_last_warning(Faults *faults)
{
    for (int i = faults->count - 1; i >= 0; i--) {
        if (faults->all[i].kind == FAULT_WARNING) {
            faults->count--;
            memmove(&faults->all[i], &faults->all[i + 1],
                    (size_t)(faults->count - i) * sizeof(Fault));
            return true;
        }
    }
    return false;
}

bool faults_add(Faults *faults, FaultKind kind, const Error *error)
{
    int at = faults->count;

    if (is_listed(faults, error))
        return true;
    if (faults->count == FAULTS_MAX) {
        faults->is_full = true;
        if (kind == FAULT_WARNING || !drop_last_warning(faults))
            return false;
        at--;
    }
    for (; at > 0 && compare_places(&faults->all[at - 1].error, error) > 0; at--)
        faults->all[at] = faults->all[at - 1];
    faults->all[at] = (Fault){kind, *error};
    faults->count++;
    return true;
}

PRINTF_LIKE(4, 0)
static void report(const Source *source, FaultKind kind, const char *at, const char *format,
                   va_list arguments)
{
    Error error;

    if (!source->faults || (source->faults->is_full && kind == FAULT_WARNING))
        return;
    error_at_list(&error, source, at, format, arguments);
    faults_add(source->faults, kind, &error);
}

void source_warn(const Source *source, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(source, FAULT_WARNING, at, format, arguments);
    va_end(arguments);
}

void source_report(const Source *source, FaultKind kind, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(source, kind, at, format, arguments);
    va_end(arguments);
}

Source source_unchecked(const Source *source)
{
    return (Source){.name = source->name, .file = source->file, .text = source->text};
}
