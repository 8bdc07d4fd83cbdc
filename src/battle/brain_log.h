/* What the tanks of a recorded battle sensed, and what their neurons made of it, to about three
 * digits. With the genes, that is all it takes to show a brain at any step. */
#ifndef TW_BATTLE_BRAIN_LOG_H
#define TW_BATTLE_BRAIN_LOG_H

#include "base/buffer.h"
#include "sim/tank.h"

enum {
    TW_BRAIN_LOG_MAX_BYTES = 32 << 20 /* later steps go unrecorded; a duel takes nearly two hours */
};

/* Start from {0}, which is a log of no steps. */
typedef struct TwBrainLog {
    uint32_t tanks;
    TwCrew *crews; /* one a tank, with its true ranges; a script has no shape */
    uint32_t steps;
    size_t row_size; /* bytes of one step */
    TwBuffer rows;
} TwBrainLog;

/* Takes over the crews. */
void tw_brain_log_init(TwBrainLog *log, TwCrew *crews, uint32_t tanks);
void tw_brain_log_free(TwBrainLog *log);

/* Adds a step, unless the log is full. Takes each tank of the battle. */
void tw_brain_log_add(TwBrainLog *log, const TwTank *tanks);

/* Fills the readings and the neurons, and zeroes the rest. False if that step is not there. */
bool tw_brain_log_read(const TwBrainLog *log, uint32_t step, uint32_t tank, TwTank *plain);

#endif
