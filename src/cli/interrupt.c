#include "cli/interrupt.h"

#include <stdatomic.h>

#include "platform/system.h"

/* A signal handler can reach nothing but globals. */
static atomic_bool requested;
static TwEngine *_Atomic watched;

static void on_signal(int number) {
    (void)number;
    atomic_store(&requested, true);
    TwEngine *engine = atomic_load(&watched);
    if (engine) {
        tw_engine_interrupt(engine, true);
    }
}

void tw_interrupt_watch(TwEngine *engine) {
    atomic_store(&watched, engine);
    tw_system_on_stop(on_signal);
}

bool tw_interrupt_requested(void) {
    return atomic_load(&requested);
}
