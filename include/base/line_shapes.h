/* What lines of the reader's syntax look like, for guessing what a faulty text was meant to be. */
#ifndef BASE_LINE_SHAPES_H
#define BASE_LINE_SHAPES_H

#include "base/text.h"

/* Whether the line is blank or a comment. */
bool line_is_ignored(Span line);

/* Whether the word could be a key: letters and underscores, and not one letter repeated. */
bool word_is_key(Span word);

/* Whether the trimmed line is "[key ...]" or "key:" with its key in lower case. */
bool line_is_heading(Span line);

/* Whether the text goes on as a level does outside its pictures. */
bool text_begins_with_statement(Span rest);

/* The same, for a text that may instead go on with the rows of a picture. */
bool text_follows_picture(Span rest);

#endif
