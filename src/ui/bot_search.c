#include "ui/bot_search.h"

#include "ui/page.h"

static bool report_progress(void *context, int percent)
{
    BotSearch *search = context;

    search->percent = percent;
    return !search->is_cancelled;
}

static void *prove(void *context)
{
    BotSearch *search = context;

    search->game->prove(search->level, &search->start, (ProgressHook){report_progress, search},
                        &search->proof);
    search->is_done = true;
    return NULL;
}

static void join(BotSearch *search)
{
    pthread_join(search->thread, NULL);
    search->is_running = false;
}

bool bot_search_start(BotSearch *search, const Game *game, const Level *level, const Start *start,
                      Error *error)
{
    *search = (BotSearch){.game = game, .level = level, .start = *start};
    search->is_running = thread_start(&search->thread, prove, search);
    return search->is_running || error_in(error, game->name, "the bot could not be started");
}

bool bot_search_finish(BotSearch *search)
{
    if (!search->is_running || !search->is_done)
        return false;
    join(search);
    return true;
}

void bot_search_cancel(BotSearch *search)
{
    search->is_cancelled = true;
    if (search->is_running)
        join(search);
}

void bot_search_draw(const BotSearch *search, const Canvas *under, const char *title)
{
    Canvas card = card_draw(under, title, STYLE_TITLE, 26, 1);
    canvas_printf(&card, 0, 0, STYLE_TEXT, "The bot is thinking: %d%%", search->percent);
}
