/* A list of fights to play. */
#ifndef TW_SIM_FIGHTS_H
#define TW_SIM_FIGHTS_H

#include "sim/tank.h"

/* Which scores the caller reads. The engine skips work that cannot change them. */
typedef enum TwWanted {
    TW_WANT_ALL,
    TW_WANT_STEERING, /* and contacts */
    TW_WANT_AIMING,   /* neighbouring fights with the same key and drivers share one recording */
} TwWanted;

typedef struct TwFights {
    const TwArena *arena;
    const TwRules *rules;
    TwWanted wanted;
    uint32_t count;
    const uint64_t *keys;   /* one a fight */
    const TwCrewRef *crews; /* rules->tanks a fight; keep fights of the same shapes together */
} TwFights;

#endif
