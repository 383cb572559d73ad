/* A visitor's first row is appended, and a better one is written over it. So a board grows only
 * with its visitors, and never needs to be rewritten. */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "store/score_files.h"

enum { BOARD_MAX_BYTES = 256 << 20, HEADING_MAX_BYTES = 1024 };

#define ROW_KEY "row ="

/* A row's numbers are hexadecimal, each after a space. Those before RUN say whose row it is. */
enum {
    VISITOR,
    RULES,
    LEVELS,
    RUN,
    TIME,
    SCORE,
    TICKS,
    LEVEL,
    STAT,
    SECONDS,
    CHARACTER,
    COLUMN_COUNT
};

static const struct {
    int digits;
    uint64_t max;
} COLUMNS[COLUMN_COUNT] = {
    [VISITOR] = {16, UINT64_MAX},
    [RULES] = {4, INT16_MAX},
    [LEVELS] = {16, UINT64_MAX},
    [RUN] = {16, UINT64_MAX},
    [TIME] = {14, UINT64_MAX},
    [SCORE] = {8, SCORE_MAX},
    [TICKS] = {6, INPUT_LOG_MAX_TICKS},
    [LEVEL] = {4, LEVEL_NUMBER_MAX},
    [STAT] = {8, SCORE_MAX},
    [SECONDS] = {8, SCORE_MAX},
    [CHARACTER] = {1, CHARACTER_MAX + 1},
};

/* Of a row up to this column, in bytes. */
static size_t length_before(int column)
{
    size_t length = strlen(ROW_KEY);

    while (column-- > 0)
        length += 1 + (size_t)COLUMNS[column].digits;
    return length;
}

Path board_folder(const Home *home)
{
    return path_join(&home->arcade, "boards");
}

static Path path_of_board(const Home *home, const ScoreTableId *id)
{
    const Path folder = board_folder(home);
    return path_join(&folder, "%s.txt", scores_table_name(id).text);
}

/* Not span_next_line() and span_to_unsigned(), with which a large board takes five times as long.
 */
static Span next_line(Span *rest)
{
    const char *end = memchr(rest->start, '\n', rest->length);
    const Span line = span_take(rest, end ? (size_t)(end - rest->start) : rest->length);

    span_take(rest, end ? 1 : 0);
    return line;
}

static bool read_numbers(const char *text, uint64_t numbers[COLUMN_COUNT])
{
    enum { IS_DIGIT = 16 };
    static const uint8_t DIGITS[256] = {
        ['0'] = IS_DIGIT, 17, 18, 19, 20, 21, 22, 23, 24, 25, ['a'] = 26, 27, 28, 29, 30, 31};
    unsigned all_digits = IS_DIGIT;

#pragma GCC unroll 16
    for (int column = 0; column < COLUMN_COUNT; column++) {
        uint64_t number = 0;
#pragma GCC unroll 16
        for (int i = 1; i <= COLUMNS[column].digits; i++) {
            const unsigned digit = DIGITS[(unsigned char)text[i]];
            all_digits &= digit;
            number = number * 16 + digit - IS_DIGIT;
        }
        if (text[0] != ' ' || number > COLUMNS[column].max)
            return false;
        numbers[column] = number;
        text += 1 + COLUMNS[column].digits;
    }
    return all_digits;
}

static void read_rows(Span rest, ScoreRows *rows)
{
    const size_t row_length = length_before(COLUMN_COUNT);
    uint64_t numbers[COLUMN_COUNT];

    while (rest.length > 0 && GROW(rows->all, rows->count, rows->capacity)) {
        const Span line = next_line(&rest);
        if (line.length >= row_length && memcmp(line.start, ROW_KEY, strlen(ROW_KEY)) == 0 &&
            read_numbers(line.start + strlen(ROW_KEY), numbers))
            rows->all[rows->count++] = (Score){.visitor = numbers[VISITOR],
                                               .edition = {(int)numbers[RULES], numbers[LEVELS]},
                                               .run = numbers[RUN],
                                               .time = (Time)numbers[TIME],
                                               .score = (int)numbers[SCORE],
                                               .ticks = (int)numbers[TICKS],
                                               .level = (int)numbers[LEVEL],
                                               .stat = (int)numbers[STAT],
                                               .seconds = (int)numbers[SECONDS],
                                               .character = (int)numbers[CHARACTER]};
    }
}

void board_format_row(const Score *row, Buffer *text)
{
    const uint64_t numbers[COLUMN_COUNT] = {[VISITOR] = row->visitor,
                                            [RULES] = (uint64_t)row->edition.rules_version,
                                            [LEVELS] = row->edition.levels,
                                            [RUN] = row->run,
                                            [TIME] = (uint64_t)row->time,
                                            [SCORE] = (uint64_t)row->score,
                                            [TICKS] = (uint64_t)row->ticks,
                                            [LEVEL] = (uint64_t)row->level,
                                            [STAT] = (uint64_t)row->stat,
                                            [SECONDS] = (uint64_t)row->seconds,
                                            [CHARACTER] = (uint64_t)row->character};

    buffer_add(text, span_of(ROW_KEY));
    for (int column = 0; column < COLUMN_COUNT; column++)
        buffer_printf(text, " %0*" PRIx64, COLUMNS[column].digits,
                      numbers[column] < COLUMNS[column].max ? numbers[column]
                                                            : COLUMNS[column].max);
    buffer_add(text, span_of("\n"));
}

