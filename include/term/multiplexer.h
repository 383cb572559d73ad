/* Finds a program between us and the player that answers queries itself. It hides the link, so a
 * dropped line shows only as silence. */
#ifndef TERM_MULTIPLEXER_H
#define TERM_MULTIPLEXER_H

/* "tmux", "screen", "zellij" or "mosh", or NULL for none. `identity` is TtyFacts.identity. */
const char *multiplexer_name(int identity);

#endif
