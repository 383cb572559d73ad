/* Whatever a terminal sends, the events make sense and the decoder finds its feet again. */
#include "fuzz/targets.h"
#include "term/decoder.h"

static void check(Event event)
{
    promise(event.kind <= EVENT_LIGHT_BACKGROUND);
    if (event.kind == EVENT_KEY && event.key != KEYCODE_NONE)
        promise_printable(key_name(event.key).text);
}

void fuzz_input(Span bytes)
{
    Decoder decoder = {.key_up = bytes.length % 2};

    for (size_t i = 0; i < bytes.length; i++) {
        check(decoder_feed(&decoder, (unsigned char)bytes.start[i]));
        /* A NUL also stands for a silence. */
        if (bytes.start[i] == '\0' && decoder_timeout(&decoder) != NEVER)
            check(decoder_flush(&decoder));
    }
    if (decoder_timeout(&decoder) != NEVER)
        check(decoder_flush(&decoder));
    const Event event = decoder_feed(&decoder, 'q');
    promise(event.kind == EVENT_KEY && event.key == 'q');
}
