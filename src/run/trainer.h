/* A run that trains behind a window, in the turns that breeder.h gives it. Calls only leave a
 * command or pick up a copy, so none waits for a generation, and only a flush or a stop for the
 * disk. */
#ifndef TW_RUN_TRAINER_H
#define TW_RUN_TRAINER_H

#include "platform/file.h"
#include "run/run.h"

typedef struct TwTrainer TwTrainer;

typedef enum TwPace {
    TW_PACE_ON_REQUEST, /* a generation for each tw_trainer_request_generation */
    TW_PACE_WATCHABLE,  /* a few a second */
    TW_PACE_FLAT_OUT,
    TW_PACE_COUNT,
} TwPace;

/* No generation but the first begins once the run has either of these, or while it is not the run
 * of that number in the view. {0} is no limit. */
typedef struct TwTrainerLimit {
    uint32_t run_number;
    uint32_t generations;
    uint64_t tank_steps;
} TwTrainerLimit;

/* The window's own copy of the run. Start from {0}. */
typedef struct TwTrainerView {
    TwEvolution evolution;
    TwPath folder;
    TwChangeMarks marks;
    uint32_t run_number; /* rises when another run takes over, or a change is undone */
    uint32_t undos;      /* that succeeded */
    bool rebuilding;     /* a fork is being made */
    float rebuilt;       /* the share of that which is done */
    double generations_per_second;
    uint32_t saves;    /* requested saves that succeeded */
    uint32_t failures; /* rises with each new `failure` */
    TwError failure;
    TwError unsaved;  /* why the last save failed; "" if it did not. It is tried again. */
    uint32_t notices; /* likewise, of tw_run_notice */
    TwError notice;
    uint64_t edition; /* for tw_trainer_poll */
} TwTrainerView;

/* Takes over the run, and trains it flat out unless `paused`. A run with no generation yet gets its
 * first one even while paused. On failure the run is closed. */
TwTrainer *tw_trainer_start(TwRun *run, const TwEngineDef *engine, bool paused, TwError *error);

/* Saves, closes the run and frees the trainer, also when the save fails. */
bool tw_trainer_stop(TwTrainer *trainer, TwError *error);

typedef struct TwFlushed {
    TwPath folder;
    uint32_t generations;
    TwError unsaved; /* as in the view */
} TwFlushed;

/* Returns when the commands so far are carried out, the run is saved if it can be, and the next
 * poll will show it. */
TwFlushed tw_trainer_flush(TwTrainer *trainer);

/* A run that could not be saved when another took over, or NULL. The caller then owns it. */
TwRun *tw_trainer_take_unsaved(TwTrainer *trainer);

/* Brings the view up to date, and says whether it changed. */
bool tw_trainer_poll(TwTrainer *trainer, TwTrainerView *view);
void tw_trainer_view_free(TwTrainerView *view);

void tw_trainer_pause(TwTrainer *trainer, bool paused);
void tw_trainer_set_pace(TwTrainer *trainer, TwPace pace);
void tw_trainer_limit(TwTrainer *trainer, TwTrainerLimit limit);
void tw_trainer_request_generation(TwTrainer *trainer);
void tw_trainer_save(TwTrainer *trainer);

/* tw_run_amend and tw_run_undo. A refusal shows as a failure. */
void tw_trainer_amend(TwTrainer *trainer, const TwAmendment *amendment);
void tw_trainer_undo(TwTrainer *trainer, uint32_t generation);

/* Saves and closes the present run, and takes over this one. If that save fails, the run stays open
 * for tw_trainer_take_unsaved. */
void tw_trainer_switch(TwTrainer *trainer, TwRun *run);

/* Switches to a fork of the present run, with these changes from generation + 1 on. */
void tw_trainer_fork(TwTrainer *trainer, const char *folder, uint32_t generation,
                     const char *const *assignments, size_t count);

#endif
