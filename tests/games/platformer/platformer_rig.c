#include "games/platformer/platformer_rig.h"

#include <stdio.h>

static Level *loaded;

Rig rig_restart(Start start)
{
    Play *play = only_play(&PLATFORMER, loaded, start);
    PlatformerState *state = (void *)play->state;
    return (Rig){play, state, &state->hero, platformer_level_of(loaded)};
}

Rig rig_from_file(const char *path, Start start)
{
    loaded = level_from_file(&PLATFORMER, path);
    return rig_restart(start);
}

Rig rig_with_keys(const char *keys, const char *map)
{
    const bool needs_exit = !strchr(map, TILE_EXIT) && !strstr(keys, "survival");
    char text[8192];
    size_t length = (size_t)snprintf(text, sizeof text, "%s\nmap:\n%send\n", keys, map);

    for (int row = 0; needs_exit && row < FIELD_ROWS; row++)
        length +=
            (size_t)snprintf(text + length, sizeof text - length, row == 0 ? "map:\nXE\n" : "XX\n");
    loaded = level_from_text(&PLATFORMER, text);
    const Rig rig = rig_restart(usual_start(1));
    rig_wait(rig, 1);
    return rig;
}

Rig rig_from_map(const char *map)
{
    return rig_with_keys("", map);
}

void rig_wait(Rig rig, int ticks)
{
    for (int i = 0; i < ticks; i++)
        play_tick(rig.play);
}

void rig_press(Rig rig, Button button)
{
    keyboard_stroke(&rig.play->keyboard, button, STROKE_DOWN);
}

void rig_release(Rig rig, Button button)
{
    keyboard_stroke(&rig.play->keyboard, button, STROKE_UP);
}

void rig_hold(Rig rig, Button button, int ticks)
{
    rig_press(rig, button);
    rig_wait(rig, ticks);
    rig_release(rig, button);
}

void rig_type(Rig rig, const char *moves)
{
    for (; *moves; moves++)
        play_beat(rig.play, (Move)*moves);
}

float rig_height(Rig rig)
{
    return (float)rig.level->rows - hero_box(rig.hero).max.y;
}

float rig_jump(Rig rig, int ticks_held)
{
    const float floor = rig_height(rig);
    float top = floor;

    rig_press(rig, BUTTON_ACTION);
    for (int tick = 0; tick == 0 || (rig.hero->stance == STANCE_AIR && tick < 300); tick++) {
        if (tick == ticks_held)
            rig_release(rig, BUTTON_ACTION);
        rig_wait(rig, 1);
        top = max_float(top, rig_height(rig));
    }
    rig_release(rig, BUTTON_ACTION);
    return top - floor;
}

const char *rig_picture(Rig rig)
{
    return picture_of(rig.play, FIELD_COLUMNS, FIELD_ROWS);
}
