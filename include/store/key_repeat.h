/* The keyboard's auto-repeat, as it was last measured. */
#ifndef STORE_KEY_REPEAT_H
#define STORE_KEY_REPEAT_H

#include "input/keyboard.h"
#include "store/home.h"

KeyRepeat key_repeat_load(const Home *home);
bool key_repeat_save(const Home *home, KeyRepeat repeat, Error *error);

#endif
