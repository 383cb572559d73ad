#include "ui/lounge.h"

#include <stdlib.h>
#include <string.h>

static void add_person(Lounge *lounge, const Presence *presence)
{
    if (lounge->people_count < LOUNGE_PEOPLE) {
        LoungePerson *person = &lounge->people[lounge->people_count];
        memcpy(person->name, presence->name, sizeof person->name);
        person->doing = company_describe(presence);
        person->is_inviting = company_is_joinable(presence);
    }
    lounge->people_count++;
    lounge->games += company_is_watchable(presence);
    lounge->racers += company_is_joinable(presence);
}

void lounge_load(Lounge *lounge, const Player *player)
{
    Company company = seat_company(&player->seat);

    *lounge = (Lounge){0};
    company_sort(&company);
    for (int i = 0; i < company.count; i++)
        if (company.all[i].visitor != player->home.visitor || player->is_guest ||
            company.all[i].activity != ACTIVITY_MENU)
            add_person(lounge, &company.all[i]);
    free(company.all);
    lounge->news_count = feed_latest(&player->home.arcade, lounge->news, LOUNGE_NEWS);
}

static int draw_people(const Lounge *lounge, Canvas *text, int rows)
{
    for (int y = 0; y < rows; y++) {
        const LoungePerson *person = &lounge->people[y];
        if (lounge->people_count == 0)
            canvas_text(text, 0, y, "You have the arcade to yourself.", STYLE_NOTE);
        else if (y == rows - 1 && lounge->people_count > rows)
            canvas_printf(text, 0, y, STYLE_NOTE, "and %d more", lounge->people_count - y);
        else
            paint_cut(text, canvas_text(text, 0, y, person->name, STYLE_STRONG) + 1, y,
                      person->doing.text, person->is_inviting ? STYLE_GOOD : STYLE_TEXT);
    }
    return rows;
}

void lounge_draw(const Lounge *lounge, const Canvas *area)
{
    const int room = area->height / 3;
    const int people =
        clamp_int(lounge->people_count, 1,
                  min_int(LOUNGE_PEOPLE, room - min_int(lounge->news_count, room / 2)));
    const int rows = people + min_int(lounge->news_count, room - people);
    Canvas band = canvas_window(area, 0, area->height - rows, area->width, rows);
    Canvas text = canvas_window(&band, 1, 0, band.width - 2, rows);

    canvas_fill(&band, 0, 0, band.width, rows, ' ', STYLE_PANEL);
    for (int y = draw_people(lounge, &text, people); y < rows; y++)
        paint_cut(&text, 0, y, lounge->news[y - people].text, STYLE_KEY);
}
