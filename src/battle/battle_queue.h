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
/* The group that a battle was in at first. */
uint32_t tw_battle_queue_first_group(const TwBattleQueue *queue, uint32_t battle);

/* Whether the groups differ only in their arenas, and a batch of that many lanes would often lack
 * battles that can share it. */
bool tw_battle_queue_is_thin(const TwBattleQueue *queue, uint32_t lanes);
/* Makes one group of all, for a stack of terrains. None may have been taken. */
void tw_battle_queue_merge(TwBattleQueue *queue);

uint32_t tw_battle_queue_waiting(const TwBattleQueue *queue, uint32_t group);

/* The number of a battle that the batch admits, if one waits. Those with most networks go first,
 * since scripts fit beside any, and can fill lanes while one shape gives way to the next. */
bool tw_battle_queue_take(TwBattleQueue *queue, uint32_t group, const TwBattleBatch *batch,
                          uint32_t *battle);

#endif
