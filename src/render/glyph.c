#include "render/glyph.h"

#include <string.h>

/* No character has a surrogate's code, so those numbers stand for the letters in the table. */
enum { FIRST_SURROGATE = 0xd800, SURROGATE_COUNT = 0x800 };

static Letter table[SURROGATE_COUNT];
static int table_count;

static Glyph number_in_table(const Letter *letter)
{
    int at = 0;

    while (at < table_count && memcmp(&table[at], letter, sizeof *letter) != 0)
        at++;
    if (at == SURROGATE_COUNT)
        return '?';
    if (at == table_count)
        table[table_count++] = *letter;
    return (Glyph)(FIRST_SURROGATE + at);
}

Glyph glyph_of(Span text)
{
    Letter letter = {{0}};

    for (int i = 0; i < GLYPH_MAX_CHARACTERS && text.length > 0; i++)
        letter.codes[i] = span_next_character(&text);
    if (unicode_width(letter.codes[0]) <= 0)
        return '?';
    if (letter.codes[1] == 0 && letter.codes[0] <= UINT16_MAX)
        return (Glyph)letter.codes[0];
    return number_in_table(&letter);
}

Letter glyph_letter(Glyph glyph)
{
    if (glyph >= FIRST_SURROGATE && glyph < FIRST_SURROGATE + SURROGATE_COUNT)
        return table[glyph - FIRST_SURROGATE];
    return (Letter){{glyph == GLYPH_RIGHT_HALF ? 0 : glyph}};
}

bool glyph_is_wide(Glyph glyph)
{
    return !glyph_is_ascii(glyph) && unicode_width(glyph_letter(glyph).codes[0]) == 2;
}
