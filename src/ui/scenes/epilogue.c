/* The page after a campaign's last level: its closing words, the run's figures, and what is left to
 * win on the map. */
#include "engine/medals.h"
#include "input/hint.h"
#include "store/campaign_map.h"
#include "ui/result_text.h"
#include "ui/scenery.h"
#include "ui/scenes/endings.h"

enum { FIGURE_COLUMN = 16 };

typedef struct {
    EndingCard card;
    CampaignMap map;
} Epilogue;

static void enter(Scene *scene)
{
    Epilogue *epilogue = (Epilogue *)scene;
    const Run *run = &epilogue->card.play->saved.run;

    campaign_map_load(&epilogue->map, scene->ui->player, run->set, run->start.difficulty);
}

static void close_scene(Scene *scene)
{
    campaign_map_free(&((Epilogue *)scene)->map);
}

static void fill_menu(Scene *scene, Menu *menu)
{
    (void)scene;
    menu_add(menu, 0, 0, "On to the top ten");
}

static int draw_figure(Canvas *page, int y, const char *label, const char *value, Style style)
{
    canvas_text(page, 2, y, label, STYLE_NOTE);
    canvas_text(page, FIGURE_COLUMN, y, value, style);
    return y + 1;
}

static void draw_medal_counts(Canvas *page, int y, const CampaignMap *map)
{
    int counts[MEDAL_COUNT] = {0};
    int x = 2;

    for (int i = 0; i < map->count; i++)
        counts[map->levels[i].medal]++;
    for (int medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++)
        x = canvas_printf(page, x, y, medal_style((Medal)medal), "%d %s   ", counts[medal],
                          MEDAL_NAMES[medal]);
}

static void draw_bonus_chapter(Canvas *page, int y, const CampaignMap *map, int position)
{
    const MapLevel *next = position < map->count ? &map->levels[position] : NULL;

    if (next && next->is_open)
        canvas_printf(page, 2, y, STYLE_GOOD, "%s is open on the map.", next->chapter);
    else if (next)
        canvas_printf(page, 2, y, STYLE_TEXT, "You have %d gems. %d open %s.", map->gems,
                      next->needs_gems, next->chapter);
}

static void draw(Scene *scene, Canvas *screen)
{
    Epilogue *epilogue = (Epilogue *)scene;
    const Report *report = &epilogue->card.report;
    const Run *run = &epilogue->card.play->saved.run;
    Canvas page = page_draw(screen, "The end", "Space continue");
    Canvas top = canvas_window(&page, 0, 0, page.width, 2);
    int y =
        paint_wrapped(&page, 2, hint_expand(screen->keys, run->level->ending).text, STYLE_STRONG) +
        1;

    scenery_confetti(&top, scene->ticks);
    y = draw_figure(&page, y, "SCORE", result_text(false, run->play->status.carry.score).text,
                    STYLE_HEADING);
    y = draw_figure(&page, y, "DIFFICULTY", DIFFICULTY_NAMES[run->start.difficulty], STYLE_TEXT);
    for (int i = 0; i < report->count; i++)
        y = draw_figure(&page, y, report->rows[i].label, report->rows[i].value,
                        report->rows[i].style);
    canvas_printf(&page, 2, ++y, STYLE_HEADING, "The map is %d%% complete.", epilogue->map.percent);
    draw_medal_counts(&page, ++y, &epilogue->map);
    draw_bonus_chapter(&page, ++y, &epilogue->map, run->position);
    ending_draw_menu(&epilogue->card, screen, &page);
}

void epilogue_open(const EndingCard *card)
{
    static const SceneType EPILOGUE = {.size = sizeof(Epilogue),
                                       .enter = enter,
                                       .close = close_scene,
                                       .fill_menu = fill_menu,
                                       .input = ending_input,
                                       .back = scene_pop,
                                       .deadline = ending_deadline,
                                       .tick = ending_tick,
                                       .draw = draw};

    scene_push(card->play->scene.ui, &EPILOGUE, &(Epilogue){.card = *card});
}
