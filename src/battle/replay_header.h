/* What holds for the whole of a replay. */
#ifndef TW_BATTLE_REPLAY_HEADER_H
#define TW_BATTLE_REPLAY_HEADER_H

#include "sim/battle_frame.h"

typedef struct TwReplayHeader {
    TwArena arena;
    uint32_t hits, reload, step_limit; /* of the battle's rules */
    uint32_t tanks;
    char names[TW_MAX_TANKS][TW_NAME_MAX]; /* of each tank's crew */
} TwReplayHeader;

#endif
