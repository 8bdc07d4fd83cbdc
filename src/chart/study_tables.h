/* The results of an exam as HTML tables: a row for each variant, a column for each measure. */
#ifndef TW_CHART_STUDY_TABLES_H
#define TW_CHART_STUDY_TABLES_H

#include "study/study_results.h"

void tw_study_tables(TwBuffer *html, const TwStudyResults *results, uint32_t exam);

#endif
