#include "app/model/job.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/system.h"

struct TwJob {
    TwWork *work;
    void *data;
    TwEngine *engine;
    pthread_t thread;
    bool running;
    atomic_bool done;
};

static void *run(void *context) {
    TwJob *job = context;
    tw_thread_lower_priority();
    atomic_store(&job->done, job->work(job->data, job->engine));
    return NULL;
}

TwJob *tw_job_start(TwWork *work, const void *data, size_t size, TwEngineDef engine) {
    TwJob *job = tw_alloc(1, sizeof *job);
    job->work = work;
    job->data = tw_duplicate(data, 1, size);
    job->engine = tw_engine_create(&engine, TW_IGNORE_ERROR);
    job->running = job->engine && tw_thread_start(&job->thread, run, job) == 0;
    return job;
}

const void *tw_job_result(TwJob *job, bool wait) {
    if (job && job->running && wait) {
        pthread_join(job->thread, NULL);
        job->running = false;
    }
    return job && atomic_load(&job->done) ? job->data : NULL;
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

static bool measure(void *card, TwEngine *engine) {
    return tw_card_measure(card, engine);
}

TwJob *tw_job_measure(const TwCard *card) {
    return tw_job_start(measure, card, sizeof *card, (TwEngineDef){.threads = 1});
}
