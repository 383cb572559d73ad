/* What a run in an arcade tells other visitors: the feed, and those whom it has beaten. */
#ifndef STORE_RUN_NEWS_H
#define STORE_RUN_NEWS_H

#include "store/saved_run.h"

/* After its score was entered. There is news only if its place has changed. */
void run_news_of_entry(const SavedRun *saved);

/* Once, after its last score was entered. */
void run_news_of_end(const SavedRun *saved);

#endif
