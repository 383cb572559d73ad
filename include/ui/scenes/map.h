/* The map and the page of one of its rows. Both lie over the start card. */
#ifndef UI_SCENES_MAP_H
#define UI_SCENES_MAP_H

#include "store/campaign_map.h"
#include "ui/paint.h"
#include "ui/scenes.h"

/* A row of the map: what it plays, and from which level. */
typedef struct {
    RunKind kind;
    int number;
} MapRow;

typedef struct {
    Scene scene;
    Scene *start_card;
    Selection *selection; /* the start card's */
    CampaignMap map;
    MapRow current;
} MapScene;

void map_open(Scene *start_card, Selection *selection, MapRow current);

/* Leaves the map and the start card for a new run. */
void map_play(MapScene *map, MapRow row, bool at_boss);

/* "Level 3: Treetops", a chapter's name or "Boss rush". */
Caption map_row_name(const MapScene *map, MapRow row);

void map_load_scores(const MapScene *map, MapRow row, ScoreTable *table);

/* The top ten of the map's current row, and the other ways to play it. */
void map_page_open(MapScene *map);

#endif
