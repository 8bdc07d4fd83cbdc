/* What happened in a battle, step by step. It plays no rules, so it looks the same for ever. Places
 * are kept to 1/64 of a unit, angles to 1/1024 of a radian and motors to 1/32; all else is exact.
 * store/replay_file.h saves and loads it. */
#ifndef TW_BATTLE_REPLAY_H
#define TW_BATTLE_REPLAY_H

#include "base/buffer.h"
#include "battle/brain_log.h"
#include "battle/replay_header.h"

enum {
    TW_REPLAY_MAX_BYTES = 256 << 20 /* of frames in memory; 128 tanks fill it in about two hours */
};

typedef struct TwReplay TwReplay;

/* Copies the header. */
TwReplay *tw_replay_create(const TwReplayHeader *header);
void tw_replay_destroy(TwReplay *replay);
const TwReplayHeader *tw_replay_header(const TwReplay *replay);

/* Give it the frame before the first step, then the one after each. False if it is full. */
bool tw_replay_record(TwReplay *replay, const TwBattleFrame *frame);

/* Empty, unless whoever records fills it. */
TwBrainLog *tw_replay_brains(TwReplay *replay);

/* One more than the last step. */
uint32_t tw_replay_frames(const TwReplay *replay);

/* Any step, also while recording. The next one in order is the cheapest. */
void tw_replay_frame(TwReplay *replay, uint32_t step, TwBattleFrame *frame);

/* As it was first decided; TW_ENDING_NOT_YET for a battle that was broken off. */
TwOutcome tw_replay_outcome(const TwReplay *replay);

/* The frames as bytes, for the file. */
const TwBuffer *tw_replay_stream(const TwReplay *replay);

/* Adds more of such bytes. False if they are not whole and sensible frames; only the frames that it
 * had before can then be read. */
bool tw_replay_append(TwReplay *replay, const void *bytes, size_t count);

/* NULL if the bytes are not whole and sensible frames. */
TwReplay *tw_replay_from_stream(const TwReplayHeader *header, const void *bytes, size_t size);

#endif
