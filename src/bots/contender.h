/* Any crew that can take a tank into a battle. */
#ifndef TW_BOTS_CONTENDER_H
#define TW_BOTS_CONTENDER_H

#include <stddef.h>

#include "sim/net/network.h"

typedef enum TwCrewKind {
    TW_CREW_GENES, /* networks, or the weights of a reflex vehicle: the shape says which */
    TW_CREW_VETERAN,
    TW_CREW_SCORPION,
    TW_CREW_IDLE,
} TwCrewKind;

/* A plain value: copy it by assignment. */
typedef struct TwContender {
    TwCrewKind kind;
    TwCrew crew; /* of TW_CREW_GENES */
} TwContender;

/* A tank of a battle. The genes belong to somebody else. */
typedef struct TwEntry {
    uint32_t team; /* counted from 0, with none left out */
    TwCrewKind kind;
    TwCrewRef seat; /* of TW_CREW_GENES */
} TwEntry;

TwEntry tw_contender_entry(const TwContender *contender, uint32_t team);

typedef struct TwBuiltinCrew {
    const char *name, *about;
} TwBuiltinCrew;

/* champion, veteran, reflex, reflex-shy, reflex-flock, scorpion, essay, idle. */
size_t tw_builtin_crew_count(void);
const TwBuiltinCrew *tw_builtin_crew_at(size_t index);

/* Ignores letter case. */
bool tw_contender_builtin(const char *name, TwContender *contender);

#endif
