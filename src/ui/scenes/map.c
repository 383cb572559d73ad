/* The map: every chapter and level of a set, with what the player has won there. */
#include "ui/scenes/map.h"

#include <stdio.h>
#include <stdlib.h>

#include "engine/medals.h"
#include "ui/page.h"
#include "ui/result_text.h"
#include "ui/scenery.h"

enum { TRAIL_ROW = 1, HEADING_ROW = 3, DETAIL_ROWS = 3 };
enum { TITLE_COLUMNS = 19, RESULT_COLUMNS = 9 };

/* Where menu_draw() puts the parts of a level's row. */
enum { VALUE_COLUMN = 2 + 3 + TITLE_COLUMNS + 2, MEDAL_COLUMN = VALUE_COLUMN + RESULT_COLUMNS + 1 };

static int id_of(MapRow row)
{
    return row.number * (RUN_BOSSES + 1) + (int)row.kind;
}

static MapRow row_of(int id)
{
    return (MapRow){(RunKind)(id % (RUN_BOSSES + 1)), id / (RUN_BOSSES + 1)};
}

static const MapLevel *level_of(const MapScene *map, MapRow row)
{
    return &map->map.levels[row.number - 1];
}

static Difficulty difficulty_of(const MapScene *map)
{
    return (Difficulty)map->scene.ui->player->settings.difficulty;
}

static bool is_open(const MapScene *map, MapRow row)
{
    return row.kind == RUN_BOSSES || level_of(map, row)->is_open;
}

/* What cannot be won, or has no end, is no trial. */
static MapRow row_of_level(const MapLevel *level, int number)
{
    return (MapRow){level->survival || level->endless ? RUN_CAMPAIGN : RUN_TRIAL, number};
}

static Caption title_of(const MapScene *map, int number)
{
    const MapLevel *level = &map->map.levels[number - 1];
    Caption title;

    if (level->title[0] && !level->endless)
        snprintf(title.text, sizeof title.text, "%s", level->title);
    else
        snprintf(title.text, sizeof title.text, "%s %d",
                 level->endless ? "wave" : map->selection->set.game->level_noun, number);
    return paint_capitalised(title.text);
}

Caption map_row_name(const MapScene *map, MapRow row)
{
    if (row.kind == RUN_BOSSES)
        return paint_capitalised("boss rush");
    return row.kind == RUN_CHAPTER ? paint_capitalised(level_of(map, row)->chapter)
                                   : title_of(map, row.number);
}

void map_load_scores(const MapScene *map, MapRow row, ScoreTable *table)
{
    const SetIndex *index = &map->map.index;
    const ScoreTableId id = scores_table_of(&map->selection->set, difficulty_of(map), row.kind,
                                            set_index_key(index, row.number));
    Player *player = map->scene.ui->player;
    Error error;

    if (!scores_load(table, &player->home, &id, scores_edition_of(&id, index), &error))
        player_trouble(player, "read", STORED_SCORES, &error);
}

static void enter(Scene *scene)
{
    MapScene *map = (MapScene *)scene;

    campaign_map_load(&map->map, scene->ui->player, &map->selection->set, difficulty_of(map));
}

static void close_scene(Scene *scene)
{
    campaign_map_free(&((MapScene *)scene)->map);
}

static void add_heading(const MapScene *map, Menu *menu, MapRow row)
{
    const MapLevel *first = level_of(map, row);
    MenuItem *item = menu_add(menu, id_of(row), 0, "%s",
                              text_padded(map_row_name(map, row).text, 3 + TITLE_COLUMNS).text);
    ScoreTable table;

    if (!is_open(map, row)) {
        if (first->needs_gems > 0)
            menu_set_value(item, "%d gems open it", first->needs_gems);
        return;
    }
    map_load_scores(map, row, &table);
    if (table.current_count > 0)
        menu_set_value(item, "%*d", RESULT_COLUMNS, table.rows[0].score);
}

