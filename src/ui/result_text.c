#include "ui/result_text.h"

#include <stdio.h>
#include <stdlib.h>

#include "engine/medals.h"

ResultText result_text(bool timed, int result)
{
    ResultText text;

    if (timed)
        snprintf(text.text, sizeof text.text, "%s", time_text(result, true).text);
    else
        snprintf(text.text, sizeof text.text, "%d", result);
    return text;
}

ResultText margin_text(bool timed, int margin)
{
    ResultText text = result_text(timed, margin);

    if (timed)
        snprintf(text.text, sizeof text.text, "%d.%02d", margin / TICKS_PER_SECOND,
                 margin % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
    return text;
}

ResultText split_text(const Split *split)
{
    ResultText text = result_text(true, split->ticks);

    if (split->has_gain)
        text_append(text.text, sizeof text.text, " %c%s", split->gain >= 0 ? '-' : '+',
                    margin_text(true, abs(split->gain)).text);
    return text;
}

Style split_style(const Split *split)
{
    return !split->has_gain ? STYLE_STRONG : split->gain >= 0 ? STYLE_GOOD : STYLE_BAD;
}

Style medal_style(Medal medal)
{
    return medal == MEDAL_NONE ? STYLE_TEXT : (Style)(STYLE_BRONZE + medal - MEDAL_BRONZE);
}

int paint_medals(Canvas *area, int y, const Medals *medals, bool timed, Medal won)
{
    const int column_width = min_int(area->width / 2, 24);
    int count = 0;

    for (Medal medal = medal_after(medals, MEDAL_NONE); medal != MEDAL_NONE;
         medal = medal_after(medals, medal), count++)
        canvas_printf(area, count % 2 * column_width, y + count / 2, medal_style(medal),
                      "[%c] %-6s %8s", medal <= won ? 'x' : ' ', MEDAL_NAMES[medal],
                      result_text(timed, medals->needs[medal]).text);
    return y + (count + 1) / 2;
}
