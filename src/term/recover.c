#include "term/recover.h"

#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "term/modes.h"

/* What curses may have left: ink, insert mode, a scrolling region, no wrapping, a hidden cursor
 * and the alternate screen. */
#define SCREEN_MODES_OFF "\033[m\033[4l\033[r\033[?7h\033[?25h\033[?1049l"

/* For the terminal to send the replies and releases that it still owes. */
enum { SETTLING_MS = 150 };

void recover_terminal(const struct termios *modes)
{
    struct termios quiet = *modes;

    quiet.c_lflag &= ~(tcflag_t)ECHO;
    tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
    fputs(CANCEL_SEQUENCE MODES_ALL_OFF SCREEN_MODES_OFF, stdout);
    fflush(stdout);
    poll(NULL, 0, SETTLING_MS);
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, modes);
}
