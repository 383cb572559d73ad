/* Numbers, names and tables of keys, for the reader. */
#include "base/reader.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_COMPARED = 32, MOST_NAMES_LISTED = 8 };

static const char *name_at(Names names, size_t index)
{
    const void *row = (const char *)names.rows + index * names.stride;
    return names.inline_names ? row : *(const char *const *)row;
}

Names names_until_null(const void *rows, size_t stride)
{
    Names names = {rows, 0, stride, false};

    while (rows && name_at(names, names.count))
        names.count++;
    return names;
}

int names_find(Names names, Span name)
{
    /* A letter's two cases differ in one bit, so this rules out most names without a call. */
    const int initial = (name.length > 0 ? name.start[0] : 0) | ('a' ^ 'A');

    for (size_t i = 0; i < names.count; i++)
        if ((name_at(names, i)[0] | ('a' ^ 'A')) == initial && span_is(name, name_at(names, i)))
            return (int)i;
    return -1;
}

static int edit_distance(Span word, const char *name)
{
    const int length = (int)(word.length < LONGEST_COMPARED ? word.length : LONGEST_COMPARED);
    int row[LONGEST_COMPARED + 1];

    for (int i = 0; i <= length; i++)
        row[i] = i;
    for (; *name; name++) {
        int diagonal = row[0]++;
        for (int i = 1; i <= length; i++) {
            const bool differ =
                tolower((unsigned char)*name) != tolower((unsigned char)word.start[i - 1]);
            const int best = min_int(diagonal + differ, min_int(row[i], row[i - 1]) + 1);
            diagonal = row[i];
            row[i] = best;
        }
    }
    return row[length];
}

static const char *nearest_name(Names names, Span word)
{
    const char *nearest = name_at(names, 0);
    for (size_t i = 1; i < names.count; i++)
        if (edit_distance(word, name_at(names, i)) < edit_distance(word, nearest))
            nearest = name_at(names, i);
    return nearest;
}

static void write_suggestion(Names names, Span word, char *out, size_t size)
{
    if (names.count == 0) {
        snprintf(out, size, "none is defined above this line");
    } else if (edit_distance(word, nearest_name(names, word)) <= 2 && word.length > 2) {
        snprintf(out, size, "did you mean '%s'?", nearest_name(names, word));
    } else if (names.count > MOST_NAMES_LISTED) {
        snprintf(out, size, "the nearest is '%s'", nearest_name(names, word));
    } else {
        size_t used = 0;
        for (size_t i = 0; i < names.count && used < size; i++) {
            const char *lead = i == 0 ? "choose " : i + 1 < names.count ? ", " : " or ";
            used += (size_t)snprintf(out + used, size - used, "%s%s", lead, name_at(names, i));
        }
    }
}

bool reader_name(Reader *reader, Span word, const char *what, Names names, int *index)
{
    const int found = names_find(names, word);
    if (found >= 0) {
        *index = found;
        return true;
    }

    char advice[160];
    write_suggestion(names, word, advice, sizeof advice);
    if (word.length == 0)
        return reader_fail(reader, word, "the %s is missing; %s", what, advice);
    return reader_fail(reader, word, "unknown %s '%.*s'; %s", what, SPAN_ARGS(word), advice);
}

/* Plain decimals only: strtod alone would also take "nan", "inf" and hexadecimal. */
static bool parse_decimal(Span word, const char *allowed, double *value)
{
    char text[32];
    char *end = NULL;
    uint64_t whole;

    /* Most numbers are plain digits, and strtod() is slow. */
    if (span_to_unsigned(word, 10, &whole)) {
        *value = (double)whole;
        return true;
    }
    if (word.length == 0 || word.length >= sizeof text)
        return false;
    memcpy(text, word.start, word.length);
    text[word.length] = '\0';
    *value = strtod(text, &end);
    return *end == '\0' && strspn(text, allowed) == word.length;
}

bool reader_int(Reader *reader, Span word, const char *what, int min, int max, int *value)
{
    double number;
    if (!parse_decimal(word, "+-0123456789", &number) || number < min || number > max)
        return reader_fail(reader, word, "%s must be a whole number from %d to %d, not '%.*s'",
                           what, min, max, SPAN_ARGS(word));
    *value = (int)number;
    return true;
}

