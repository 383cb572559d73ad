/* What the readers of all sections of a stage file share. */
#ifndef GAMES_SHOOTER_LEVEL_LOADER_H
#define GAMES_SHOOTER_LEVEL_LOADER_H

#include "games/shooter/level/stage.h"

#define STAGE_SECONDS_MAX 600.0f

typedef struct {
    Reader reader;
    ShooterStage *stage;
    Span heading;        /* the kind of the open section, where errors of the whole section point */
    Span name;           /* and its name */
    StageSprite *sprite; /* that takes the coming rows */
    int row_limit;       /* of that sprite */
    bool has_own_frames; /* the open enemy or phase has had a sprite */
    bool in_boss;        /* a phase may follow */
} StageLoader;

/* How to read one kind of section. All return false after an error. */
typedef struct {
    bool (*open)(StageLoader *loader);
    bool (*read)(StageLoader *loader, const Line *line);
    bool (*close)(StageLoader *loader);
} StageSection;

extern const StageSection SHOOTER_ENEMY_SECTION, SHOOTER_BOSS_SECTION, SHOOTER_PHASE_SECTION;
extern const StageSection SHOOTER_PATH_SECTION, SHOOTER_FORMATION_SECTION;
extern const StageSection SHOOTER_PATTERN_SECTION, SHOOTER_WAVE_SECTION;

typedef enum {
    STAGE_DEF_ENEMY,
    STAGE_DEF_PATTERN,
    STAGE_DEF_PATH,
    STAGE_DEF_FORMATION
} StageDefKind;

/* Whether one more fits. `what` is a plural. */
bool shooter_require_room(StageLoader *loader, Span where, int count, int limit, const char *what);

/* Copies the open section's name, which must be one new word. */
bool shooter_define(StageLoader *loader, StageDefKind def_kind, char name[DEF_NAME_SIZE]);

/* Takes the name of something defined above off `words`. */
bool shooter_read_reference(StageLoader *loader, Span *words, StageDefKind def_kind, int *index);

/* Whether an enemy can be sent on its way: `path` overrides its own, unless NONE. */
bool shooter_require_path(StageLoader *loader, Span where, int kind, int path);

bool shooter_require_line_end(StageLoader *loader, Span words);

/* A picture's first line begins a sprite, and each of its rows is added to that. */
bool shooter_begin_sprite(StageLoader *loader, const Line *line, int row_limit, int *index);
bool shooter_add_sprite_row(StageLoader *loader, Span row);

/* The index of a name in HUE_NAMES. */
int shooter_hue_named(const char *name);

#endif
