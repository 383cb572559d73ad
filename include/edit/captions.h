/* Keeps a symbol together with its text, such as a sign's. The file pairs them only by their order,
 * so in a grid each such cell names its text in a pool, and takes it along when it is moved. */
#ifndef EDIT_CAPTIONS_H
#define EDIT_CAPTIONS_H

#include "edit/pictures.h"

/* Gives the grid's cells their captions, and adds to the pool those that it lacks. */
void captions_read(Grid *grid, Span text, const PictureFormat *format, Buffer *pool);

/* Writes a line for each captioned symbol of `after`. Lines that had no symbol in `before` stay. */
void captions_write(Buffer *text, const PictureFormat *format, const Grid *before,
                    const Grid *after, const Buffer *pool);

/* Which of the key's lines belongs to this cell, or -1. */
int captions_index_at(const Grid *grid, const PictureFormat *format, Spot spot);

#endif
