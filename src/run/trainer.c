#include "run/trainer.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/pool.h"
#include "store/assignment.h"

/* All in seconds. */
#define PUBLISH_PERIOD (1.0 / 30)
#define WATCHABLE_PERIOD 0.25
#define RATE_PERIOD 0.5

typedef enum OrderKind {
    ORDER_SAVE,
    ORDER_CHANGE,
    ORDER_SWITCH,
    ORDER_FORK,
} OrderKind;

/* Owns all that it points to. */
typedef struct Order {
    struct Order *next;
    OrderKind kind;
    TwRun *run;
    TwPath folder;
    uint32_t generation;
    char **assignments;
    size_t count;
} Order;

/* What the window wants. */
typedef struct Inbox {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    Order *first, *last;
    uint32_t takeovers; /* orders in the queue that end the present run */
    bool paused, stopping;
    TwPace pace;
    bool requested; /* a generation */
    bool started;   /* the thread has tried to make its engine */
} Inbox;

/* Only the trainer's thread touches this while it runs. */
typedef struct Work {
    TwRun *run;
    TwTrainerView status; /* without the evolution, which the run has */
    bool unpublished;
    double published_at;
    double stepped_at;     /* when the latest generation began */
    double retry_at;       /* after a failure */
    double counting_since; /* 0 while the rate is not being measured */
    uint32_t counted;
} Work;

struct TwTrainer {
    pthread_t thread;
    TwEngineDef engine_def;
    TwEngine *engine; /* made by the thread, so that its workers have low priority too */
    Inbox inbox;
    Work work;
    pthread_mutex_t published_mutex;
    TwTrainerView published;
};

/* Makes `view` the status together with the evolution. */
static void copy_view(TwTrainerView *view, const TwTrainerView *status,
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
    Work *work = &trainer->work;
    work->status.edition++;
    pthread_mutex_lock(&trainer->published_mutex);
    copy_view(&trainer->published, &work->status, tw_run_evolution(work->run));
    pthread_mutex_unlock(&trainer->published_mutex);
    work->unpublished = false;
    work->published_at = tw_clock_now();
}

static void report(Work *work, const TwError *error) {
    work->status.failure = *error;
    work->status.failures++;
    work->unpublished = true;
}

static bool save(Work *work) {
    TwError error;
    const bool ok = tw_run_save(work->run, &error);
    if (!ok) {
        report(work, &error);
    }
    return ok;
}

static void forget_rate(Work *work) {
    work->unpublished = work->unpublished || work->status.generations_per_second != 0;
    work->status.generations_per_second = 0;
    work->counting_since = 0;
}

