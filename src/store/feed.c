#include "store/feed.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "os/clock.h"
#include "store/line_file.h"
#include "store/moderation.h"
#include "store/visitors.h"

/* A file that has reached the first size is rewritten with no more events than the second. */
enum { FEED_MAX_BYTES = 32 << 10, EVENTS_KEPT = 60 };

static const char HEADING[] = "# event = TIME KIND VISITOR OTHER RUN RESULT WHERE\n";
static const char NO_RESULT[] = "-";

static const struct {
    const char *word, *verb;
} KINDS[] = {
    [FEED_RECORD] = {"record", "leads"},
    [FEED_PASSED] = {"passed", "passed"},
    [FEED_WON] = {"won", "won"},
    [FEED_RACE_WON] = {"race", "won a race of"},
};

typedef struct {
    Time time;
    FeedEvent event;
} Entry;

typedef struct {
    Entry *all;
    int count, capacity;
} Entries;

static Path feed_path(const Path *arcade)
{
    return path_join(arcade, "feed.txt");
}

static bool read_entry(LineFile *lines, Entry *entry)
{
    Span *words = &lines->line.value;
    FeedEvent *event = &entry->event;
    uint64_t time;
    const bool has_time = span_to_unsigned(span_next_word(words), 10, &time) && time < INT64_MAX;
    const int kind = names_find(NAMES_OF(KINDS), span_next_word(words));

    if (!has_time || kind < 0 || !line_file_hash(lines, &event->visitor) ||
        !line_file_hash(lines, &event->other) || !line_file_hash(lines, &event->run))
        return false;

    const Span result = span_next_word(words);
    entry->time = (Time)time;
    event->kind = (FeedKind)kind;
    span_to_ascii(span_is(result, NO_RESULT) ? span_of("") : result, event->result,
                  sizeof event->result);
    span_to_text(span_trimmed(*words), event->where, sizeof event->where);
    return event->where[0];
}

static void write_entry(Buffer *text, const Entry *entry)
{
    const FeedEvent *event = &entry->event;
    char where[sizeof event->where];

    span_to_text(span_of(event->where), where, sizeof where);
    buffer_printf(text,
                  "event = %" PRId64 " %s %016" PRIx64 " %016" PRIx64 " %016" PRIx64 " %s %s\n",
                  entry->time, KINDS[event->kind].word, event->visitor, event->other, event->run,
                  event->result[0] ? event->result : NO_RESULT, where);
}

static bool is_news(const Entries *later, const FeedEvent *event)
{
    int own = 0;

    for (int i = 0; i < later->count; i++) {
        const FeedEvent *other = &later->all[i].event;
        if (other->visitor != event->visitor)
            continue;
        if (++own == FEED_LINES_PER_VISITOR || strcmp(other->where, event->where) == 0)
            return false;
    }
    return true;
}

/* Up to `max` entries that are worth showing, the latest first. */
static Entries read_news(const Path *arcade, LineFile *lines, int max)
{
    Moderation moderation = moderation_load(arcade);
    Entries read = {0};
    Entries news = {0};

    while (line_file_next(lines) && GROW(read.all, read.count, read.capacity))
        read.count += span_is(lines->line.key, "event") && read_entry(lines, &read.all[read.count]);
    for (int i = read.count; i-- > 0 && news.count < max;) {
        const FeedEvent *event = &read.all[i].event;
        if (!moderation_hides(&moderation, event->visitor, event->run) &&
            !moderation_hides(&moderation, event->other, 0) && is_news(&news, event) &&
            GROW(news.all, news.count, news.capacity))
            news.all[news.count++] = read.all[i];
    }
    free(read.all);
    moderation_free(&moderation);
    return news;
}

/* An event that another process adds meanwhile is lost, which only costs a line of news. */
static void shorten(const Path *arcade, LineFile *lines, const Entry *latest)
{
    const Entries news = read_news(arcade, lines, EVENTS_KEPT);
    Buffer text = {0};

    for (int i = news.count; i-- > 0;)
        write_entry(&text, &news.all[i]);
    write_entry(&text, latest);
    line_file_replace(&lines->path, HEADING, &text, &(Error){0});
    free(news.all);
}

void feed_note(const Path *arcade, const FeedEvent *event)
{
    const Path path = feed_path(arcade);
    const Entry entry = {clock_wall_time(), *event};
    Buffer text = {0};
    LineFile lines;
    const bool opened = line_file_open(&lines, &path, &(Error){0});

    write_entry(&text, &entry);
    if (opened && lines.content.length >= FEED_MAX_BYTES)
        shorten(arcade, &lines, &entry);
    else if (opened)
        line_file_append(&lines, HEADING, buffer_text(&text), &(Error){0});
    line_file_close(&lines);
    buffer_free(&text);
}

static FeedLine describe(const Path *arcade, const Entry *entry)
{
    const FeedEvent *event = &entry->event;
    FeedLine line = {.time = entry->time, .visitor = event->visitor};

    text_append(line.text, sizeof line.text, "%s %s ", visitors_name(arcade, event->visitor).text,
                KINDS[event->kind].verb);
    /* The result comes before the place, because a narrow menu cuts the line's end. */
    if (event->kind == FEED_PASSED)
        text_append(line.text, sizeof line.text, "%s in ",
                    visitors_name(arcade, event->other).text);
    else if (event->result[0])
        text_append(line.text, sizeof line.text, "with %s in ", event->result);
    text_append(line.text, sizeof line.text, "%s", event->where);
    return line;
}

int feed_latest(const Path *arcade, FeedLine *lines, int max)
{
    const Path path = feed_path(arcade);
    LineFile file;

    line_file_open(&file, &path, &(Error){0});

    const Entries news = read_news(arcade, &file, max);
    for (int i = 0; i < news.count; i++)
        lines[i] = describe(arcade, &news.all[i]);
    free(news.all);
    line_file_close(&file);
    return news.count;
}
