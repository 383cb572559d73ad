/* Names for a set's levels that outlast renumbering, moving and most edits. */
#ifndef ENGINE_SET_INDEX_H
#define ENGINE_SET_INDEX_H

#include "engine/level_set.h"

typedef struct {
    uint64_t name;    /* of its title, or of its file's name if no title sets it apart */
    uint64_t content; /* of all that affects play: not its comments, words, theme or medals */
} LevelKey;

/* What a score was made under. Scores of different editions are not compared. */
typedef struct {
    int rules_version;
    uint64_t levels; /* a hash of the levels' contents in order; 0 if unknown, which matches any */
} Edition;

typedef struct {
    LevelKey *keys;
    int count;
    Edition edition;
} SetIndex;

/* Reads every level's text. Free the index whatever this returns. */
bool set_index_build(SetIndex *index, const LevelSet *set, Error *error);
void set_index_free(SetIndex *index);

/* Numbers count from 1. Any number past the end means the last level. */
LevelKey set_index_key(const SetIndex *index, int number);

/* The same, also in a gauntlet, whose index knows no level. */
LevelKey set_level_key(const LevelSet *set, const SetIndex *index, int number);

/* The number that a level has now, found by its content or else its name; 0 if it is gone. */
int set_index_find(const SetIndex *index, LevelKey key);

/* The number now of what was level `old_number` of `old_count`. An endless level keeps its wave,
 * and a level that is gone gives way to the one in its place. */
int set_index_follow(const SetIndex *index, LevelKey key, int old_number, int old_count);

/* LevelKey.content for one text. */
uint64_t level_content_hash(const Game *game, Span text);

static inline bool editions_match(Edition a, Edition b)
{
    return a.rules_version == b.rules_version && (a.levels == b.levels || !a.levels || !b.levels);
}

#endif
