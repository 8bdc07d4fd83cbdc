/* Many battles at once, packed into lanes and spread over an engine's threads. Results do not
 * depend on the instruction set or the thread count. */
#ifndef TW_BATTLE_BATTLES_PLAY_H
#define TW_BATTLE_BATTLES_PLAY_H

#include "battle/battle.h"
#include "sim/engine.h"

/* The battles share their rules and their number of tanks. They may come in any order, with any
 * arenas, teams and crews; lanes are busiest if one call has them all. Fills an outcome for each
 * and, unless `records` is NULL, a record for each of their tanks. Battles with a policy take
 * each step together, on the calling thread. False if the engine was interrupted,
 * or a policy failed. */
bool tw_battles_play(TwEngine *engine, const TwBattleDef *battles, uint32_t count,
                     TwOutcome *outcomes, TwRecord *records);

#endif
