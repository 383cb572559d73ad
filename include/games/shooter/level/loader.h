/* What the readers of all sections of a stage file share. */
#ifndef GAMES_SHOOTER_LEVEL_LOADER_H
#define GAMES_SHOOTER_LEVEL_LOADER_H

#include "games/shooter/level/stage.h"

#define STAGE_SECONDS_MAX 600.0f

typedef enum {
    STAGE_DEF_ENEMY,
    STAGE_DEF_PATTERN,
    STAGE_DEF_PATH,
    STAGE_DEF_FORMATION,
    STAGE_DEF_KIND_COUNT,
} StageDefKind;

typedef struct {
    Reader reader;
    ShooterStage *stage;
    Span heading;        /* the open section's keyword; errors about the whole section point here */
    Span name;           /* the name that follows the keyword */
    StageSprite *sprite; /* the sprite to which picture rows are added */
    int row_limit;       /* the most rows that this sprite may have */
    bool has_own_frames; /* the open section has replaced the sprites that it inherited */
    bool in_boss;        /* a [phase] section may follow */
    int first_own[STAGE_DEF_KIND_COUNT]; /* the definitions before these are the library's */

    /* A check goes on after an error. These keep it from reporting that error's consequences. */
    int errors_above;                /* the reader's count when the section opened */
    bool is_damaged[ENEMY_DEFS_MAX]; /* the enemy's section had an error */
    Span lost_names[FAULTS_MAX];     /* of the sections that could not be read */
    int lost_count;
    bool follows_lost;      /* so a [phase] cannot be read either */
    const char *full_table; /* the last one that ran out of room */
} StageLoader;

/* How to read one kind of section. `open` returns false if the section cannot be read. `validate`
 * is called only for a section without errors, and `close` for each that was opened. */
typedef struct {
    bool (*open)(StageLoader *loader);
    bool (*read)(StageLoader *loader, const Line *line);
    bool (*validate)(StageLoader *loader);
    void (*close)(StageLoader *loader);
} StageSection;

extern const StageSection SHOOTER_ENEMY_SECTION, SHOOTER_BOSS_SECTION, SHOOTER_PHASE_SECTION;
extern const StageSection SHOOTER_PATH_SECTION, SHOOTER_FORMATION_SECTION;
extern const StageSection SHOOTER_PATTERN_SECTION, SHOOTER_WAVE_SECTION;

/* Reports an error unless `count` is below `limit`. `what` is a plural noun. */
bool shooter_require_room(StageLoader *loader, Span where, int count, int limit, const char *what);

/* Whether the open section has had an error. */
bool shooter_section_is_damaged(const StageLoader *loader);

/* From here on a new definition may shadow any of those made so far. */
void shooter_begin_scope(StageLoader *loader);

/* Copies the open section's name. Reports an error unless it is a single word that this file has
 * not yet defined. */
bool shooter_define(StageLoader *loader, StageDefKind def_kind, char name[DEF_NAME_SIZE]);

/* Takes the next word off `words` and finds the earlier definition with that name. */
bool shooter_read_reference(StageLoader *loader, Span *words, StageDefKind def_kind, int *index);

/* Reports an error if the enemy `kind` has no path of its own and `path` is NO_INDEX. */
bool shooter_require_path(StageLoader *loader, Span where, int kind, int path);

bool shooter_require_line_end(StageLoader *loader, Span words);

/* Call the first for a picture's opening line, and the second for each of its rows. */
bool shooter_begin_sprite(StageLoader *loader, const Line *line, int row_limit, int *index);
bool shooter_add_sprite_row(StageLoader *loader, const Line *line);

/* The index of a name in HUE_NAMES. */
int shooter_hue_named(const char *name);

#endif
