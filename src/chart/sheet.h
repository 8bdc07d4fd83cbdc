/* The figures of a run, laid out two charts to a row. */
#ifndef TW_CHART_SHEET_H
#define TW_CHART_SHEET_H

#include "chart/chart.h"

typedef enum TwFigure {
    TW_FIGURE_FITNESS,
    TW_FIGURE_EXAM,
    TW_FIGURE_WINS,
    TW_FIGURE_RATING,
    TW_FIGURE_CHAMPIONS,
    TW_FIGURE_TRACKS,
    TW_FIGURE_AIM,
    TW_FIGURE_GENOMES,
    TW_FIGURE_GENES,
    TW_FIGURE_DIVERSITY,
    TW_FIGURE_ALL,
} TwFigure;

const char *tw_figure_name(TwFigure figure);
bool tw_figure_parse(const char *name, TwFigure *figure, TwError *error);

typedef struct TwSheet {
    TwFigure figure;
    const TwChartTheme *theme;
    const TwEvolution *evolution; /* with a population */
    bool colour;                  /* of the genomes */
    const char *level_name;       /* whose level is drawn in the exams; NULL for nobody's */
    double levels[TW_ROLES];
    const TwChampionTable *champions; /* needed only if the sheet shows them */
    /* The fight that tracks and aim show: the champion in tank 0, the opponent in the others. */
    const TwArena *arena;
    TwRules rules;
    TwCrewRef opponent;
    uint64_t key;
} TwSheet;

/* "all" leaves out the exams that the run has not had, and then the champions go with the battles.
 */
bool tw_sheet_shows(const TwSheet *sheet, TwFigure figure);
/* A size that suits it. */
void tw_sheet_size(const TwSheet *sheet, uint32_t *width, uint32_t *height);

void tw_sheet_draw(TwPicture *picture, const TwSheet *sheet, uint32_t width, uint32_t height);

#endif
