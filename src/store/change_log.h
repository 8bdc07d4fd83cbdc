/* A run's named changes. Its subfolder changes/ has the name of each, and the checkpoint from just
 * before it. */
#ifndef TW_STORE_CHANGE_LOG_H
#define TW_STORE_CHANGE_LOG_H

#include "evolve/state.h"

enum {
    TW_MAX_CHANGE_MARKS = 20
};

typedef struct TwChangeMark {
    uint32_t generation; /* the last that was bred without the change */
    char name[160];
} TwChangeMark;

typedef struct TwChangeMarks {
    TwChangeMark items[TW_MAX_CHANGE_MARKS]; /* the latest changes, by generation */
    uint32_t count;
} TwChangeMarks;

/* Start from {0}. */
typedef struct TwChangeLog {
    TwChangeMarks marks;
    TwEvolution *unsaved[TW_MAX_CHANGE_MARKS]; /* the run before each, until the folder has that */
    bool differs;                              /* from the folder */
} TwChangeLog;

/* Those of a run that has reached that generation. */
void tw_change_log_read(TwChangeLog *log, const char *run_folder, uint32_t generations);
void tw_change_log_free(TwChangeLog *log);

/* Notes that the run is about to change. A second change in one generation joins the first. */
void tw_change_log_add(TwChangeLog *log, const TwEvolution *run, const char *name);

/* Makes `earlier` the run as it was before the change of that generation, and forgets that change
 * and the later ones. Free it after a success. */
bool tw_change_log_take(TwChangeLog *log, const char *run_folder, const TwEvolution *run,
                        uint32_t generation, TwEvolution *earlier, TwError *error);

bool tw_change_log_save(TwChangeLog *log, const char *run_folder, uint32_t rules_version,
                        TwError *error);

#endif
