#include "store/join_codes.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/clock.h"
#include "store/arcade_log.h"
#include "store/format_1.h"
#include "store/line_file.h"
#include "store/moderation.h"
#include "store/runs.h"
#include "store/set_folder.h"
#include "store/visitors.h"

/* Without 0, 1, I and O, which people mistake for each other. */
static const char ALPHABET[] = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
static const char RANDOM_DEVICE[] = "/dev/urandom";

enum { CODE_LETTERS = 10, DASH_AT = CODE_LETTERS / 2 };

static const Time CODE_LIFE = SECOND * 60 * JOIN_CODE_MINUTES;

static Path file_of(const Path *arcade, uint64_t visitor)
{
    return path_join(arcade, "codes/%016" PRIx64, visitor);
}

static JoinCode code_from(Span typed)
{
    JoinCode code = {""};
    size_t length = 0;

    for (size_t i = 0; i < typed.length; i++) {
        if (typed.start[i] == '-' || typed.start[i] == ' ')
            continue;
        if (length == DASH_AT)
            code.text[length++] = '-';
        if (length == sizeof code.text - 1)
            return (JoinCode){""};
        code.text[length++] = (char)toupper((unsigned char)typed.start[i]);
    }
    return code;
}

bool join_code_make(const Home *home, JoinCode *code, Error *error)
{
    const Path path = file_of(&home->arcade, home->visitor);
    FILE *device = fopen(RANDOM_DEVICE, "rb");
    char letters[CODE_LETTERS];
    Buffer text = {0};

    if (!device)
        return file_error(error, RANDOM_DEVICE);

    const bool is_read = fread(letters, sizeof letters, 1, device) == 1;
    fclose(device);
    if (!is_read)
        return file_error(error, RANDOM_DEVICE);
    for (size_t i = 0; i < sizeof letters; i++)
        letters[i] = ALPHABET[(unsigned char)letters[i] % strlen(ALPHABET)];
    *code = code_from((Span){letters, sizeof letters});
    buffer_printf(&text, "code = %s %016" PRIx64 "\n", code->text,
                  (uint64_t)(clock_wall_time() + CODE_LIFE));
    return line_file_replace(&path, "", &text, error);
}

/* One that has run out is deleted, which keeps the folder small. */
static bool has_code(const Path *path, JoinCode code)
{
    bool matches = false;
    uint64_t ends;
    LineFile lines;

    line_file_open(&lines, path, &(Error){0});
    if (line_file_next(&lines)) {
        const Span stored = span_next_word(&lines.line.value);
        if (line_file_hash(&lines, &ends) && ends > (uint64_t)clock_wall_time())
            matches = span_is(stored, code.text);
        else
            unlink(path->text);
    }
    line_file_close(&lines);
    return matches;
}

uint64_t join_code_find(const Path *arcade, Span code)
{
    const Marks visitors = marks_load(arcade, "codes");
    uint64_t found = 0;

    for (int i = 0; i < visitors.count; i++) {
        const Path path = file_of(arcade, visitors.all[i]);
        if (has_code(&path, code_from(code)))
            found = visitors.all[i];
    }
    free(visitors.all);
    return found;
}

JoinCodeState join_code_state(const Home *home, JoinCode code, Time made_at)
{
    const Path path = file_of(&home->arcade, home->visitor);

    if (has_code(&path, code))
        return JOIN_CODE_OPEN;
    return path_exists(path.text) || clock_wall_time() >= made_at + CODE_LIFE ? JOIN_CODE_LAPSED
                                                                              : JOIN_CODE_USED;
}

bool join_code_looks_like(const char *text)
{
    const JoinCode code = code_from(span_of(text));
    int strays = 0;

    if (!span_is(span_of(text), code.text) || strlen(text) != sizeof code.text - 1)
        return false;
    for (const char *letter = code.text; *letter; letter++)
        strays += *letter != '-' && !strchr(ALPHABET, *letter);
    return strays <= 1 && (strpbrk(text, "0123456789") || strcmp(text, code.text) == 0);
}

static int count_files(const Path *folder)
{
    Listing files = folder_list(folder->text);
    int count = 0;

    for (int i = 0; i < files.count; i++)
        count += set_is_level_file(listing_name(&files, i));
    listing_free(&files);
    return count;
}

int join_runs_left_behind(const Home *home)
{
    const Path runs = runs_folder(home);
    const Path format_1_saves = format_1_folder(home);

    return count_files(&runs) + count_files(&format_1_saves);
}

static bool has_played(const Home *home)
{
    return path_exists(runs_folder(home).text) || path_exists(format_1_folder(home).text);
}

static bool join(const Home *home, uint64_t visitor, Error *error)
{
    const Home joined = visitors_home_of(&home->arcade, visitor);

    if (home->key == 0 && visitor != 0)
        return error_in(error, "", "The arcade has no room for another key.");
    if (visitor == home->visitor && visitor != 0)
        return error_in(error, "", "That code is for your other key.");
    /* Of two keys that come with one code at once, only one can delete it. */
    if (visitor == 0 || moderation_is_banned(&joined) ||
        unlink(file_of(&home->arcade, visitor).text) != 0)
        return error_in(error, "", "That code is wrong, used or too old.");
    return visitors_join(&home->arcade, home->key, visitor == home->key ? 0 : visitor, error);
}

bool join_with_code(Home *home, Span code, Error *error)
{
    const uint64_t key = home->key;
    const uint64_t visitor = join_code_find(&home->arcade, code);

    if (!join(home, visitor, error))
        return false;
    if (home->key == home->visitor && !has_played(home))
        visitors_free_name(&home->arcade, home->visitor);
    arcade_log(&home->arcade, "another key has joined %s",
               visitors_name(&home->arcade, visitor).text);
    *home = visitors_home_of(&home->arcade, visitor);
    home->key = key;
    return true;
}
