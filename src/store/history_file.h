/* history.csv: a row of figures for each generation. */
#ifndef TW_STORE_HISTORY_FILE_H
#define TW_STORE_HISTORY_FILE_H

#include "base/buffer.h"
#include "evolve/history.h"

void tw_history_file_write(TwBuffer *out, const TwHistory *history);

/* How many of the first generations came from population files. Their rows have no tank-steps, and
 * of the figures only the best and the mean fitness. */
uint32_t tw_history_imported(const TwHistory *history);

/* The latest row up to `generation` that has a classic exam, or NULL. */
const TwHistoryRow *tw_latest_exam(const TwHistory *history, uint32_t generation);

#endif
