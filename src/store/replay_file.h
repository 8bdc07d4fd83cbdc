/* Replay files: the brains, and then the arena, the names and every step, compressed. They need no
 * other file. */
#ifndef TW_STORE_REPLAY_FILE_H
#define TW_STORE_REPLAY_FILE_H

#include "battle/replay.h"
#include "sim/bytes.h"

#define TW_REPLAY_SUFFIX ".twr"

/* Atomic. Replaces the file if there is one. The replay must have a frame. */
bool tw_replay_save(TwReplay *replay, const char *path, TwError *error);

/* NULL on failure. */
TwReplay *tw_replay_load(const char *path, TwError *error);

/* What such a file holds, as the last part of another. NULL if it is damaged. */
void tw_replay_put(TwCodec *out, TwReplay *replay);
TwReplay *tw_replay_get(TwCodec *in);

#endif
