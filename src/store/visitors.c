#include "store/visitors.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

Home visitors_guest_home(const Path *arcade)
{
    return (Home){.arcade = *arcade, .scores = path_join(arcade, "scores")};
}

static Span public_key_in(Span auth_info)
{
    Span line;
    while (span_next_line(&auth_info, &line))
        if (span_is(span_next_word(&line), "publickey"))
            return span_trimmed(line);
    return span_of("");
}

/* Newcomers who arrive together may pass the limit by a few, which is better than making them wait.
 */
static void admit(const Path *visitors, const Path *key_file, Span key, int limit)
{
    if (path_exists(key_file->text))
        return;

    Listing known = folder_list(visitors->text);
    if (max_int(known.count, 0) < limit)
        file_replace(key_file->text, key, &(Error){0});
    listing_free(&known);
}

/* The hash only names the folder. Anyone could make a key with the same one. */
static bool holds_key(const Path *key_file, Span key)
{
    Bytes stored;
    const bool same = file_read(key_file->text, &stored, &(Error){0}) &&
                      stored.length == key.length &&
                      memcmp(stored.bytes, key.start, key.length) == 0;
    free(stored.bytes);
    return same;
}

Home visitors_home(const Path *arcade, const ArcadeLimits *limits, Span auth_info)
{
    const Span key = public_key_in(auth_info);
    const Path visitors = path_join(arcade, "visitors");
    const uint64_t visitor = hash_text(0, key.start, key.length);
    const Path folder = path_join(&visitors, "%016" PRIx64, visitor);
    const Path key_file = path_join(&folder, "key");
    Home home = visitors_guest_home(arcade);

    if (key.length == 0)
        return home;
    admit(&visitors, &key_file, key, limits->remembered);
    if (holds_key(&key_file, key)) {
        home.config = home.state = folder;
        home.visitor = visitor;
    }
    return home;
}