static void add_level(const MapScene *map, Menu *menu, int number)
{
    const MapLevel *level = &map->map.levels[number - 1];
    const LevelRecord *best = &level->progress.best;
    const bool by_time = level->timed || level->survival;
    const unsigned marks = level->progress.marks;
    MenuItem *item = menu_add(
        menu, id_of(row_of_level(level, number)), 0, "%2d %s", number,
        text_padded(title_of(map, number).text, TITLE_COLUMNS - (number > 99) - (number > 999))
            .text);

    if (!level->is_open) {
        menu_set_value(item, "%*s", RESULT_COLUMNS, "locked");
        return;
    }
    menu_set_value(item, "%*s %-6s %-3s %s", RESULT_COLUMNS,
                   best->ticks > 0        ? result_text(by_time, record_result(best, by_time)).text
                   : marks & MARK_CLEARED ? "cleared"
                                          : "-",
                   best->ticks > 0 && best->is_old ? "(old)" : MEDAL_NAMES[level->medal],
                   !level->has_gem    ? ""
                   : marks & MARK_GEM ? "gem"
                                      : " -",
                   marks & MARK_NO_DEATH ? "no death" : "");
}

static void fill_menu(Scene *scene, Menu *menu)
{
    const MapScene *map = (const MapScene *)scene;

    for (int number = 1; number <= map->map.count; number++) {
        if (map->map.levels[number - 1].chapter[0])
            add_heading(map, menu, (MapRow){RUN_CHAPTER, number});
        add_level(map, menu, number);
    }
    if (map->map.boss_count > 1)
        add_heading(map, menu, (MapRow){RUN_BOSSES, map->map.first_boss});
    if (!menu_seek_id(menu, id_of(map->current)))
        menu_seek_id(menu, id_of((MapRow){RUN_CAMPAIGN, map->current.number}));
}

void map_play(MapScene *map, MapRow row, bool at_boss)
{
    Ui *ui = map->scene.ui;
    const Difficulty difficulty = difficulty_of(map);
    Selection selection = selection_take(map->selection);

    selection.kind = row.kind;
    selection.number = row.number;
    selection.at_boss = at_boss || row.kind == RUN_BOSSES;
    scene_remove(map->start_card);
    play_open_new(ui, &selection, difficulty);
}

/* Says what would open a row that is locked. */
static bool select_if_open(MapScene *map, MapRow row)
{
    const MapLevel *level = level_of(map, row);
    const int missing = level->needs_gems - map->map.gems;

    map->current = row;
    if (is_open(map, row))
        return true;
    if (level->needs_gems > 0)
        player_notify(map->scene.ui->player, "Locked: find %d more gem%s.", missing,
                      missing == 1 ? "" : "s");
    else
        player_notify(map->scene.ui->player, "Locked: clear the %s before it.",
                      map->selection->set.game->level_noun);
    return false;
}

static void choose(Scene *scene, int id, int step)
{
    (void)step;
    if (select_if_open((MapScene *)scene, row_of(id)))
        map_play((MapScene *)scene, row_of(id), false);
}

static bool input(Scene *scene, const Event *event, Command command)
{
    const MenuItem *item = menu_current(&scene->menu);

    if (!event_is_press(event) || command != COMMAND_RIGHT || !item)
        return false;
    if (select_if_open((MapScene *)scene, row_of(item->id)))
        map_page_open((MapScene *)scene);
    scene->ui->redraw = true;
    return true;
}

static Style style_of_level(const MapLevel *level)
{
    return !level->is_open ? STYLE_FAINT : medal_style(level->medal);
}

/* The whole way in one row, a stop for each level. A medal shows as its first letter. */
static void draw_trail(Canvas *page, const CampaignMap *map, int current)
{
    static const char MEDAL_MARKS[MEDAL_COUNT + 1] = "oBSG*";
    const int step = min_int(page->width / max_int(map->count, 1), 6);

    for (int i = 0; i < map->count && step > 0; i++) {
        const MapLevel *level = &map->levels[i];
        const bool is_cleared = level->progress.marks & MARK_CLEARED;

        if (i > 0)
            canvas_fill(page, i * step - step + 1, TRAIL_ROW, step - 1, 1,
                        level->is_open ? '-' : ' ', STYLE_FAINT);
        canvas_put(page, i * step, TRAIL_ROW,
                   (char)(is_cleared       ? MEDAL_MARKS[level->medal]
                          : level->is_open ? '+'
                                           : '.'),
                   style_of_level(level));
        if (i + 1 == current)
            canvas_put(page, i * step, TRAIL_ROW + 1, '^', STYLE_KEY);
    }
}

