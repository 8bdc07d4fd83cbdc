/* Whether doing little would pay: tanks with fixed motors, let loose in a copy of a crowd. */
#ifndef TW_SURVIVAL_IDLERS_H
#define TW_SURVIVAL_IDLERS_H

#include "survival/survival.h"

typedef enum TwIdler {
    TW_IDLER_PARKED,
    TW_IDLER_SPINNING, /* on the spot */
    TW_IDLER_CIRCLING, /* round a circle 22 across */
    TW_IDLERS,
} TwIdler;

/* "parked", "spinning" or "circling". */
const char *tw_idler_name(TwIdler idler);

/* Of as many as find a guest's slot. */
TwLifeMeans tw_idlers_try(const TwSurvival *survival, TwIdler idler);

#endif
