/* Ctrl-C, SIGTERM and a closed terminal, as a request to stop and save. */
#ifndef TW_CLI_INTERRUPT_H
#define TW_CLI_INTERRUPT_H

#include "sim/engine.h"

/* From now on those signals interrupt this engine. Pass NULL before destroying it. */
void tw_interrupt_watch(TwEngine *engine);

bool tw_interrupt_requested(void);

#endif
