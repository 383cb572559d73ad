/* What the readers of all sections of a stage file share. */
#ifndef GAMES_SHOOTER_LEVEL_LOADER_H
#define GAMES_SHOOTER_LEVEL_LOADER_H

#include "games/shooter/level/stage.h"

#define SECONDS_MAX 600.0f

typedef struct {
    Reader reader;
    Stage *stage;
    Span heading;    /* the kind of the open section, where errors of the whole section point */
    Span name;       /* and its name */
    Sprite *sprite;  /* that takes the coming rows */
    int row_limit;   /* of that sprite */
    bool own_frames; /* the open enemy or phase has had a sprite */
    bool in_boss;    /* a phase may follow */
} Loader;

/* How to read one kind of section. All return false after an error. */
typedef struct {
    bool (*open)(Loader *loader);
    bool (*read)(Loader *loader, const Line *line);
    bool (*close)(Loader *loader);
} Section;

typedef enum { NAMED_ENEMY, NAMED_PATTERN, NAMED_PATH, NAMED_FORMATION } Named;

/* Whether one more fits. `what` is a plural. */
bool shooter_has_room(Loader *loader, Span where, int count, int limit, const char *what);

/* Copies the open section's name, which must be one new word. */
bool shooter_define(Loader *loader, Named named, char name[NAME_SIZE]);

/* Takes the name of something defined above off `words`. */
bool shooter_refer(Loader *loader, Span *words, Named named, int *index);

/* Whether an enemy can be sent on its way: `path` overrides its own, unless NONE. */
bool shooter_can_fly(Loader *loader, Span where, int kind, int path);

bool shooter_no_more_words(Loader *loader, Span words);

/* A picture's first line begins a sprite, and each of its rows is added to that. */
bool shooter_begin_sprite(Loader *loader, const Line *line, int row_limit, int *index);
bool shooter_add_sprite_row(Loader *loader, Span row);

#endif
