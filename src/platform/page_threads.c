/* Threads for the web page, which gets no real ones from a plain host. They take turns with the
 * main thread, and a turn ends only in a wait or in tw_thread_yield. So a mutex has nothing to do,
 * and neither has a signal: every wait returns at the thread's next turn, as pthreads allows.
 *
 * The linker sends the calls of a function NAME to __wrap_NAME; see cmake/Page.cmake. */
#include "platform/page.h"

#ifdef __EMSCRIPTEN__

#include <emscripten/fiber.h>
#include <pthread.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "platform/pool.h"
#include "platform/system.h"

enum {
    LOCALS_BYTES = 1 << 16
};

#define LONGEST_TURN 0.004 /* seconds */

typedef struct Thread {
    emscripten_fiber_t fiber;
    char locals[LOCALS_BYTES]; /* of its functions, between turns */
    void *stack;
    void *(*body)(void *);
    void *argument, *result;
    bool busy, ended;
    struct Thread *next;
} Thread;

static Thread main_thread;
static Thread *running = &main_thread;
static Thread *queue; /* for a turn */
static double turn_ends;

static void switch_to(Thread *thread) {
    Thread *from = running;
    running = thread;
    emscripten_fiber_swap(&from->fiber, &thread->fiber);
}

static void enqueue(Thread *thread) {
    Thread **end = &queue;
    while (*end) {
        end = &(*end)->next;
    }
    *end = thread;
    thread->next = NULL;
}

static bool any_is_busy(void) {
    const Thread *thread = queue;
    while (thread && !thread->busy) {
        thread = thread->next;
    }
    return thread;
}

void tw_page_run_threads(double until) {
    for (Thread *thread = queue; thread; thread = thread->next) {
        thread->busy = true; /* what it waits for may have come */
    }
    for (double now = tw_clock_now(); now < until && any_is_busy(); now = tw_clock_now()) {
        Thread *thread = queue;
        queue = thread->next;
        turn_ends = now + LONGEST_TURN < until ? now + LONGEST_TURN : until;
        switch_to(thread);
        if (!thread->ended) {
            enqueue(thread);
        }
    }
}

void tw_thread_yield(void) {
    if (running != &main_thread && tw_clock_now() >= turn_ends) {
        running->busy = true;
        switch_to(&main_thread);
    }
}

static void let_others_run(void) {
    if (running == &main_thread) {
        tw_page_run_threads(tw_clock_now() + LONGEST_TURN);
    } else {
        running->busy = false;
        switch_to(&main_thread);
    }
}

void tw_page_sleep(double seconds) {
    for (const double end = tw_clock_now() + seconds; tw_clock_now() < end;) {
        let_others_run();
    }
}

static void run_body(void *context) {
    Thread *thread = context;
    thread->result = thread->body(thread->argument);
    thread->ended = true;
    switch_to(&main_thread);
}

int __wrap_pthread_create(pthread_t *handle, const pthread_attr_t *attributes,
                          void *(*body)(void *), void *argument) {
    if (!main_thread.fiber.stack_base) {
        emscripten_fiber_init_from_current_context(&main_thread.fiber, main_thread.locals,
                                                   LOCALS_BYTES);
    }
    (void)attributes;
    Thread *thread = tw_alloc(1, sizeof *thread);
    thread->stack = tw_alloc_aligned(TW_THREAD_STACK_BYTES);
    thread->body = body;
    thread->argument = argument;
    emscripten_fiber_init(&thread->fiber, run_body, thread, thread->stack, TW_THREAD_STACK_BYTES,
                          thread->locals, LOCALS_BYTES);
    enqueue(thread);
    *handle = (pthread_t)thread;
    return 0;
}

int __wrap_pthread_join(pthread_t handle, void **result) {
    Thread *thread = (Thread *)handle;
    while (!thread->ended) {
        let_others_run();
    }
    if (result) {
        *result = thread->result;
    }
    tw_free_aligned(thread->stack);
    free(thread);
    return 0;
}

int __wrap_pthread_cond_wait(pthread_cond_t *condition, pthread_mutex_t *mutex) {
    (void)condition;
    (void)mutex;
    let_others_run();
    return 0;
}

int __wrap_pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex,
                                  const struct timespec *end) {
    (void)end;
    return __wrap_pthread_cond_wait(condition, mutex);
}

#endif
