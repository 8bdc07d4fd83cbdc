/* Records the battle of one lane of a batch. */
#ifndef TW_BATTLE_RECORDING_H
#define TW_BATTLE_RECORDING_H

#include "battle/battle_batch.h"
#include "battle/replay.h"

/* The battle must have had no step. The crews, which it takes over, and the names have one for each
 * tank. */
TwReplay *tw_recording_begin(const TwBattleBatch *batch, uint32_t lane, TwCrew *crews,
                             const TwArena *arena, const char *const *names);

/* Adds the lane's present frame, with what the crews sense and think. False if it is full. */
bool tw_recording_add(const TwBattleBatch *batch, uint32_t lane, const TwBattleFrame *frame,
                      TwReplay *replay);

#endif
