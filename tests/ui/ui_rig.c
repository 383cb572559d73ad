#include "ui/ui_rig.h"
#include "engine/themes.h"

#include <stdio.h>

#include "app/games.h"
#include "render/layer.h"
#include "term/decoder.h"
#include "ui/frame.h"
#include "ui/input.h"

enum { WIDTH = 80, HEIGHT = 24, TICK_MS = 17, LONGER_THAN_ANY_DELAY_MS = 1200 };

typedef struct {
    Player player;
    Ui ui;
    Decoder decoder;
    int ms;
    Cell cells[WIDTH * HEIGHT];
    char text[(WIDTH + 1) * HEIGHT + 1];
} Rig;

static Rig rigs[UI_RIG_COUNT];
static Rig *rig = rigs;
static LayerCache layers;

static const char *draw(void)
{
    char *next = rig->text;

    rig->ui.screen = canvas_new(rig->cells, WIDTH, HEIGHT, theme_for(LOOK_BASIC, NULL, NULL));
    rig->ui.screen.layers = &layers;
    canvas_clear(&rig->ui.screen);
    frame_draw(&rig->ui);
    for (int at = 0; at < WIDTH * HEIGHT; at++) {
        *next++ = (char)(glyph_is_ascii(rig->cells[at].glyph) ? rig->cells[at].glyph : '?');
        if (at % WIDTH == WIDTH - 1)
            *next++ = '\n';
    }
    return rig->text;
}

void ui_rig_select(int index)
{
    rig = &rigs[index];
}

Ui *ui_rig_open(const Home *home, const char *settings, bool has_key_up)
{
    memset(rig, 0, sizeof *rig);
    scratch_write(home->config.text, "settings.txt", settings);
    player_load(&rig->player, home);
    rig->player.has_key_up = rig->decoder.key_up = has_key_up;
    rig->ui = (Ui){.player = &rig->player, .games = GAMES, .seed = 1, .link_answers = true};
    title_open(&rig->ui, NULL);
    draw();
    return &rig->ui;
}

Ui *ui_rig_open_level(const Home *home, const char *settings, bool has_key_up, const char *level)
{
    Selection selection = {.number = 1};

    ui_rig_open(home, settings, has_key_up);
    assert_true(set_open_path(&selection.set, GAMES, level, &(Error){0}));
    start_card_open(&rig->ui, &selection);
    return &rig->ui;
}

void ui_rig_close(void)
{
    ui_close(&rig->ui);
}

static void take(Event event)
{
    if (event.kind != EVENT_NONE)
        ui_input(&rig->ui, &event, rig->ms * MILLISECOND);
}

void ui_rig_send(const char *bytes)
{
    draw();
    for (; *bytes; bytes++)
        take(decoder_feed(&rig->decoder, (unsigned char)*bytes));
    take(decoder_flush(&rig->decoder));
}

void ui_rig_wait(int ms)
{
    for (; ms > 0; ms--) {
        ui_input_catch_up(&rig->ui, ++rig->ms * MILLISECOND);
        if (rig->ms % TICK_MS == 0 && ui_deadline(&rig->ui).kind != WAKE_ON_INPUT)
            ui_tick(&rig->ui);
        ui_refresh(&rig->ui, rig->ms * MILLISECOND);
    }
}

void ui_rig_tap(const char *bytes)
{
    ui_rig_send(bytes);
    ui_rig_wait(LONGER_THAN_ANY_DELAY_MS);
}

void ui_rig_hold(const char *bytes, int delay_ms, int interval_ms, int ms)
{
    ui_rig_send(bytes);
    ui_rig_wait(delay_ms);
    for (ms -= delay_ms; ms > 0; ms -= interval_ms) {
        ui_rig_send(bytes);
        ui_rig_wait(interval_ms);
    }
    ui_rig_wait(LONGER_THAN_ANY_DELAY_MS);
}

void ui_rig_seek(const char *label)
{
    char marked[64];

    snprintf(marked, sizeof marked, "> %s", label);
    for (int presses = 0; presses < 50 && !ui_rig_shows(marked); presses++)
        ui_rig_send(DOWN);
    ui_rig_expect(marked);
}

void ui_rig_click(const char *text, int offset)
{
    char report[32];

    ui_rig_expect(text);
    const int at = (int)(strstr(rig->text, text) - rig->text) + offset;
    snprintf(report, sizeof report, "\033[<0;%d;%dM", at % (WIDTH + 1) + 1, at / (WIDTH + 1) + 1);
    ui_rig_send(report);
}

bool ui_rig_shows(const char *text)
{
    return strstr(draw(), text);
}

void ui_rig_expect(const char *text)
{
    require(ui_rig_shows(text), "expected '%s' in\n%s", text, rig->text);
}

void ui_rig_expect_no(const char *text)
{
    require(!ui_rig_shows(text), "did not expect '%s' in\n%s", text, rig->text);
}
