/* Easy, normal and hard opponents from one run. They are chosen by rating, since a later champion
 * is not always a stronger one. */
#ifndef TW_EVOLVE_DIFFICULTY_H
#define TW_EVOLVE_DIFFICULTY_H

#include "evolve/battle_exam.h"
#include "evolve/state.h"

typedef enum TwLevel {
    TW_LEVEL_EASY,
    TW_LEVEL_NORMAL,
    TW_LEVEL_HARD,
    TW_LEVELS,
} TwLevel;

extern const char *const TW_LEVEL_NAMES[TW_LEVELS];

typedef struct TwRatedChampion {
    uint32_t generation;
    TwCrewRef crew; /* it points into the evolution */
    float rating;   /* of a custom tank it only orders the champions, and is never shown */
    float wins;     /* the share of the exam's battles */
} TwRatedChampion;

/* Hard is the best of up to 32 champions from all through the run. The others are as near as can be
 * to 300 and 600 below it, or evenly spread if the run spans less. Their ratings are then measured
 * again on other battles. `arenas` are those of the battle exam. Fails if no three differ enough.
 * All get the run's last build and zone, so one from before a refit is rated in its new tank. */
bool tw_difficulty_choose(const TwEvolution *evolution, const TwArena *arenas, TwEngine *engine,
                          TwRatedChampion levels[TW_LEVELS], TwError *error);

#endif
