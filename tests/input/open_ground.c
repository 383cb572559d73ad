#include "input/open_ground.h"

#include "app/games.h"
#include "support/check.h"
#include "support/games.h"

#define SKY "............................................................\n"

static const struct {
    const char *level, *marker;
    int width, wall_column;
} GROUNDS[] = {
    {"game = shooter\n[wave]\nwait = 60\nsend = dart\n", "=H=", FIELD_COLUMNS, 53},
    {"game = breakout\nbricks:\nd\n", "[==", FIELD_COLUMNS, 45},
    {"game = platformer\nmap:\n" SKY SKY SKY SKY SKY SKY SKY SKY
     "E.........@.................................................\n"
     "############################################################\n",
     "@", 250, 200},
};

OpenGround open_ground_new(int index, KeyRepeat repeat)
{
    const Game *game = GAMES[index];
    const Start start = usual_start(1);
    Level *level = level_from_text(game, GROUNDS[index].level);
    Play *play = play_new(game, level, &start);

    require(play, "out of memory");
    keyboard_point(&play->keyboard, 0, FIELD_ROWS - 3);
    for (int tick = 0; tick < 90; tick++)
        play_tick(play);
    play->keyboard = keyboard_new(game->controls, SCHEME_HOLD, repeat);
    return (OpenGround){level, play, GROUNDS[index].marker, GROUNDS[index].width,
                        GROUNDS[index].wall_column};
}

void open_ground_free(OpenGround *ground)
{
    free(ground->play);
    free(ground->level);
}

int open_ground_column(const OpenGround *ground)
{
    const char *picture = picture_of(ground->play, ground->width, FIELD_ROWS);
    const char *found = strstr(picture, ground->marker);
    require(found, "no player in:\n%s", picture);
    return (int)(found - picture) % (ground->width + 1);
}
