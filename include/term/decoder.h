/* Turns what a terminal sends into events, a byte at a time. curses' own decoding blocks on a lone
 * Esc and on clicks, and knows nothing of key-up. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "input/event.h"
#include "os/clock.h"

/* All zeros is a new one. */
typedef struct {
    unsigned char held[64]; /* the unfinished sequence */
    size_t length;
    bool pasting;
    bool key_up; /* the terminal has said that it reports releases */
} Decoder;

Event decoder_feed(Decoder *decoder, unsigned char byte);

/* How long a silence ends what is unfinished, or NEVER. */
Time decoder_patience(const Decoder *decoder);

/* After that silence: a lone Esc is the key, and anything else is dropped. */
Event decoder_give_up(Decoder *decoder);

#endif
