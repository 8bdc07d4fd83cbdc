/* Tells how long a pool's work would take with a core for each of its threads, on a machine that
 * has fewer. The threads run one at a time, each with a clock that counts its own CPU time, and the
 * one whose clock is furthest behind has the next turn. So they share the work as real cores would.
 * It leaves out that busy cores share a cache and may run slower. */
#ifndef TW_PLATFORM_CORE_MODEL_H
#define TW_PLATFORM_CORE_MODEL_H

#include <stdint.h>

typedef struct TwCoreModel TwCoreModel;
typedef void TwCoreTask(void *context, uint32_t task, uint32_t core);

/* Seconds, summed over the runs of the pool. */
typedef struct TwCoreTimes {
    double work;   /* of all cores */
    double span;   /* until the last core was done */
    double caller; /* that the runs really cost the caller's thread */
} TwCoreTimes;

TwCoreModel *tw_core_model_create(uint32_t cores);
void tw_core_model_destroy(TwCoreModel *model);
uint32_t tw_core_model_cores(const TwCoreModel *model);
TwCoreTimes tw_core_model_times(const TwCoreModel *model);

/* For pool.c. A run starts with tw_core_model_begin, and then tw_core_model_work is a task for each
 * of the cores, with the model as its context. */
void tw_core_model_begin(TwCoreModel *model, TwCoreTask *task, void *context, uint32_t count);
void tw_core_model_work(void *context, uint32_t core, uint32_t thread);
void tw_core_model_await_turn(TwCoreModel *model, uint32_t core);
void tw_core_model_end(TwCoreModel *model);

#endif
