#include "platform/core_model.h"

#include <math.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/clock.h"

/* Seconds to wake a core for a run, and again to wake the caller after it. */
#define WAKING 50e-6

typedef struct Core {
    pthread_cond_t turn;
    double clock; /* infinite once it is done */
    double since; /* by the clock of its thread */
} Core;

struct TwCoreModel {
    pthread_mutex_t lock;
    TwCoreTimes times;
    TwCoreTask *task;
    void *context;
    uint32_t count, taken, core_count;
    double began, latest;
    Core *cores;
};

TwCoreModel *tw_core_model_create(uint32_t cores) {
    TwCoreModel *model = tw_alloc(1, sizeof *model);
    model->core_count = cores;
    model->cores = tw_alloc(cores, sizeof *model->cores);
    pthread_mutex_init(&model->lock, NULL);
    for (uint32_t core = 0; core < model->core_count; core++) {
        pthread_cond_init(&model->cores[core].turn, NULL);
    }
    return model;
}

void tw_core_model_destroy(TwCoreModel *model) {
    if (!model) {
        return;
    }
    for (uint32_t core = 0; core < model->core_count; core++) {
        pthread_cond_destroy(&model->cores[core].turn);
    }
    pthread_mutex_destroy(&model->lock);
    free(model->cores);
    free(model);
}

uint32_t tw_core_model_cores(const TwCoreModel *model) {
    return model->core_count;
}

TwCoreTimes tw_core_model_times(const TwCoreModel *model) {
    return model->times;
}

void tw_core_model_begin(TwCoreModel *model, TwCoreTask *task, void *context, uint32_t count) {
    model->task = task;
    model->context = context;
    model->count = count;
    model->taken = 0;
    model->latest = 0;
    for (uint32_t core = 0; core < model->core_count; core++) {
        model->cores[core].clock = core > 0 ? WAKING : 0;
    }
    model->began = tw_clock_thread();
}

void tw_core_model_end(TwCoreModel *model) {
    model->times.span += model->latest;
    model->times.caller += tw_clock_thread() - model->began;
}

static Core *furthest_behind(TwCoreModel *model) {
    Core *behind = model->cores;
    for (Core *core = model->cores; core < model->cores + model->core_count; core++) {
        behind = core->clock < behind->clock ? core : behind;
    }
    return behind;
}

/* These two need the lock. */
static void take_turn(TwCoreModel *model, Core *core) {
    while (furthest_behind(model) != core) {
        pthread_cond_wait(&core->turn, &model->lock);
    }
    core->since = tw_clock_thread();
}

static void pass_turn(TwCoreModel *model, Core *core, bool done) {
    const double worked = tw_clock_thread() - core->since;
    model->times.work += worked;
    core->clock += worked;
    model->latest = fmax(model->latest, core->clock + (core > model->cores ? WAKING : 0));
    core->clock = done ? INFINITY : core->clock;
    pthread_cond_signal(&furthest_behind(model)->turn);
}

void tw_core_model_await_turn(TwCoreModel *model, uint32_t core) {
    pthread_mutex_lock(&model->lock);
    pass_turn(model, &model->cores[core], false);
    take_turn(model, &model->cores[core]);
    pthread_mutex_unlock(&model->lock);
}

void tw_core_model_work(void *context, uint32_t core, uint32_t thread) {
    (void)thread;
    TwCoreModel *model = context;
    pthread_mutex_lock(&model->lock);
    take_turn(model, &model->cores[core]);
    pthread_mutex_unlock(&model->lock);
    while (model->taken < model->count) {
        model->task(model->context, model->taken++, core);
        tw_core_model_await_turn(model, core);
    }
    pthread_mutex_lock(&model->lock);
    pass_turn(model, &model->cores[core], true);
    pthread_mutex_unlock(&model->lock);
}
