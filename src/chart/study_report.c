#include "chart/study_report.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "chart/study_charts.h"
#include "chart/svg.h"
#include "tankwars/version.h"

enum {
    FIGURE_WIDTH = 440,
    FIGURE_HEIGHT = 280,
    WIDE_WIDTH = 900,
    WIDE_HEIGHT = 380,
    MAX_REPORT_BYTES = 1 << 28,
};

static const char REPORT[] = "report.html";
static const char FIGURES[] = "figures";

/* How a report begins, and how we know that a folder's report is ours to replace. */
static const char OPENING[] = "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"/>\n"
                              "<meta name=\"generator\" content=\"tankwars study\"/>\n";

static const char STYLE[] =
    "body{font:15px/1.5 Inter,Helvetica,Arial,sans-serif;color:#1c2028;background:#fff;"
    "max-width:920px;margin:2em auto;padding:0 1em}\n"
    "h2{margin-top:2em;border-bottom:1px solid #e4e7ec}\n"
    "pre{background:#f4f5f7;padding:.8em;overflow-x:auto}\n"
    "svg{max-width:100%;height:auto;margin:8px}\n"
    "table{display:block;overflow-x:auto;border-collapse:collapse;margin:1.4em 0;"
    "font-variant-numeric:tabular-nums}\n"
    "caption{text-align:left;font-weight:600;white-space:nowrap}\n"
    "th,td{padding:.35em .6em;text-align:right;vertical-align:top;"
    "border-bottom:1px solid #e4e7ec}\n"
    "td{white-space:nowrap}th{font-weight:400}th:first-child{text-align:left;padding-left:0}\n"
    "small{display:block}small,.opponent,tr:first-child{color:#626a78}\n"
    ".clear{color:#1c2028;font-weight:700}\n";

static const struct {
    const char *name;
    void (*write)(TwBuffer *out, const TwStudyResults *results);
} CSV_FILES[] = {{"runs.csv", tw_study_runs_csv},
                 {"summary.csv", tw_study_summary_csv},
                 {"curves.csv", tw_study_curves_csv},
                 {"round_robin.csv", tw_study_round_robin_csv}};

typedef struct Figure {
    TwFormatted name;
    TwBuffer svg;
} Figure;

typedef struct Report {
    const TwStudyResults *results;
    TwBuffer html;
    TwPicture picture;
    Figure *figures;
    size_t figure_count, figure_capacity;
} Report;

static const TwChartStyle FIGURE_STYLE = {.box = {8, 6, FIGURE_WIDTH - 16, FIGURE_HEIGHT - 12},
                                          .font_size = 13,
                                          .theme = &TW_CHART_LIGHT};

static const TwChartStyle WIDE_STYLE = {
    .box = {8, 6, WIDE_WIDTH - 16, WIDE_HEIGHT - 12}, .font_size = 13, .theme = &TW_CHART_LIGHT};

static bool check_absent(const char *folder, const char *name, TwError *error) {
    const TwPath path = tw_path_join(folder, name);
    return !tw_path_exists(path.text) ||
           tw_fail_at(error, path.text, 0,
                      "a study would replace this, and none wrote it; use another folder");
}

bool tw_study_report_check(const char *folder, TwError *error) {
    TwBuffer old = {0};
    const bool ours =
        tw_file_read(tw_path_join(folder, REPORT).text, MAX_REPORT_BYTES, &old, error) &&
        old.size >= strlen(OPENING) && memcmp(old.data, OPENING, strlen(OPENING)) == 0;
    tw_buffer_free(&old);
    if (ours) {
        return true;
    }
    bool ok = check_absent(folder, REPORT, error) && check_absent(folder, FIGURES, error);
    for (size_t i = 0; ok && i < TW_COUNT(CSV_FILES); i++) {
        ok = check_absent(folder, CSV_FILES[i].name, error);
    }
    return ok;
}

