/* How the library's long calls heed tw_interrupt_heed. */
#ifndef TW_API_INTERRUPT_H
#define TW_API_INTERRUPT_H

#include "sim/engine.h"

/* Call it before each use of an engine: that then gives up while this thread's flag is set. */
void tw_engine_heed_interrupt(TwEngine *engine);

/* For a call that waits. */
bool tw_is_interrupted(void);

/* For a call whose engine gave up. `fault` is what a function of the caller's did wrong, or "". */
bool tw_fail_unfinished(const TwError *fault, TwError *error);

/* Destroys the engine of one call, which has failed unless it is `done`. */
bool tw_engine_finish(TwEngine *engine, bool done, TwError *error);

#endif
