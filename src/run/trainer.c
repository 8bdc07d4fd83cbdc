#include "run/trainer.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "run/breeder.h"

typedef enum CommandKind {
    COMMAND_SAVE,
    COMMAND_FLUSH,
    COMMAND_CHANGE,
    COMMAND_UNDO,
    COMMAND_SWITCH,
    COMMAND_FORK,
} CommandKind;

/* Owns all that it points to. */
typedef struct Command {
    struct Command *next;
    CommandKind kind;
    bool takes_over; /* it does not wait for the present generation to be finished */
    TwRun *run;
    TwPath folder;
    uint32_t generation;
    TwAmendment *amendment;
} Command;

/* What the window wants. */
typedef struct Inbox {
    pthread_mutex_t mutex;
    Command *first, *last;
    uint32_t takeovers; /* such commands in the queue */
    bool paused, stopping;
    TwPace pace;
    TwTrainerLimit limit;
    bool requested;     /* a generation */
    bool stopped;       /* every command is carried out, and no turn will do more */
    TwFlushed *flushed; /* for the outcome of a flush, until that is done */
    TwRun **left;       /* unsaved, when another took over */
    size_t left_count, left_capacity;
} Inbox;

/* Only turns touch this while the trainer runs. */
typedef struct Work {
    TwRun *run;
    TwFork fork;          /* while the status says that it is rebuilding */
    TwTrainerView status; /* without the evolution, which the run has */
    bool unpublished;
    double published_at;
    bool stepping;         /* a generation has begun, and is not there yet */
    double stepped_at;     /* when the latest generation began */
    double retry_at;       /* after a failure */
    double counting_since; /* 0 while the rate is not being measured */
    uint32_t counted;
} Work;

struct TwTrainer {
    TwBreeder *breeder;
    Inbox inbox;
    Work work;
    pthread_mutex_t published_mutex;
    TwTrainerView published;
};

/* All in seconds. */
#define PUBLISH_PERIOD (1.0 / 30)
#define WATCHABLE_PERIOD 0.25
#define RATE_PERIOD 0.5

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
    TwError *notice = tw_run_notice(work->run);
    if (notice->message[0] != '\0') {
        work->status.notice = *notice;
        work->status.notices++;
        notice->message[0] = '\0';
    }
    work->status.folder = tw_path_of(tw_run_folder(work->run));
    work->status.unsaved = *tw_run_save_failure(work->run);
    work->status.marks = *tw_run_marks(work->run);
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

static bool save_if_unsaved(TwRun *run, TwError *error) {
    return isinf(tw_run_save_due(run)) || tw_run_save(run, error);
}

static void forget_rate(Work *work) {
    work->unpublished = work->unpublished || work->status.generations_per_second != 0;
    work->status.generations_per_second = 0;
    work->counting_since = 0;
}

static Inbox *lock_inbox(TwTrainer *trainer) {
    pthread_mutex_lock(&trainer->inbox.mutex);
    return &trainer->inbox;
}

static void unlock_inbox(Inbox *inbox) {
    pthread_mutex_unlock(&inbox->mutex);
}

/* For the window, once it has changed the inbox. */
static void unlock_and_wake(TwTrainer *trainer) {
    unlock_inbox(&trainer->inbox);
    tw_breeder_wake(trainer->breeder);
}

static void forget_step(TwTrainer *trainer) {
    trainer->work.stepping = false;
    tw_breeder_forget(trainer->breeder);
}

static void take_over(TwTrainer *trainer, TwRun *run) {
    Work *work = &trainer->work;
    TwError error;
    if (!work->run || save_if_unsaved(work->run, &error)) {
        tw_run_close(work->run);
    } else {
        Inbox *inbox = lock_inbox(trainer);
        inbox->left =
            tw_grow(inbox->left, &inbox->left_capacity, inbox->left_count + 1, sizeof(TwRun *));
        inbox->left[inbox->left_count++] = work->run;
        unlock_inbox(inbox);
    }
    forget_step(trainer);
    tw_run_be_patient(run);
    work->run = run;
    work->retry_at = 0;
    work->status.run_number++;
    forget_rate(work);
}

