#include "cli/crowd_report.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "cli/json.h"
#include "survival/idlers.h"

static void print_row(const char *name, TwLifeMeans means) {
    printf("%-21s %6" PRIu64, name, means.lives);
    if (means.lives > 0) {
        printf(" %9.0f %9.0f %9.0f %11.1f", means.lifetime, means.distance,
               means.distance_per_minute, means.collisions_per_minute);
    }
    printf("\n");
}

void tw_crowd_report_text(const TwCrowdReport *report) {
    const TwCrowd *crowd = tw_survival_crowd(report->survival);
    printf("%s: step %" PRIu64 " of %u tanks in '%s', seed %" PRIu64 "\n", report->folder,
           crowd->steps, crowd->settings.rules.tanks, crowd->arena.name, crowd->seed);
    printf("%" PRIu64 " births", crowd->births);
    if (tw_crowd_waiting(crowd) > 0) {
        printf(", and %u waiting for a free spot", tw_crowd_waiting(crowd));
    }
    if (report->new_steps > 0) {
        printf("; %" PRIu64 " steps in %.1f s\n", report->new_steps, report->seconds);
    } else {
        printf(". Nothing to do: a larger --steps goes on.\n");
    }
    printf("\n%-21s %6s %9s %9s %9s %11s\n", "", "", "lifetime", "", "distance", "collisions");
    printf("%-21s %6s %9s %9s %9s %11s\n", "", "lives", "in steps", "distance", "a minute",
           "a minute");
    print_row("founders", tw_crowd_founders(crowd));
    print_row("last tenth of deaths", tw_census_last_tenth(&crowd->census));
    for (TwIdler idler = 0; report->idlers && idler < TW_IDLERS; idler++) {
        print_row(tw_idler_name(idler), tw_idlers_try(report->survival, idler));
    }
}

static void put_mean(TwJson *json, const char *key, TwLifeMeans means, double value) {
    tw_json_number(json, key, means.lives > 0 ? value : NAN);
}

static void put_means(TwJson *json, const char *key, TwLifeMeans means) {
    tw_json_object(json, key);
    tw_json_whole(json, "lives", means.lives);
    put_mean(json, "lifetime", means, means.lifetime);
    put_mean(json, "distance", means, means.distance);
    put_mean(json, "distance_per_minute", means, means.distance_per_minute);
    put_mean(json, "collisions_per_minute", means, means.collisions_per_minute);
    tw_json_end(json);
}

void tw_crowd_report_json(const TwCrowdReport *report) {
    const TwCrowd *crowd = tw_survival_crowd(report->survival);
    const TwLifeMeans founders = tw_crowd_founders(crowd);
    const TwLifeMeans last = tw_census_last_tenth(&crowd->census);
    TwJson json = {0};
    tw_json_object(&json, NULL);
    tw_json_whole(&json, "births", crowd->births);
    put_mean(&json, "first_lifetime", founders, founders.lifetime);
    put_mean(&json, "last_lifetime", last, last.lifetime);
    tw_json_whole(&json, "deaths", crowd->census.deaths);
    tw_json_whole(&json, "tanks", crowd->settings.rules.tanks);
    tw_json_whole(&json, "waiting", tw_crowd_waiting(crowd));
    tw_json_whole(&json, "steps", crowd->steps);
    tw_json_number(&json, "seconds", report->seconds);
    tw_json_whole(&json, "seed", crowd->seed);
    put_means(&json, "founders", founders);
    put_means(&json, "last_tenth", last);
    for (TwIdler idler = 0; report->idlers && idler < TW_IDLERS; idler++) {
        put_means(&json, tw_idler_name(idler), tw_idlers_try(report->survival, idler));
    }
    tw_json_end(&json);
}
