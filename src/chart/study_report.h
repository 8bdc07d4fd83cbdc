/* The report of a study: report.html, the CSV files, and the report's charts in figures/. */
#ifndef TW_CHART_STUDY_REPORT_H
#define TW_CHART_STUDY_REPORT_H

#include "study/study_results.h"

/* Fails if the report would replace files in the folder that no study wrote. */
bool tw_study_report_check(const char *folder, TwError *error);

/* `command` is the one that repeats the study. */
bool tw_study_report_write(const TwStudyResults *results, const char *command, const char *folder,
                           TwError *error);

#endif
