/* Charts of a study: a curve for each variant, in the 95% band of its mean over the seeds. */
#ifndef TW_CHART_STUDY_CHARTS_H
#define TW_CHART_STUDY_CHARTS_H

#include "chart/chart.h"
#include "study/study_results.h"

/* A chart holds as many variants as there are inks, from `first` on. */
typedef struct TwStudyPage {
    const TwStudyResults *results;
    uint32_t first;
} TwStudyPage;

/* Against generations, or against tank-steps if a generation costs the variants unlike amounts.
 * Says whether there was anything to draw. */
bool tw_chart_study_curve(TwPicture *picture, const TwChartStyle *style, TwStudyPage page,
                          TwMeasure measure);

/* Against the length of the occlusion. */
bool tw_chart_study_recovery(TwPicture *picture, const TwChartStyle *style, TwStudyPage page,
                             uint32_t exam, TwRecoveryMeasure measure);

/* In words: "Best aiming fitness". For the measures before TW_MEASURE_RECOVERY. */
const char *tw_measure_title(const TwStudy *study, TwMeasure measure);
const char *tw_recovery_title(TwRecoveryMeasure measure);

/* The results of an exam as HTML tables: a row for each variant, a column for each measure. */
void tw_study_tables(TwBuffer *html, const TwStudyResults *results, uint32_t exam);

#endif
