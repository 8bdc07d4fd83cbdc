/* A table of champions as a grid of colours. */
#ifndef TW_CHART_CHAMPION_CHART_H
#define TW_CHART_CHAMPION_CHART_H

#include "chart/chart.h"
#include "evolve/champion_table.h"

void tw_chart_champions(TwPicture *picture, const TwChartStyle *style,
                        const TwChampionTable *table);

#endif
