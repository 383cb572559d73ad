#include "ui/frame.h"

#include <stdio.h>

#include "term/tty.h"

enum { DEFAULT_FPS = 30 };

int frame_rate(const App *app)
{
    const int cap = app->player->settings.fps;
    return cap > 0 ? cap : DEFAULT_FPS;
}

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

static Palette palette_for(const Settings *settings)
{
    if (settings->color == COLOR_OFF)
        return PALETTE_NONE;
    return settings->color == COLOR_ON_BLACK || tty_facts().light_background == ANSWER_YES
               ? PALETTE_ON_BLACK
               : PALETTE_OWN;
}

void frame_show(App *app)
{
    const Settings *settings = &app->player->settings;

    screen_set_palette(palette_for(settings));
    app->screen = screen_canvas();
    app->screen.sparse = tty_link()->slow;
    if (frame_fits(&app->screen)) {
        app->scene->draw(app, &app->screen);
        if (app->player->notice[0])
            draw_notice(&app->screen, app->player->notice);
    } else {
        draw_too_small(&app->screen, app->scene == &PAUSE_SCENE);
    }
    tty_present(SECOND / frame_rate(app));
    app->dirty = app->fresh = false;
}
