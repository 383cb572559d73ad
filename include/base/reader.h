/* The parser for levels, settings and saves.
 *
 *     # a comment, on a line of its own
 *     key = value
 *     [kind name]
 *     picture:
 *     ..rows, up to a line "end" or the end of the file..
 *     end
 *
 * Blank lines, blanks around a line and the letter case of keys and words are ignored.
 *
 * A reader stops at its first error, unless the source has a list of `faults`. Then it adds each
 * error and warning to that list, and goes on with the next line that it can understand. */
#ifndef BASE_READER_H
#define BASE_READER_H

#include "base/faults.h"
#include "base/unicode.h"

typedef enum {
    LINE_ENTRY,   /* key = value */
    LINE_SECTION, /* [key value] */
    LINE_PICTURE, /* key: and then its rows */
    LINE_ROW,     /* a row of the picture `key`, in `value`: printable ASCII, never empty */
} LineKind;

typedef struct {
    LineKind kind;
    Span key, value;
    int indent; /* of a row: the columns by which it begins right of the picture's left edge */
} Line;

typedef struct {
    const Source *source;
    Error *error;
    bool failed, stopped;
    int error_count;
    bool lost_keys, lost_rows; /* an error has cost a key, or rows of a picture */
    Span rest;
    uint64_t fields_seen; /* a bit for each field given in this section */

    Span picture;    /* the key of the picture being read, if any */
    Span rows;       /* the text from that picture's first row on */
    bool has_margin; /* whether `margin` has been measured */
    int margin;      /* the indent of its left edge, or INT_MAX if indents mean nothing in it */
    bool skips_rows;
} Reader;

/* A view of the names in a table. Each row begins with its name: a `const char *`, or with
 * `inline_names` a char array. */
typedef struct {
    const void *rows;
    size_t count, stride;
    bool inline_names;
} Names;

#define NAMES_OF(table) ((Names){(table), COUNT_OF(table), sizeof((table)[0]), false})
#define INLINE_NAMES_OF(table, count) ((Names){(table), (size_t)(count), sizeof((table)[0]), true})

/* The names in a list or table that ends with a NULL name. A NULL table has none. */
#define NAMES_UNTIL_NULL(table) names_until_null((table), sizeof *(table))
Names names_until_null(const void *rows, size_t stride);

static inline Names names_of_list(const char *const *list)
{
    return NAMES_UNTIL_NULL(list);
}

/* The index of a name, in any letter case, or -1. */
int names_find(Names names, Span name);

typedef enum {
    FIELD_INT,    /* an int from `min` to `max` */
    FIELD_FLOAT,  /* a float from `min` to `max` */
    FIELD_FLAG,   /* a bool: yes or no */
    FIELD_CHOICE, /* an int: the index of a word in `choices` */
    FIELD_TEXT,   /* a char array of `max` bytes, a TEXT_SIZE(), cut to fit */
    FIELD_ASCII,  /* a char array of `max` bytes, as printable ASCII, cut to fit */
    FIELD_OWN,    /* the caller reads the value itself, and the key may repeat */
} FieldKind;

/* One key, and where in a struct its value goes. A table has at most 64. */
typedef struct {
    const char *key;
    FieldKind kind;
    size_t offset;
    double min, max;
    const char *const *choices; /* ended by NULL */
} Field;

typedef struct {
    const Field *fields;
    size_t count;
} FieldTable;

Reader reader_open(const Source *source, Error *error);

/* False at the end and once the reader has stopped: `failed` tells whether there was an error. */
bool reader_next(Reader *reader, Line *line);

/* Records an error; `error` keeps the first. Always returns false. */
bool reader_fail(Reader *reader, Span where, const char *format, ...) PRINTF_LIKE(3, 4);

/* After an error that would repeat in each further row of the open picture. Returns false. */
bool reader_skip_picture(Reader *reader);

/* Finds the first picture that runs into lines which look like keys or headings. They may still be
 * art, so ask only to explain an error or to warn. */
bool reader_find_missing_end(const Source *source, Error *error);

/* Each of these reads one word or fails with a message about `what`. */
bool reader_int(Reader *reader, Span word, const char *what, int min, int max, int *value);
bool reader_float(Reader *reader, Span word, const char *what, float min, float max, float *value);
bool reader_seed(Reader *reader, Span word, const char *what, uint32_t *value);

/* Exactly 16 hexadecimal digits, so that one that was cut off is noticed. */
bool reader_hash(Reader *reader, Span word, const char *what, uint64_t *value);

/* The message for an unknown name suggests the most similar one. */
bool reader_name(Reader *reader, Span word, const char *what, Names names, int *index);

/* Stores an entry in `target`. Returns its field, or NULL after an error: an unknown key, a key
 * given twice, a bad value, or a line that is not an entry. */
const Field *reader_field(Reader *reader, const Line *line, const Field *fields, size_t count,
                          void *target);

#endif
