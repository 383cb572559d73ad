/* Spreads frames over ticks. Each tick earns the frame rate, and a frame costs TICKS_PER_SECOND. */
#ifndef TERM_FRAME_CREDIT_H
#define TERM_FRAME_CREDIT_H

#include <stdbool.h>

/* All zeros is just after a frame. */
typedef struct {
    int balance;
} FrameCredit;

/* Call for each tick. With `makes_up`, a frame that is up to half a period late brings the next
 * one forward by as much, so that the rate holds where most frames are late. */
void frame_credit_earn(FrameCredit *credit, int rate, bool makes_up);

/* An urgent frame is due at once, unless an earlier one is still owed for. */
bool frame_credit_is_due(FrameCredit credit, bool is_urgent);

/* Call for each frame. With `is_capped`, an early frame makes the next one wait longer. */
void frame_credit_spend(FrameCredit *credit, bool is_capped);

/* Zero or less if a frame is due already. */
int frame_credit_ticks_to_wait(FrameCredit credit, int rate);

#endif
