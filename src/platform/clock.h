/* Clocks, in seconds. Nothing that a seed decides may read them. */
#ifndef TW_PLATFORM_CLOCK_H
#define TW_PLATFORM_CLOCK_H

/* Never goes back. */
double tw_clock_now(void);

/* CPU time that the calling thread has used. */
double tw_clock_thread(void);

/* May return early, on a signal. */
void tw_clock_sleep(double seconds);

#endif
