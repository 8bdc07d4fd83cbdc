/* What `tankwars survive` prints at its end. */
#ifndef TW_CLI_CROWD_REPORT_H
#define TW_CLI_CROWD_REPORT_H

#include "survival/survival.h"

typedef struct TwCrowdReport {
    const TwSurvival *survival;
    const char *folder;
    uint64_t new_steps;
    double seconds;
    bool idlers; /* to be tried, and reported too */
} TwCrowdReport;

void tw_crowd_report_text(const TwCrowdReport *report);
void tw_crowd_report_json(const TwCrowdReport *report);

#endif
