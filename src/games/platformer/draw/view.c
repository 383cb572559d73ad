#include "games/platformer/draw/view.h"

#include <string.h>

#include "games/platformer/rules/camera.h"
#include "games/platformer/rules/terrain.h"
#include "render/effects.h"

/* The tallest and widest art reaches this far from its tile. */
enum { OVERHANG_ROWS = 5, OVERHANG_TILES = 2 };

/* Feet that sink no deeper than this into a row are still drawn in the row above. */
#define FOOT_SINK_ROWS 0.4f

static const Style MASK_STYLES[128] = {
    ['@'] = PLAT_HERO_HEAD, ['c'] = PLAT_HERO_CAP, ['o'] = PLAT_EYE,
    ['y'] = PLAT_FLAME,     ['p'] = PLAT_POST,     ['f'] = PLAT_FLAG,
};

/* A body that is not here is its own outline. */
static const Style OUTLINES[STYLE_MAX] = {
    [PLAT_DEADLY] = PLAT_DEADLY_EDGE, [PLAT_STOMPABLE] = PLAT_STOMPABLE_EDGE,
    [PLAT_HERO_COAT] = PLAT_HERO,     [PLAT_PLANK] = PLAT_STRUT,
    [PLAT_CRUMBLE] = PLAT_STRUT,      [PLAT_LEAVES] = PLAT_STEM,
    [PLAT_HERO_SPENT] = PLAT_HERO,
};

/* The camera moves by whole columns. At twice the size, this adds the hero's half columns while the
 * camera follows, so that the hero stays still on the screen. */
static int half_step(const PlatformerState *state, const Canvas *canvas)
{
    const ScrollCamera *camera = &state->camera;
    const int column = cell_of(state->hero.center.x);
    const int half = canvas_cell_of(canvas, state->hero.center.x) - column * canvas->scale;
    const bool catches_up = (camera->column - column) * camera->heading < CAMERA_LEAD;

    if (canvas->scale == 1 || column != camera->furthest || boss_is_fighting(&state->boss))
        return 0;
    return (half - (camera->heading < 0)) * (catches_up ? 2 : 1);
}

PlatformerView platformer_view(const PlatformerState *state, const PlatformerLevel *level,
                               Canvas *canvas)
{
    const int scale = canvas->scale;
    const int columns = (canvas->width + scale - 1) / scale;
    const int rows = (canvas->height + scale - 1) / scale;
    const ScrollOffset corner = platformer_camera_offset(&state->camera, level, columns, rows);
    const bool follows =
        corner.column > 0 && corner.column + columns < level->columns * TILE_COLUMNS;
    const int left = corner.column * scale + (follows ? half_step(state, canvas) : 0) +
                     effects_shake(canvas, state->shake_ticks);
    const TilePos first = tile_pos_at((Vec2){(float)left / (float)scale, (float)corner.row});

    return (PlatformerView){
        .state = state,
        .level = level,
        .world = &PLATFORMER_WORLDS[level->world],
        .canvas = canvas,
        .left = left,
        .top = (corner.row + rows) * scale - canvas->height,
        .first = first,
        .end = {first.column + columns / TILE_COLUMNS + 2, first.row + rows},
    };
}

Vec2 platformer_view_offset(const PlatformerView *view)
{
    return vec_scale((Vec2){(float)view->left, (float)view->top}, -1 / (float)view->canvas->scale);
}

static bool is_plain(char tile)
{
    return tile == TILE_EMPTY || tile == TILE_GROUND;
}

/* Passes over a column's empty tiles from `row` down, several at a time. */
static int skip_sky(const char *column, int row, int end)
{
    static const char SKY[] = {TILE_EMPTY, TILE_EMPTY, TILE_EMPTY, TILE_EMPTY};

    while (row + (int)sizeof SKY <= end && memcmp(column + row, SKY, sizeof SKY) == 0)
        row += (int)sizeof SKY;
    return row;
}

void platformer_view_each_tile(const PlatformerView *view, TileDrawer *draw_tile)
{
    const PlatformerLevel *level = view->level;
    const int end_column = min_int(level->columns, view->end.column + OVERHANG_TILES);
    const int end_row = min_int(level->rows, view->end.row + OVERHANG_ROWS);

    for (int column = max_int(0, view->first.column - OVERHANG_TILES); column < end_column;
         column++) {
        const int first_row = skip_sky(level->tiles[column], max_int(0, view->first.row), end_row);

        for (int row = first_row; row < end_row; row++) {
            /* Most of the map is passed over here, without asking whether it is a secret. */
            if (is_plain(level->tiles[column][row]))
                continue;

            const char tile = platformer_view_nearest(view, column, row);
            if (!is_plain(tile))
                draw_tile(view, (TilePos){column, row}, tile);
        }
    }
}

