/* Threads, and a pool of them that shares out numbered tasks. Mutexes, conditions and joining are
 * used as pthreads has them. */
#ifndef TW_PLATFORM_POOL_H
#define TW_PLATFORM_POOL_H

#include <pthread.h>
#include <stdint.h>

#include "platform/core_model.h"

enum {
    TW_MAX_THREADS = 256,
    TW_THREAD_STACK_BYTES = 8 << 20,
};

typedef struct TwPool TwPool;

/* `worker` is below the pool's thread count, and no two running tasks have the same one. */
typedef void TwPoolJob(void *context, uint32_t task, uint32_t worker);

/* The cores that this process may use. */
uint32_t tw_core_count(void);

/* `threads` counts the caller of tw_pool_run, which works too. A forked child may use and destroy
 * a pool that was idle at the fork. */
TwPool *tw_pool_create(uint32_t threads);
void tw_pool_destroy(TwPool *pool);

/* The next run takes these tasks after its own, in place of any that were added before. A pool of
 * one thread drops them, so they must be work that can be left for later. */
void tw_pool_add_to_next_run(TwPool *pool, TwPoolJob *task, void *context, uint32_t count);

/* From now on the model, which has a core for each thread, times its runs and decides the order of
 * its threads. NULL is none. */
void tw_pool_model(TwPool *pool, TwCoreModel *model);
/* For a task that is about to take work from other tasks. Only a model makes it wait. */
void tw_pool_await_turn(TwPool *pool, uint32_t worker);

/* These two take NULL for the caller's thread alone. */
uint32_t tw_pool_threads(const TwPool *pool);
/* Returns when tasks 0 to count - 1 are all done. */
void tw_pool_run(TwPool *pool, TwPoolJob *task, void *context, uint32_t count);

/* As pthread_create, with the same size of stack everywhere: macOS would give only 512 KiB. */
int tw_thread_start(pthread_t *thread, void *(*body)(void *), void *argument);

/* As pthread_cond_wait, but for that long at most, which may be infinite. */
void tw_thread_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, double seconds);

#endif
