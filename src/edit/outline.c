#include "edit/outline.h"

#include "base/array.h"

/* A text with more is no level, and each fault takes a search for its line. */
enum { MOST_FAULTS = 100 };

Outline outline_of(Span text)
{
    const Source source = {.name = "", .file = text, .text = text};
    Error error;
    Reader reader = reader_open(&source, &error);
    Outline outline = {0};
    bool in_header = true;

    for (int faults = 0; reader.rest.length > 0 && faults < MOST_FAULTS;) {
        Line line;

        reader.stopped = false;
        if (!reader_next(&reader, &line)) {
            faults++;
        } else if (GROW(outline.lines, outline.count, outline.capacity)) {
            outline.lines[outline.count++] = line;
            in_header &= line.kind != LINE_SECTION;
            outline.header_count += in_header;
        }
    }
    outline.ends_in_picture = reader.picture.length > 0;
    return outline;
}
