/* Work that is done in the background, on an engine of its own. */
#ifndef TW_APP_MODEL_JOB_H
#define TW_APP_MODEL_JOB_H

#include "store/card.h"

typedef struct TwJob TwJob;

/* Returns false if the engine was interrupted. */
typedef bool TwWork(void *data, TwEngine *engine);

/* The work gets a copy of the data. If no thread can be had, it never has a result. */
TwJob *tw_job_start(TwWork *work, const void *data, size_t size, TwEngineDef engine);

/* The data once the work is done; else NULL, as for no job. */
const void *tw_job_result(TwJob *job, bool wait);

/* Interrupts it, and sets *job to NULL, which it may be already. */
void tw_job_end(TwJob **job);

/* Gives a copy of the card its battle exam. */
TwJob *tw_job_measure(const TwCard *card);

#endif
