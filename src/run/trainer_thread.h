/* What the two sides of a trainer share: the caller's (trainer.c) and its own thread's. */
#ifndef TW_RUN_TRAINER_THREAD_H
#define TW_RUN_TRAINER_THREAD_H

#include <pthread.h>

#include "run/run.h"
#include "run/trainer_view.h"

typedef struct TwTrainer TwTrainer;

typedef enum TwOrderKind {
    TW_ORDER_SAVE,
    TW_ORDER_CHANGE,
    TW_ORDER_SWITCH,
    TW_ORDER_FORK,
} TwOrderKind;

/* Owns all that it points to. */
typedef struct TwOrder {
    struct TwOrder *next;
    TwOrderKind kind;
    bool takes_over; /* it ends the present run, so no generation of that need be finished */
    TwRun *run;
    TwPath folder;
    uint32_t generation;
    char **assignments;
    size_t count;
} TwOrder;

/* What the window wants. */
typedef struct TwInbox {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    TwOrder *first, *last;
    uint32_t takeovers; /* such orders in the queue */
    bool paused, stopping;
    TwPace pace;
    bool requested; /* a generation */
    bool started;   /* the thread has tried to make its engine */
} TwInbox;

/* Only the trainer's thread touches this while it runs. */
typedef struct TwWork {
    TwRun *run;
    TwTrainerView status; /* without the evolution, which the run has */
    bool unpublished;
    bool warned; /* that leaving the run would lose work, and it has not been saved since */
    double published_at;
    double stepped_at;     /* when the latest generation began */
    double retry_at;       /* after a failure */
    double counting_since; /* 0 while the rate is not being measured */
    uint32_t counted;
} TwWork;

struct TwTrainer {
    pthread_t thread;
    TwEngineDef engine_def;
    TwEngine *engine; /* made by the thread, so that its workers have low priority too */
    TwInbox inbox;
    TwWork work;
    pthread_mutex_t published_mutex;
    TwTrainerView published;
};

/* Takes over the first run and publishes it, before the thread starts. */
void tw_trainer_prepare(TwTrainer *trainer, TwRun *run);

/* Works until the inbox says stop. Ends at once, leaving no engine, if it cannot make one. */
void *tw_trainer_thread(void *context);

/* Makes `view` the status together with the evolution. */
void tw_trainer_view_copy(TwTrainerView *view, const TwTrainerView *status,
                          const TwEvolution *evolution);

#endif
