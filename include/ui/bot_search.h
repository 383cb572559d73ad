/* A game's bot looking for a way through a level, on a thread of its own. */
#ifndef UI_BOT_SEARCH_H
#define UI_BOT_SEARCH_H

#include <stdatomic.h>

#include "engine/game.h"
#include "os/thread.h"
#include "render/canvas.h"

/* All zeros is an idle one. It and its level must stay where they are while it runs. */
typedef struct {
    const Game *game;
    const Level *level;
    Start start;
    Proof proof; /* the thread's own until the search is finished */
    bool is_running;
    pthread_t thread;
    atomic_int percent;
    atomic_bool is_done, is_cancelled;
} BotSearch;

bool bot_search_start(BotSearch *search, const Game *game, const Level *level, const Start *start,
                      Error *error);

/* True once, when the proof is ready. It never waits. */
bool bot_search_finish(BotSearch *search);

void bot_search_cancel(BotSearch *search);

/* A card that says how far it is. */
void bot_search_draw(const BotSearch *search, const Canvas *under, const char *title);

#endif
