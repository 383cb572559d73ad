/* Draws a level while it is painted, with the cursor, the jump's arc and the row of brushes. */
#ifndef UI_EDITOR_PAINT_VIEW_H
#define UI_EDITOR_PAINT_VIEW_H

#include "ui/editor/editor.h"

/* As EditorMode.draw. */
const char *paint_view_draw(Editor *editor, EditorLayout *layout);

/* The slot that the row of brushes shows in this column of the screen, or -1. */
int paint_view_slot_at(const Canvas *screen, int x);

/* Its glyphs, or its symbol if it has none. */
void paint_view_draw_sample(Canvas *canvas, int x, int y, const Brush *brush);

#endif
