#include "term/modes.h"

#include "base/text.h"

#define FOCUS_ON "\033[?1004h"
#define FOCUS_OFF "\033[?1004l"

/* PuTTY lacks 1003, and reports motion only while a button is down (1002). Resetting either mode
 * turns the buttons off too. */
#define MOTION_ON "\033[?1002h\033[?1003h"
#define MOTION_OFF "\033[?1003l\033[?1002l\033[?1000h"

/* Longer than any repeat delay. A key that is silent for this long has lost its release. */
static const Time LONGEST_KEY_SILENCE = 1 * SECOND;

void modes_see(Modes *modes, const Event *event, Time now)
{
    const bool is_key = event->kind == EVENT_KEY;

    if (is_key && (event->phase == KEY_PHASE_DOWN || event->phase == KEY_PHASE_REPEAT)) {
        modes->held_code = event->code;
        modes->held_until = now + LONGEST_KEY_SILENCE;
    } else if (event->kind == EVENT_FOCUS_LOST || (is_key && event->code == modes->held_code)) {
        modes->held_until = 0;
    }
}

static void set_mode(ModeChange *change, bool *mode, bool wanted, const char *on, const char *off)
{
    if (*mode != wanted)
        text_append(change->sequence, sizeof change->sequence, "%s", wanted ? on : off);
    *mode = wanted;
}

ModeChange modes_change(Modes *modes, InputNeeds needs, bool has_key_up, Time now)
{
    const bool lingers = modes->key_up && !needs.key_details && now < modes->held_until;
    ModeChange change = {.retry_at = lingers ? modes->held_until : NEVER};

    /* A terminal without the protocol may take these for "restore the cursor". */
    set_mode(&change, &modes->key_up, has_key_up && (needs.key_details || lingers), MODES_KEY_UP_ON,
             MODES_KEY_UP_OFF);
    set_mode(&change, &modes->focus, needs.key_details, FOCUS_ON, FOCUS_OFF);
    set_mode(&change, &modes->motion, needs.motion, MOTION_ON, MOTION_OFF);
    return change;
}
