/* For Windows, which hands no priority on by itself: fails unless a thread that one of low priority
 * starts has low priority too, as the workers of the trainer must. */
#include "platform/pool.h"

#ifdef _WIN32

#include <windows.h>

#include "platform/system.h"

static void *note_priority(void *priority) {
    *(int *)priority = GetThreadPriority(GetCurrentThread());
    return NULL;
}

static int priority_of_new_thread(void) {
    int priority = THREAD_PRIORITY_ERROR_RETURN;
    pthread_t thread;
    if (tw_thread_start(&thread, note_priority, &priority) == 0) {
        pthread_join(thread, NULL);
    }
    return priority;
}

int main(void) {
    const int before = priority_of_new_thread();
    tw_thread_lower_priority();
    const int after = priority_of_new_thread();
    printf("A new thread has priority %d, and then %d.\n", before, after);
    return before != THREAD_PRIORITY_NORMAL || after != THREAD_PRIORITY_LOWEST;
}

#endif
