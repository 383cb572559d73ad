#include "ui/frame.h"

#include <stdio.h>

#include "ui/paint.h"

bool frame_fits(const Canvas *screen)
{
    return screen->width >= MIN_WIDTH && screen->height >= MIN_HEIGHT;
}

static void draw_too_small(Canvas *screen, bool paused)
{
    char text[96];
    snprintf(text, sizeof text, "%scellcade needs %dx%d. This is %dx%d: too small.",
             paused ? "PAUSED: " : "", MIN_WIDTH, MIN_HEIGHT, screen->width, screen->height);
    paint_wrapped(screen, 0, text, STYLE_TEXT);
}

static void draw_notice(Canvas *area, const char *notice)
{
    const int height = paint_wrapped_height(area->width - 2, notice);
    const int width = min_int(text_columns(notice), area->width - 2);
    Canvas text = canvas_window(area, (area->width - width) / 2, 0, width, height);

    canvas_fill(area, 0, 0, area->width, height, ' ', STYLE_NOTICE);
    paint_wrapped(&text, 0, notice, STYLE_NOTICE);
}

void frame_draw(Ui *ui)
{
    const Settings *settings = &ui->player->settings;

    ui->keys = (KeySetup){settings->bindings, (Scheme)settings->scheme, ui->player->has_key_up};
    ui->screen.keys = &ui->keys;
    if (!frame_fits(&ui->screen)) {
        draw_too_small(&ui->screen, ui->top->type->is_pause);
        return;
    }

    Canvas notice_area = ui->screen;
    ui->screen.notice_area = &notice_area;
    ui->top->type->draw(ui->top, &ui->screen);
    ui->screen.notice_area = NULL;
    if (ui->player->notice[0])
        draw_notice(&notice_area, ui->player->notice);
}

bool frame_update(Ui *ui)
{
    return !ui->redraw && !ui->player->notice[0] && frame_fits(&ui->screen) &&
           ui->top->type->update && ui->top->type->update(ui->top);
}
