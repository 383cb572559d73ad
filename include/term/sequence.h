/* Turns a complete escape sequence into an event. The decoder finds where one ends. */
#ifndef TERM_SEQUENCE_H
#define TERM_SEQUENCE_H

#include "term/decoder.h"

/* `text` is the sequence without its Esc, such as "[1;2C". */
Event sequence_meaning(Decoder *decoder, Span text);

/* A key that came as a plain character. */
Event sequence_typed(int character);

#endif
