/* The results of a study as CSV. */
#include "study/study_results.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"

#define NONE UINT32_MAX

/* Each cell ends in a comma, and the row's last becomes the end of the line. */
static void end_row(TwBuffer *out) {
    out->data[out->size - 1] = '\n';
}

/* A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
static void write_text(TwBuffer *out, const char *text) {
    const bool formula = strspn(text, "=+-@\t\r") > 0;
    const char *quote = strpbrk(text, ",;\"\r\n") != NULL ? "\"" : "";
    tw_buffer_printf(out, "%s%s", quote, formula ? "'" : "");
    for (; *text != '\0'; text++) {
        tw_buffer_printf(out, "%s%c", *text == '"' ? "\"" : "", *text);
    }
    tw_buffer_printf(out, "%s,", quote);
}

/* NaN is an empty cell. */
static void write_numbers(TwBuffer *out, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!isnan(numbers[i])) {
            tw_buffer_printf(out, fabs(numbers[i]) < 1e6 ? "%.7g" : "%.0f", numbers[i]);
        }
        tw_buffer_printf(out, ",");
    }
}

static void write_header(TwBuffer *out, const TwStudy *study, const char *before_factors,
                         const char *after_factors) {
    tw_buffer_printf(out, "%s", before_factors);
    for (uint32_t f = 0; f < study->factor_count; f++) {
        write_text(out, study->factors[f].key);
    }
    tw_buffer_printf(out, "%s", after_factors);
    end_row(out);
}

/* What a row is about: a variant, a level of a factor, or neither. */
typedef struct Subject {
    uint32_t variant, factor, level;
} Subject;

static void write_levels(TwBuffer *out, const TwStudy *study, Subject subject) {
    const bool of_variant = subject.variant < study->variant_count;
    for (uint32_t f = 0; f < study->factor_count; f++) {
        const TwFactor *factor = &study->factors[f];
        const uint32_t level = of_variant ? factor->level_of[subject.variant] : subject.level;
        const char *text = of_variant || f == subject.factor ? factor->levels[level] : "";
        /* A negative number is no formula. */
        if (text[0] == '-' && strspn(text, "-.0123456789e") == strlen(text)) {
            tw_buffer_printf(out, "%s,", text);
        } else {
            write_text(out, text);
        }
    }
}

/* The factors come last, so that the other columns have the same places in every study. */
static void finish_row(TwBuffer *out, const TwStudy *study, uint32_t row, const double *numbers,
                       size_t count) {
    write_numbers(out, numbers, count);
    write_levels(out, study, (Subject){row, NONE, 0});
    end_row(out);
}

static void begin_row(TwBuffer *out, const TwStudy *study, uint32_t exam, uint32_t row,
                      TwMeasure measure) {
    write_text(out, study->exams[exam].name);
    write_text(out, tw_study_row_name(study, row));
    write_text(out, tw_measure_name(measure, &study->exams[exam]).text);
}

typedef void RowWriter(TwBuffer *out, const TwStudyResults *results, uint32_t exam, uint32_t row,
                       TwMeasure measure);

static void write_rows(TwBuffer *out, const TwStudyResults *results, RowWriter *write) {
    for (uint32_t exam = 0; exam < results->study->exam_count; exam++) {
        for (uint32_t row = 0; row <= results->study->variant_count; row++) {
            for (TwMeasure measure = 0; measure < TW_MEASURES; measure++) {
                write(out, results, exam, row, measure);
            }
        }
    }
}

static void write_runs(TwBuffer *out, const TwStudyResults *results, uint32_t exam, uint32_t row,
                       TwMeasure measure) {
    for (uint32_t seed = 0; seed < results->study->seed_count; seed++) {
        const double value = tw_study_value(results, exam, row, seed, measure);
        if (!isnan(value)) {
            begin_row(out, results->study, exam, row, measure);
            tw_buffer_printf(out, "%" PRIu64 ",", results->study->seeds[seed]);
            finish_row(out, results->study, row, &value, 1);
        }
    }
}

void tw_study_runs_csv(TwBuffer *out, const TwStudyResults *results) {
    write_header(out, results->study, "exam,variant,measure,seed,value,", "");
    write_rows(out, results, write_runs);
}

static void write_summary(TwBuffer *out, const TwStudyResults *results, uint32_t exam, uint32_t row,
                          TwMeasure measure) {
    const TwStudySummary summary = tw_study_summary(results, exam, row, measure);
    if (summary.value.count > 0) {
        const double numbers[] = {
            summary.value.count, summary.value.mean,      summary.value.margin,     summary.least,
            summary.most,        summary.difference.mean, summary.difference.margin};
        begin_row(out, results->study, exam, row, measure);
        finish_row(out, results->study, row, numbers, TW_COUNT(numbers));
    }
}

