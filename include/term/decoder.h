/* Turns what a terminal sends into events, a byte at a time. curses' own decoding blocks on a lone
 * Esc and on clicks, and knows nothing of key-up. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "input/event.h"
#include "os/clock.h"

/* A zeroed Decoder is ready to use. */
typedef struct {
    unsigned char held[64]; /* the unfinished sequence */
    size_t length;
    bool pasting;
    bool key_up;         /* the terminal has said that it reports releases */
    bool expects_cursor; /* a cursor report answers a query, and is not F3 */
} Decoder;

Event decoder_feed(Decoder *decoder, unsigned char byte);

/* How long to wait for the rest of an unfinished sequence or paste, or NEVER if there is none. */
Time decoder_timeout(const Decoder *decoder);

/* Call after that timeout. A lone Esc becomes the Esc key, and anything else is dropped. */
Event decoder_flush(Decoder *decoder);

#endif
