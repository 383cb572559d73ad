#include "term/decoder.h"

#include "term/sequence.h"

enum { ESC = 0x1b, BEL = 0x07, LEGACY_MOUSE_REPORT_LENGTH = 6 };

/* A network may split a sequence anywhere, but Esc as a key should not feel late. */
static const Time ESCAPE_TIMEOUT = 80 * MILLISECOND;
static const Time SEQUENCE_TIMEOUT = 1000 * MILLISECOND;

static const Event NO_EVENT = {.kind = EVENT_NONE};

static bool is_complete(const unsigned char *held, size_t length)
{
    const unsigned char last = held[length - 1];

    if (length == 2)
        return last != '[' && last != 'O' && last != ']';
    if (held[1] == ']')
        return last == BEL || held[length - 2] == ESC;
    if (held[1] == '[' && held[2] == 'M')
        return length == LEGACY_MOUSE_REPORT_LENGTH;
    /* The Linux console's function keys have a second bracket. */
    return last >= '@' && !(length == 3 && last == '[');
}

static Event continue_sequence(Decoder *decoder, unsigned char byte)
{
    /* A sequence too long for the buffer is none that we know. Skip to its end. */
    if (decoder->length == sizeof decoder->held)
        decoder->held[decoder->length - 2] = decoder->held[decoder->length - 1];
    else
        decoder->length++;
    decoder->held[decoder->length - 1] = byte;
    if (!is_complete(decoder->held, decoder->length))
        return NO_EVENT;

    const Span text = {(const char *)decoder->held + 1, decoder->length - 1};
    decoder->length = 0;
    return sequence_meaning(decoder, text);
}

static Event continue_character(Decoder *decoder, unsigned char byte)
{
    const unsigned char lead = decoder->held[0];
    const size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;

    decoder->held[decoder->length++] = byte;
    if (decoder->length < length)
        return NO_EVENT;

    int code = lead & (0x7f >> length);
    for (size_t i = 1; i < length; i++)
        code = code << 6 | (decoder->held[i] & 0x3f);
    decoder->length = 0;
    return code >= 0x80 && code < KEYCODE_LEFT ? sequence_typed(code) : NO_EVENT;
}

static bool continues_sequence(const Decoder *decoder, unsigned char byte)
{
    if (decoder->length == 0 || decoder->held[0] != ESC)
        return false;
    const bool ends_a_string = decoder->length > 1 && decoder->held[1] == ']';
    return byte >= ' ' || (ends_a_string && (byte == ESC || byte == BEL));
}

static Event decode(Decoder *decoder, unsigned char byte)
{
    if (continues_sequence(decoder, byte))
        return continue_sequence(decoder, byte);
    if (decoder->length > 0 && (byte & 0xc0) == 0x80)
        return continue_character(decoder, byte);

    const bool follows_escape = decoder->length == 1 && decoder->held[0] == ESC;
    decoder->length = 0;
    if (byte != ESC && byte < 0x80)
        return sequence_typed(byte);
    if (byte == ESC || byte >= 0xc0)
        decoder->held[decoder->length++] = byte;
    return follows_escape ? sequence_typed(ESC) : NO_EVENT;
}

Event decoder_feed(Decoder *decoder, unsigned char byte)
{
    const Event event = decode(decoder, byte);
    return decoder->pasting && event.kind == EVENT_KEY ? NO_EVENT : event;
}

Time decoder_timeout(const Decoder *decoder)
{
    if (decoder->length == 1 && !decoder->pasting && !decoder->key_up)
        return ESCAPE_TIMEOUT;
    return decoder->length > 0 || decoder->pasting ? SEQUENCE_TIMEOUT : NEVER;
}

Event decoder_flush(Decoder *decoder)
{
    const bool is_escape = decoder->length == 1 && decoder->held[0] == ESC && !decoder->pasting;
    decoder->length = 0;
    decoder->pasting = false;
    return is_escape ? sequence_typed(ESC) : NO_EVENT;
}
