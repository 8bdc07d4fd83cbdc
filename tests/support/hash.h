/* One number for the whole state of a run. It needs no library, so that cross builds can use it. */
#ifndef TW_TESTS_HASH_H
#define TW_TESTS_HASH_H

#include "evolve/evolution.h"

/* Of the bits of the populations, the history and the champions. */
uint64_t hash_run(const TwEvolution *evolution);

#endif
