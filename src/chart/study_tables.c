/* The results of an exam or a round robin as HTML tables. */

#include <math.h>

#include "chart/study_charts.h"
#include "chart/svg.h"

typedef struct Table {
    const char *caption;
    TwMeasure first, end;
    bool ranges; /* the least and the most of any seed are shown too */
} Table;

static void write_text(TwBuffer *html, const char *before, const char *text, const char *after) {
    tw_buffer_printf(html, "%s", before);
    tw_markup_escape(html, text);
    tw_buffer_printf(html, "%s", after);
}

static void write_interval(TwBuffer *html, TwInterval interval, TwMeasureLabel label,
                           bool with_sign) {
    tw_buffer_printf(html, with_sign ? "%+.*f" : "%.*f", label.decimals,
                     interval.mean * label.factor);
    if (interval.margin > 0) {
        tw_buffer_printf(html, " &#177; %.*f", label.decimals, interval.margin * label.factor);
    }
    tw_buffer_printf(html, "%s", label.suffix);
}

static void write_cell(TwBuffer *html, const TwStudySummary *summary, TwMeasureLabel label,
                       bool range) {
    tw_buffer_printf(html, "<td>");
    if (summary->value.count > 0) {
        write_interval(html, summary->value, label, false);
    }
    if (range && summary->value.count > 1) {
        tw_buffer_printf(html, "<small>%.*f to %.*f%s</small>", label.decimals,
                         summary->least * label.factor, label.decimals,
                         summary->most * label.factor, label.suffix);
    }
    if (summary->difference.count > 0) {
        const bool clear = fabs(summary->difference.mean) > summary->difference.margin;
        tw_buffer_printf(html, "<small%s>&#916; ", clear ? " class=\"clear\"" : "");
        write_interval(html, summary->difference, label, true);
        tw_buffer_printf(html, "</small>");
    }
    tw_buffer_printf(html, "</td>");
}

static void write_head(TwBuffer *html, const TwStudy *study, const TwStudyExam *exam, Table table) {
    tw_buffer_printf(html, "<table><caption>%s</caption>\n<tr><th>Variant</th>", table.caption);
    for (TwMeasure measure = table.first; measure < table.end; measure++) {
        const char *title = tw_measure_label(study, exam, measure).title;
        if (measure >= TW_MEASURE_RECOVERY) {
            tw_buffer_printf(html, "<th>%s%u steps</th>",
                             exam->occlusions.kind == TW_OCCLUSION_WALL ? "up to " : "",
                             exam->occlusions.lengths[measure - table.first]);
        } else if (title) {
            write_text(html, "<th>", title, "</th>");
        }
    }
    tw_buffer_printf(html, "</tr>\n");
}

static void write_table(TwBuffer *html, const TwStudyResults *results, uint32_t exam, Table table) {
    const TwStudy *study = results->study;
    /* The opponent was not trained here, and sits only the fights. */
    const bool opponent = table.first == TW_MEASURE_STEERING || table.first >= TW_MEASURE_LOST;
    write_head(html, study, &study->exams[exam], table);
    for (uint32_t row = 0; row < study->variant_count + opponent; row++) {
        const bool variant = row < study->variant_count;
        tw_buffer_printf(html, "<tr%s><th>", variant ? "" : " class=\"opponent\"");
        tw_markup_escape(html,
                         variant ? study->variants[row].name : study->exams[exam].opponent_name);
        tw_buffer_printf(html, "%s</th>", variant ? "" : " (the opponent itself)");
        for (TwMeasure measure = table.first; measure < table.end; measure++) {
            const TwStudySummary summary = tw_study_summary(results, exam, row, measure);
            const TwMeasureLabel label = tw_measure_label(study, &study->exams[exam], measure);
            if (label.title) {
                write_cell(html, &summary, label, table.ranges);
            }
        }
        tw_buffer_printf(html, "</tr>\n");
    }
    tw_buffer_printf(html, "</table>\n");
}

