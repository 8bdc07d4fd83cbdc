#include "platform/clock.h"

#include <time.h>

static double seconds_of(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

double tw_clock_now(void) {
    return seconds_of(CLOCK_MONOTONIC);
}

double tw_clock_thread(void) {
#ifdef __EMSCRIPTEN__
    return tw_clock_now(); /* a browser does not tell */
#else
    return seconds_of(CLOCK_THREAD_CPUTIME_ID);
#endif
}

void tw_clock_sleep(double seconds) {
    const time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}
