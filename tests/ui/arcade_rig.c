#include "ui/arcade_rig.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "store/visitors.h"

enum { STEP_MS = 34 };

static const char *const NAMES[UI_RIG_COUNT] = {"Ada", "Bea", "Cal", "Dot", "Eve"};
static Ui *visitors[UI_RIG_COUNT];

Ui *ui_of(int who)
{
    return visitors[who];
}

Ui *as(int who)
{
    ui_rig_select(who);
    return visitors[who];
}

/* The seat is made by hand, because one process's locks do not exclude each other. */
void arrive_with_key_of(const Home *folder, int who, int owner)
{
    const Path *arcade = &folder->state;
    const ArcadeLimits limits = {.remembered = UI_RIG_COUNT};
    char text[64];

    snprintf(text, sizeof text, "publickey ssh-ed25519 %s", NAMES[owner]);
    const Home home = visitors_home(arcade, &limits, span_of(text));
    const int records = open(path_join(arcade, ".seats-0").text, O_RDWR | O_CREAT, 0600);

    ui_rig_select(who);
    visitors[who] = ui_rig_open(&home, "", true);
    assert_true(visitors_rename(arcade, home.visitor, span_of(NAMES[owner]), &(Error){0}));
    player_load(visitors[who]->player, &home);
    visitors[who]->player->seat = (Seat){.is_taken = true,
                                         .arcade = *arcade,
                                         .locks = -1,
                                         .records = records,
                                         .presence.occupant = {who, getpid()}};
    visitors[who]->seed = -1;
    scene_enter(visitors[who]->top);
}

void arrive(const Home *folder, int who)
{
    arrive_with_key_of(folder, who, who);
}

void leave(int who)
{
    Seat seat = as(who)->player->seat;

    ui_rig_close();
    seat_leave(&seat);
    visitors[who] = NULL;
}

void all_leave(void)
{
    for (int who = 0; who < UI_RIG_COUNT; who++)
        if (visitors[who])
            leave(who);
    ui_rig_select(0);
}

void all_wait(int ms)
{
    for (; ms > 0; ms -= STEP_MS)
        for (int who = 0; who < UI_RIG_COUNT; who++)
            if (as(who))
                ui_rig_wait(STEP_MS);
}

void choose(int who, const char *row)
{
    as(who);
    ui_rig_seek(row);
    ui_rig_send(" ");
    all_wait(1300);
    as(who);
}

void expect(int who, const char *text)
{
    as(who);
    ui_rig_expect(text);
}

PlayScene *play_of(int who)
{
    return (PlayScene *)ui_of(who)->top;
}

void start_playing(int who, const char *game)
{
    choose(who, game);
    choose(who, "Play");
}
