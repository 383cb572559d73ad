#include "term/frame_credit.h"

#include "base/basics.h"
#include "base/units.h"

enum { FRAME_COST = TICKS_PER_SECOND };

void frame_credit_earn(FrameCredit *credit, int rate, bool makes_up)
{
    const int most_kept = FRAME_COST - 1 + (makes_up ? FRAME_COST / 2 : 0);

    credit->balance = min_int(credit->balance, most_kept) + rate;
}

bool frame_credit_is_due(FrameCredit credit, bool is_urgent)
{
    return credit.balance >= (is_urgent ? 0 : FRAME_COST);
}

void frame_credit_spend(FrameCredit *credit, bool is_capped)
{
    credit->balance -= FRAME_COST;
    if (!is_capped)
        credit->balance = max_int(0, credit->balance);
}

int frame_credit_ticks_to_wait(FrameCredit credit, int rate)
{
    return (FRAME_COST - credit.balance + rate - 1) / rate;
}