/* The file names its own board, so that a copy under another name is none. */
static bool read_heading(const Path *path, Span text, const ScoreTableId *id, ScoreHeading *heading,
                         Error *error)
{
    const Source source = source_of(path->text, text);
    Reader reader = reader_open(&source, error);
    uint64_t format = 0;
    bool is_named = false;
    Line line;

    while (reader_next(&reader, &line) && !span_is(line.key, "row")) {
        if (span_is(line.key, "format"))
            span_to_unsigned(line.value, 10, &format);
        else if (span_is(line.key, "board"))
            is_named = span_is(line.value, scores_table_name(id).text);
        else
            score_heading_read(heading, &reader, &line);
    }
    if (format > FILE_FORMAT)
        return error_in(error, path->text, "written by a newer cellcade, so it is left alone");
    return is_named || error_in(error, path->text, "this file is not that board");
}

bool board_read_heading(const Home *home, const ScoreTableId *id, ScoreHeading *heading)
{
    const Path path = path_of_board(home, id);
    const int descriptor = open(path.text, O_RDONLY | O_NONBLOCK | O_NOCTTY);
    char text[HEADING_MAX_BYTES];

    if (descriptor < 0)
        return false;

    const ssize_t length = read(descriptor, text, sizeof text);
    close(descriptor);
    return length > 0 &&
           read_heading(&path, (Span){text, (size_t)length}, id, heading, &(Error){0});
}

bool board_read(BoardFile *file, const Home *home, const ScoreTableId *id, ScoreHeading *heading,
                ScoreRows *rows, Error *error)
{
    file->path = path_of_board(home, id);
    if (!file_read_up_to(file->path.text, BOARD_MAX_BYTES, &file->content, error))
        return errno == ENOENT;

    const Span text = {file->content.bytes, file->content.length};
    if (text.length > 0 && !read_heading(&file->path, text, id, heading, error))
        return false;
    read_rows(text, rows);
    return true;
}

/* The line of the same visitor and edition; empty if there is none. */
static Span find_line(const BoardFile *file, Span row)
{
    const size_t key_length = length_before(RUN);

    for (Span rest = {file->content.bytes, file->content.length}; rest.length > 0;) {
        const Span line = next_line(&rest);
        if (line.length == row.length && memcmp(line.start, row.start, key_length) == 0)
            return line;
    }
    return span_of("");
}

/* The lock is on another file, because closing any descriptor of a file drops the process's locks
 * on it, and the thread that syncs the board does that. Returns the descriptor to close, or -1. */
static int lock_line(const BoardFile *file, off_t offset)
{
    const Path folder = path_folder(file->path.text);
    const struct flock lock = {
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = offset, .l_len = 1};
    const int descriptor = open(path_join(&folder, ".lock").text,
                                O_WRONLY | O_CREAT | O_NONBLOCK | O_NOFOLLOW, S_IRUSR | S_IWUSR);

    if (descriptor < 0 || fcntl(descriptor, F_SETLK, &lock) == 0)
        return descriptor;
    close(descriptor);
    return -1;
}

/* Fails, and does not wait, if the visitor's other connection is changing the line or has done so.
 */
static bool overwrite(const BoardFile *file, Span old, Span row)
{
    const off_t offset = old.start - file->content.bytes;
    const int lock = lock_line(file, offset);
    const int descriptor = lock < 0 ? -1 : open(file->path.text, O_RDWR | O_NONBLOCK | O_NOCTTY);
    char now[256];
    const bool written = descriptor >= 0 &&
                         pread(descriptor, now, old.length, offset) == (ssize_t)old.length &&
                         memcmp(now, old.start, old.length) == 0 &&
                         pwrite(descriptor, row.start, row.length, offset) == (ssize_t)row.length;

    if (descriptor >= 0)
        close(descriptor);
    if (lock >= 0)
        close(lock);
    file_sync_in_background(file->path.text);
    return written;
}

static bool append(const BoardFile *file, const ScoreTable *table, Span row, Error *error)
{
    const Bytes *old = &file->content;
    Buffer text = {0};

    if (old->length == 0) {
        buffer_printf(&text,
                      "# row = VISITOR RULES LEVELS RUN TIME SCORE TICKS LEVEL STATISTIC SECONDS "
                      "CHARACTER\n"
                      "format = %d\nboard = %s\n",
                      FILE_FORMAT, scores_table_name(&table->id).text);
        score_heading_write(&table->heading, &text);
    } else if (old->bytes[old->length - 1] != '\n') {
        buffer_add(&text, span_of("\n"));
    }
    buffer_add(&text, row);

    const bool appended = file_append(file->path.text, buffer_text(&text), error);
    buffer_free(&text);
    return appended;
}

bool board_write(const BoardFile *file, const ScoreTable *table, const Score *row, Error *error)
{
    Buffer text = {0};

    board_format_row(row, &text);
    if (text.failed) {
        buffer_free(&text);
        return error_in(error, file->path.text, "out of memory");
    }
    const Span line = {text.bytes, text.length - 1};
    const Span old = find_line(file, line);
    const bool written = (old.length > 0 && overwrite(file, old, line)) ||
                         append(file, table, buffer_text(&text), error);
    buffer_free(&text);
    return written;
}
