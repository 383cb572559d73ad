/* The program's one terminal: its modes, its events, and frames paced to its link. */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include "input/needs.h"
#include "term/decoder.h"
#include "term/link.h"
#include "term/screen.h"

typedef enum { ANSWER_NONE, ANSWER_NO, ANSWER_YES } Answer;

/* What the terminal has reported about itself so far. The program never waits for a reply. */
typedef struct {
    bool answered;
    bool awaited; /* more replies are on their way */
    Answer key_up, mouse, light_background;
    int identity; /* a TERMINAL_IDENTITY, or 0 */
} TtyFacts;

bool tty_open(Error *error);

/* Leaves the terminal as it was found, with no reply or key left over for the shell. */
void tty_close(void);

/* Returns when the job is continued. */
void tty_suspend(void);

/* Leaves the terminal to a shell command until that ends. Returns whether it succeeded. */
bool tty_lend(const char *command);

/* Sets our modes again after a stop that could not be caught, in which the shell set its own. */
void tty_reclaim(void);

/* Sleeps until there is input, a signal or the deadline. Then call tty_next() until false. */
void tty_wait(Time deadline);
bool tty_next(Event *event);

/* Sends the screen's canvas, and a query if one is due. */
void tty_present(Time frame_period);

/* Sends only the player's cells of that canvas. */
void tty_present_player(void);

/* Sends a query alone, if the link needs one. */
void tty_probe(Time now);

/* Switches the input modes to these needs. Returns when to call it again at the latest. */
Time tty_request(InputNeeds needs, Time now);

void tty_ring(void);
void tty_ask_about_mouse(void);

/* Whether the link has stopped answering. */
bool tty_is_stalled(Time now);

/* The longest that an answer may wait for this machine's processors. The link is not blamed for it.
 */
void tty_set_host_delay(Time delay);

const Link *tty_link(void);
TtyFacts tty_facts(void);

#endif
