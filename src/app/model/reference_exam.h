/* What the essay's crew scores in a run's exam, worked out in the background. */
#ifndef TW_APP_MODEL_REFERENCE_EXAM_H
#define TW_APP_MODEL_REFERENCE_EXAM_H

#include "app/model/job.h"
#include "evolve/exam.h"
#include "evolve/state.h"

/* Start from {0}, and end the job. */
typedef struct TwReferenceExam {
    TwJob *job; /* which fills in a copy of this */
    TwArena arena;
    TwExamDef def;
    TwExam exam;
} TwReferenceExam;

/* Keeps it in step with the run's exam. Returns NULL until the result is there, unless it is told
 * to `wait`. */
const TwExam *tw_reference_exam_read(TwReferenceExam *reference, const TwEvolution *evolution,
                                     bool wait);

#endif
