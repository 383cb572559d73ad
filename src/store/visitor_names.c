/* A name is in its visitor's settings, and counts only while names/ has a link for it to their
 * folder. Making a link fails if it exists, so two visitors cannot take one name. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wctype.h>

#include "base/hash.h"
#include "os/clock.h"
#include "store/arcade_log.h"
#include "store/marks.h"
#include "store/settings.h"
#include "store/visitors.h"

enum {
    SUGGESTIONS_TRIED = 1000,
    TRIES_WITHOUT_A_NUMBER = 4,
    NUMBERS_TRIED = 98, /* after a wanted name, from 2 on */
    STEM_COLUMNS = NAME_COLUMNS - 2,
};

static const char *const ADJECTIVES[] = {"Bold", "Blue", "Calm", "Cool", "Deft", "Epic", "Fair",
                                         "Fast", "Glad", "Gold", "Icy",  "Jade", "Keen", "Kind",
                                         "Neon", "Red",  "Sly",  "Spry", "Wild", "Wise"};
static const char *const ANIMALS[] = {"Bat",   "Bear",  "Crab",  "Crow",  "Eel",   "Elk",   "Finch",
                                      "Fox",   "Gecko", "Hare",  "Heron", "Ibis",  "Koala", "Lynx",
                                      "Moose", "Newt",  "Otter", "Owl",   "Panda", "Wren",  "Yak"};

/* The same for all names that match, and 0 for one that shows nothing. */
static uint64_t name_hash(Span name)
{
    uint64_t hash = 0;

    while (name.length > 0) {
        const uint32_t code = span_next_character(&name);
        if (unicode_width(code) != 0 && !iswspace((wint_t)code))
            hash = hash_bits(hash, (uint64_t)towlower(towupper((wint_t)code)));
    }
    return hash;
}

bool visitors_names_match(Span a, Span b)
{
    return name_hash(a) == name_hash(b);
}

static bool is_reserved(Span name)
{
    return visitors_names_match(name, span_of(NAME_OF_GUESTS)) ||
           visitors_names_match(name, span_of(NAME_OF_THE_UNNAMED));
}

static Path link_of(const Path *arcade, Span name)
{
    return path_join(arcade, "names/%016" PRIx64, name_hash(name));
}

/* The visitor whom a link names, or 0. */
static uint64_t holder_of(const Path *link)
{
    Path target = {""};
    uint64_t visitor;

    return readlink(link->text, target.text, sizeof target.text - 1) > 0 &&
                   span_to_unsigned(span_of(path_name(target.text)), 16, &visitor)
               ? visitor
               : 0;
}

/* A link to a folder that the host has deleted holds nothing. Sets errno if it fails. */
static bool take_link(const Path *link, uint64_t visitor)
{
    const uint64_t holder = holder_of(link);
    char target[32];

    if (holder != 0 && holder != visitor && !path_exists(link->text))
        unlink(link->text);
    snprintf(target, sizeof target, "../visitors/%016" PRIx64, visitor);
    return holder == visitor || symlink(target, link->text) == 0;
}

static Settings settings_of(const Path *arcade, uint64_t visitor)
{
    const Home home = visitors_home_of(arcade, visitor);
    Settings settings;

    settings_load(&settings, &home, &(Error){0});
    return settings;
}

bool visitors_holds_name(const Path *arcade, uint64_t visitor, Span name)
{
    const Path link = link_of(arcade, name);
    return holder_of(&link) == visitor;
}

VisitorName visitors_held_name(const Path *arcade, uint64_t visitor)
{
    const Settings settings = settings_of(arcade, visitor);
    VisitorName name = {""};

    if (visitors_holds_name(arcade, visitor, span_of(settings.name)))
        memcpy(name.text, settings.name, sizeof name.text);
    return name;
}

bool visitors_has_name(const Path *arcade, uint64_t visitor)
{
    return visitors_held_name(arcade, visitor).text[0];
}

VisitorName visitors_name(const Path *arcade, uint64_t visitor)
{
    if (visitor == 0)
        return (VisitorName){NAME_OF_GUESTS};

    const VisitorName name = visitors_held_name(arcade, visitor);
    return name.text[0] ? name : (VisitorName){NAME_OF_THE_UNNAMED};
}

uint64_t visitors_find(const Path *arcade, Span name)
{
    const Path link = link_of(arcade, name);
    const uint64_t visitor = holder_of(&link);

    return visitor != 0 && visitors_names_match(name, span_of(settings_of(arcade, visitor).name))
               ? visitor
               : 0;
}

