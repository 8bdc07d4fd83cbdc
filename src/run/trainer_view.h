/* What a trainer's caller and its thread tell each other. */
#ifndef TW_RUN_TRAINER_VIEW_H
#define TW_RUN_TRAINER_VIEW_H

#include "evolve/evolution.h"
#include "platform/path.h"

typedef enum TwPace {
    TW_PACE_ON_REQUEST, /* a generation for each tw_trainer_request_generation */
    TW_PACE_WATCHABLE,  /* a few a second */
    TW_PACE_FLAT_OUT,
    TW_PACE_COUNT,
} TwPace;

/* The window's own copy of the run. Start from {0}. */
typedef struct TwTrainerView {
    TwEvolution evolution;
    TwPath folder;
    uint32_t run_number; /* rises when another run takes over */
    bool rebuilding;     /* a fork is being made */
    double generations_per_second;
    uint32_t saves;    /* requested saves that succeeded */
    uint32_t failures; /* rises with each new `failure` */
    TwError failure;
    uint32_t notices; /* likewise, of tw_run_notice */
    TwError notice;
    uint64_t edition; /* for tw_trainer_poll */
} TwTrainerView;

#endif
