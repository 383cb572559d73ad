/* The scenes without a terminal, on a clock that the test moves. */
#ifndef UI_UI_RIG_H
#define UI_UI_RIG_H

#include "support/scratch.h"
#include "ui/scenes.h"

#define DOWN "\033[B"

/* All other calls go to the selected rig, which is the first until this is called. */
enum { UI_RIG_COUNT = 5 };
void ui_rig_select(int index);

/* Opens the title. `settings` is the text of the settings file. */
Ui *ui_rig_open(const Home *home, const char *settings, bool has_key_up);

/* The same, with the start card of this level file over it. */
Ui *ui_rig_open_level(const Home *home, const char *settings, bool has_key_up, const char *level);

void ui_rig_close(void);

/* Bytes from the terminal, all at one moment. */
void ui_rig_send(const char *bytes);

void ui_rig_wait(int ms);

/* Sends a key, and waits until it could no longer repeat. */
void ui_rig_tap(const char *bytes);

/* Sends a key as a plain terminal does while it is held for this long. */
void ui_rig_hold(const char *bytes, int delay_ms, int interval_ms, int ms);

/* Moves the cursor to the row that begins with this text. */
void ui_rig_seek(const char *label);

/* Clicks this many columns right of where the text begins. */
void ui_rig_click(const char *text, int offset);

bool ui_rig_shows(const char *text);

/* Both fail the test, and print the screen, unless it is so. */
void ui_rig_expect(const char *text);
void ui_rig_expect_no(const char *text);

#endif
