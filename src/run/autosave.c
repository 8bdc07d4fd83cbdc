#include "run/autosave.h"

#include <math.h>

#include "platform/clock.h"

/* Seconds between saves. Work that is slow to save waits longer, to spend 2% of its time on it. */
#define SAVE_PERIOD 5.0
#define LONGEST_SAVE_PERIOD 300.0
#define WORK_PER_SAVE 50.0

#define NAP 0.1 /* seconds between questions to the watcher, while waiting for the disk */

TwAutosave tw_autosave_start(TwSaveFunction *save, void *context, TwError *notice) {
    const double now = tw_clock_now();
    return (TwAutosave){save, context, notice, .saved_at = now, .next_try = now + SAVE_PERIOD};
}

double tw_autosave_due(const TwAutosave *autosave) {
    return autosave->unsaved ? autosave->next_try : INFINITY;
}

static bool is_due(const TwAutosave *autosave) {
    return tw_autosave_due(autosave) <= tw_clock_now();
}

bool tw_autosave_now(TwAutosave *autosave, TwError *error) {
    const double started = tw_clock_now();
    const bool ok = autosave->save(autosave->context, error);
    const double now = tw_clock_now();
    autosave->next_try =
        now + fmin(fmax(SAVE_PERIOD, WORK_PER_SAVE * (now - started)), LONGEST_SAVE_PERIOD);
    autosave->saved_at = ok ? now : autosave->saved_at;
    autosave->unsaved = !ok;
    return ok;
}

bool tw_autosave_if_due(TwAutosave *autosave, TwError *error) {
    return !is_due(autosave) || tw_autosave_now(autosave, error);
}

static void tell_notice(const TwAutosave *autosave, TwWatcher watcher) {
    if (autosave->notice->message[0] != '\0') {
        watcher.tell(watcher.context, autosave->notice->message);
        autosave->notice->message[0] = '\0';
    }
}

/* Tells the watcher of a success that ends a run of failures. */
static bool try_to_save(TwAutosave *autosave, TwWatcher watcher, TwError *error) {
    const bool ok = tw_autosave_now(autosave, error);
    if (ok && autosave->failing) {
        autosave->failing = false;
        watcher.tell(watcher.context, "saving works again, and nothing was lost");
    }
    return ok;
}

void tw_autosave_carry_on(TwAutosave *autosave, TwWatcher watcher) {
    TwError news;
    if (is_due(autosave) && !try_to_save(autosave, watcher, &news) && !autosave->failing) {
        autosave->failing = true;
        tw_fail(&news, "%s; going on unsaved, and trying again", news.message);
        watcher.tell(watcher.context, news.message);
    }
    tell_notice(autosave, watcher);
}

bool tw_autosave_finish(TwAutosave *autosave, TwWatcher watcher, TwError *error) {
    const double now = tw_clock_now();
    const double patience = now - autosave->saved_at;
    bool saved = !autosave->unsaved || try_to_save(autosave, watcher, error);
    for (bool told = false;
         !saved && autosave->next_try <= now + patience && watcher.go_on(watcher.context);
         told = true) {
        if (!told) {
            TwError news;
            autosave->failing = true;
            tw_fail(&news, "%s; the work is done, and waits up to %.0f min to be saved",
                    error->message, ceil(patience / 60));
            watcher.tell(watcher.context, news.message);
        }
        tw_clock_sleep(NAP);
        saved = is_due(autosave) && try_to_save(autosave, watcher, error);
    }
    tell_notice(autosave, watcher);
    return saved || tw_fail(error, "%s; the folder keeps its last save", error->message);
}
