#include "input/hint.h"

#include <string.h>

#include "base/reader.h"

typedef enum { IF_PLAIN, IF_KEY_UP, IF_STEER, IF_ARROWS, IF_WASD, CONDITION_COUNT } Condition;

static const char *const CONDITION_NAMES[CONDITION_COUNT] = {"plain", "key-up", "steer", "arrows",
                                                             "wasd"};

/* A '{' in the text, and what it begins. */
typedef struct {
    int command;   /* of "{name}", or -1 */
    int condition; /* of "{name:", or -1 */
    size_t length;
} Tag;

int hint_key(const KeySetup *keys, Command command)
{
    return bindings_first_key(&keys->bindings, command, keys->has_key_up ? NULL : key_is_modifier);
}

static bool holds(const KeySetup *keys, Condition condition)
{
    switch (condition) {
    case IF_PLAIN:
        return !keys->has_key_up;
    case IF_KEY_UP:
        return keys->has_key_up;
    case IF_STEER:
        return !keys->has_key_up && keys->scheme == SCHEME_STEER;
    case IF_ARROWS:
        return bindings_keep_arrows(&keys->bindings) &&
               bindings_command(&keys->bindings, KEYCODE_SHIFT) == COMMAND_NONE;
    default:
        return bindings_keep_letters(&keys->bindings);
    }
}

static Tag read_tag(const char *text)
{
    Tag tag = {-1, -1, 1};

    if (*text != '{')
        return tag;

    const Span name = {text + 1, strcspn(text + 1, "{:}")};
    if (name.start[name.length] == '}')
        tag.command = names_find(NAMES_OF(COMMAND_KINDS), name);
    else if (name.start[name.length] == ':' && strchr(text, '}'))
        tag.condition = names_find(NAMES_OF(CONDITION_NAMES), name);
    if (tag.command >= 0 || tag.condition >= 0)
        tag.length = name.length + 2;
    return tag;
}

static void expand(const KeySetup *keys, const char *text, char *out, size_t size)
{
    int depth = 0;       /* of conditions that are open */
    int hidden_from = 0; /* the depth of the outermost one that is false, or 0 */
    size_t used = 0;

    for (Tag tag; *text && used + sizeof(KeyName) < size; text += tag.length) {
        tag = read_tag(text);
        if (tag.condition >= 0) {
            depth++;
            if (!hidden_from && !holds(keys, (Condition)tag.condition))
                hidden_from = depth;
        } else if (*text == '}' && depth > 0) {
            hidden_from = hidden_from == depth ? 0 : hidden_from;
            depth--;
        } else if (!hidden_from && tag.command >= 0) {
            const int key = hint_key(keys, (Command)tag.command);
            const KeyName name = key != KEYCODE_NONE ? key_name(key) : (KeyName){"(no key)"};
            used = (size_t)(stpcpy(out + used, name.text) - out);
        } else if (!hidden_from) {
            out[used++] = *text;
        }
    }
}

static bool is_same_setup(const KeySetup *a, const KeySetup *b)
{
    return a->scheme == b->scheme && a->has_key_up == b->has_key_up &&
           memcmp(&a->bindings, &b->bindings, sizeof a->bindings) == 0;
}

/* A game shows the same hint in frame after frame, so the last one is remembered. */
Hint hint_expand(const KeySetup *keys, const char *text)
{
    static _Thread_local struct {
        KeySetup keys;
        char text[2 * HINT_COLUMNS];
        Hint hint;
    } last;
    const KeySetup setup = keys ? *keys : (KeySetup){.bindings = bindings_default()};

    if (strcmp(text, last.text) == 0 && is_same_setup(&setup, &last.keys))
        return last.hint;

    char expanded[2 * sizeof(Hint)] = "";
    Hint hint;

    expand(&setup, text, expanded, sizeof expanded);
    span_to_text(span_trimmed(span_of(expanded)), hint.text, sizeof hint.text);
    if (strlen(text) < sizeof last.text) {
        last.keys = setup;
        last.hint = hint;
        memcpy(last.text, text, strlen(text) + 1);
    }
    return hint;
}
