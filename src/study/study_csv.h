/* The results of a study as tables of one value a row. */
#ifndef TW_STUDY_STUDY_CSV_H
#define TW_STUDY_STUDY_CSV_H

#include "study/study_results.h"

/* Every measure of every run. */
void tw_study_runs_csv(TwBuffer *out, const TwStudyResults *results);

/* Means over the seeds, with intervals and differences. */
void tw_study_summary_csv(TwBuffer *out, const TwStudyResults *results);

void tw_study_curves_csv(TwBuffer *out, const TwStudyResults *results);

#endif
