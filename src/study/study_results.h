/* What the finished runs of a study show. */
#ifndef TW_STUDY_STUDY_RESULTS_H
#define TW_STUDY_STUDY_RESULTS_H

#include "base/format.h"
#include "study/round_robin.h"

typedef enum TwMeasure {
    /* Of the champion in the exam. */
    TW_MEASURE_STEERING,
    TW_MEASURE_AIMING,
    TW_MEASURE_CONTACT,
    TW_MEASURE_BATTLE, /* the first TwBattleFigure */
    TW_MEASURE_FOE_WINS = TW_MEASURE_BATTLE + TW_BATTLE_FIGURES,
    /* Of the populations in training. */
    TW_MEASURE_BEST_STEERING = TW_MEASURE_FOE_WINS + TW_EXAM_FOES,
    TW_MEASURE_MEAN_STEERING,
    TW_MEASURE_BEST_AIMING,
    TW_MEASURE_MEAN_AIMING,
    TW_MEASURE_DRIVER_DIVERSITY,
    TW_MEASURE_GUNNER_DIVERSITY,
    TW_MEASURE_TANK_STEPS,
    /* Of an exam with occlusions. The measures before these have a curve. */
    TW_MEASURE_LOST,
    TW_MEASURE_RECOVERY, /* the first of tw_recovery_measure */
    TW_MEASURES = TW_MEASURE_RECOVERY + TW_RECOVERY_MEASURES * TW_MAX_OCCLUSION_LENGTHS,
} TwMeasure;

enum {
    TW_CURVES = TW_MEASURE_LOST,
    TW_CURVE_POINTS = 150,
};

TwMeasure tw_battle_measure(TwBattleFigure figure);
TwMeasure tw_recovery_measure(TwRecoveryMeasure measure, uint32_t length_index);

/* The name of that foe of the battle exam, or NULL if there are fewer. With no `exam`, it is of a
 * run's own. */
const char *tw_study_foe_name(const TwStudyExam *exam, uint32_t foe);

/* As in the CSV files: "steering", "error_20". `exam` may be NULL for a measure with a curve. */
TwFormatted tw_measure_name(TwMeasure measure, const TwStudyExam *exam);

/* Over the seeds. A point that no run has, such as an exam that was not due, has a count of 0. */
typedef struct TwCurvePoint {
    uint32_t generation;
    TwTally value, tank_steps;
} TwCurvePoint;

typedef struct TwStudyCurves {
    TwCurvePoint points[TW_CURVES][TW_CURVE_POINTS];
} TwStudyCurves;

/* A row is a variant or, as row number variant_count, the exam's opponent against itself. */
typedef struct TwStudyResults {
    const TwStudy *study;
    double *values;           /* read them with tw_study_value */
    TwStudyCurves *curves;    /* one for each variant */
    TwRoundRobin round_robin; /* {0} until it is played; freed with the rest */
} TwStudyResults;

/* Reads the runs and holds their exams, each with its run's seed. The study must outlive the
 * results. Free them whatever the outcome. */
bool tw_study_results_gather(TwStudyResults *results, const TwStudy *study, const char *folder,
                             TwEngine *engine, TwStudyWatcher watcher, TwError *error);
void tw_study_results_free(TwStudyResults *results);

/* Whether any variant has a value for it. */
bool tw_study_has(const TwStudyResults *results, uint32_t exam, TwMeasure measure);
const char *tw_study_row_name(const TwStudy *study, uint32_t row);

/* NaN if it was not measured. */
double tw_study_value(const TwStudyResults *results, uint32_t exam, uint32_t row,
                      uint32_t seed_index, TwMeasure measure);

typedef struct TwStudySummary {
    TwInterval value;
    double least, most;
    TwInterval difference; /* from the first variant, seed by seed; empty in the first row */
} TwStudySummary;

TwStudySummary tw_study_summary(const TwStudyResults *results, uint32_t exam, uint32_t row,
                                TwMeasure measure);

/* CSV, with one value a row: every measure of every run. This and the next two end in a column for
 * each factor. */
void tw_study_runs_csv(TwBuffer *out, const TwStudyResults *results);

/* Means over the seeds, with intervals and differences. */
void tw_study_summary_csv(TwBuffer *out, const TwStudyResults *results);

void tw_study_curves_csv(TwBuffer *out, const TwStudyResults *results);

/* With a column for each factor. Appends nothing if the study has no round robin. */
void tw_study_round_robin_csv(TwBuffer *out, const TwStudyResults *results);

#endif
