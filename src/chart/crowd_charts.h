/* Charts of a crowd's past, in the manner of chart.h. Both have the same axis of time. */
#ifndef TW_CHART_CROWD_CHARTS_H
#define TW_CHART_CROWD_CHARTS_H

#include "chart/chart.h"
#include "survival/crowd.h"

/* The mean lifetime up to the end of a period: of its dead, and of as many earlier periods' as make
 * up a crowd's worth, and a twentieth of the time so far. */
TwLifeMeans tw_lives_up_to(const TwCrowd *crowd, uint32_t period);

/* That mean in minutes, against the founders' level. */
TwChartFrame tw_chart_lifetimes(TwPicture *picture, const TwChartStyle *style,
                                const TwCrowd *crowd);

typedef TwInk TwFamilyInker(const void *context, uint64_t family);

/* A band for each family, as thick as it had living members. Periods that would be only a few
 * pixels wide are averaged. In the frame, the tank of index i in a period's list spans y from i to
 * i + 1. */
TwChartFrame tw_chart_families(TwPicture *picture, const TwChartStyle *style, const TwCrowd *crowd,
                               TwFamilyInker *ink, const void *context);

/* The period that ends nearest to an x of either frame. The census must have one. */
uint32_t tw_chart_period_at(const TwCensus *census, double x);

#endif
