/* When long work saves itself, and what it does while it cannot. */
#ifndef TW_RUN_AUTOSAVE_H
#define TW_RUN_AUTOSAVE_H

#include "base/error.h"

typedef bool TwSaveFunction(void *context, TwError *error);

/* Times are by tw_clock_now. */
typedef struct TwAutosave {
    TwSaveFunction *save;
    void *context;
    TwError *notice; /* the owner's; a watcher is told what it says, which empties it */
    bool unsaved;    /* the owner sets it with each change */
    bool failing;    /* a watcher has been told of a failure, and of no success since */
    double saved_at, next_try;
} TwAutosave;

/* Whoever waits for the work. */
typedef struct TwWatcher {
    bool (*go_on)(void *context); /* asked often; false stops the work */
    void (*tell)(void *context, const char *news);
    void *context;
} TwWatcher;

TwAutosave tw_autosave_start(TwSaveFunction *save, void *context, TwError *notice);

/* INFINITY while there is nothing to save. */
double tw_autosave_due(const TwAutosave *autosave);

bool tw_autosave_now(TwAutosave *autosave, TwError *error);
bool tw_autosave_if_due(TwAutosave *autosave, TwError *error);

/* Saves if that is due, for work that goes on whatever the disk does. The watcher is told when
 * saving begins to fail, and when it works again. */
void tw_autosave_carry_on(TwAutosave *autosave, TwWatcher watcher);

/* Saves what is unsaved. After a failure it keeps trying for as long as that work took, unless the
 * watcher stops it. */
bool tw_autosave_finish(TwAutosave *autosave, TwWatcher watcher, TwError *error);

#endif
