#include "store/sessions.h"

#include <inttypes.h>
#include <string.h>

#include "store/line_file.h"

enum { SESSIONS_KEPT = 16 };

typedef struct {
    uint64_t session, run;
} Entry;

static Path index_path(const Home *home)
{
    return path_join(&home->state, "sessions.txt");
}

bool session_read_word(Span word, uint64_t *session)
{
    const size_t length = strlen(SESSION_PREFIX);

    return word.length > length && strncmp(word.start, SESSION_PREFIX, length) == 0 &&
           span_to_unsigned((Span){word.start + length, word.length - length}, 16, session) &&
           *session != 0;
}

static bool next_entry(LineFile *lines, Entry *entry)
{
    while (line_file_next(lines))
        if (span_is(lines->line.key, "session") && line_file_hash(lines, &entry->session) &&
            line_file_hash(lines, &entry->run))
            return true;
    return false;
}

static void add_entry(Buffer *text, Entry entry)
{
    buffer_printf(text, "session = %016" PRIx64 " %016" PRIx64 "\n", entry.session, entry.run);
}

void session_note_run(const Home *home, uint64_t session, uint64_t run)
{
    if (session == 0)
        return;
    const Path path = index_path(home);
    LineFile lines;
    Buffer text = {0};
    Entry entry = {session, run};

    add_entry(&text, entry);
    line_file_open(&lines, &path, &(Error){0});
    for (int count = 1; count < SESSIONS_KEPT && next_entry(&lines, &entry); count++)
        if (entry.session != session)
            add_entry(&text, entry);
    line_file_close(&lines);
    line_file_replace(&path, "# The run of each session of --connect.\n", &text, &(Error){0});
}

uint64_t session_last_run(const Home *home, uint64_t session)
{
    const Path path = index_path(home);
    LineFile lines;
    uint64_t run = 0;

    line_file_open(&lines, &path, &(Error){0});
    for (Entry entry; run == 0 && next_entry(&lines, &entry);)
        run = entry.session == session ? entry.run : 0;
    line_file_close(&lines);
    return run;
}
