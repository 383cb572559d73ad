/* How results, splits and medals are shown. */
#ifndef UI_RESULT_TEXT_H
#define UI_RESULT_TEXT_H

#include "ui/race.h"

typedef struct {
    char text[32];
} ResultText;

/* "0:31.20" or "1200". */
ResultText result_text(bool timed, int result);

/* The difference of two results, which is not negative: "1.20" or "1200". */
ResultText margin_text(bool timed, int margin);

/* "0:12.35 -0.42" */
ResultText split_text(const Split *split);
Style split_style(const Split *split);

Style medal_style(Medal medal);

/* What each medal needs, in two rows at most. Those up to `won` are ticked. Returns the next row.
 */
int paint_medals(Canvas *area, int y, const Medals *medals, bool timed, Medal won);

#endif
