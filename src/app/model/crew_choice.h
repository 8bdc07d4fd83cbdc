/* Where to find a crew, which is loaded only when it is needed. */
#ifndef TW_APP_MODEL_CREW_CHOICE_H
#define TW_APP_MODEL_CREW_CHOICE_H

#include <string.h>

#include "app/model/fitting.h"
#include "platform/path.h"
#include "sim/arena/arena.h"

/* Sources that stand for the open run's tank: with a person in it, or at the generation that
 * matches the player. */
#define TW_PLAYER_1 "player-1"
#define TW_PLAYER_2 "player-2"
#define TW_FAIR_RIVAL "fair-rival"

typedef struct TwCrewChoice {
    char label[TW_NAME_MAX];
    TwPath source;       /* a built-in crew, a card or a run's folder; empty for the open run */
    uint32_t generation; /* of a run; 0 is the latest */
    TwFitting fitting;
} TwCrewChoice;

static inline bool tw_choice_is(const TwCrewChoice *choice, const char *source) {
    return strcmp(choice->source.text, source) == 0;
}

static inline bool tw_choice_is_person(const TwCrewChoice *choice) {
    return tw_choice_is(choice, TW_PLAYER_1) || tw_choice_is(choice, TW_PLAYER_2);
}

#endif
