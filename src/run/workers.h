/* Work that all of the web page's workers do together, sharing its battles and fights as
 * battle/sharing.h describes. Only a build for the page has this. A worker runs the same program as
 * the page, so pointers to functions and to constants hold there too, and no others. */
#ifndef TW_RUN_WORKERS_H
#define TW_RUN_WORKERS_H

#include "base/buffer.h"
#include "evolve/evolution.h"
#include "platform/page.h"

/* What each worker does. */
typedef struct TwWorkKind {
    /* Returns the state of the work. */
    void *(*open)(const char *bytes, size_t size);
    /* Does the next part, as tw_step_advance does. One worker gets a `report`, and what it writes
     * there goes to the page; the others get NULL. */
    TwStepNews (*advance)(void *state, TwEngine *engine, TwBuffer *report);
    void (*close)(void *state);
} TwWorkKind;

/* Returns the number of the work, for the calls of platform/page.h. */
uint32_t tw_workers_start(const TwWorkKind *kind, TwEngineDef engine, const TwBuffer *bytes,
                          TwPageCall *on_news, void *context);

#endif
