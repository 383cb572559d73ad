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
    paint_wrapped(screen, 0, text, INK_PLAIN);
}

static void draw_notice(const Canvas *screen, const char *notice)
{
    const Canvas page = paint_centered_window(screen, MIN_WIDTH, MIN_HEIGHT);
    const int width = FIELD_COLUMNS - 2;
    const int height = paint_wrapped_height(width, notice);
    Canvas band = canvas_window(&page, 1, 1, FIELD_COLUMNS, height);
    Canvas text = canvas_window(&band, 1, 0, width, height);

    canvas_fill(&band, 0, 0, band.width, height, ' ', INK_YELLOW | INK_REVERSE);
    paint_wrapped(&text, 0, notice, INK_YELLOW | INK_REVERSE);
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
    ui->top->type->draw(ui->top, &ui->screen);
    if (ui->player->notice[0])
        draw_notice(&ui->screen, ui->player->notice);
}
