#include "cli/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

#include "base/memory.h"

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
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    atomic_store(&watched, engine);
    for (size_t i = 0; i < TW_COUNT(SIGNALS); i++) {
        /* A signal that nohup or a shell has switched off stays off. */
        struct sigaction action;
        if (sigaction(SIGNALS[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            action.sa_handler = on_signal;
            action.sa_flags = SA_RESTART;
            sigaction(SIGNALS[i], &action, NULL);
        }
    }
}

bool tw_interrupt_requested(void) {
    return atomic_load(&requested);
}
