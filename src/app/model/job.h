/* Work that is done in the background: on a thread with an engine of its own (job_thread.c), or by
 * the web page's workers (job_page.c). */
#ifndef TW_APP_MODEL_JOB_H
#define TW_APP_MODEL_JOB_H

#include "sim/engine.h"

typedef struct TwJob TwJob;

typedef struct TwJobDef {
    /* Does one part, counted from 0. It reads no file. If the engine gives up it returns false, and
     * may be called for that part again. */
    bool (*work)(void *data, uint32_t part, TwEngine *engine);
    const void *data; /* the job gets a copy; it may point to constants alone */
    size_t size;
    TwEngineDef engine;
    uint32_t parts;           /* 0 is one */
    void (*read)(void *data); /* NULL, or what comes first and needs files */
} TwJobDef;

/* If no thread can be had, it never has a result. */
TwJob *tw_job_start(const TwJobDef *def);

/* The data once the work is done; else NULL, as for no job. */
const void *tw_job_result(TwJob *job, bool wait);

/* The share of its parts that are done, from 0 to 1. */
float tw_job_progress(TwJob *job);

/* Interrupts it, and sets *job to NULL, which it may be already. */
void tw_job_end(TwJob **job);

#endif