void tw_study_tables(TwBuffer *html, const TwStudyResults *results, uint32_t exam) {
    if (tw_study_has(results, exam, TW_MEASURE_BATTLE)) {
        const TwMeasure style = tw_battle_measure(TW_BATTLE_MISSES);
        write_table(html, results, exam,
                    (Table){"The champions in the battle exam", TW_MEASURE_BATTLE, style, true});
        write_table(html, results, exam,
                    (Table){"Their wins against each foe", TW_MEASURE_FOE_WINS,
                            TW_MEASURE_BEST_STEERING, true});
        write_table(html, results, exam, (Table){"Their style", style, TW_MEASURE_FOE_WINS, false});
    }
    if (tw_study_has(results, exam, TW_MEASURE_STEERING)) {
        write_table(html, results, exam,
                    (Table){"The champions", TW_MEASURE_STEERING, TW_MEASURE_BATTLE, true});
    }
    write_table(html, results, exam,
                (Table){"Their populations, in training", TW_MEASURE_BEST_STEERING, TW_MEASURE_LOST,
                        false});
    if (!results->study->exams[exam].occluded) {
        return;
    }
    write_table(html, results, exam,
                (Table){"With no wall in the way", TW_MEASURE_LOST, TW_MEASURE_RECOVERY, true});
    const uint32_t lengths = results->study->exams[exam].occlusions.length_count;
    for (TwRecoveryMeasure measure = 0; measure < TW_RECOVERY_MEASURES; measure++) {
        const TwMeasure first = tw_recovery_measure(measure, 0);
        write_table(html, results, exam,
                    (Table){tw_measure_label(results->study, NULL, first).title, first,
                            tw_recovery_measure(measure, lengths), true});
    }
}

static const TwMeasureLabel PERCENT = {"", 1, "%", 100}, UNITS = {"", 1, "", 1};

static void write_spread(TwBuffer *html, const TwSpread *spread, TwMeasureLabel label) {
    const TwSpreadSummary summary = tw_spread_summary(spread);
    write_cell(
        html,
        &(TwStudySummary){.value = summary.value, .least = summary.least, .most = summary.most},
        label, true);
}

static void write_points(TwBuffer *html, const TwRoundRobin *robin) {
    const TwStudy *study = robin->study;
    tw_buffer_printf(html, "<table><caption>The points of each row against each column</caption>\n"
                           "<tr><th>Variant</th>");
    for (uint32_t v = 0; v < study->variant_count; v++) {
        write_text(html, "<th>", study->variants[v].short_name, "</th>");
    }
    tw_buffer_printf(html, "</tr>\n");
    for (uint32_t v = 0; v < study->variant_count; v++) {
        write_text(html, "<tr><th>", study->variants[v].short_name, "</th>");
        for (uint32_t other = 0; other < study->variant_count; other++) {
            write_spread(html, &robin->standings[v].points[other], PERCENT);
        }
        tw_buffer_printf(html, "</tr>\n");
    }
    tw_buffer_printf(html, "</table>\n");
}

void tw_round_robin_tables(TwBuffer *html, const TwRoundRobin *robin) {
    const TwStudy *study = robin->study;
    const TwRoundRobinPlan *plan = study->round_robin;
    tw_buffer_printf(html, "<table><caption>The champions in the round robin</caption>\n"
                           "<tr><th>Variant</th><th>Share</th><th>Worst opponent</th>"
                           "<th>Against it</th><th>Hit range</th><th>Banked</th>");
    for (uint32_t foe = 0; foe < plan->foes.count; foe++) {
        write_text(html, "<th>Wins v ", plan->foes.items[foe].name, "</th>");
    }
    tw_buffer_printf(html, "</tr>\n");
    for (uint32_t v = 0; v < study->variant_count; v++) {
        const TwRobinStanding *standing = &robin->standings[v];
        write_text(html, "<tr><th>", study->variants[v].short_name, "</th>");
        write_spread(html, &standing->share, PERCENT);
        write_text(html, "<td>", study->variants[standing->worst].short_name, "</td>");
        write_spread(html, &standing->points[standing->worst], PERCENT);
        write_spread(html, &standing->hit_range, UNITS);
        write_spread(html, &standing->banked, PERCENT);
        for (uint32_t foe = 0; foe < plan->foes.count; foe++) {
            write_spread(html, &standing->foe_wins[foe], PERCENT);
        }
        tw_buffer_printf(html, "</tr>\n");
    }
    tw_buffer_printf(html, "</table>\n");
    write_points(html, robin);
    for (uint32_t f = 0; f < study->factor_count; f++) {
        const TwFactor *factor = &study->factors[f];
        write_text(html, "<table><caption>By ", factor->key,
                   "</caption>\n<tr><th>Level</th><th>Share</th></tr>\n");
        for (uint32_t level = 0; level < factor->level_count; level++) {
            write_text(html, "<tr><th>", factor->levels[level], "</th>");
            write_spread(html, &robin->factors[f].levels[level], PERCENT);
            tw_buffer_printf(html, "</tr>\n");
        }
        tw_buffer_printf(html, "</table>\n");
    }
}
