#include "run/trainer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/thread.h"
#include "run/trainer_thread.h"

static TwInbox *open_inbox(TwTrainer *trainer) {
    pthread_mutex_lock(&trainer->inbox.mutex);
    return &trainer->inbox;
}

static void close_inbox(TwInbox *inbox) {
    pthread_cond_broadcast(&inbox->changed);
    pthread_mutex_unlock(&inbox->mutex);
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
    TwInbox *inbox = &trainer->inbox;
    trainer->engine_def = *engine;
    inbox->paused = paused;
    inbox->pace = TW_PACE_FLAT_OUT;
    pthread_mutex_init(&inbox->mutex, NULL);
    pthread_cond_init(&inbox->changed, NULL);
    pthread_mutex_init(&trainer->published_mutex, NULL);
    tw_trainer_prepare(trainer, run);

    const int cause = tw_thread_start(&trainer->thread, tw_trainer_thread, trainer);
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
        tw_trainer_view_copy(view, &trainer->published, &trainer->published.evolution);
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
    TwInbox *inbox = open_inbox(trainer);
    inbox->requested = inbox->requested || !inbox->paused;
    close_inbox(inbox);
}

static TwOrder *make_order(TwOrderKind kind, const char *const *assignments, size_t count) {
    TwOrder *order = tw_alloc(1, sizeof *order);
    order->kind = kind;
    order->takes_over = kind == TW_ORDER_SWITCH || kind == TW_ORDER_FORK;
    order->assignments = tw_alloc(count, sizeof *order->assignments);
    for (; order->count < count; order->count++) {
        const char *text = assignments[order->count];
        order->assignments[order->count] = tw_duplicate(text, strlen(text) + 1, 1);
    }
    return order;
}

static void send(TwTrainer *trainer, TwOrder *order) {
    TwInbox *inbox = open_inbox(trainer);
    *(inbox->first ? &inbox->last->next : &inbox->first) = order;
    inbox->last = order;
    if (order->takes_over) {
        inbox->takeovers++;
        tw_engine_interrupt(trainer->engine, true);
    }
    close_inbox(inbox);
}

void tw_trainer_save(TwTrainer *trainer) {
    send(trainer, make_order(TW_ORDER_SAVE, NULL, 0));
}

void tw_trainer_change(TwTrainer *trainer, const char *assignment) {
    send(trainer, make_order(TW_ORDER_CHANGE, &assignment, 1));
}

void tw_trainer_switch(TwTrainer *trainer, TwRun *run) {
    TwOrder *order = make_order(TW_ORDER_SWITCH, NULL, 0);
    order->run = run;
    send(trainer, order);
}

void tw_trainer_fork(TwTrainer *trainer, const char *folder, uint32_t generation,
                     const char *const *assignments, size_t count) {
    TwOrder *order = make_order(TW_ORDER_FORK, assignments, count);
    order->folder = tw_path_join(folder, "");
    order->generation = generation;
    send(trainer, order);
}
