#include "platform/thread.h"

#include <math.h>
#include <time.h>

enum {
    STACK_BYTES = 8 << 20
};

int tw_thread_start(pthread_t *thread, void *(*body)(void *), void *argument) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    const int cause = pthread_create(thread, &attributes, body, argument);
    pthread_attr_destroy(&attributes);
    return cause;
}

void tw_thread_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, double seconds) {
    if (seconds == INFINITY) {
        pthread_cond_wait(condition, mutex);
        return;
    }
    struct timespec end;
    clock_gettime(CLOCK_REALTIME, &end);
    const double ahead = (double)end.tv_nsec * 1e-9 + fmax(seconds, 0);
    end.tv_sec += (time_t)ahead;
    end.tv_nsec = (long)((ahead - floor(ahead)) * 1e9);
    pthread_cond_timedwait(condition, mutex, &end);
}
