#include "platform/pool.h"

#include <assert.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "platform/system.h"

typedef struct Tasks {
    TwPoolJob *task;
    void *context;
    uint32_t count;
} Tasks;

struct TwPool {
    pid_t process;        /* that has the threads; a forked child has none of them */
    Tasks added;          /* to the next run */
    TwCoreModel *model;   /* or NULL */
    pthread_mutex_t lock; /* guards all below */
    pthread_cond_t work_arrived, work_done;
    pthread_t threads[TW_MAX_THREADS];
    uint32_t started; /* threads; they are workers 1 and up */
    uint32_t last_worker;
    bool stopping;
    TwPoolJob *task;
    void *context;
    uint32_t count, taken, finished;
};

uint32_t tw_core_count(void) {
    const long cores = tw_system_cores();
    return cores < 1 ? 1 : cores > TW_MAX_THREADS ? TW_MAX_THREADS : (uint32_t)cores;
}

/* Call with the lock held. */
static void take_tasks(TwPool *pool, uint32_t worker) {
    while (pool->taken < pool->count) {
        const uint32_t task = pool->taken++;
        pthread_mutex_unlock(&pool->lock);
        pool->task(pool->context, task, worker);
        pthread_mutex_lock(&pool->lock);
        if (++pool->finished == pool->count) {
            pthread_cond_signal(&pool->work_done);
        }
    }
}

static void *work(void *argument) {
    TwPool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    const uint32_t worker = ++pool->last_worker;
    for (take_tasks(pool, worker); !pool->stopping; take_tasks(pool, worker)) {
        pthread_cond_wait(&pool->work_arrived, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static void start_threads(TwPool *pool, uint32_t count) {
    *pool = (TwPool){.process = getpid()};
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->work_arrived, NULL);
    pthread_cond_init(&pool->work_done, NULL);
    /* If the system gives fewer threads, the work takes longer and comes out the same. */
    while (pool->started < count &&
           tw_thread_start(&pool->threads[pool->started], work, pool) == 0) {
        pool->started++;
    }
}

/* `started` changes only while no other thread uses the pool. */
static bool has_lost_threads(const TwPool *pool) {
    return pool->started > 0 && pool->process != getpid();
}

TwPool *tw_pool_create(uint32_t threads) {
    assert(threads >= 1 && threads <= TW_MAX_THREADS);
    TwPool *pool = tw_alloc(1, sizeof *pool);
    start_threads(pool, threads - 1);
    return pool;
}

void tw_pool_destroy(TwPool *pool) {
    if (has_lost_threads(pool)) {
        start_threads(pool, 0);
    }
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->work_arrived);
    pthread_mutex_unlock(&pool->lock);
    for (uint32_t i = 0; i < pool->started; i++) {
        pthread_join(pool->threads[i], NULL);
    }
    pthread_cond_destroy(&pool->work_arrived);
    pthread_cond_destroy(&pool->work_done);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

static void run(TwPool *pool, TwPoolJob *task, void *context, uint32_t count) {
    if (has_lost_threads(pool)) {
        start_threads(pool, pool->started);
    }
    pthread_mutex_lock(&pool->lock);
    pool->task = task;
    pool->context = context;
    pool->count = count;
    pool->taken = pool->finished = 0;
    if (count > 1) {
        pthread_cond_broadcast(&pool->work_arrived);
    }
    take_tasks(pool, 0);
    while (pool->finished < count) {
        pthread_cond_wait(&pool->work_done, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
}

void tw_pool_model(TwPool *pool, TwCoreModel *model) {
    assert(!model || tw_core_model_cores(model) == tw_pool_threads(pool));
    pool->model = model;
}

void tw_pool_await_turn(TwPool *pool, uint32_t worker) {
    if (pool->model) {
        tw_core_model_await_turn(pool->model, worker);
    }
}

uint32_t tw_pool_threads(const TwPool *pool) {
    return pool ? pool->started + 1 : 1;
}

void tw_pool_add_to_next_run(TwPool *pool, TwPoolJob *task, void *context, uint32_t count) {
    pool->added = (Tasks){task, context, pool->started > 0 ? count : 0};
}

static void do_one_of_two(void *lists, uint32_t task, uint32_t worker) {
    const Tasks *first = lists, *list = task < first->count ? first : first + 1;
    list->task(list->context, list == first ? task : task - first->count, worker);
}

void tw_pool_run(TwPool *pool, TwPoolJob *task, void *context, uint32_t count) {
    if (tw_pool_threads(pool) == 1 && !(pool && pool->model)) { /* it needs no locks */
        for (uint32_t i = 0; i < count; i++) {
            task(context, i, 0);
        }
        return;
    }
    Tasks lists[2] = {{task, context, count}, pool->added};
    count += pool->added.count;
    pool->added.count = 0;
    if (pool->model) {
        tw_core_model_begin(pool->model, do_one_of_two, lists, count);
        run(pool, tw_core_model_work, pool->model, tw_pool_threads(pool));
        tw_core_model_end(pool->model);
    } else {
        run(pool, do_one_of_two, lists, count);
    }
}

int tw_thread_start(pthread_t *thread, void *(*body)(void *), void *argument) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, TW_THREAD_STACK_BYTES);
#ifdef _WIN32
    pthread_attr_setinheritsched(&attributes, PTHREAD_INHERIT_SCHED);
#endif
    const int cause = pthread_create(thread, &attributes, body, argument);
    pthread_attr_destroy(&attributes);
    return cause;
}

void tw_thread_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, double seconds) {
    if (seconds == INFINITY) {
        pthread_cond_wait(condition, mutex);
        return;
    }
    struct timespec end;
    clock_gettime(CLOCK_REALTIME, &end);
    const double ahead = (double)end.tv_nsec * 1e-9 + fmax(seconds, 0);
    end.tv_sec += (time_t)ahead;
    end.tv_nsec = (long)((ahead - floor(ahead)) * 1e9);
    pthread_cond_timedwait(condition, mutex, &end);
}
