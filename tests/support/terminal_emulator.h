/* Wraps libvterm, and adds the modes and queries that it lacks or does not expose. */
#ifndef SUPPORT_TERMINAL_EMULATOR_H
#define SUPPORT_TERMINAL_EMULATOR_H

#include "support/terminal.h"
#include "support/terminal_link.h"

typedef struct Emulator Emulator;

Emulator *emulator_new(int columns, int rows, TerminalTraits traits, TerminalLink *replies);
void emulator_free(Emulator *emulator);
void emulator_resize(Emulator *emulator, int columns, int rows);
void emulator_feed(Emulator *emulator, const char *bytes, size_t size);

const char *emulator_text(Emulator *emulator);
TerminalCell emulator_cell(const Emulator *emulator, int column, int row);
void emulator_letters(const Emulator *emulator, int row, char *out, size_t size);
bool emulator_has_mode(const Emulator *emulator, int mode);
int emulator_keyboard_flags(const Emulator *emulator);
const char *emulator_unrestored(const Emulator *emulator);

#endif
