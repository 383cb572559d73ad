/* Keeps pictures that change less often than the frame, such as scenery, so that most frames copy
 * them and do not draw them. */
#ifndef RENDER_LAYER_H
#define RENDER_LAYER_H

#include "render/canvas.h"

enum { LAYERS_KEPT = 3, LAYER_MAX_NUMBERS = 8 };

/* All that a picture depends on, apart from the canvas's size, theme and settings. */
typedef struct {
    const void *subject; /* a constant table that says what is drawn */
    int numbers[LAYER_MAX_NUMBERS];
} LayerKey;

typedef struct {
    LayerKey key;
    Theme theme;
    Canvas canvas; /* it owns the cells */
    unsigned used_at;
} Layer;

/* All zeros is an empty one. */
typedef struct LayerCache {
    Layer layers[LAYERS_KEPT];
    unsigned uses;
} LayerCache;

/* Covers the canvas with the picture that was kept under this key. Without one it clears the canvas
 * and returns false; the caller then draws the picture and calls layer_keep(). */
bool layer_recall(Canvas *canvas, const LayerKey *key);

/* Does nothing if the canvas has no cache, or memory is short. */
void layer_keep(const Canvas *canvas, const LayerKey *key);

void layer_cache_free(LayerCache *cache);

#endif
