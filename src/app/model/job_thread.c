#include "app/model/job.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/system.h"

struct TwJob {
    TwJobDef def;
    void *data;
    TwEngine *engine;
    pthread_t thread;
    bool running;
    atomic_uint parts_done;
};

static void *run(void *context) {
    TwJob *job = context;
    tw_thread_lower_priority();
    if (job->def.read) {
        job->def.read(job->data);
    }
    for (uint32_t part = 0; part < job->def.parts && job->def.work(job->data, part, job->engine);) {
        atomic_store(&job->parts_done, ++part);
    }
    return NULL;
}

TwJob *tw_job_start(const TwJobDef *def) {
    TwJob *job = tw_alloc(1, sizeof *job);
    job->def = *def;
    job->def.parts += def->parts == 0;
    job->data = tw_duplicate(def->data, 1, def->size);
    job->engine = tw_engine_create(&def->engine, TW_IGNORE_ERROR);
    job->running = job->engine && tw_thread_start(&job->thread, run, job) == 0;
    return job;
}

const void *tw_job_result(TwJob *job, bool wait) {
    if (job && job->running && wait) {
        pthread_join(job->thread, NULL);
        job->running = false;
    }
    return job && atomic_load(&job->parts_done) == job->def.parts ? job->data : NULL;
}

float tw_job_progress(TwJob *job) {
    return (float)atomic_load(&job->parts_done) / (float)job->def.parts;
}

void tw_job_end(TwJob **job) {
    if (*job && (*job)->engine) {
        tw_engine_interrupt((*job)->engine, true);
        tw_job_result(*job, true);
        tw_engine_destroy((*job)->engine);
    }
    if (*job) {
        free((*job)->data);
    }
    free(*job);
    *job = NULL;
}
