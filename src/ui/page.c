#include "ui/page.h"

#include <stdio.h>
#include <string.h>

#include "render/blocks.h"
#include "ui/scenery.h"

enum {
    PAGE_WIDTH = 72,
    PAGE_HEIGHT = 33,
    WIDE_PAGE_WIDTH = 2 * MIN_WIDTH + 6,
    PAGE_MARGIN = 4,
    SHADOW_COLUMNS = 2,
};

static void draw_shadow(const Canvas *under, const Canvas *box)
{
    Canvas canvas = *under;
    int x;
    int y;

    canvas_locate(under, box, &x, &y);
    canvas_fill(&canvas, x + SHADOW_COLUMNS, y + 1, box->width, box->height, ' ', STYLE_SHADOW);
}

/* Where there are backgrounds, the outline is left out and its top is a solid band. */
static void draw_box(Canvas *box, const char *title, Style ground, Style tone)
{
    const bool has_band = box->theme->look == LOOK_FULL;
    const int width = box->width;
    const int height = box->height;

    canvas_fill(box, 0, 0, width, height, ' ', ground);
    if (has_band) {
        blocks_fill(box, 0, 0, width, 1, ' ', tone);
    } else {
        canvas_fill(box, 0, 0, width, height, '+', tone);
        canvas_fill(box, 1, 0, width - 2, height, '-', tone);
        canvas_fill(box, 0, 1, width, height - 2, '|', tone);
        canvas_fill(box, 1, 1, width - 2, height - 2, ' ', ground);
    }
    canvas_printf(box, (width - text_columns(title)) / 2 - 1, 0, STYLE_BAND, " %s ", title);
}

/* The title's first words in large letters, without a number or what follows it. */
static void draw_headline(Canvas *area, const char *title)
{
    const Span name = span_trimmed((Span){title, strcspn(title, "0123456789")});
    char words[32];

    snprintf(words, sizeof words, "%.*s", (int)name.length, name.start);
    paint_headline(area, 0, words);
}

static Canvas draw_page(const Canvas *screen, const char *title, const char *footer, int width)
{
    const bool has_headline = screen->theme->look == LOOK_FULL && !screen->sparse &&
                              screen->height >= MIN_HEIGHT + BANNER_ROWS + PAGE_MARGIN;
    const int above = has_headline ? BANNER_ROWS : 0;
    const int height = clamp_int(screen->height - above - PAGE_MARGIN, MIN_HEIGHT, PAGE_HEIGHT);
    const Canvas both = paint_centered_window(screen, screen->width, above + height);
    Canvas headline = canvas_window(&both, 0, 0, both.width, above);
    Canvas page = canvas_window(&both, (both.width - width) / 2, above, width, height);
    Canvas foot = canvas_window(&page, 0, height - 1, width, 1);
    Canvas whole = *screen;
    const int pad_x = width >= MIN_WIDTH + 2 ? 3 : 2;
    const int pad_y = height >= MIN_HEIGHT + 2 ? 2 : 1;

    scenery_dusk(&whole);
    if (has_headline) {
        draw_headline(&headline, title);
        draw_shadow(screen, &page);
    }
    draw_box(&page, title, STYLE_PAGE, STYLE_BORDER);
    paint_footer(&foot, footer);
    canvas_mark_notice_area(screen, canvas_window(&page, 1, 1, width - 2, height - 2));
    return canvas_window(&page, pad_x, pad_y, width - 2 * pad_x, height - 2 * pad_y);
}

Canvas page_draw(const Canvas *screen, const char *title, const char *footer)
{
    return draw_page(screen, title, footer,
                     clamp_int(screen->width - 3 * PAGE_MARGIN, MIN_WIDTH, PAGE_WIDTH));
}

bool page_can_be_wide(const Canvas *screen)
{
    return screen->width >= WIDE_PAGE_WIDTH;
}

Canvas page_draw_wide(const Canvas *screen, const char *title, const char *footer, Canvas *side)
{
    if (!page_can_be_wide(screen)) {
        *side = canvas_window(screen, 0, 0, 0, 0);
        return page_draw(screen, title, footer);
    }

    const Canvas inside = draw_page(screen, title, footer, WIDE_PAGE_WIDTH);
    *side = canvas_window(&inside, inside.width - FIELD_COLUMNS, 0, FIELD_COLUMNS, inside.height);
    return canvas_window(&inside, 0, 0, FIELD_COLUMNS, inside.height);
}

Canvas card_draw(const Canvas *under, const char *title, Style tone, int width, int height)
{
    const int pad_x = under->width >= width + 10 ? 3 : 2;
    const int pad_y = under->height >= height + 4 ? 2 : 1;
    /* Without an outline, the last row is padding already. */
    const int pad_below = under->theme->look == LOOK_FULL ? 1 : pad_y;
    Canvas card = paint_centered_window(under, width + 2 * pad_x, height + pad_y + pad_below);

    draw_shadow(under, &card);
    draw_box(&card, title, STYLE_CARD, tone);
    return canvas_window(&card, pad_x, pad_y, width, height);
}

Canvas card_banner(const Canvas *under, const char *text, Style style, int card_height)
{
    const int scale = under->scale;
    const int letter_rows = BLOCK_LETTER_ROWS * scale;
    const int rows = min_int(under->height - card_height - 2, letter_rows + 2);
    const int width = blocks_width(text) * scale;

    if (under->sparse || rows < letter_rows)
        return *under;

    Canvas both =
        paint_centered_window(under, under->width, rows + card_height + 2 + 4 * (scale - 1));
    canvas_fill(&both, 0, 0, both.width, rows, ' ', STYLE_PANEL);
    paint_large_text(&both, (both.width - width) / 2, (rows - letter_rows) / 2, text,
                     (BlockPen){scale, scale, style, style == STYLE_LOGO});
    return canvas_window(&both, 0, rows, both.width, both.height);
}
