/* What pthreads leave to the platform. Mutexes, conditions and joining are used as they are. */
#ifndef TW_PLATFORM_THREAD_H
#define TW_PLATFORM_THREAD_H

#include <pthread.h>

/* As pthread_create, with the same size of stack everywhere: macOS would give only 512 KiB. */
int tw_thread_start(pthread_t *thread, void *(*body)(void *), void *argument);

/* As pthread_cond_wait, but for that long at most, which may be infinite. */
void tw_thread_wait(pthread_cond_t *condition, pthread_mutex_t *mutex, double seconds);

#endif
