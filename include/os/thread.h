/* Work that must not hold up a frame. */
#ifndef OS_THREAD_H
#define OS_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* Starts a thread that leaves all signals to the main one, except those of its own crash. The
 * caller joins or detaches it. */
bool thread_start(pthread_t *thread, void *(*work)(void *), void *argument);

#endif
