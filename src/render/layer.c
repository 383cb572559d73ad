#include "render/layer.h"

#include <stdlib.h>
#include <string.h>

static bool is_same_subject(const Layer *layer, const Canvas *canvas, const LayerKey *key)
{
    return layer->key.subject == key->subject && layer->canvas.width == canvas->width &&
           layer->canvas.height == canvas->height;
}

/* Themes are compared by value, because another may be built in the same place. */
static bool is_same_picture(const Layer *layer, const Canvas *canvas, const LayerKey *key)
{
    return is_same_subject(layer, canvas, key) &&
           memcmp(layer->key.numbers, key->numbers, sizeof key->numbers) == 0 &&
           layer->canvas.scale == canvas->scale && layer->canvas.sparse == canvas->sparse &&
           layer->canvas.calm == canvas->calm && layer->theme.look == canvas->theme->look &&
           memcmp(layer->theme.paints, canvas->theme->paints, sizeof layer->theme.paints) == 0;
}

/* A new picture replaces its own earlier one, or else the one that has lain unused the longest. So
 * scenery that moves in each frame does not push out scenery that is still. */
static Layer *place_for(const Canvas *canvas, const LayerKey *key)
{
    Layer *layers = canvas->layers->layers;
    Layer *oldest = layers;

    for (Layer *layer = layers; layer < layers + LAYERS_KEPT; layer++) {
        if (is_same_subject(layer, canvas, key))
            return layer;
        oldest = layer->used_at < oldest->used_at ? layer : oldest;
    }
    return oldest;
}

static void copy_cells(const Canvas *to, const Canvas *from)
{
    for (int y = 0; y < to->height; y++)
        memcpy(to->cells + y * to->stride, from->cells + y * from->stride,
               (size_t)to->width * sizeof(Cell));
}

bool layer_recall(Canvas *canvas, const LayerKey *key)
{
    Layer *layer = canvas->layers ? place_for(canvas, key) : NULL;

    if (!layer || !is_same_picture(layer, canvas, key)) {
        canvas_clear(canvas);
        return false;
    }
    layer->used_at = ++canvas->layers->uses;
    copy_cells(canvas, &layer->canvas);
    return true;
}

void layer_keep(const Canvas *canvas, const LayerKey *key)
{
    if (!canvas->layers || canvas->width == 0 || canvas->height == 0)
        return;

    Layer *layer = place_for(canvas, key);
    Cell *cells =
        realloc(layer->canvas.cells, (size_t)(canvas->width * canvas->height) * sizeof(Cell));
    if (!cells)
        return;
    *layer = (Layer){*key, *canvas->theme, *canvas, ++canvas->layers->uses};
    layer->canvas.cells = cells;
    layer->canvas.stride = canvas->width;
    copy_cells(&layer->canvas, canvas);
}

void layer_cache_free(LayerCache *cache)
{
    for (int i = 0; i < LAYERS_KEPT; i++)
        free(cache->layers[i].canvas.cells);
    *cache = (LayerCache){0};
}
