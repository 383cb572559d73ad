#include "os/thread.h"

#include <signal.h>
#include <stdalign.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The default differs by a factor of 64 between C libraries. */
enum { STACK_BYTES = 2 << 20 };

bool thread_start(pthread_t *thread, void *(*work)(void *), void *argument)
{
    pthread_attr_t attributes;
    sigset_t blocked;
    sigset_t before;

    sigfillset(&blocked);
    sigdelset(&blocked, SIGSEGV);
    sigdelset(&blocked, SIGBUS);
    sigdelset(&blocked, SIGFPE);
    sigdelset(&blocked, SIGILL);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);

    /* A new thread inherits its creator's mask. */
    pthread_sigmask(SIG_SETMASK, &blocked, &before);
    const bool started = pthread_create(thread, &attributes, work, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

/* A disk that hangs must not pile up threads. */
enum { MAX_BACKGROUND_JOBS = 64 };

static atomic_int background_jobs;

typedef struct {
    void (*work)(const void *);
    alignas(max_align_t) unsigned char argument[];
} Job;

static void *run_job(void *context)
{
    Job *job = context;

    job->work(job->argument);
    free(job);
    background_jobs--;
    return NULL;
}

void thread_run_in_background(void (*work)(const void *), const void *argument, size_t size)
{
    Job *job = background_jobs < MAX_BACKGROUND_JOBS ? malloc(sizeof *job + size) : NULL;
    pthread_t thread;

    if (!job)
        return;
    job->work = work;
    memcpy(job->argument, argument, size);
    background_jobs++;
    if (thread_start(&thread, run_job, job)) {
        pthread_detach(thread);
    } else {
        background_jobs--;
        free(job);
    }
}

void thread_finish_background(void)
{
    while (background_jobs > 0)
        nanosleep(&(struct timespec){.tv_nsec = 100000}, NULL);
}
