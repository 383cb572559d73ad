#include "engine/medals.h"

#include <ctype.h>
#include <math.h>

#include "engine/rules.h"

enum { LONGEST_SECONDS = 9999 };

const char *const MEDAL_NAMES[MEDAL_COUNT] = {"", "bronze", "silver", "gold", "bot"};

Medal medal_for(const Medals *medals, bool timed, int result)
{
    Medal medal = MEDAL_BOT;

    while (medal > MEDAL_NONE &&
           (medals->needs[medal] == 0 || result_beats(timed, medals->needs[medal], result)))
        medal--;
    return medal;
}

Medal medal_after(const Medals *medals, Medal medal)
{
    return medal < MEDAL_BOT && medals->needs[medal + 1] > 0 ? medal + 1 : MEDAL_NONE;
}

/* A time is met by every tick that is shown as that time or less. */
static bool read_need(Reader *reader, Span word, bool timed, int *need)
{
    float seconds;

    if (!timed)
        return reader_int(reader, word, "a medal's score", 1, SCORE_MAX, need);
    if (!reader_float(reader, word, "a medal's seconds", 0.1f, LONGEST_SECONDS, &seconds))
        return false;
    *need = (((int)(seconds * 100 + 0.5f) + 1) * TICKS_PER_SECOND - 1) / 100;
    return true;
}

static bool read_needs(Reader *reader, Span words, bool timed, Medals *medals)
{
    int medal = MEDAL_NONE;

    for (Span word; (word = span_next_word(&words)).length > 0;) {
        if (++medal == MEDAL_COUNT)
            return reader_fail(reader, word, "there are four medals at most");
        if (!read_need(reader, word, timed, &medals->needs[medal]))
            return false;
        if (medal > MEDAL_BRONZE &&
            !result_beats(timed, medals->needs[medal], medals->needs[medal - 1]))
            return reader_fail(reader, word, "%s must need %s than %s", MEDAL_NAMES[medal],
                               timed ? "less time" : "more points", MEDAL_NAMES[medal - 1]);
    }
    return medal >= MEDAL_GOLD ||
           reader_fail(reader, words, "give the %s for bronze, silver and gold",
                       timed ? "seconds" : "scores");
}

static void read_line(Level *level, Reader *reader, Span words)
{
    Medals medals = {{0}};
    int only = DIFFICULTY_COUNT;
    Span rest = words;
    const Span first = span_next_word(&rest);
    const bool starts_with_word = first.length > 0 && isalpha((unsigned char)first.start[0]);

    /* A word by itself was hardly meant as a difficulty. */
    if (starts_with_word && span_trimmed(rest).length == 0) {
        reader_fail(reader, words, "give the %s for bronze, silver and gold, as in '%s'",
                    level->timed ? "seconds" : "scores",
                    level->timed ? "40 30 25" : "1000 2000 3000");
        return;
    }
    if (starts_with_word && !reader_name(reader, span_next_word(&words), "difficulty",
                                         names_of_list(DIFFICULTY_NAMES), &only))
        return;
    if (!read_needs(reader, words, level->timed, &medals))
        return;
    /* A line that names a difficulty beats one that does not, wherever it stands. */
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        if (only == difficulty ||
            (only == DIFFICULTY_COUNT && level->medals[difficulty].needs[MEDAL_BRONZE] == 0))
            level->medals[difficulty] = medals;
}

bool medals_read_level_keys(Level *level, const Source *source, Error *error)
{
    Reader reader = reader_open(source, error);

    for (Line line; reader_next(&reader, &line) && line.kind != LINE_SECTION;) {
        if (line.kind != LINE_ENTRY || !span_is(line.key, "medals"))
            continue;
        if (level->survival)
            reader_fail(&reader, line.key, "a level that cannot be won has no medals");
        else
            read_line(level, &reader, line.value);
    }
    return !reader.failed;
}
