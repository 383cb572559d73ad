#include "store/settings.h"

#include <string.h>

#include "store/line_file.h"

const char *const SCHEME_NAMES[] = {"hold", "steer", "step", NULL};
const char *const COLOR_NAMES[] = {"auto", "black", "off", "basic", NULL};

static const char HEADING[] = "# cellcade's settings. Flags on the command line beat them.\n";

static const struct {
    Field field;
    const char *comment;
} PLAIN_SETTINGS[] = {
    {{"name", FIELD_TEXT, offsetof(Settings, name), .max = NAME_SIZE},
     "For the scores, up to 12 columns wide. If empty, your login name."},
    {{"difficulty", FIELD_CHOICE, offsetof(Settings, difficulty), .choices = DIFFICULTY_NAMES},
     "easy, normal or hard."},
    {{"character", FIELD_ASCII, offsetof(Settings, character),
      .max = sizeof((Settings *)0)->character},
     "The name of the shooter's ship, as on its start card."},
    {{"keys", FIELD_CHOICE, offsetof(Settings, scheme), .choices = SCHEME_NAMES},
     "Without key-up: hold (move while a key is held), steer (move until another key)\n"
     "# or step (a tap moves one cell, and a held key starts late)."},
    {{"color", FIELD_CHOICE, offsetof(Settings, color), .choices = COLOR_NAMES},
     "auto, basic (8 colours), black (always paint a black background) or off."},
    {{"bell", FIELD_FLAG, .offset = offsetof(Settings, bell)}, "Ring when you are hit: yes or no."},
    {{"large", FIELD_FLAG, .offset = offsetof(Settings, large)},
     "Draw at twice the size in a large window: yes or no."},
    {{"shake", FIELD_FLAG, .offset = offsetof(Settings, shake)}, "Shake and flicker: yes or no."},
    {{"mouse", FIELD_FLAG, .offset = offsetof(Settings, mouse)}, "Use the mouse: yes or no."},
    {{"watchers", FIELD_FLAG, .offset = offsetof(Settings, watchers)},
     "Let others in an arcade watch you play: yes or no."},
    {{"fps", FIELD_INT, offsetof(Settings, fps), .max = FPS_MAX},
     "The most frames a second, from 1 to 60. 0 follows the link."},
};

static const char BINDINGS_COMMENT[] =
    "Up to four keys each: a character, U+00E9, none, or one of Left Right Up Down Space\n"
    "# Enter Tab Esc Backspace Home End PageUp PageDown Insert Delete F1 to F12 Shift Ctrl.";

/* Settings are numbered: the plain ones, then one for each command. */
enum { PLAIN_COUNT = COUNT_OF(PLAIN_SETTINGS), SETTING_COUNT = PLAIN_COUNT + COMMAND_COUNT };

typedef struct {
    char text[64];
} Value;

static Field field_of(int setting)
{
    if (setting < PLAIN_COUNT)
        return PLAIN_SETTINGS[setting].field;
    return (Field){.key = COMMAND_KINDS[setting - PLAIN_COUNT].name, .kind = FIELD_OWN};
}

static Path settings_path(const Home *home)
{
    return path_join(&home->config, "settings.txt");
}

Settings settings_default(void)
{
    return (Settings){.difficulty = DIFFICULTY_NORMAL,
                      .mouse = true,
                      .large = true,
                      .shake = true,
                      .watchers = true,
                      .bindings = bindings_default()};
}

static bool read_keys(Reader *reader, Span words, int keys[KEYS_PER_COMMAND])
{
    int found[KEYS_PER_COMMAND] = {KEYCODE_NONE};

    if (words.length == 0)
        return reader_fail(reader, words, "name a key, or write none");
    for (int i = 0; words.length > 0 && !span_is(words, "none"); i++) {
        const Span word = span_next_word(&words);
        if (i == KEYS_PER_COMMAND)
            return reader_fail(reader, word, "at most %d keys", KEYS_PER_COMMAND);
        found[i] = key_named(word);
        if (found[i] == KEYCODE_NONE)
            return reader_fail(reader, word, "unknown key '%.*s'; part keys with spaces",
                               SPAN_ARGS(word));
    }
    memcpy(keys, found, sizeof found);
    return true;
}

/* Returns the setting's number, or -1 if the line is damaged. */
static int read_setting(LineFile *lines, Settings *settings)
{
    Field fields[SETTING_COUNT];
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        fields[setting] = field_of(setting);

    const Field *field =
        reader_field(&lines->reader, &lines->line, fields, SETTING_COUNT, settings);
    if (!field)
        return -1;
    const int setting = (int)(field - fields);
    if (setting >= PLAIN_COUNT && !read_keys(&lines->reader, lines->line.value,
                                             settings->bindings.keys[setting - PLAIN_COUNT]))
        return -1;
    return setting;
}

bool settings_load(Settings *settings, const Home *home, Error *error)
{
    const Path path = settings_path(home);
    LineFile lines;
    bool whole = line_file_open(&lines, &path, error);

    *settings = settings_default();
    while (line_file_next(&lines))
        if (read_setting(&lines, settings) < 0)
            line_file_keep(&lines);
    if (lines.first_damage.line > 0) {
        *error = lines.first_damage;
        whole = false;
    }
    line_file_close(&lines);
    return whole;
}

static Value value_of(const Settings *settings, int setting)
{
    const Field field = field_of(setting);
    const void *place = (const char *)settings + field.offset;
    Value value;

    if (field.kind == FIELD_OWN)
        bindings_describe(&settings->bindings, (Command)(setting - PLAIN_COUNT), value.text,
                          sizeof value.text);
    else if (field.kind == FIELD_INT)
        snprintf(value.text, sizeof value.text, "%d", *(const int *)place);
    else if (field.kind == FIELD_CHOICE)
        snprintf(value.text, sizeof value.text, "%s", field.choices[*(const int *)place]);
    else if (field.kind == FIELD_FLAG)
        snprintf(value.text, sizeof value.text, "%s", *(const bool *)place ? "yes" : "no");
    else
        snprintf(value.text, sizeof value.text, "%s", (const char *)place);
    return value;
}

static bool differs(const Settings *before, const Settings *after, int setting)
{
    return strcmp(value_of(before, setting).text, value_of(after, setting).text) != 0;
}

static void write_setting(const Settings *settings, int setting, FILE *out)
{
    fprintf(out, "%s = %s\n", field_of(setting).key, value_of(settings, setting).text);
}

static void rewrite(LineFile *lines, const Settings *before, const Settings *after)
{
    const Settings defaults = settings_default();
    Settings stored = defaults;
    bool present[SETTING_COUNT] = {false};

    while (line_file_next(lines)) {
        const int setting = read_setting(lines, &stored);
        if (setting >= 0)
            present[setting] = true;
        if (setting >= 0 && differs(before, after, setting))
            write_setting(after, setting, lines->out);
        else
            line_file_keep(lines);
    }
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        if (present[setting])
            continue;
        if (setting <= PLAIN_COUNT)
            fprintf(lines->out, "\n# %s\n",
                    setting < PLAIN_COUNT ? PLAIN_SETTINGS[setting].comment : BINDINGS_COMMENT);
        write_setting(differs(before, after, setting) ? after : &defaults, setting, lines->out);
    }
}

bool settings_save(const Settings *before, const Settings *after, const Home *home, Error *error)
{
    const Path path = settings_path(home);
    LineFile lines;
    bool saved = line_file_open_to_change(&lines, &path, HEADING, error);

    if (saved) {
        rewrite(&lines, before, after);
        saved = line_file_commit(&lines, error);
    }
    line_file_close(&lines);
    return saved;
}