void tw_study_summary_csv(TwBuffer *out, const TwStudyResults *results) {
    write_header(out, results->study,
                 "exam,variant,measure,seeds,mean,margin,least,most,difference,difference_margin,",
                 "");
    write_rows(out, results, write_summary);
}

static void write_curve(TwBuffer *out, const TwStudy *study, uint32_t variant, TwMeasure measure,
                        const TwCurvePoint *points) {
    for (uint32_t i = 0; i < TW_CURVE_POINTS; i++) {
        const TwInterval value = tw_interval_95(&points[i].value);
        if (value.count > 0) {
            const double numbers[] = {points[i].generation, points[i].tank_steps.mean, value.mean,
                                      value.margin};
            write_text(out, study->variants[variant].name);
            write_text(out, tw_measure_name(measure, NULL).text);
            finish_row(out, study, variant, numbers, TW_COUNT(numbers));
        }
    }
}

void tw_study_curves_csv(TwBuffer *out, const TwStudyResults *results) {
    write_header(out, results->study, "variant,measure,generation,tank_steps,mean,margin,", "");
    for (uint32_t v = 0; v < results->study->variant_count; v++) {
        for (TwMeasure measure = 0; measure < TW_MEASURE_TANK_STEPS; measure++) {
            write_curve(out, results->study, v, measure, results->curves[v].points[measure]);
        }
    }
}

static void write_robin_row(TwBuffer *out, const TwStudy *study, const char *measure,
                            Subject subject, const char *opponent, const double *numbers,
                            size_t count) {
    write_text(out, measure);
    write_text(out, subject.variant != NONE ? study->variants[subject.variant].name : "");
    write_text(out, opponent);
    write_levels(out, study, subject);
    write_numbers(out, numbers, count);
    end_row(out);
}

static void write_spread(TwBuffer *out, const TwStudy *study, const char *measure, Subject subject,
                         const char *opponent, const TwSpread *spread) {
    const TwSpreadSummary summary = tw_spread_summary(spread);
    if (summary.value.count > 0) {
        const double numbers[] = {summary.value.count, summary.value.mean, summary.value.margin,
                                  summary.least, summary.most};
        write_robin_row(out, study, measure, subject, opponent, numbers, TW_COUNT(numbers));
    }
}

static void write_standing(TwBuffer *out, const TwRoundRobin *robin, uint32_t variant) {
    const TwStudy *study = robin->study;
    const TwRobinStanding *standing = &robin->standings[variant];
    const Subject subject = {variant, NONE, 0};
    write_spread(out, study, "share", subject, "", &standing->share);
    write_spread(out, study, "hit_range", subject, "", &standing->hit_range);
    write_spread(out, study, "banked", subject, "", &standing->banked);
    write_spread(out, study, "worst", subject, study->variants[standing->worst].name,
                 &standing->points[standing->worst]);
    for (uint32_t foe = 0; foe < study->round_robin->foes.count; foe++) {
        write_spread(out, study, "wins", subject, study->round_robin->foes.items[foe].name,
                     &standing->foe_wins[foe]);
    }
    for (uint32_t other = 0; other < study->variant_count; other++) {
        write_spread(out, study, "points", subject, study->variants[other].name,
                     &standing->points[other]);
    }
}

static void write_overall(TwBuffer *out, const TwStudy *study, const char *measure, double value) {
    const double numbers[] = {study->seed_count, value, NAN, NAN, NAN};
    write_robin_row(out, study, measure, (Subject){NONE, NONE, 0}, "", numbers, TW_COUNT(numbers));
}

void tw_study_round_robin_csv(TwBuffer *out, const TwStudyResults *results) {
    const TwStudy *study = results->study;
    const TwRoundRobin *robin = &results->round_robin;
    if (study->round_robin == NULL) {
        return;
    }
    write_header(out, study, "measure,variant,opponent,", "seeds,mean,margin,least,most,");
    for (uint32_t v = 0; v < study->variant_count; v++) {
        write_standing(out, robin, v);
    }
    for (uint32_t f = 0; f < study->factor_count; f++) {
        for (uint32_t level = 0; level < study->factors[f].level_count; level++) {
            write_spread(out, study, "level_share", (Subject){NONE, f, level}, "",
                         &robin->factors[f].levels[level]);
        }
    }
    write_overall(out, study, "median_seconds", robin->median_seconds);
    write_overall(out, study, "mean_seconds", robin->mean_seconds);
    write_overall(out, study, "by_destruction", robin->by_destruction);
}
