/* How tables are stored, for scores.c. */
#ifndef STORE_SCORE_FILES_H
#define STORE_SCORE_FILES_H

#include "base/buffer.h"
#include "store/scores.h"

/* All of a table's rows, of every edition. */
typedef struct {
    Score *all; /* for free() */
    int count, capacity;
} ScoreRows;

/* The keys of a ScoreHeading, which both kinds of file have. */
void score_heading_read(ScoreHeading *heading, Reader *reader, const Line *line);
void score_heading_write(const ScoreHeading *heading, Buffer *text);

/* A top ten is a folder with a file for each row. In an arcade only format 1's file is read. */
bool top_ten_read(const Home *home, const ScoreTableId *id, ScoreHeading *heading, ScoreRows *rows,
                  Error *error);

/* Of two rows for one run the higher score stays, with the newer name. */
void top_ten_add(ScoreRows *rows, const Score *score);

bool top_ten_write(const Home *home, const ScoreTable *table, const Score *row, Error *error);
void top_ten_delete(const Home *home, const ScoreTableId *id, uint64_t run);

/* A board is one file, with a line of fixed length for each visitor and edition. */
typedef struct {
    Path path;
    Bytes content; /* for free() */
} BoardFile;

Path board_folder(const Home *home);

/* Adds the rows, without dates or names. A visitor may have several. */
bool board_read(BoardFile *file, const Home *home, const ScoreTableId *id, ScoreHeading *heading,
                ScoreRows *rows, Error *error);
bool board_read_heading(const Home *home, const ScoreTableId *id, ScoreHeading *heading);

/* Adds the row's line. */
void board_format_row(const Score *row, Buffer *text);

/* Puts the row in place of its visitor's, in a file that board_read() has read. */
bool board_write(const BoardFile *file, const ScoreTable *table, const Score *row, Error *error);

#endif
