/* What the essay's crew scores in a run's exam, worked out in the background. */
#ifndef TW_APP_YARDSTICK_H
#define TW_APP_YARDSTICK_H

#include "evolve/evolution.h"
#include "evolve/exam.h"

typedef struct TwYardstick TwYardstick;

/* Keeps *yardstick, which starts as NULL, in step with the run's exam. Returns NULL until the
 * result is there, unless it is told to `wait`. */
const TwExam *tw_yardstick_read(TwYardstick **yardstick, const TwEvolution *evolution, bool wait);
void tw_yardstick_destroy(TwYardstick *yardstick);

#endif
