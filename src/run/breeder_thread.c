#include "run/breeder.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "platform/pool.h"
#include "platform/system.h"

const bool TW_TURNS_HOLD_UP_FRAMES = false;

struct TwBreeder {
    TwTurn *turn;
    void *context;
    pthread_t thread;
    TwEngineDef engine_def;
    TwEngine *engine; /* made by the thread, so that its workers have low priority too */
    TwError failure;  /* to make it */
    pthread_mutex_t mutex;
    pthread_cond_t changed; /* one of these has, or a turn has ended */
    bool started, woken, stopping;
};

/* Ends at once, leaving no engine, if it cannot make one. */
static void *give_turns(void *context) {
    TwBreeder *breeder = context;
    tw_thread_lower_priority();
    breeder->engine = tw_engine_create(&breeder->engine_def, &breeder->failure);
    pthread_mutex_lock(&breeder->mutex);
    breeder->started = true;
    pthread_cond_broadcast(&breeder->changed);
    for (double due = INFINITY; breeder->engine && !breeder->stopping;) {
        if (!breeder->woken && tw_clock_now() < due) {
            tw_thread_wait(&breeder->changed, &breeder->mutex, due - tw_clock_now());
            continue;
        }
        breeder->woken = false;
        pthread_mutex_unlock(&breeder->mutex);
        due = breeder->turn(breeder->context);
        pthread_mutex_lock(&breeder->mutex);
        pthread_cond_broadcast(&breeder->changed);
    }
    pthread_mutex_unlock(&breeder->mutex);
    return NULL;
}

static void destroy(TwBreeder *breeder) {
    tw_engine_destroy(breeder->engine);
    pthread_mutex_destroy(&breeder->mutex);
    pthread_cond_destroy(&breeder->changed);
    free(breeder);
}

TwBreeder *tw_breeder_start(TwTurn *turn, void *context, const TwEngineDef *engine,
                            TwError *error) {
    TwBreeder *breeder = tw_alloc(1, sizeof *breeder);
    *breeder = (TwBreeder){turn, context, .engine_def = *engine};
    pthread_mutex_init(&breeder->mutex, NULL);
    pthread_cond_init(&breeder->changed, NULL);
    const int cause = tw_thread_start(&breeder->thread, give_turns, breeder);
    if (cause != 0) {
        tw_fail(error, "cannot start a thread: %s", strerror(cause));
        destroy(breeder);
        return NULL;
    }
    pthread_mutex_lock(&breeder->mutex);
    while (!breeder->started) {
        pthread_cond_wait(&breeder->changed, &breeder->mutex);
    }
    pthread_mutex_unlock(&breeder->mutex);
    if (!breeder->engine) {
        *error = breeder->failure;
        tw_breeder_stop(breeder);
        return NULL;
    }
    return breeder;
}

static void raise_flag(TwBreeder *breeder, bool *flag) {
    pthread_mutex_lock(&breeder->mutex);
    *flag = true;
    pthread_cond_broadcast(&breeder->changed);
    pthread_mutex_unlock(&breeder->mutex);
}

void tw_breeder_stop(TwBreeder *breeder) {
    raise_flag(breeder, &breeder->stopping);
    pthread_join(breeder->thread, NULL);
    destroy(breeder);
}

void tw_breeder_wake(TwBreeder *breeder) {
    raise_flag(breeder, &breeder->woken);
}

void tw_breeder_await(TwBreeder *breeder, bool (*done)(void *context)) {
    pthread_mutex_lock(&breeder->mutex);
    while (!done(breeder->context)) {
        pthread_cond_wait(&breeder->changed, &breeder->mutex);
    }
    pthread_mutex_unlock(&breeder->mutex);
}

void tw_breeder_interrupt(TwBreeder *breeder, bool interrupted) {
    tw_engine_interrupt(breeder->engine, interrupted);
}

TwStepper tw_breeder_stepper(TwBreeder *breeder) {
    return tw_stepper_on(breeder->engine);
}

void tw_breeder_forget(TwBreeder *breeder) {
    (void)breeder; /* it breeds nothing ahead */
}
