#include "engine/pieces.h"

#include <string.h>

#include "base/hash.h"
#include "engine/embedded.h"

static const char SUFFIX[] = ".pieces";

static bool holds_pieces_of(const EmbeddedFile *file, const char *game_name)
{
    const size_t length = strlen(game_name);

    return strncmp(file->path, game_name, length) == 0 && file->path[length] == '/' &&
           strcmp(strrchr(file->path, '.'), SUFFIX) == 0;
}

int piece_next_number(Span *words)
{
    uint64_t number;

    return span_to_unsigned(span_next_word(words), 10, &number) ? (int)number : 0;
}

void piece_write_name(const Piece *piece, Buffer *text)
{
    for (const char *c = piece->name.start; c < piece->name.start + piece->name.length; c++)
        buffer_add(text, (Span){*c == '_' ? " " : c, 1});
}

static Piece read_first_line(Span words, const char *text)
{
    Piece piece = {.text.start = text};

    piece.kind = span_next_word(&words);
    piece.name = span_next_word(&words);
    piece.tier = piece_next_number(&words);
    piece.words = span_trimmed(words);
    return piece;
}

static void read_file(Pieces *pieces, Span rest)
{
    Piece *piece = NULL;

    for (Span line; span_next_line(&rest, &line);) {
        if (line.length > 3 && memcmp(line.start, "== ", 3) == 0 && pieces->count < PIECES_MAX) {
            span_take(&line, 3);
            piece = &pieces->all[pieces->count++];
            *piece = read_first_line(line, rest.start);
        } else if (piece) {
            piece->text.length = (size_t)(rest.start - piece->text.start);
        }
    }
}

void pieces_load(Pieces *pieces, const char *game_name)
{
    pieces->count = 0;
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->path; file++)
        if (holds_pieces_of(file, game_name))
            read_file(pieces, file->text);
}

uint64_t pieces_hash(const char *game_name)
{
    uint64_t hash = 0;

    for (const EmbeddedFile *file = EMBEDDED_FILES; file->path; file++)
        if (holds_pieces_of(file, game_name))
            hash = hash_text(hash, file->text.start, file->text.length);
    return hash;
}

void deck_shuffle(Deck *deck, const Pieces *pieces, const char *kind, int tier, uint32_t seed)
{
    Random random = random_seeded(seed, (uint32_t)hash_text((uint64_t)tier, kind, strlen(kind)));
    const Piece *matches[PIECES_MAX];
    int order[PIECES_MAX];

    deck->count = 0;
    for (const Piece *piece = pieces->all; piece < pieces->all + pieces->count; piece++)
        if (span_is(piece->kind, kind) && (tier == 0 || piece->tier == tier))
            matches[deck->count++] = piece;
    random_order(&random, order, deck->count);
    for (int i = 0; i < deck->count; i++)
        deck->cards[i] = matches[order[i]];
}
