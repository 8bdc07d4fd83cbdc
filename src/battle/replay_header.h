/* What holds for the whole of a replay. */
#ifndef TW_BATTLE_REPLAY_HEADER_H
#define TW_BATTLE_REPLAY_HEADER_H

#include "sim/battle_frame.h"

typedef struct TwReplayHeader {
    TwArena arena;
    uint32_t hits, reload, step_limit; /* of the battle's rules */
    uint32_t tanks;
    char names[TW_MAX_TANKS][TW_NAME_MAX]; /* of each tank's crew */
    bool has_bodies; /* else every tank has the first hull and gun, and there is no zone */
    TwBody bodies[TW_MAX_TANKS];
    TwZone zone;
} TwReplayHeader;

static inline TwBody tw_replay_body(const TwReplayHeader *header, uint32_t tank) {
    return header->has_bodies ? header->bodies[tank]
                              : tw_body_of((TwBuild){0}, header->hits, header->reload);
}

#endif
