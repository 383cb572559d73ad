/* The authored pieces that a gauntlet's levels are made of, in levels/GAME/NAME.pieces.
 *
 * A piece begins with a line "== KIND NAME TIER", which may go on with words of the game's own. Its
 * text is all that follows, up to the next such line. */
#ifndef ENGINE_PIECES_H
#define ENGINE_PIECES_H

#include "base/buffer.h"
#include "base/random.h"
#include "base/text.h"

enum { PIECES_MAX = 256 };

typedef struct {
    Span kind, name;
    int tier;   /* how hard it is, from 1 */
    Span words; /* the rest of its first line */
    Span text;
} Piece;

typedef struct {
    Piece all[PIECES_MAX];
    int count;
} Pieces;

/* The pieces of a run, shuffled by its seed. */
typedef struct {
    const Piece *cards[PIECES_MAX];
    int count;
} Deck;

void pieces_load(Pieces *pieces, const char *game_name);

/* Changes whenever a piece does. */
uint64_t pieces_hash(const char *game_name);

/* Takes the next word off a piece's `words`. Returns 0 unless it is a number. */
int piece_next_number(Span *words);

/* Adds its name, with a space for each underscore. */
void piece_write_name(const Piece *piece, Buffer *text);

/* Those of one kind and tier. Tier 0 takes all tiers. */
void deck_shuffle(Deck *deck, const Pieces *pieces, const char *kind, int tier, uint32_t seed);

/* No piece comes twice before all have come once. The deck must not be empty. */
static inline const Piece *deck_card(const Deck *deck, int index)
{
    return deck->cards[index % deck->count];
}

#endif
