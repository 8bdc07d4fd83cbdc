#include "run/trainer_thread.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "base/clock.h"
#include "base/pool.h"
#include "store/assignment.h"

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

static bool save(TwWork *work) {
    TwError error;
    const bool ok = tw_run_save(work->run, &error);
    if (!ok) {
        report(work, &error);
    }
    return ok;
}

static void forget_rate(TwWork *work) {
    work->unpublished = work->unpublished || work->status.generations_per_second != 0;
    work->status.generations_per_second = 0;
    work->counting_since = 0;
}

static void take_over(TwWork *work, TwRun *run) {
    if (work->run && isfinite(tw_run_save_due(work->run))) {
        save(work);
    }
    tw_run_close(work->run);
    work->run = run;
    work->retry_at = 0;
    work->status.folder = tw_path_join(tw_run_folder(run), "");
    work->status.run_number++;
    tw_fail(&work->status.notice, "%s", tw_run_notice(run));
    forget_rate(work);
}

static bool is_superseded(TwTrainer *trainer) {
    pthread_mutex_lock(&trainer->inbox.mutex);
    const bool superseded = trainer->inbox.takeovers > 0 || trainer->inbox.stopping;
    pthread_mutex_unlock(&trainer->inbox.mutex);
    return superseded;
}

/* The changes are tried first, so that a bad one costs neither time nor a folder. */
static TwRun *make_fork(TwTrainer *trainer, const TwOrder *order, TwError *error) {
    const TwRun *parent = trainer->work.run;
    const TwEvolution *evolution = tw_run_evolution(parent);
    const char *const *assignments = (const char *const *)order->assignments;
    TwRecipe trial;
    if (!tw_recipe_with(&trial, &evolution->recipe, order->generation + 1, assignments,
                        order->count, error)) {
        return NULL;
    }
    tw_recipe_free(&trial);
    TwRun *run = tw_run_fork(order->folder.text, evolution, tw_run_folder(parent),
                             order->generation, trainer->engine, error);
    if (run && !(tw_run_change(run, assignments, order->count, error) && tw_run_save(run, error))) {
        tw_run_close(run);
        return NULL;
    }
    return run;
}

static void switch_to_fork(TwTrainer *trainer, const TwOrder *order) {
    TwWork *work = &trainer->work;
    work->status.rebuilding = true;
    forget_rate(work);
    publish(trainer);
    TwError error;
    TwRun *run = make_fork(trainer, order, &error);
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
        take_over(work, order->run);
        break;
    case TW_ORDER_FORK:
        switch_to_fork(trainer, order);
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
    } else if (!ok) {
        /* It would fail again at once, so wait for the next save, if there is to be one. */
        work->retry_at = tw_run_save_due(work->run);
    }
    if (!ok) {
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

static void sleep_until(TwInbox *inbox, double when) {
    if (isinf(when)) {
        pthread_cond_wait(&inbox->changed, &inbox->mutex);
        return;
    }
    struct timespec wall;
    timespec_get(&wall, TIME_UTC);
    const double seconds = (double)wall.tv_nsec * 1e-9 + fmax(when - tw_clock_now(), 0);
    wall.tv_sec += (time_t)seconds;
    wall.tv_nsec = (long)((seconds - floor(seconds)) * 1e9);
    pthread_cond_timedwait(&inbox->changed, &inbox->mutex, &wall);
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
    const TwInbox *inbox = &trainer->inbox;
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
            return step_at <= now ? JOB_STEP : JOB_SAVE;
        }
        sleep_until(&trainer->inbox, fmin(publish_at, fmin(step_at, save_at)));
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
