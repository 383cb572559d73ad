#include "edit/document.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "edit/rewrite.h"

/* The one stretch in which two texts differ. */
typedef struct {
    Span before, after;
} Difference;

static Difference difference_of(Span before, Span after)
{
    while (before.length > 0 && after.length > 0 && before.start[0] == after.start[0]) {
        span_take(&before, 1);
        span_take(&after, 1);
    }
    while (before.length > 0 && after.length > 0 &&
           before.start[before.length - 1] == after.start[after.length - 1]) {
        before.length--;
        after.length--;
    }
    return (Difference){before, after};
}

static bool replace(Document *document, size_t offset, const Buffer *old, const Buffer *new)
{
    Rewrite rewrite = rewrite_begin(&document->text);

    rewrite_replace(&rewrite, (Span){rewrite.whole.start + offset, old->length}, buffer_text(new));
    return rewrite_finish(&rewrite, &document->text);
}

static void free_step(UndoStep *step)
{
    buffer_free(&step->before);
    buffer_free(&step->after);
}

static void drop_undone_steps(Document *document)
{
    while (document->count > document->done)
        free_step(&document->steps[--document->count]);
}

static void drop_oldest_step(Document *document)
{
    free_step(&document->steps[0]);
    document->done = --document->count;
    memmove(document->steps, document->steps + 1, (size_t)document->count * sizeof(UndoStep));
}

static bool add_step(Document *document, Span text, int stroke)
{
    const Span old = buffer_text(&document->text);
    const Difference difference = difference_of(old, text);
    UndoStep step = {.offset = (size_t)(difference.before.start - old.start), .stroke = stroke};

    buffer_add(&step.before, difference.before);
    buffer_add(&step.after, difference.after);
    if (step.before.failed || step.after.failed ||
        !GROW(document->steps, document->count, document->capacity)) {
        free_step(&step);
        return false;
    }
    document->steps[document->count++] = step;
    return document_redo(document);
}

bool document_set(Document *document, Span text, int stroke)
{
    if (spans_match(buffer_text(&document->text), text))
        return false;
    if (stroke != 0 && document->done > 0 && document->done == document->count &&
        document->steps[document->done - 1].stroke == stroke)
        document_undo(document);
    drop_undone_steps(document);
    if (document->count == DOCUMENT_MAX_STEPS)
        drop_oldest_step(document);
    /* A stroke may have come back to where it began. */
    return spans_match(buffer_text(&document->text), text) || add_step(document, text, stroke);
}

bool document_undo(Document *document)
{
    const UndoStep *step = document->done > 0 ? &document->steps[document->done - 1] : NULL;

    if (!step || !replace(document, step->offset, &step->after, &step->before))
        return false;
    document->done--;
    return true;
}

bool document_redo(Document *document)
{
    const UndoStep *step =
        document->done < document->count ? &document->steps[document->done] : NULL;

    if (!step || !replace(document, step->offset, &step->before, &step->after))
        return false;
    document->done++;
    return true;
}

void document_free(Document *document)
{
    document->done = 0;
    drop_undone_steps(document);
    free(document->steps);
    buffer_free(&document->text);
    *document = (Document){0};
}

bool document_merge(Span base, Span mine, Span theirs, Buffer *merged)
{
    const Difference changes[] = {difference_of(base, mine), difference_of(base, theirs)};
    const bool theirs_is_first = changes[1].before.start < changes[0].before.start;
    const Difference first = changes[theirs_is_first];
    const Difference second = changes[!theirs_is_first];
    Rewrite rewrite = {.whole = base, .rest = base};

    if (span_end(line_around(base, span_end(first.before))) >= second.before.start)
        return false;
    rewrite_replace(&rewrite, first.before, first.after);
    rewrite_replace(&rewrite, second.before, second.after);
    return rewrite_finish(&rewrite, merged);
}
