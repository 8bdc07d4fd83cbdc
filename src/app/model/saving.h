/* The one way in which the user's work gets into the data folder. What cannot be saved at once
 * waits here and is tried again. The window says so for as long as anything waits, and names it all
 * before quitting, so a caller has no failure to report. */
#ifndef TW_APP_MODEL_SAVING_H
#define TW_APP_MODEL_SAVING_H

#include "base/buffer.h"
#include "platform/path.h"

/* It must not call back into the TwSaving. */
typedef bool TwSaveWriter(void *data, const char *path, TwError *error);

typedef struct TwSave {
    TwSaveWriter *write;
    void *data;
    void (*release)(void *data); /* or NULL; called when the save is done, replaced or given up */
    /* The path's folder is made and locked for the write, which can thus read the file and change
     * it with no other window in between. */
    bool locks;
    bool tells; /* what a write that succeeds leaves in its error is news for the user */
} TwSave;

typedef struct TwWaitingSave {
    TwSave save;
    char what[160];
    TwPath path;
    TwError cause;
} TwWaitingSave;

/* Start from {0}. */
typedef struct TwSaving {
    TwWaitingSave *waiting; /* oldest first */
    size_t count, capacity;
    double next_try; /* by tw_clock_now */
    TwError news;    /* for the user, about the data folder; whoever tells it empties it */
} TwSaving;

/* Saves now, or else when it can, and says whether it is saved now. It replaces a save that waits
 * for the same path. `what` names the work to the user, such as "your arena". */
bool tw_saving_add(TwSaving *saving, const char *what, const char *path, TwSave save);

/* The same for a whole file, of which it keeps a copy. */
bool tw_saving_write(TwSaving *saving, const char *what, const char *path, const void *bytes,
                     size_t size);

/* Appends what the file will hold: the bytes that wait for it, or else as tw_file_read. */
bool tw_saving_read(const TwSaving *saving, const char *path, size_t limit, TwBuffer *contents,
                    TwError *error);

/* The save that waits for that path, or NULL. */
const TwSave *tw_saving_find(const TwSaving *saving, const char *path);
void tw_saving_cancel(TwSaving *saving, const char *path);

/* Cancels it, but its data is not released: the caller has it back. */
void tw_saving_withdraw(TwSaving *saving, const char *path);

/* Tries all that waits: now, or if the last try was some seconds ago. */
void tw_saving_retry(TwSaving *saving);
void tw_saving_poll(TwSaving *saving);

/* Appends the names of all that waits, with commas between them. */
void tw_saving_list(const TwSaving *saving, TwBuffer *out);

/* Gives up all that waits. */
void tw_saving_free(TwSaving *saving);

#endif
