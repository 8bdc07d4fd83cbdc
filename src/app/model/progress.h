/* What a run's battle exams say of it, in a player's terms. */
#ifndef TW_APP_MODEL_PROGRESS_H
#define TW_APP_MODEL_PROGRESS_H

#include "evolve/state.h"

typedef enum TwMilestone {
    TW_MILESTONE_HIT,
    TW_MILESTONE_WIN,
    TW_MILESTONE_VETERAN,
    TW_MILESTONES,
} TwMilestone;

/* The first generation whose exam shows it; 0 if none does. */
uint32_t tw_milestone_generation(const TwHistory *history, TwMilestone milestone);

/* The latest up to that generation, of the build and the zone that it had; or NULL. */
const TwBattleExam *tw_exam_in_force(const TwEvolution *evolution, uint32_t generation);

/* Whether a run of battles is past its recipe's length, and has gone long without a better rating.
 * Nothing before generation `since`, or the last change of settings, counts. */
bool tw_has_stopped_improving(const TwEvolution *evolution, uint32_t since);

#endif
