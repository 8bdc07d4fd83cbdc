/* A task scores genomes, and has an exam. Any task works with any optimiser. */
#ifndef TW_EVOLVE_TASK_H
#define TW_EVOLVE_TASK_H

#include <string.h>

#include "evolve/trial.h"

/* Both calls return false if the engine was interrupted, or a fitness hook gave up. */
typedef struct TwTask {
    /* Fills trial->size results, which start as zeros. */
    bool (*play)(const TwTrial *trial, TwEngine *engine, TwPoints *results);
    /* Holds the exams that are due, and enters them in the row. May be NULL. */
    bool (*examine)(const TwGeneration *generation, TwCrewRef champion, TwEngine *engine,
                    TwHistoryRow *row);
} TwTask;

extern const TwTask TW_TASK_FIGHTS, TW_TASK_BATTLES, TW_TASK_OWN;

static inline const TwTask *tw_task_of(const TwSettings *settings) {
    return settings->scoring == TW_SCORING_BATTLES ? &TW_TASK_BATTLES
           : settings->scoring == TW_SCORING_OWN   ? &TW_TASK_OWN
                                                   : &TW_TASK_FIGHTS;
}

static inline bool tw_trial_play(const TwTrial *trial, TwEngine *engine, TwPoints *results) {
    memset(results, 0, trial->size * sizeof *results);
    return tw_task_of(&trial->generation->settings)->play(trial, engine, results);
}

#endif