bool reader_float(Reader *reader, Span word, const char *what, float min, float max, float *value)
{
    double number;
    if (!parse_decimal(word, "+-.0123456789", &number) || (float)number < min ||
        (float)number > max) {
        const bool has_comma = word.length > 0 && memchr(word.start, ',', word.length);
        return reader_fail(reader, word, "%s must be a number from %g to %g, not '%.*s'%s", what,
                           (double)min, (double)max, SPAN_ARGS(word),
                           has_comma ? "; the decimal mark is a point" : "");
    }
    *value = (float)number;
    return true;
}

bool reader_seed(Reader *reader, Span word, const char *what, uint32_t *value)
{
    uint64_t number;
    if (!span_to_unsigned(word, 10, &number) || number > UINT32_MAX)
        return reader_fail(reader, word,
                           "%s must be a whole number from 0 to 4294967295, not '%.*s'", what,
                           SPAN_ARGS(word));
    *value = (uint32_t)number;
    return true;
}

bool reader_hash(Reader *reader, Span word, const char *what, uint64_t *value)
{
    uint64_t number;
    if (word.length != 2 * sizeof number || !span_to_unsigned(word, 16, &number))
        return reader_fail(reader, word, "%s must be 16 hexadecimal digits, not '%.*s'", what,
                           SPAN_ARGS(word));
    *value = number;
    return true;
}

static bool read_flag(Reader *reader, Span word, const char *what, bool *value)
{
    static const char *const WORDS[] = {"no", "yes", "off", "on", "false", "true"};
    const int index = names_find(NAMES_OF(WORDS), word);

    if (index < 0)
        return reader_fail(reader, word, "%s must be yes or no, not '%.*s'", what, SPAN_ARGS(word));
    *value = index % 2 == 1;
    return true;
}

static void warn_if_cut(const Reader *reader, const Field *field, Span value, int columns)
{
    if (!reader->source->faults)
        return;
    span_take_columns(&value, columns);
    if (value.length > 0)
        source_warn(reader->source, value.start, "'%s' is cut off here, after %d columns",
                    field->key, columns);
}

static bool store_value(Reader *reader, const Field *field, Span value, void *place)
{
    switch (field->kind) {
    case FIELD_INT:
        return reader_int(reader, value, field->key, (int)field->min, (int)field->max, place);
    case FIELD_FLOAT:
        return reader_float(reader, value, field->key, (float)field->min, (float)field->max, place);
    case FIELD_FLAG:
        return read_flag(reader, value, field->key, place);
    case FIELD_CHOICE:
        return reader_name(reader, value, field->key, names_of_list(field->choices), place);
    case FIELD_TEXT:
        span_to_text(value, place, (size_t)field->max);
        warn_if_cut(reader, field, value, (int)field->max / UTF8_MAX_BYTES);
        return true;
    case FIELD_ASCII:
        span_to_ascii(value, place, (size_t)field->max);
        warn_if_cut(reader, field, value, (int)field->max - 1);
        return true;
    case FIELD_OWN:
        break;
    }
    return true;
}

const Field *reader_field(Reader *reader, const Line *line, const Field *fields, size_t count,
                          void *target)
{
    int index = 0;

    if (line->kind != LINE_ENTRY) {
        reader_fail(reader, line->key, "no %s '%.*s' belongs here",
                    line->kind == LINE_SECTION ? "section" : "picture", SPAN_ARGS(line->key));
        if (line->kind != LINE_SECTION)
            reader_skip_picture(reader);
        return NULL;
    }
    if (!reader_name(reader, line->key, "key", (Names){fields, count, sizeof *fields, false},
                     &index))
        return NULL;

    const Field *field = &fields[index];
    const uint64_t bit = (uint64_t)1 << index;
    if (field->kind != FIELD_OWN && reader->fields_seen & bit) {
        reader_fail(reader, line->key, "'%s' is given twice", field->key);
        return NULL;
    }
    reader->fields_seen |= bit;
    return store_value(reader, field, line->value, (char *)target + field->offset) ? field : NULL;
}