static void flush(TwTrainer *trainer) {
    TwRun *run = trainer->work.run;
    TwError error;
    save_if_unsaved(run, &error);
    publish(trainer); /* so that the caller's next poll shows what was saved */
    Inbox *inbox = lock_inbox(trainer);
    *inbox->flushed =
        (TwFlushed){tw_path_of(tw_run_folder(run)), tw_run_evolution(run)->history.generations,
                    *tw_run_save_failure(run)};
    inbox->flushed = NULL;
    unlock_inbox(inbox);
}

static bool is_superseded(const Inbox *inbox) {
    return inbox->takeovers > 0 || inbox->stopping;
}

static void end_fork(TwTrainer *trainer) {
    Work *work = &trainer->work;
    tw_fork_free(&work->fork);
    forget_step(trainer);
    work->status.rebuilding = false;
    work->unpublished = true;
}

static void begin_fork(TwTrainer *trainer, const Command *command) {
    Work *work = &trainer->work;
    work->status.rebuilding = true;
    work->status.rebuilt = 0;
    forget_step(trainer);
    forget_rate(work);
    publish(trainer);
    TwError error;
    const TwForkDef def = {command->folder.text, command->generation,
                           command->amendment->assignments, command->amendment->count};
    if (!tw_fork_begin(&work->fork, work->run, &def, &error)) {
        report(work, &error);
        end_fork(trainer);
    }
}

/* A generation of the fork, or its end. Says whether it got anywhere. */
static bool rebuild(TwTrainer *trainer, bool superseded) {
    Work *work = &trainer->work;
    TwFork *fork = &work->fork;
    const uint32_t left = tw_fork_left(fork);
    TwError error;
    if (left == 0) {
        TwRun *run = tw_fork_finish(fork, &error);
        if (run) {
            take_over(trainer, run);
        } else {
            report(work, &error);
        }
    } else if (!superseded && tw_fork_step(fork, tw_breeder_stepper(trainer->breeder), &error)) {
        work->status.rebuilt = 1 - (float)tw_fork_left(fork) / (float)(fork->last - fork->first);
        work->unpublished = work->unpublished || tw_fork_left(fork) < left;
        return tw_fork_left(fork) < left;
    } else if (!superseded) {
        report(work, &error);
    }
    end_fork(trainer);
    return true;
}

static void undo(TwTrainer *trainer, uint32_t generation) {
    Work *work = &trainer->work;
    TwError error;
    forget_step(trainer);
    if (tw_run_undo(work->run, generation, &error)) {
        work->retry_at = 0;
        work->status.run_number++;
        work->status.undos++;
        forget_rate(work);
    } else {
        report(work, &error);
    }
}