/* Puts the picture into the page, and keeps it for a file of its own. */
static void keep_figure(Report *report, TwFormatted name, uint32_t width, uint32_t height) {
    report->figures = tw_grow(report->figures, &report->figure_capacity, report->figure_count + 1,
                              sizeof(Figure));
    Figure *figure = &report->figures[report->figure_count++];
    *figure = (Figure){.name = name};
    tw_svg_write(&figure->svg, &report->picture, width, height, TW_CHART_LIGHT.paper);
    tw_buffer_append(&report->html, figure->svg.data, figure->svg.size);
}

static TwFormatted figure_name(const char *name, TwStudyPage page) {
    return tw_format(page.first > 0 ? "%s-%u.svg" : "%s.svg", name,
                     page.first / TW_THEME_SERIES + 1);
}

static void add_figure(Report *report, const char *name, TwStudyPage page) {
    keep_figure(report, figure_name(name, page), FIGURE_WIDTH, FIGURE_HEIGHT);
}

static void write_element(TwBuffer *html, const char *tag, const char *text) {
    tw_buffer_printf(html, "<%s>", tag);
    tw_markup_escape(html, text);
    tw_buffer_printf(html, "</%s>\n", tag);
}

static void write_opening(TwBuffer *html, const TwStudy *study) {
    tw_buffer_printf(html,
                     "%s<meta name=\"viewport\" content=\"width=device-width\"/>\n"
                     "<style>\n%s</style>\n",
                     OPENING, STYLE);
    write_element(html, "title", study->name);
    tw_buffer_printf(html, "</head><body>\n");
    write_element(html, "h1", study->name);
    write_element(html, "p", study->about);
    tw_buffer_printf(
        html,
        "<p>Seeds for each variant: %u. Figures are means over the seeds, &#177; their "
        "95%% confidence interval (Student's t). &#916; is the difference from the "
        "first variant, seed by seed; it is bold if its interval leaves out 0. Between "
        "equals, that happens to one comparison in twenty.</p>\n",
        study->seed_count);
}

static void write_round_robin(Report *report) {
    const TwRoundRobin *robin = &report->results->round_robin;
    TwBuffer about = {0};
    tw_round_robin_describe(&about, robin);
    write_element(&report->html, "h2", "Round robin");
    write_element(&report->html, "p", about.data);
    tw_buffer_free(&about);
    tw_picture_clear(&report->picture);
    const float height =
        tw_chart_balance(&report->picture, &WIDE_STYLE, robin) + 2 * WIDE_STYLE.box.y;
    keep_figure(report, tw_format("balance.svg"), WIDE_WIDTH, (uint32_t)height);
    tw_round_robin_tables(&report->html, robin);
}

static void write_exam(Report *report, uint32_t index) {
    const TwStudy *study = report->results->study;
    const TwStudyExam *exam = &study->exams[index];
    TwBuffer about = {0};
    if (exam->generation > 0) {
        tw_buffer_printf(&about, "The champion of generation %u", exam->generation);
    } else {
        tw_buffer_printf(&about, "The last champion");
    }
    if (exam->fights == 0) {
        tw_buffer_printf(&about, " of each run, in %u battles against %s", exam->battles,
                         exam->foes.count > 0 ? "each foe that the study names"
                                              : "each foe of the battle exam");
    } else {
        tw_buffer_printf(&about, " of each run against %s, in %u fights in %s", exam->opponent_name,
                         exam->fights, exam->arena.name);
    }
    for (size_t i = 0; i < exam->change_count; i++) {
        tw_buffer_printf(&about, ", %s = %s", exam->changes[i].setting->key,
                         exam->changes[i].value.text);
    }
    tw_buffer_printf(&about, ".");
    write_element(&report->html, "h2", tw_format("Exam: %s", exam->name).text);
    write_element(&report->html, "p", about.data);
    tw_buffer_free(&about);
    tw_study_tables(&report->html, report->results, index);

    for (TwStudyPage page = {report->results, 0};
         exam->occluded && page.first < study->variant_count; page.first += TW_THEME_SERIES) {
        for (TwRecoveryMeasure measure = 0; measure < TW_RECOVERY_MEASURES; measure++) {

            tw_picture_clear(&report->picture);
            if (tw_chart_study_recovery(&report->picture, &FIGURE_STYLE, page, index, measure)) {
                add_figure(report,
                           tw_format("exam%u_%s", index + 1, tw_recovery_name(measure)).text, page);
            }
        }
    }
}

