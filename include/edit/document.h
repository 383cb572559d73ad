/* The bytes of a file that is being edited, with their history. */
#ifndef EDIT_DOCUMENT_H
#define EDIT_DOCUMENT_H

#include "base/buffer.h"

enum { DOCUMENT_MAX_STEPS = 1000 };

typedef struct {
    size_t offset;
    Buffer before, after;
    int stroke;
} UndoStep;

/* All zeros is an empty document. */
typedef struct {
    Buffer text;
    UndoStep *steps;
    int count, capacity;
    int done; /* the steps from here on have been undone */
} Document;

/* Replaces the text, as one step to undo. `text` must not point into the document. Changes in a row
 * that have the same `stroke`, other than 0, become one step. False if nothing has changed. */
bool document_set(Document *document, Span text, int stroke);

/* Both are false if there is no such step. */
bool document_undo(Document *document);
bool document_redo(Document *document);

void document_free(Document *document);

/* Joins two texts that were both made from `base`. False if their changes share a line, or if one
 * lies among the other's. */
bool document_merge(Span base, Span mine, Span theirs, Buffer *merged);

#endif
