/* Battles that wait for a lane, sorted into groups that can share a batch: those with the same
 * arena and teams. Any thread may take from it. */
#ifndef TW_BATTLE_BATTLE_QUEUE_H
#define TW_BATTLE_BATTLE_QUEUE_H

#include "battle/battle_batch.h"

typedef struct TwBattleQueue TwBattleQueue;

/* The battles have the same number of tanks, and must outlast it. */
TwBattleQueue *tw_battle_queue_create(const TwBattleDef *battles, uint32_t count);
void tw_battle_queue_destroy(TwBattleQueue *queue);

uint32_t tw_battle_queue_groups(const TwBattleQueue *queue);
const TwArena *tw_battle_queue_arena(const TwBattleQueue *queue, uint32_t group);
uint32_t tw_battle_queue_waiting(const TwBattleQueue *queue, uint32_t group);

/* The number of a battle that the batch admits, if one waits. Those with most networks go first,
 * since scripts fit beside any, and can fill lanes while one shape gives way to the next. */
bool tw_battle_queue_take(TwBattleQueue *queue, uint32_t group, const TwBattleBatch *batch,
                          uint32_t *battle);

#endif