static void write_curves(Report *report) {
    static const TwMeasure SHOWN[] = {
        TW_MEASURE_BATTLE,           (TwMeasure)(TW_MEASURE_BATTLE + TW_BATTLE_RATING),
        TW_MEASURE_STEERING,         TW_MEASURE_AIMING,
        TW_MEASURE_BEST_STEERING,    TW_MEASURE_BEST_AIMING,
        TW_MEASURE_MEAN_STEERING,    TW_MEASURE_MEAN_AIMING,
        TW_MEASURE_DRIVER_DIVERSITY, TW_MEASURE_GUNNER_DIVERSITY};
    tw_buffer_printf(&report->html,
                     "<h2>Learning curves</h2>\n<p>The exams here are the short ones that a run "
                     "holds as it goes. Upright lines mark the stages of a chart's first "
                     "variant.</p>\n");
    for (TwStudyPage page = {report->results, 0};
         page.first < report->results->study->variant_count; page.first += TW_THEME_SERIES) {
        tw_picture_clear(&report->picture);
        if (tw_chart_study_change(&report->picture, &WIDE_STYLE, page)) {
            keep_figure(report, figure_name("change", page), WIDE_WIDTH, WIDE_HEIGHT);
        }
        for (size_t i = 0; i < TW_COUNT(SHOWN); i++) {
            tw_picture_clear(&report->picture);
            if (tw_chart_study_curve(&report->picture, &FIGURE_STYLE, page, SHOWN[i])) {
                add_figure(report, tw_measure_name(SHOWN[i], NULL).text, page);
            }
        }
    }
}

static void write_closing(TwBuffer *html, const TwStudy *study, const char *command) {
    tw_buffer_printf(html, "<h2>To repeat it</h2>\n");
    write_element(html, "pre", command);
    tw_buffer_printf(html, "<p>with Tank Wars %s and this study:</p>\n", TW_VERSION);
    write_element(html, "pre", study->text.data);
    tw_buffer_printf(html, "</body></html>\n");
}

/* Frees the contents. */
static bool save(const char *folder, const char *name, TwBuffer *contents, TwError *error) {
    return tw_file_write_and_free(tw_path_join(folder, name).text, contents, error);
}

bool tw_study_report_write(const TwStudyResults *results, const char *command, const char *folder,
                           TwError *error) {
    if (!tw_study_report_check(folder, error)) {
        return false;
    }
    Report report = {.results = results};
    write_opening(&report.html, results->study);
    if (results->study->round_robin) {
        write_round_robin(&report);
    }
    for (uint32_t exam = 0; exam < results->study->exam_count; exam++) {
        write_exam(&report, exam);
    }
    write_curves(&report);
    write_closing(&report.html, results->study, command);
    tw_picture_free(&report.picture);

    /* The page goes first, as it marks the other files as ours. */
    const TwPath figures = tw_path_join(folder, FIGURES);
    bool ok = save(folder, REPORT, &report.html, error) && tw_folder_make(figures.text, error);
    for (size_t i = 0; i < report.figure_count; i++) {
        ok = ok && save(figures.text, report.figures[i].name.text, &report.figures[i].svg, error);
        tw_buffer_free(&report.figures[i].svg);
    }
    free(report.figures);
    for (size_t i = 0; ok && i < TW_COUNT(CSV_FILES); i++) {
        TwBuffer csv = {0};
        CSV_FILES[i].write(&csv, results);
        ok = csv.size == 0 || save(folder, CSV_FILES[i].name, &csv, error);
    }
    return ok;
}
