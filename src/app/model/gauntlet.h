/* The gauntlet: ever later champions of a run, and how far the user has got against them. */
#ifndef TW_APP_MODEL_GAUNTLET_H
#define TW_APP_MODEL_GAUNTLET_H

#include "evolve/state.h"

enum {
    TW_MAX_RUNGS = 24
};

typedef struct TwLadder {
    uint32_t count;
    uint32_t generations[TW_MAX_RUNGS]; /* rising; each has another champion */
} TwLadder;

/* It grows with the run, and ends with the reigning champion. */
TwLadder tw_ladder_of(const TwEvolution *evolution);

/* The first rung after generation `beaten`; ladder->count if there is none. */
uint32_t tw_ladder_next(const TwLadder *ladder, uint32_t beaten);

/* The latest generation that was beaten, from gauntlet.ini in a run's folder; else 0. */
bool tw_gauntlet_load(const char *folder, uint32_t *beaten, TwError *error);

/* Leaves alone a file that says more, or that cannot be read. */
bool tw_gauntlet_save(const char *folder, uint32_t beaten, TwError *error);

#endif
