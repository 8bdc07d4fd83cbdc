/* The binary files of a run; docs/files.md has their layout. Errors name the file. */
#ifndef TW_STORE_CHECKPOINT_H
#define TW_STORE_CHECKPOINT_H

#include "evolve/evolution.h"

/* The whole state of a run, and the version of the rules that it began under. */
bool tw_checkpoint_write(const char *path, const TwEvolution *evolution, uint32_t rules_version,
                         TwError *error);

/* Free the evolution after a success. */
bool tw_checkpoint_read(const char *path, TwEvolution *evolution, uint32_t *rules_version,
                        TwError *error);

/* A snapshot holds only the populations of one generation: the run still knows all the rest. */
bool tw_snapshot_write(const char *path, const TwEvolution *evolution, TwError *error);

/* Makes `earlier` what `run` was at that snapshot; free it after a success. Fails for a snapshot of
 * another run or another generation. */
bool tw_snapshot_read(const char *path, const TwEvolution *run, uint32_t generation,
                      TwEvolution *earlier, TwError *error);

#endif