static bool take_name(const Path *arcade, uint64_t visitor, const char *name, Error *error)
{
    const Path folder = path_join(arcade, "names");
    const Path link = link_of(arcade, span_of(name));

    if (name_hash(span_of(name)) == 0)
        return error_in(error, "", "A name needs a letter or a digit.");
    if (!folder_make(&folder, error))
        return false;
    if (!is_reserved(span_of(name))) {
        if (take_link(&link, visitor))
            return true;
        if (errno != EEXIST)
            return file_error(error, link.text);
    }
    return error_in(error, "", "%s is taken.", name);
}

static void free_name(const Path *arcade, uint64_t visitor, const char *name)
{
    if (visitors_holds_name(arcade, visitor, span_of(name)))
        unlink(link_of(arcade, span_of(name)).text);
}

void visitors_free_name(const Path *arcade, uint64_t visitor)
{
    free_name(arcade, visitor, settings_of(arcade, visitor).name);
}

bool visitors_rename(const Path *arcade, uint64_t visitor, Span name, Error *error)
{
    const Home home = visitors_home_of(arcade, visitor);
    const Settings before = settings_of(arcade, visitor);
    Settings after = before;

    span_to_text(span_trimmed(name), after.name, sizeof after.name);
    if (!take_name(arcade, visitor, after.name, error))
        return false;

    const bool saved = settings_save(&before, &after, &home, error);
    if (!visitors_names_match(span_of(before.name), span_of(after.name)))
        free_name(arcade, visitor, saved ? before.name : after.name);
    if (saved && before.name[0] && strcmp(before.name, after.name) != 0)
        arcade_log(arcade, "%s is now called %s", before.name, after.name);
    return saved;
}

static VisitorName invent_name(Span wanted, int attempt)
{
    const uint64_t random = clock_unique_number() >> 1;
    const Span stem = span_take_columns(&wanted, STEM_COLUMNS);
    VisitorName name = {""};

    if (stem.length > 0) {
        text_append(name.text, sizeof name.text, "%.*s%d", SPAN_ARGS(stem), attempt + 2);
        return name;
    }
    text_append(name.text, sizeof name.text, "%s%s", ADJECTIVES[random % COUNT_OF(ADJECTIVES)],
                ANIMALS[(random >> 16) % COUNT_OF(ANIMALS)]);
    if (attempt >= TRIES_WITHOUT_A_NUMBER)
        text_append(name.text, sizeof name.text, "%d", (int)((random >> 32) % 1000));
    return name;
}

VisitorName visitors_suggest_name(const Path *arcade, Span wanted)
{
    const bool is_usable = name_hash(wanted) != 0 && !is_reserved(wanted);
    VisitorName name;

    span_to_text(wanted, name.text, sizeof name.text);
    if (is_usable && !path_exists(link_of(arcade, wanted).text))
        return name;
    for (int attempt = 0; attempt < SUGGESTIONS_TRIED; attempt++) {
        name = invent_name(is_usable && attempt < NUMBERS_TRIED ? wanted : span_of(""), attempt);
        if (!path_exists(link_of(arcade, span_of(name.text)).text))
            break;
    }
    return name;
}

static Path format_1_link_of(const Path *arcade, Span name)
{
    return path_join(arcade, "names-format-1/%016" PRIx64, name_hash(name));
}

uint64_t visitors_find_in_format_1(const Path *arcade, Span name)
{
    const Path link = format_1_link_of(arcade, name);
    return holder_of(&link);
}

static void index_name(const Path *arcade, uint64_t visitor)
{
    const Settings settings = settings_of(arcade, visitor);
    const Path link = format_1_link_of(arcade, span_of(settings.name));
    const Path folder = path_folder(link.text);

    if (!take_name(arcade, visitor, settings.name, &(Error){0}))
        unlink(link.text);
    else if (folder_make(&folder, &(Error){0}))
        take_link(&link, visitor);
}

/* Whoever makes the folder fills it. If that is cut short, the rest are asked for their names. */
void visitors_index_names(const Path *arcade)
{
    const Path folder = path_join(arcade, "names");

    if (path_exists(folder.text) || !folder_make(&folder, &(Error){0}))
        return;

    const Marks visitors = visitors_list(arcade);
    for (int i = 0; i < visitors.count; i++)
        index_name(arcade, visitors.all[i]);
    free(visitors.all);
}
