/* Where to find a crew, which is loaded only when it is needed. */
#ifndef TW_APP_MODEL_CREW_CHOICE_H
#define TW_APP_MODEL_CREW_CHOICE_H

#include "app/model/fitting.h"
#include "platform/path.h"
#include "sim/arena/arena.h"

typedef struct TwCrewChoice {
    char label[TW_NAME_MAX];
    TwPath source;       /* a built-in crew, a card or a run's folder; empty for the open run */
    uint32_t generation; /* of a run; 0 is the latest */
    TwFitting fitting;
} TwCrewChoice;

#endif
