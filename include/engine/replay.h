/* A run as its file tells it. docs/FILES.md has the format, and recorder.h writes it.
 *
 * A replay may come from a stranger. Reading checks its form and limits; verify.h checks that what
 * it claims is true. */
#ifndef ENGINE_REPLAY_H
#define ENGINE_REPLAY_H

#include "engine/playback.h"
#include "engine/run.h"
#include "engine/set_index.h"

enum {
    FILE_FORMAT = 2, /* of every file that the program stores */
    NAME_COLUMNS = 12,
    NAME_SIZE = TEXT_SIZE(NAME_COLUMNS),
    REPLAY_MAX_BYTES = 64 << 20,
    REPLAY_MAX_LEVELS = 20000,
    REPLAY_MAX_LIBRARY_BYTES = 128 << 10,
};

typedef enum { INPUT_KIND_PLAIN, INPUT_KIND_KEY_UP, INPUT_KIND_MOUSE } InputKind;
extern const char *const INPUT_KIND_NAMES[];

typedef enum { GHOST_BEST, GHOST_BOT, GHOST_NONE, GHOST_FILE } GhostKind;
extern const char *const GHOST_KIND_NAMES[];

/* In the order of Outcome. */
extern const char *const OUTCOME_NAMES[];

typedef struct {
    uint64_t id;
    const Game *game;
    char set_name[SET_NAME_SIZE], set_key[64]; /* as in LevelSet */
    int set_length;
    Edition edition;
    int kind;    /* a RunKind */
    int ghost;   /* the player's choice, a GhostKind, for when the run is resumed */
    int day;     /* of a daily, as engine/gauntlet.h counts; else 0 */
    bool ranked; /* when it began */
    Start start; /* without its carry and build */
    char name[NAME_SIZE];
    char date[11];
    int input_kind; /* an InputKind */
} ReplayHeader;

/* How far the run has come. */
typedef struct {
    int level, score;
    bool ranked;
    Outcome outcome; /* OUTCOME_PLAYING until the run is finished */
} ReplayStatus;

/* What a line says of the state after a tick. */
typedef struct {
    int line, tick, score;
    bool has_fingerprint;
    uint64_t fingerprint;
} ReplayClaim;

typedef struct {
    int line;
    int rules_version;
    Start start;
    LevelKey key;
    Span text, library;
    InputLog inputs;
    ReplayClaim *claims;
    int claim_count, claim_capacity;
    int result_line; /* 0 if the level has no result */
    Outcome outcome;
    RunTotals totals;
} ReplayLevel;

/* What the lines so far leave for the next. */
typedef struct {
    int line;
    int64_t owner; /* -1 for nobody, as also after damage */
    Buffer text;   /* the text lines that no level or library line has taken yet */
    Span library;
    Build taken; /* the upgrades that no level line has taken yet */
} ReplayProgress;

typedef struct {
    char file[512]; /* for messages */
    ReplayHeader header;
    ReplayStatus status;
    ReplayLevel *levels; /* at least one; a level that was begun again appears again */
    int level_count, level_capacity;
    int ticks;
    int end_line;       /* 0 if the run is not finished */
    int silence_pauses; /* how often the game paused because no key came */
    Error damage;       /* the first bad line; its `line` is 0 if there is none */
    Buffer *texts;
    int text_count, text_capacity;
    ReplayProgress reading;
} Replay;

/* False if there is no header or no level. A bad line after those is noted in `damage`, and costs
 * what follows it up to the next resume. Free the replay whatever this returns. */
bool replay_read(Replay *replay, GameList games, const Source *source, Error *error);
void replay_free(Replay *replay);

/* Adds the whole lines that its file has gained since. The levels may move in memory. */
void replay_read_more(Replay *replay, Span lines);

/* Reads the header, and leaves `rest` at the first line after it. */
bool replay_read_header(ReplayHeader *header, GameList games, const Source *source, Span *rest,
                        Error *error);

/* Finds the status in the last lines of a file. False if they do not give it. */
bool replay_read_status(ReplayStatus *status, Span tail);

/* Whether these lines hand the run to another owner. */
bool replay_has_other_owner(Span lines, uint32_t owner);

/* Loads one of its levels from the text that it holds. For free(), or NULL after an error. */
Level *replay_load_level(const Replay *replay, int index, Error *error);

/* Opens one of its levels at tick 0. False if it does not load, or was played by other rules. */
bool replay_open_level(const Replay *replay, int index, Playback *playback, Error *error);

/* Opens the first level from `index` on, going by `step`, that this program can play. Returns its
 * index, or -1 with the first error. */
int replay_open_next_level(const Replay *replay, int index, int step, Playback *playback,
                           Error *error);

/* The sum of the levels before this one. */
RunTotals replay_totals_before(const Replay *replay, int index);

bool replay_is_gauntlet(const ReplayHeader *header);

/* Makes a gauntlet give this run's levels. */
void replay_choose_levels(const ReplayHeader *header, const LevelSet *set);

/* A set with the run's game, name and length but no texts, for captions. */
LevelSet replay_set_outline(const ReplayHeader *header);

#endif
