/* What a run's battle exams say of it, in a player's terms. */
#ifndef TW_APP_MODEL_PROGRESS_H
#define TW_APP_MODEL_PROGRESS_H

#include "evolve/state.h"

/* The latest up to that generation, of the build and the zone that it had; or NULL. */
const TwBattleExam *tw_exam_in_force(const TwEvolution *evolution, uint32_t generation);

/* Whether a run of battles is past its recipe's length, and has gone long without a better rating.
 * Nothing before generation `since`, or the last change of settings, counts. */
bool tw_has_stopped_improving(const TwEvolution *evolution, uint32_t since);

#endif