void platformer_view_strip(const PlatformerView *view, int x, int y, int width, const char *glyphs,
                           Style style)
{
    canvas_fill(view->canvas, x, y, width, 1, glyphs[1], style);
    canvas_put(view->canvas, x, y, glyphs[0], style);
    canvas_put(view->canvas, x + width - 1, y, glyphs[2], style);
}

static bool hides_sprites(const PlatformerView *view, int x, int y)
{
    const Vec2 cell = {(float)(x + view->left), (float)(y + view->top)};
    const TilePos pos = tile_pos_at(vec_scale(cell, 1 / (float)view->canvas->scale));
    const char tile = platformer_current_tile(view->state, view->level, pos);
    return tile_def(tile)->solidity == SOLIDITY_FULL || tile == TILE_LAVA;
}

typedef struct {
    const char *glyphs, *mask; /* `mask` is NULL in a plain row */
    int length, mask_length;
} ArtRow;

/* Takes the first row off `rows`. */
static ArtRow next_row(const char **rows)
{
    ArtRow row = {.glyphs = *rows};
    const char *end = row.glyphs;

    while (*end >= ' ')
        end++;
    row.length = (int)(end - row.glyphs);
    if (*end == '\t') {
        row.mask = end + 1;
        row.mask_length = (int)strcspn(row.mask, "\n");
        end = row.mask + row.mask_length;
    }
    *rows = end + (*end == '\n');
    return row;
}

/* Returns 0 for a transparent cell. */
static Style style_in(const ArtRow *row, int index, Style body)
{
    const int mark = !row->mask ? '#' : index < row->mask_length ? row->mask[index] : ' ';

    if (mark != ' ')
        return mark == '#' ? body : MASK_STYLES[mark];
    return row->glyphs[index] == ' ' ? 0 : OUTLINES[body] ? OUTLINES[body] : body;
}

static void draw_rows(const PlatformerView *view, int x, int y, const char *rows, Style body,
                      bool behind_walls)
{
    for (; *rows; y++) {
        const ArtRow row = next_row(&rows);
        for (int i = row.mask ? 0 : (int)strspn(row.glyphs, " "); i < row.length; i++) {
            const Style style = style_in(&row, i, body);
            if (style && !(behind_walls && hides_sprites(view, x + i, y)))
                canvas_put(view->canvas, x + i, y, row.glyphs[i], style);
        }
    }
}

void platformer_view_art(const PlatformerView *view, int x, int y, Artwork art, Style style)
{
    draw_rows(view, x, y, artwork_rows(art, view->canvas->scale), style, false);
}

void platformer_view_tile(const PlatformerView *view, TilePos pos, Artwork art, Style style)
{
    platformer_view_art(view, platformer_view_x(view, pos.column), platformer_view_y(view, pos.row),
                        art, style);
}

int platformer_view_foot_row(const PlatformerView *view, Box box)
{
    return cell_of(box.max.y * (float)view->canvas->scale - FOOT_SINK_ROWS) - view->top;
}

static void draw_sprite(const PlatformerView *view, Box box, const char *rows, Style style,
                        bool behind_walls)
{
    const float scale = (float)view->canvas->scale;
    int width = 0;
    int height = 0;

    for (const char *rest = rows; *rest; height++)
        width = max_int(width, next_row(&rest).length);
    draw_rows(view, cell_of(box_center(box).x * scale - (float)(width - 1) / 2) - view->left,
              platformer_view_foot_row(view, box) - height + 1, rows, style, behind_walls);
}

void platformer_view_sprite(const PlatformerView *view, Box box, Artwork art, Style style)
{
    draw_sprite(view, box, artwork_rows(art, view->canvas->scale), style, false);
}

void platformer_view_sprite_behind(const PlatformerView *view, Box box, Artwork art, Style style)
{
    draw_sprite(view, box, artwork_rows(art, view->canvas->scale), style, true);
}

IndexRange platformer_view_range(const PlatformerView *view, const uint16_t *before)
{
    return platformer_range_near(view->level, before, (float)(view->first.column * TILE_COLUMNS),
                                 (float)(view->end.column * TILE_COLUMNS));
}
