/* An arcade's visitors: a home for each key, and a name for each home.
 *
 * A visitor's number is a hash of their first key, so it is never shown. */
#ifndef STORE_VISITORS_H
#define STORE_VISITORS_H

#include "engine/replay.h"
#include "store/arcade_limits.h"
#include "store/home.h"
#include "store/marks.h"

/* Nobody can take either of these. */
#define NAME_OF_GUESTS "guest"
#define NAME_OF_THE_UNNAMED "player"

/* Has only the shared scores. */
Home visitors_guest_home(const Path *arcade);

/* `auth_info` is what sshd's ExposeAuthInfo wrote. Without a public key in it, or without room for
 * one more, this is a guest's home. */
Home visitors_home(const Path *arcade, const ArcadeLimits *limits, Span auth_info);

/* The same, but a key that has never been here gets a guest's home, and nothing is stored. */
Home visitors_known_home(const Path *arcade, Span auth_info);

/* Whether the key has been joined or unjoined since, and now opens another home. */
bool visitors_key_has_moved(const Home *home);

/* Visitor 0 is any guest. */
Home visitors_home_of(const Path *arcade, uint64_t visitor);

/* The number of every key that has a folder. */
Marks visitors_list(const Path *arcade);

typedef struct {
    char text[NAME_SIZE];
} VisitorName;

/* The name that a visitor has now; never empty. It reads two small files. */
VisitorName visitors_name(const Path *arcade, uint64_t visitor);

/* The same, but empty if they have none. */
VisitorName visitors_held_name(const Path *arcade, uint64_t visitor);
bool visitors_has_name(const Path *arcade, uint64_t visitor);

/* Whether the name is still theirs. It reads no file. */
bool visitors_holds_name(const Path *arcade, uint64_t visitor, Span name);

/* The visitor of this name, or 0. */
uint64_t visitors_find(const Path *arcade, Span name);

/* Names match whatever their letter case, spaces and combining marks. */
bool visitors_names_match(Span a, Span b);

/* Gives the visitor this name, and frees their old one. If the name itself is refused, the error
 * has no file, and its cause is a sentence to show. */
bool visitors_rename(const Path *arcade, uint64_t visitor, Span name, Error *error);

void visitors_free_name(const Path *arcade, uint64_t visitor);

/* A name that is free now. It is like `wanted`, unless that is empty. */
VisitorName visitors_suggest_name(const Path *arcade, Span wanted);

/* In format 1 names were not unique. This gives each to the first visitor who has it, once. */
void visitors_index_names(const Path *arcade);

/* The visitor who alone had this name then, or 0. Format 1's rows have only names. */
uint64_t visitors_find_in_format_1(const Path *arcade, Span name);

/* Makes the key of `from` open the home of `to`, or its own again if `to` is 0. */
bool visitors_join(const Path *arcade, uint64_t from, uint64_t to, Error *error);

#endif
