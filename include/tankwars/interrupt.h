/* Stopping a long call from another thread, or from a signal handler. */
#ifndef TANKWARS_INTERRUPT_H
#define TANKWARS_INTERRUPT_H

#include "tankwars/api.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A flag, which starts clear. */
typedef struct TwInterrupt TwInterrupt;

TW_API TwInterrupt *tw_interrupt_open(void);

/* Takes NULL too. No thread may still heed it. */
TW_API void tw_interrupt_close(TwInterrupt *interrupt);

/* From now on, while the flag is set, these calls of the present thread soon fail with the error
 * "interrupted": exams, tw_fight_play_battles, a scorer's batches and tw_training_step, which
 * leaves its run as it was. NULL ends that. */
TW_API void tw_interrupt_heed(const TwInterrupt *interrupt);

/* Safe from any thread and from a signal handler. */
TW_API void tw_interrupt_set(TwInterrupt *interrupt, bool set);

#ifdef __cplusplus
}
#endif

#endif
