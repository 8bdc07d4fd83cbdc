/* The earlier populations that a run keeps in a subfolder, so that a fork starts from near by. */
#ifndef TW_STORE_POPULATION_SNAPSHOTS_H
#define TW_STORE_POPULATION_SNAPSHOTS_H

#include "evolve/evolution.h"

enum {
    TW_MAX_SNAPSHOTS = 32
};

/* Keeps the latest generation. Over the limit it drops those that leave the smallest gaps, but
 * never the first. */
bool tw_snapshots_add(const char *run_folder, const TwEvolution *evolution, TwError *error);

/* Makes `earlier` what `run` was at its last sound snapshot up to `generation`, or at its start if
 * it has none. Free it. */
void tw_snapshots_nearest(const char *run_folder, const TwEvolution *run, uint32_t generation,
                          TwEvolution *earlier);

/* Copies those before `generation` to a run that has snapshots. They only save time, so one that
 * cannot be read or written is left out. */
void tw_snapshots_copy(const char *from_folder, const char *to_folder, uint32_t generation);

/* For a run that goes back to that generation. */
void tw_snapshots_drop_after(const char *run_folder, uint32_t generation);

/* Fails if one is from a newer version. */
bool tw_snapshots_check_version(const char *run_folder, TwError *error);

#endif
