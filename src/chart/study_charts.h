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
 * Says whether the chart has any data. */
bool tw_chart_study_curve(TwPicture *picture, const TwChartStyle *style, TwStudyPage page,
                          TwMeasure measure);

/* The lead in mean rating over the first variant, of the variants with `from`, since then. Says
 * whether the chart has any data. */
bool tw_chart_study_change(TwPicture *picture, const TwChartStyle *style, TwStudyPage page);

/* Against the length of the occlusion. */
bool tw_chart_study_recovery(TwPicture *picture, const TwChartStyle *style, TwStudyPage page,
                             uint32_t exam, TwRecoveryMeasure measure);

/* The shares of each factor's levels, over the points of each variant against each other. It is as
 * high as it needs to be, and returns that height. */
float tw_chart_balance(TwPicture *picture, const TwChartStyle *style, const TwRoundRobin *robin);

/* How a report shows a measure. */
typedef struct TwMeasureLabel {
    const char *title; /* NULL for one that is left out */
    int decimals;
    const char *suffix;
    double factor;
} TwMeasureLabel;

/* `exam` is NULL for a curve. */
TwMeasureLabel tw_measure_label(const TwStudy *study, const TwStudyExam *exam, TwMeasure measure);

/* The results of an exam as HTML tables: a row for each variant, a column for each measure. */
void tw_study_tables(TwBuffer *html, const TwStudyResults *results, uint32_t exam);
void tw_round_robin_tables(TwBuffer *html, const TwRoundRobin *robin);

#endif
