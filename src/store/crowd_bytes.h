/* The layout of a crowd in a binary file, but for its seed, its settings and its arena. */
#ifndef TW_STORE_CROWD_BYTES_H
#define TW_STORE_CROWD_BYTES_H

#include "store/bytes.h"
#include "survival/crowd.h"

/* The crowd must be settled: see tw_survival_settle. */
void tw_crowd_put(TwBuffer *out, const TwCrowd *crowd);

/* Into a crowd fresh from tw_crowd_create. A state that no run can reach is damage. */
void tw_crowd_get(TwByteReader *in, TwCrowd *crowd);

#endif
