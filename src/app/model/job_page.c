/* The workers get the job and its data. They report each part, and the last one with the data. */
#include "app/model/job.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "run/workers.h"

struct TwJob {
    TwJobDef def;
    void *data;
    uint32_t parts_done;
    uint32_t work;
};

static bool is_done(const TwJob *job) {
    return job->parts_done == job->def.parts;
}

/* In a worker */

static void *open_copy(const char *bytes, size_t size) {
    TwJob *job = tw_duplicate(bytes, 1, sizeof *job);
    job->data = tw_duplicate(bytes + sizeof *job, 1, size - sizeof *job);
    return job;
}

static TwStepNews do_part(void *state, TwEngine *engine, TwBuffer *report) {
    TwJob *job = state;
    if (!job->def.work(job->data, job->parts_done, engine)) {
        return TW_STEP_GAVE_UP;
    }
    job->parts_done++;
    if (report) {
        tw_buffer_append(report, job->data, is_done(job) ? job->def.size : 1);
    }
    return is_done(job) ? TW_STEP_DONE : TW_STEP_GOES_ON;
}

static void destroy(void *state) {
    TwJob *job = state;
    free(job->data);
    free(job);
}

static const TwWorkKind JOB = {open_copy, do_part, destroy};

/* On the page's thread */

static void follow(void *context);

static void hand_over(TwJob *job) {
    job->parts_done = 0;
    TwBuffer bytes = {0};
    tw_buffer_append(&bytes, job, sizeof *job);
    tw_buffer_append(&bytes, job->data, job->def.size);
    job->work = tw_workers_start(&JOB, job->def.engine, &bytes, follow, job);
    tw_buffer_free(&bytes);
}

static void follow(void *context) {
    TwJob *job = context;
    size_t size = 0;
    for (char *report; (report = tw_page_take_report(job->work, &size)); free(report)) {
        job->parts_done++;
        if (is_done(job)) {
            memcpy(job->data, report, size);
        }
    }
    if (!is_done(job) && tw_page_has_lost(job->work)) {
        tw_page_end_work(job->work, false);
        hand_over(job);
    }
}

TwJob *tw_job_start(const TwJobDef *def) {
    TwJob *job = tw_alloc(1, sizeof *job);
    job->def = *def;
    job->def.parts += def->parts == 0;
    job->data = tw_duplicate(def->data, 1, def->size);
    if (def->read) {
        def->read(job->data);
    }
    hand_over(job);
    return job;
}

/* Only `render` waits, and the page has no command line. */
const void *tw_job_result(TwJob *job, bool wait) {
    (void)wait;
    return job && is_done(job) ? job->data : NULL;
}

float tw_job_progress(TwJob *job) {
    return (float)job->parts_done / (float)job->def.parts;
}

void tw_job_end(TwJob **job) {
    if (*job) {
        tw_page_end_work((*job)->work, is_done(*job));
        destroy(*job);
    }
    *job = NULL;
}
