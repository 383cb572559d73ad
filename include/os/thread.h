/* Work that must not hold up a frame. */
#ifndef OS_THREAD_H
#define OS_THREAD_H

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

/* Starts a thread that leaves all signals to the main one, except those of its own crash. The
 * caller joins or detaches it. */
bool thread_start(pthread_t *thread, void *(*work)(void *), void *argument);

/* Runs `work` on a thread that nobody waits for, with its own copy of the argument. The work may
 * be dropped if too much is waiting already, and it is cut off when the program exits. */
void thread_run_in_background(void (*work)(const void *), const void *argument, size_t size);

/* Waits until all such work is done. The program never does; tests and benchmarks do. */
void thread_finish_background(void);

#endif