static void take_over(Work *work, TwRun *run) {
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
static TwRun *make_fork(TwTrainer *trainer, const Order *order, TwError *error) {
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

static void switch_to_fork(TwTrainer *trainer, const Order *order) {
    Work *work = &trainer->work;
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

static void obey(TwTrainer *trainer, Order *order) {
    Work *work = &trainer->work;
    TwError error;
    switch (order->kind) {
    case ORDER_SAVE:
        work->status.saves += save(work);
        break;
    case ORDER_CHANGE:
        if (!tw_run_change(work->run, (const char *const *)order->assignments, 1, &error)) {
            report(work, &error);
        }
        break;
    case ORDER_SWITCH:
        take_over(work, order->run);
        break;
    case ORDER_FORK:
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

static void count_generation(Work *work) {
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

static uint32_t generations(const Work *work) {
    return tw_run_evolution(work->run)->history.generations;
}

static void step(TwTrainer *trainer) {
    Work *work = &trainer->work;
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
    const Inbox *inbox = &trainer->inbox;
    const Work *work = &trainer->work;
    if (generations(work) == 0) {
        return work->retry_at;
    }
    if (inbox->paused || (inbox->pace == TW_PACE_ON_REQUEST && !inbox->requested)) {
        return INFINITY;
    }
    return fmax(work->retry_at,
                inbox->pace == TW_PACE_WATCHABLE ? work->stepped_at + WATCHABLE_PERIOD : 0);
}

static void sleep_until(Inbox *inbox, double when) {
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

static bool is_takeover(const Order *order) {
    return order->kind == ORDER_SWITCH || order->kind == ORDER_FORK;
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
    const Inbox *inbox = &trainer->inbox;
    Work *work = &trainer->work;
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
    Inbox *inbox = &trainer->inbox;
    pthread_mutex_lock(&inbox->mutex);
    const Job job = await_job(trainer);
    Order *order = job == JOB_OBEY ? inbox->first : NULL;
    if (order) {
        inbox->first = order->next;
        inbox->takeovers -= is_takeover(order);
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

static Inbox *open_inbox(TwTrainer *trainer) {
    pthread_mutex_lock(&trainer->inbox.mutex);
    return &trainer->inbox;
}

static void close_inbox(Inbox *inbox) {
    pthread_cond_broadcast(&inbox->changed);
    pthread_mutex_unlock(&inbox->mutex);
}

static void *train(void *context) {
    TwTrainer *trainer = context;
    tw_thread_lower_priority();
    trainer->engine = tw_engine_create(&trainer->engine_def, &trainer->work.status.failure);
    open_inbox(trainer)->started = true;
    close_inbox(&trainer->inbox);
    while (trainer->engine && do_next_job(trainer)) {
    }
    return NULL;
}

static void destroy(TwTrainer *trainer) {
    if (trainer->engine) {
        tw_engine_destroy(trainer->engine);
    }
    tw_run_close(trainer->work.run);
    tw_trainer_view_free(&trainer->published);
    pthread_mutex_destroy(&trainer->published_mutex);
    pthread_mutex_destroy(&trainer->inbox.mutex);
    pthread_cond_destroy(&trainer->inbox.changed);
    free(trainer);
}

TwTrainer *tw_trainer_start(TwRun *run, const TwEngineDef *engine, bool paused, TwError *error) {
    TwTrainer *trainer = tw_alloc(1, sizeof *trainer);
    Inbox *inbox = &trainer->inbox;
    trainer->engine_def = *engine;
    inbox->paused = paused;
    inbox->pace = TW_PACE_FLAT_OUT;
    pthread_mutex_init(&inbox->mutex, NULL);
    pthread_cond_init(&inbox->changed, NULL);
    pthread_mutex_init(&trainer->published_mutex, NULL);
    take_over(&trainer->work, run);
    publish(trainer);

    const int cause = pthread_create(&trainer->thread, NULL, train, trainer);
    if (cause != 0) {
        tw_fail(error, "cannot start a thread: %s", strerror(cause));
        destroy(trainer);
        return NULL;
    }
    open_inbox(trainer);
    while (!inbox->started) {
        pthread_cond_wait(&inbox->changed, &inbox->mutex);
    }
    close_inbox(inbox);
    if (!trainer->engine) {
        pthread_join(trainer->thread, NULL);
        *error = trainer->work.status.failure;
        destroy(trainer);
        return NULL;
    }
    return trainer;
}

bool tw_trainer_stop(TwTrainer *trainer, TwError *error) {
    open_inbox(trainer)->stopping = true;
    tw_engine_interrupt(trainer->engine, true);
    close_inbox(&trainer->inbox);
    pthread_join(trainer->thread, NULL);
    TwRun *run = trainer->work.run;
    const bool ok = isinf(tw_run_save_due(run)) || tw_run_save(run, error);
    destroy(trainer);
    return ok;
}

bool tw_trainer_poll(TwTrainer *trainer, TwTrainerView *view) {
    /* A thread of low priority may be held up while it publishes. Only an empty view waits. */
    if (view->edition == 0) {
        pthread_mutex_lock(&trainer->published_mutex);
    } else if (pthread_mutex_trylock(&trainer->published_mutex) != 0) {
        return false;
    }
    const bool changed = view->edition != trainer->published.edition;
    if (changed) {
        copy_view(view, &trainer->published, &trainer->published.evolution);
    }
    pthread_mutex_unlock(&trainer->published_mutex);
    return changed;
}

void tw_trainer_view_free(TwTrainerView *view) {
    tw_evolution_free(&view->evolution);
    memset(view, 0, sizeof *view);
}

void tw_trainer_pause(TwTrainer *trainer, bool paused) {
    open_inbox(trainer)->paused = paused;
    close_inbox(&trainer->inbox);
}

void tw_trainer_set_pace(TwTrainer *trainer, TwPace pace) {
    open_inbox(trainer)->pace = pace;
    close_inbox(&trainer->inbox);
}

void tw_trainer_request_generation(TwTrainer *trainer) {
    Inbox *inbox = open_inbox(trainer);
    inbox->requested = inbox->requested || !inbox->paused;
    close_inbox(inbox);
}

static Order *make_order(OrderKind kind, const char *const *assignments, size_t count) {
    Order *order = tw_alloc(1, sizeof *order);
    order->kind = kind;
    order->assignments = tw_alloc(count, sizeof *order->assignments);
    for (; order->count < count; order->count++) {
        const char *text = assignments[order->count];
        order->assignments[order->count] = tw_duplicate(text, strlen(text) + 1, 1);
    }
    return order;
}

static void send(TwTrainer *trainer, Order *order) {
    Inbox *inbox = open_inbox(trainer);
    *(inbox->first ? &inbox->last->next : &inbox->first) = order;
    inbox->last = order;
    if (is_takeover(order)) {
        inbox->takeovers++;
        tw_engine_interrupt(trainer->engine, true);
    }
    close_inbox(inbox);
}

void tw_trainer_save(TwTrainer *trainer) {
    send(trainer, make_order(ORDER_SAVE, NULL, 0));
}

void tw_trainer_change(TwTrainer *trainer, const char *assignment) {
    send(trainer, make_order(ORDER_CHANGE, &assignment, 1));
}

void tw_trainer_switch(TwTrainer *trainer, TwRun *run) {
    Order *order = make_order(ORDER_SWITCH, NULL, 0);
    order->run = run;
    send(trainer, order);
}

void tw_trainer_fork(TwTrainer *trainer, const char *folder, uint32_t generation,
                     const char *const *assignments, size_t count) {
    Order *order = make_order(ORDER_FORK, assignments, count);
    order->folder = tw_path_join(folder, "");
    order->generation = generation;
    send(trainer, order);
}
