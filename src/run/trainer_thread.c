#include "run/trainer_thread.h"

#include <math.h>
#include <stdlib.h>

#include "platform/clock.h"
#include "platform/system.h"
#include "platform/thread.h"

/* All in seconds. */
#define PUBLISH_PERIOD (1.0 / 30)
#define WATCHABLE_PERIOD 0.25
#define RATE_PERIOD 0.5

void tw_trainer_view_copy(TwTrainerView *view, const TwTrainerView *status,
                          const TwEvolution *evolution) {
    TwEvolution copy = view->evolution;
    if (view->run_number != status->run_number) {
        tw_evolution_free(&copy);
        copy = (TwEvolution){0};
    }
    tw_evolution_catch_up(&copy, evolution);
    *view = *status;
    view->evolution = copy;
}

static void publish(TwTrainer *trainer) {
    TwWork *work = &trainer->work;
    TwError *notice = tw_run_notice(work->run);
    if (notice->message[0] != '\0') {
        work->status.notice = *notice;
        work->status.notices++;
        notice->message[0] = '\0';
    }
    work->status.edition++;
    pthread_mutex_lock(&trainer->published_mutex);
    tw_trainer_view_copy(&trainer->published, &work->status, tw_run_evolution(work->run));
    pthread_mutex_unlock(&trainer->published_mutex);
    work->unpublished = false;
    work->published_at = tw_clock_now();
}

static void report(TwWork *work, const TwError *error) {
    work->status.failure = *error;
    work->status.failures++;
    work->unpublished = true;
}

static void report_unsaved(TwWork *work, TwError *error) {
    tw_fail(error, "Not saved, and trying again: %s", error->message);
    report(work, error);
}

static bool save(TwWork *work) {
    TwError error;
    const bool ok = tw_run_save(work->run, &error);
    if (!ok) {
        report_unsaved(work, &error);
    }
    work->unpublished = true;
    return ok;
}

static void forget_rate(TwWork *work) {
    work->unpublished = work->unpublished || work->status.generations_per_second != 0;
    work->status.generations_per_second = 0;
    work->counting_since = 0;
}

/* Saves the present run. If that fails the user is warned once, and may then give its work up. */
static bool may_leave(TwWork *work) {
    TwError error;
    if (isinf(tw_run_save_due(work->run)) || tw_run_save(work->run, &error)) {
        return true;
    }
    const bool warned = work->warned;
    tw_fail(&error, "%s: %s",
            warned ? "Giving up the work since the last save"
                   : "This run stays open, since it is not saved; ask again to leave it anyway",
            error.message);
    report(work, &error);
    work->warned = true;
    return warned;
}

static void take_over(TwWork *work, TwRun *run) {
    tw_run_close(work->run);
    work->run = run;
    work->retry_at = 0;
    work->warned = false;
    work->status.folder = tw_path_join(tw_run_folder(run), "");
    work->status.run_number++;
    forget_rate(work);
}

static bool is_superseded(TwTrainer *trainer) {
    pthread_mutex_lock(&trainer->inbox.mutex);
    const bool superseded = trainer->inbox.takeovers > 0 || trainer->inbox.stopping;
    pthread_mutex_unlock(&trainer->inbox.mutex);
    return superseded;
}

static void switch_to_fork(TwTrainer *trainer, const TwOrder *order) {
    TwWork *work = &trainer->work;
    work->status.rebuilding = true;
    forget_rate(work);
    publish(trainer);
    TwError error;
    const TwForkDef def = {order->folder.text, order->generation,
                           (const char *const *)order->assignments, order->count};
    TwRun *run = tw_run_fork(work->run, &def, trainer->engine, &error);
    if (run) {
        take_over(work, run);
    } else if (!is_superseded(trainer)) {
        report(work, &error);
    }
    work->status.rebuilding = false;
}

static void obey(TwTrainer *trainer, TwOrder *order) {
    TwWork *work = &trainer->work;
    TwError error;
    switch (order->kind) {
    case TW_ORDER_SAVE:
        work->status.saves += save(work);
        break;
    case TW_ORDER_CHANGE:
        if (!tw_run_change(work->run, (const char *const *)order->assignments, 1, &error)) {
            report(work, &error);
        }
        break;
    case TW_ORDER_SWITCH:
        if (may_leave(work)) {
            take_over(work, order->run);
        } else {
            tw_run_close(order->run);
        }
        break;
    case TW_ORDER_FORK:
        if (may_leave(work)) {
            switch_to_fork(trainer, order);
        }
        break;
    }
    work->unpublished = true;
    for (size_t i = 0; i < order->count; i++) {
        free(order->assignments[i]);
    }
    free(order->assignments);
    free(order);
}

