/* Which run each of a player's latest --connect sessions has played, so that a session that comes
 * back gets its own run and not another window's. */
#ifndef STORE_SESSIONS_H
#define STORE_SESSIONS_H

#include "store/home.h"

/* The word by which a session names itself is this and its id in hexadecimal. */
#define SESSION_PREFIX "session-"

/* False if `word` is not of that form. An id is never 0. */
bool session_read_word(Span word, uint64_t *session);

/* Does nothing for session 0. */
void session_note_run(const Home *home, uint64_t session, uint64_t run);

/* The id of the run that the session played last, or 0. */
uint64_t session_last_run(const Home *home, uint64_t session);

#endif
