#include "api/interrupt.h"

#include <stdlib.h>

#include "base/memory.h"
#include "tankwars/interrupt.h"

struct TwInterrupt {
    atomic_bool set;
};

static _Thread_local const TwInterrupt *watched;

TwInterrupt *tw_interrupt_open(void) {
    TwInterrupt *interrupt = tw_alloc(1, sizeof *interrupt);
    atomic_init(&interrupt->set, false);
    return interrupt;
}

void tw_interrupt_close(TwInterrupt *interrupt) {
    free(interrupt);
}

void tw_interrupt_heed(const TwInterrupt *interrupt) {
    watched = interrupt;
}

void tw_interrupt_set(TwInterrupt *interrupt, bool set) {
    if (interrupt) {
        atomic_store(&interrupt->set, set);
    }
}

void tw_engine_heed_interrupt(TwEngine *engine) {
    tw_engine_watch(engine, watched ? &watched->set : NULL);
}

bool tw_is_interrupted(void) {
    return watched && atomic_load(&watched->set);
}

bool tw_fail_unfinished(const TwError *fault, TwError *error) {
    return tw_fail(error, "%s", fault->message[0] != '\0' ? fault->message : "interrupted");
}

bool tw_engine_finish(TwEngine *engine, bool done, TwError *error) {
    const bool ok = done || tw_fail_unfinished(tw_engine_fault(engine), error);
    tw_engine_destroy(engine);
    return ok;
}