static void carry_out(TwTrainer *trainer, Command *command) {
    Work *work = &trainer->work;
    TwError error;
    switch (command->kind) {
    case COMMAND_SAVE:
        if (tw_run_save(work->run, &error)) {
            work->status.saves++;
        } else {
            report(work, &error);
        }
        break;
    case COMMAND_FLUSH:
        flush(trainer);
        break;
    case COMMAND_CHANGE:
        tw_breeder_forget(trainer->breeder);
        if (!tw_run_amend(work->run, command->amendment, &error)) {
            report(work, &error);
        }
        break;
    case COMMAND_UNDO:
        undo(trainer, command->generation);
        break;
    case COMMAND_SWITCH:
        take_over(trainer, command->run);
        break;
    case COMMAND_FORK:
        begin_fork(trainer, command);
        break;
    }
    work->unpublished = true;
    tw_amendment_free(command->amendment);
    free(command);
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

/* Says whether it got anywhere. */
static bool step(TwTrainer *trainer) {
    Work *work = &trainer->work;
    const uint32_t before = generations(work);
    work->stepped_at = work->stepping ? work->stepped_at : tw_clock_now();
    TwError error;
    const bool ok = tw_run_step_by(work->run, tw_breeder_stepper(trainer->breeder), &error);
    work->stepping = ok && generations(work) == before;
    if (generations(work) > before) {
        count_generation(work);
    } else if (!ok && strcmp(error.message, tw_run_save_failure(work->run)->message) != 0) {
        /* It would fail again at once, so wait for the next save, if there is to be one. */
        work->retry_at = tw_run_save_due(work->run);
        report(work, &error);
    }
    return !work->stepping;
}

static bool is_at_limit(const Work *work, TwTrainerLimit limit) {
    return limit.run_number != 0 &&
           (limit.run_number != work->status.run_number || generations(work) >= limit.generations ||
            tw_history_tank_steps(&tw_run_evolution(work->run)->history) >= limit.tank_steps);
}

/* When the next generation should begin. Needs the inbox locked. */
static double step_due(const TwTrainer *trainer) {
    const Inbox *inbox = &trainer->inbox;
    const Work *work = &trainer->work;
    if (generations(work) == 0 || (work->stepping && !inbox->paused)) {
        return work->retry_at;
    }
    if (inbox->paused || is_at_limit(work, inbox->limit) ||
        (inbox->pace == TW_PACE_ON_REQUEST && !inbox->requested)) {
        return INFINITY;
    }
    return fmax(work->retry_at,
                inbox->pace == TW_PACE_WATCHABLE ? work->stepped_at + WATCHABLE_PERIOD : 0);
}

static double publish_due(const Work *work) {
    return work->unpublished ? work->published_at + PUBLISH_PERIOD : INFINITY;
}

typedef enum Job {
    JOB_PUBLISH,
    JOB_REBUILD,
    JOB_COMMAND,
    JOB_STOP,
    JOB_SAVE,
    JOB_STEP,
    JOB_NONE,
} Job;

/* Needs the inbox locked. */
static Job next_job(const TwTrainer *trainer) {
    const Inbox *inbox = &trainer->inbox;
    const Work *work = &trainer->work;
    const double now = tw_clock_now();
    if (publish_due(work) <= now) {
        return JOB_PUBLISH;
    }
    if (work->status.rebuilding && is_superseded(inbox)) {
        return JOB_REBUILD;
    }
    if (!work->status.rebuilding && (inbox->first || inbox->stopping)) {
        return inbox->first ? JOB_COMMAND : JOB_STOP;
    }
    if (tw_run_save_due(work->run) <= now) {
        return JOB_SAVE;
    }
    return work->status.rebuilding ? JOB_REBUILD : step_due(trainer) <= now ? JOB_STEP : JOB_NONE;
}

static double take_turn(void *context) {
    TwTrainer *trainer = context;
    Work *work = &trainer->work;
    Inbox *inbox = lock_inbox(trainer);
    if (inbox->paused && generations(work) > 0 && !work->status.rebuilding) {
        forget_step(trainer);
        forget_rate(work);
    }
    const Job job = next_job(trainer);
    Command *command = job == JOB_COMMAND ? inbox->first : NULL;
    if (command) {
        inbox->first = command->next;
        inbox->takeovers -= command->takes_over;
    }
    inbox->requested = inbox->requested && (job != JOB_STEP || work->stepping);
    inbox->stopped = inbox->stopped || job == JOB_STOP;
    const double step_at = job == JOB_NONE ? step_due(trainer) : INFINITY;
    const bool superseded = is_superseded(inbox);
    tw_breeder_interrupt(trainer->breeder, superseded);
    unlock_inbox(inbox);

    bool busy = job != JOB_NONE;
    if (command) {
        carry_out(trainer, command);
    } else if (job == JOB_PUBLISH) {
        publish(trainer);
    } else if (job == JOB_REBUILD) {
        busy = rebuild(trainer, superseded);
    } else if (job == JOB_STEP) {
        busy = step(trainer);
    } else if (job == JOB_SAVE) {
        /* The view tells of a failure. */
        (TW_TURNS_HOLD_UP_FRAMES ? tw_run_save_quickly : tw_run_save)(work->run, TW_IGNORE_ERROR);
        work->unpublished = true;
    } else if (job == JOB_STOP) {
        return INFINITY;
    }
    return busy ? 0 : fmin(step_at, fmin(publish_due(work), tw_run_save_due(work->run)));
}

TwTrainer *tw_trainer_start(TwRun *run, const TwEngineDef *engine, bool paused, TwError *error) {
    TwTrainer *trainer = tw_alloc(1, sizeof *trainer);
    trainer->breeder = tw_breeder_start(take_turn, trainer, engine, error);
    if (!trainer->breeder) {
        tw_run_close(run);
        free(trainer);
        return NULL;
    }
    trainer->inbox.paused = paused;
    trainer->inbox.pace = TW_PACE_FLAT_OUT;
    pthread_mutex_init(&trainer->inbox.mutex, NULL);
    pthread_mutex_init(&trainer->published_mutex, NULL);
    take_over(trainer, run);
    publish(trainer);
    tw_breeder_wake(trainer->breeder);
    return trainer;
}

static bool has_stopped(void *context) {
    Inbox *inbox = lock_inbox(context);
    const bool stopped = inbox->stopped;
    unlock_inbox(inbox);
    return stopped;
}

bool tw_trainer_stop(TwTrainer *trainer, TwError *error) {
    lock_inbox(trainer)->stopping = true;
    tw_breeder_interrupt(trainer->breeder, true);
    unlock_and_wake(trainer);
    tw_breeder_await(trainer->breeder, has_stopped);
    tw_breeder_stop(trainer->breeder);
    bool ok = save_if_unsaved(trainer->work.run, error);
    for (size_t i = 0; i < trainer->inbox.left_count; i++) {
        ok = tw_run_save(trainer->inbox.left[i], error) && ok;
        tw_run_close(trainer->inbox.left[i]);
    }
    tw_run_close(trainer->work.run);
    free(trainer->inbox.left);
    tw_trainer_view_free(&trainer->published);
    pthread_mutex_destroy(&trainer->published_mutex);
    pthread_mutex_destroy(&trainer->inbox.mutex);
    free(trainer);
    return ok;
}

TwRun *tw_trainer_take_unsaved(TwTrainer *trainer) {
    Inbox *inbox = lock_inbox(trainer);
    TwRun *run = inbox->left_count > 0 ? inbox->left[--inbox->left_count] : NULL;
    pthread_mutex_unlock(&inbox->mutex);
    return run;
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
    lock_inbox(trainer)->paused = paused;
    unlock_and_wake(trainer);
}

void tw_trainer_set_pace(TwTrainer *trainer, TwPace pace) {
    lock_inbox(trainer)->pace = pace;
    unlock_and_wake(trainer);
}

void tw_trainer_limit(TwTrainer *trainer, TwTrainerLimit limit) {
    lock_inbox(trainer)->limit = limit;
    unlock_and_wake(trainer);
}

void tw_trainer_request_generation(TwTrainer *trainer) {
    Inbox *inbox = lock_inbox(trainer);
    inbox->requested = inbox->requested || !inbox->paused;
    unlock_and_wake(trainer);
}

static Command *make_command(CommandKind kind) {
    Command *command = tw_alloc(1, sizeof *command);
    command->kind = kind;
    command->takes_over = kind != COMMAND_SAVE && kind != COMMAND_CHANGE;
    return command;
}

static void send(TwTrainer *trainer, Command *command) {
    Inbox *inbox = lock_inbox(trainer);
    *(inbox->first ? &inbox->last->next : &inbox->first) = command;
    inbox->last = command;
    if (command->takes_over) {
        inbox->takeovers++;
        tw_breeder_interrupt(trainer->breeder, true);
    }
    unlock_and_wake(trainer);
}

void tw_trainer_save(TwTrainer *trainer) {
    send(trainer, make_command(COMMAND_SAVE));
}

static bool has_flushed(void *context) {
    Inbox *inbox = lock_inbox(context);
    const bool flushed = !inbox->flushed;
    unlock_inbox(inbox);
    return flushed;
}

TwFlushed tw_trainer_flush(TwTrainer *trainer) {
    TwFlushed flushed = {0};
    lock_inbox(trainer)->flushed = &flushed;
    unlock_inbox(&trainer->inbox);
    send(trainer, make_command(COMMAND_FLUSH));
    tw_breeder_await(trainer->breeder, has_flushed);
    return flushed;
}

void tw_trainer_amend(TwTrainer *trainer, const TwAmendment *amendment) {
    Command *command = make_command(COMMAND_CHANGE);
    command->amendment = tw_amendment_copy(amendment);
    send(trainer, command);
}

void tw_trainer_undo(TwTrainer *trainer, uint32_t generation) {
    Command *command = make_command(COMMAND_UNDO);
    command->generation = generation;
    send(trainer, command);
}

void tw_trainer_switch(TwTrainer *trainer, TwRun *run) {
    Command *command = make_command(COMMAND_SWITCH);
    command->run = run;
    send(trainer, command);
}

void tw_trainer_fork(TwTrainer *trainer, const char *folder, uint32_t generation,
                     const char *const *assignments, size_t count) {
    Command *command = make_command(COMMAND_FORK);
    command->amendment =
        tw_amendment_copy(&(TwAmendment){.assignments = assignments, .count = count});
    command->folder = tw_path_of(folder);
    command->generation = generation;
    send(trainer, command);
}
