/* A progress bar on standard error. In a log it is a plain line now and then. */
#ifndef TW_CLI_PROGRESS_H
#define TW_CLI_PROGRESS_H

#include "base/error.h"

typedef struct TwProgress {
    uint64_t first, total;
    double started, shown_at;
    bool on_terminal;
    bool drawn;
} TwProgress;

/* `done` is the work that was finished before, which tells nothing about the speed. */
TwProgress tw_progress_start(uint64_t done, uint64_t total);

/* Cheap when no redraw is due. The text follows the bar and the time left. */
void tw_progress_show(TwProgress *progress, uint64_t done, const char *format, ...) TW_PRINTF(3);

/* Takes the bar off the terminal. Call it before printing anything else; showing can go on. */
void tw_progress_clear(TwProgress *progress);

/* A line of its own above the bar. For a watcher whose context begins with a TwProgress. */
void tw_progress_tell(void *progress, const char *news);

#endif
