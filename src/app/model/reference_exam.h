/* What the essay's crew scores in a run's exam, worked out in the background. */
#ifndef TW_APP_MODEL_REFERENCE_EXAM_H
#define TW_APP_MODEL_REFERENCE_EXAM_H

#include "evolve/exam.h"
#include "evolve/state.h"

typedef struct TwReferenceExam TwReferenceExam;

/* Keeps *reference, which starts as NULL, in step with the run's exam. Returns NULL until the
 * result is there, unless it is told to `wait`. */
const TwExam *tw_reference_exam_read(TwReferenceExam **reference, const TwEvolution *evolution,
                                     bool wait);
void tw_reference_exam_destroy(TwReferenceExam *reference);

#endif
