/* Worker threads that share out numbered tasks. */
#ifndef TW_PLATFORM_POOL_H
#define TW_PLATFORM_POOL_H

#include <stdint.h>

enum {
    TW_MAX_THREADS = 256
};

typedef struct TwPool TwPool;

/* `worker` is below the pool's thread count, and no two running tasks have the same one. */
typedef void TwPoolJob(void *context, uint32_t task, uint32_t worker);

/* The cores that this process may use. */
uint32_t tw_core_count(void);

/* `threads` counts the caller of tw_pool_run, which works too. */
TwPool *tw_pool_create(uint32_t threads);
void tw_pool_destroy(TwPool *pool);

/* Returns when tasks 0 to count - 1 are all done. */
void tw_pool_run(TwPool *pool, TwPoolJob *task, void *context, uint32_t count);

#endif