static void count_generation(TwWork *work) {
    if (work->counting_since == 0) {
        work->counting_since = work->stepped_at;
        work->counted = 0;
    }
    work->counted++;
    const double now = tw_clock_now();
    if (now - work->counting_since >= RATE_PERIOD) {
        work->status.generations_per_second = work->counted / (now - work->counting_since);
        work->counting_since = now;
        work->counted = 0;
    }
    work->unpublished = true;
}

static uint32_t generations(const TwWork *work) {
    return tw_run_evolution(work->run)->history.generations;
}

static void step(TwTrainer *trainer) {
    TwWork *work = &trainer->work;
    const uint32_t before = generations(work);
    work->stepped_at = tw_clock_now();
    TwError error;
    const bool ok = tw_run_step(work->run, trainer->engine, &error);
    if (generations(work) > before) {
        count_generation(work);
        if (!ok) {
            report_unsaved(work, &error);
        }
    } else if (!ok) {
        /* It would fail again at once, so wait for the next save, if there is to be one. */
        work->retry_at = tw_run_save_due(work->run);
        report(work, &error);
    }
}

/* When the next generation should begin. Needs the inbox locked. */
static double step_due(const TwTrainer *trainer) {
    const TwInbox *inbox = &trainer->inbox;
    const TwWork *work = &trainer->work;
    if (generations(work) == 0) {
        return work->retry_at;
    }
    if (inbox->paused || (inbox->pace == TW_PACE_ON_REQUEST && !inbox->requested)) {
        return INFINITY;
    }
    return fmax(work->retry_at,
                inbox->pace == TW_PACE_WATCHABLE ? work->stepped_at + WATCHABLE_PERIOD : 0);
}

typedef enum Job {
    JOB_PUBLISH,
    JOB_OBEY,
    JOB_STOP,
    JOB_STEP,
    JOB_SAVE,
} Job;

/* Sleeps until there is something to do. Needs the inbox locked. */
static Job await_job(TwTrainer *trainer) {
    TwInbox *inbox = &trainer->inbox;
    TwWork *work = &trainer->work;
    for (;;) {
        if (inbox->paused) {
            forget_rate(work);
        }
        const double now = tw_clock_now();
        const double publish_at =
            work->unpublished ? work->published_at + PUBLISH_PERIOD : INFINITY;
        const double step_at = step_due(trainer);
        const double save_at = tw_run_save_due(work->run);
        if (publish_at <= now) {
            return JOB_PUBLISH;
        }
        if (inbox->first || inbox->stopping) {
            return inbox->first ? JOB_OBEY : JOB_STOP;
        }
        if (step_at <= now || save_at <= now) {
            return save_at <= now ? JOB_SAVE : JOB_STEP;
        }
        tw_thread_wait(&inbox->changed, &inbox->mutex,
                       fmin(publish_at, fmin(step_at, save_at)) - now);
    }
}

/* Says whether to go on. */
static bool do_next_job(TwTrainer *trainer) {
    TwInbox *inbox = &trainer->inbox;
    pthread_mutex_lock(&inbox->mutex);
    const Job job = await_job(trainer);
    TwOrder *order = job == JOB_OBEY ? inbox->first : NULL;
    if (order) {
        inbox->first = order->next;
        inbox->takeovers -= order->takes_over;
    }
    inbox->requested = inbox->requested && job != JOB_STEP;
    tw_engine_interrupt(trainer->engine, inbox->takeovers > 0 || inbox->stopping);
    pthread_mutex_unlock(&inbox->mutex);

    if (order) {
        obey(trainer, order);
    } else if (job == JOB_PUBLISH) {
        publish(trainer);
    } else if (job == JOB_STEP) {
        step(trainer);
    } else if (job == JOB_SAVE) {
        save(&trainer->work);
    }
    trainer->work.warned = trainer->work.warned && isfinite(tw_run_save_due(trainer->work.run));
    return job != JOB_STOP;
}

void tw_trainer_prepare(TwTrainer *trainer, TwRun *run) {
    take_over(&trainer->work, run);
    publish(trainer);
}

void *tw_trainer_thread(void *context) {
    TwTrainer *trainer = context;
    tw_thread_lower_priority();
    trainer->engine = tw_engine_create(&trainer->engine_def, &trainer->work.status.failure);
    pthread_mutex_lock(&trainer->inbox.mutex);
    trainer->inbox.started = true;
    pthread_cond_broadcast(&trainer->inbox.changed);
    pthread_mutex_unlock(&trainer->inbox.mutex);
    while (trainer->engine && do_next_job(trainer)) {
    }
    return NULL;
}