static void restyle(Canvas *list, int x, int y, int width, Style style)
{
    for (; width > 0; width--, x++)
        canvas_put_glyph(list, x, y, canvas_get(list, x, y).glyph, style);
}

/* A menu has one colour for all labels and one for all values. */
static void color_rows(const MapScene *map, Canvas *list)
{
    const Menu *menu = &map->scene.menu;

    for (int y = 0, at = menu->first_shown; y < list->height && at < menu->count; y++, at++) {
        const MapRow row = row_of(menu->items[at].id);
        if (at == menu->cursor)
            continue;
        if (!is_open(map, row))
            restyle(list, 0, y, list->width - 1, STYLE_FAINT);
        else if (row.kind == RUN_CHAPTER || row.kind == RUN_BOSSES)
            restyle(list, 0, y, VALUE_COLUMN, STYLE_HEADING);
        else
            restyle(list, MEDAL_COLUMN, y, (int)sizeof "bronze",
                    style_of_level(level_of(map, row)));
    }
}

static void draw_details(const MapScene *map, Canvas *area, MapRow row)
{
    static const char *const NOTES[] = {
        [RUN_CAMPAIGN] = "Play on from here. Only a run from the start is ranked.",
        [RUN_CHAPTER] = "Play this chapter with a new player's lives. It has a top ten of its own.",
        [RUN_TRIAL] = "A trial: a death costs points, but no life.",
        [RUN_BOSSES] = "Every boss in turn, on one set of lives. It has a top ten of its own.",
    };
    const MapLevel *level = level_of(map, row);
    const char *note = row.kind == RUN_TRIAL && level->timed
                           ? "A trial: a death costs time, but no life."
                           : NOTES[row.kind];

    if (row.kind == RUN_TRIAL && level->medals.needs[MEDAL_BRONZE] > 0) {
        canvas_text(area, 0, 0, note, STYLE_NOTE);
        paint_medals(area, 1, &level->medals, level->timed, level->medal);
    } else {
        paint_wrapped(area, 0, note, STYLE_NOTE);
    }
}

static void draw_preview(const MapScene *map, Canvas side, MapRow row)
{
    const LevelSet *set = &map->selection->set;
    Level *level = side.height >= FIELD_ROWS && level_of(map, row)->is_open
                       ? set_load(set, row.number, &(Error){0})
                       : NULL;

    if (level)
        scenery_preview(side, set->game, level, row.number);
    free(level);
}

static void draw(Scene *scene, Canvas *screen)
{
    const MapScene *map = (const MapScene *)scene;
    const LevelSet *set = &map->selection->set;
    const MenuItem *item = menu_current(&scene->menu);
    Canvas side;
    Canvas page =
        page_draw_wide(screen, "Map", "Space play   Right scores and ghosts   Esc back", &side);
    Canvas list = canvas_window(&page, 0, HEADING_ROW, page.width,
                                page.height - HEADING_ROW - DETAIL_ROWS - 1);
    Canvas details = canvas_window(&page, 0, page.height - DETAIL_ROWS, page.width, DETAIL_ROWS);
    int x = canvas_printf(&page, 0, 0, STYLE_HEADING, "%d%% complete", map->map.percent);

    if (map->map.gem_count > 0)
        x = canvas_printf(&page, x, 0, STYLE_VALUE, "   %d of %d gems", map->map.gems,
                          map->map.gem_count);
    canvas_printf(&page, x, 0, STYLE_NOTE, "   %s, %s", DIFFICULTY_NAMES[difficulty_of(map)],
                  set->name);
    if (!item)
        return;

    const MapRow row = row_of(item->id);
    draw_trail(&page, &map->map, row.kind == RUN_BOSSES ? 0 : row.number);
    menu_draw(&scene->menu, screen, list);
    color_rows(map, &list);
    draw_details(map, &details, row);
    draw_preview(map, side, row);
}

void map_open(Scene *start_card, Selection *selection, MapRow current)
{
    static const SceneType MAP = {.size = sizeof(MapScene),
                                  .enter = enter,
                                  .close = close_scene,
                                  .fill_menu = fill_menu,
                                  .choose = choose,
                                  .input = input,
                                  .back = scene_pop,
                                  .draw = draw};

    scene_push(start_card->ui, &MAP,
               &(MapScene){.start_card = start_card, .selection = selection, .current = current});
}
