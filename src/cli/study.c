#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "chart/study_report.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/json.h"
#include "cli/progress.h"
#include "cli/study_round_robin.h"

enum {
    OUT,
    COMMANDS,
    PROGRAM,
    REPORT
};

static const TwOption OPTIONS[] = {
    [OUT] = {"out", TW_OPTION_TEXT, "DIR", "where the runs and the report go", .required = true},
    [COMMANDS] = {"commands", TW_OPTION_FLAG,
                  .help = "run nothing: print a command for each run, one a line"},
    [PROGRAM] = {"program", TW_OPTION_TEXT, "PATH", "what those commands call this program",
                 .fallback = "tankwars"},
    [REPORT] = {"report", TW_OPTION_FLAG, .help = "train nothing: report on the runs in DIR"},
};

enum {
    PARTS_OF_A_RUN = 1000,
    COLUMN_WIDTH = 15,
};

typedef struct Display {
    TwProgress progress; /* first, for tw_progress_tell */
    const TwStudy *study;
    const char *doing;
    bool started;
} Display;

static bool show_progress(void *context, const TwStudyRun *run, double share_done) {
    Display *display = context;
    const uint32_t runs = tw_study_run_count(display->study);
    const uint64_t done = (uint64_t)((run->number + share_done) * PARTS_OF_A_RUN);
    if (!display->started) {
        display->progress = tw_progress_start(done, (uint64_t)runs * PARTS_OF_A_RUN);
        display->started = true;
    }
    tw_progress_show(&display->progress, done, "%s %u of %u: %s, seed %" PRIu64, display->doing,
                     run->number + 1, runs, run->variant->name, run->seed);
    return !tw_interrupt_requested();
}

typedef struct Column {
    TwFormatted title;
    TwMeasure measure;
    double scale;
} Column;

static int width_of(const Column *column) {
    const int length = (int)strlen(column->title.text) + 1;
    return length > COLUMN_WIDTH ? length : COLUMN_WIDTH;
}

static void print_columns(const TwStudyResults *results, uint32_t exam, const Column *columns,
                          uint32_t count, uint32_t rows) {
    const TwStudy *study = results->study;
    for (const Column *column = columns; column < columns + count; column++) {
        printf("%-*s ", width_of(column), column->title.text);
    }
    printf("exam: %s\n", study->exams[exam].name);
    for (uint32_t row = 0; row < rows; row++) {
        for (const Column *column = columns; column < columns + count; column++) {
            const TwInterval value = tw_study_summary(results, exam, row, column->measure).value;
            const TwFormatted cell =
                tw_format(value.count > 1 ? "%5.0f +- %.0f" : "%5.0f", column->scale * value.mean,
                          column->scale * value.margin);
            printf("%-*s ", width_of(column), value.count > 0 ? cell.text : "");
        }
        printf("%s\n", tw_study_row_name(study, row));
    }
    printf("\n");
}

static void print_table(const TwStudyResults *results, uint32_t exam) {
    const uint32_t variants = results->study->variant_count;
    if (tw_study_has(results, exam, TW_MEASURE_STEERING)) {
        const Column columns[] = {{{"steering"}, TW_MEASURE_STEERING, 1},
                                  {{"aiming"}, TW_MEASURE_AIMING, 1}};
        print_columns(results, exam, columns, TW_COUNT(columns), variants + 1);
    }
    if (tw_study_has(results, exam, TW_MEASURE_BATTLE)) {
        /* Foes that the study names take the place of the rating. */
        const TwStudyFoes *foes = &results->study->exams[exam].foes;
        Column columns[1 + TW_STUDY_MAX_FOES] = {
            {{"wins %"}, TW_MEASURE_BATTLE, 100},
            {{"rating"}, tw_battle_measure(TW_BATTLE_RATING), 1}};
        for (uint32_t foe = 0; foe < foes->count; foe++) {
            columns[1 + foe] = (Column){tw_format("v %s", foes->items[foe].name),
                                        (TwMeasure)(TW_MEASURE_FOE_WINS + foe), 100};
        }
        print_columns(results, exam, columns, foes->count > 0 ? 1 + foes->count : 2, variants);
    }
}

static void put_row(TwJson *json, const TwStudyResults *results, uint32_t exam, uint32_t row) {
    const TwStudy *study = results->study;
    tw_json_object(json, NULL);
    tw_json_text(json, "exam", study->exams[exam].name);
    tw_json_text(json, "variant", tw_study_row_name(study, row));
    for (TwMeasure measure = 0; measure < TW_MEASURES; measure++) {
        const TwStudySummary summary = tw_study_summary(results, exam, row, measure);
        if (summary.value.count > 0) {
            tw_json_object(json, tw_measure_name(measure, &study->exams[exam]).text);
            tw_json_number(json, "mean", summary.value.mean);
            tw_json_number(json, "margin", summary.value.margin);
            tw_json_number(json, "difference", summary.difference.mean);
            tw_json_number(json, "difference_margin", summary.difference.margin);
            tw_json_end(json);
        }
    }
    tw_json_end(json);
}

static void print_results(const TwStudyResults *results, const char *folder, bool as_json) {
    const TwStudy *study = results->study;
    const TwPath report = tw_path_join(folder, "report.html");
    if (!as_json) {
        for (uint32_t exam = 0; exam < study->exam_count; exam++) {
            print_table(results, exam);
        }
        if (study->round_robin) {
            tw_print_round_robin(&results->round_robin);
        }
        printf("Means over the seeds, with 95%% intervals. The report is %s\n", report.text);
        return;
    }
    TwJson json = tw_json_begin();
    tw_json_text(&json, "report", report.text);
    tw_json_whole(&json, "runs", tw_study_run_count(study));
    tw_json_list(&json, "results");
    for (uint32_t exam = 0; exam < study->exam_count; exam++) {
        for (uint32_t row = 0; row <= study->variant_count; row++) {
            put_row(&json, results, exam, row);
        }
    }
    tw_json_end(&json);
    if (study->round_robin) {
        tw_json_round_robin(&json, "round_robin", &results->round_robin);
    }
    tw_json_end(&json);
}

static bool report(const TwStudyResults *results, const TwArguments *arguments, TwError *error) {
    const char *folder = arguments->options[OUT].text;
    TwBuffer command = {0};
    tw_buffer_printf(&command, "tankwars study ");
    tw_shell_word(&command, arguments->operands.items[0]);
    tw_buffer_printf(&command, " --out ");
    tw_shell_word(&command, folder);
    const bool ok = tw_study_report_write(results, command.data, folder, error);
    if (ok) {
        print_results(results, folder, arguments->json);
    }
    tw_buffer_free(&command);
    return ok;
}

static bool train_and_report(const TwStudy *study, const TwArguments *arguments, TwError *error) {
    const char *folder = arguments->options[OUT].text;
    TwEngine *engine = tw_engine_create(&arguments->engine, error);
    if (engine == NULL) {
        return false;
    }
    tw_interrupt_watch(engine);
    Display display = {.study = study, .doing = "run"};
    const TwStudyWatcher watcher = {show_progress, tw_progress_tell, &display};
    bool ok =
        arguments->options[REPORT].given || tw_study_train(study, folder, engine, watcher, error);
    tw_progress_clear(&display.progress);

    display = (Display){.study = study, .doing = "examining"};
    TwStudyResults results = {0};
    ok = ok && tw_study_results_gather(&results, study, folder, engine, watcher, error);
    tw_progress_clear(&display.progress);

    display = (Display){.study = study, .doing = "round robin"};
    ok = ok && (!study->round_robin ||
                tw_round_robin_play(&results.round_robin, study, folder, engine, watcher, error));
    tw_progress_clear(&display.progress);
    ok = ok && report(&results, arguments, error);
    tw_study_results_free(&results);
    tw_interrupt_watch(NULL);
    tw_engine_destroy(engine);
    return ok;
}

static bool carry_out(const TwStudy *study, const TwArguments *arguments, TwError *error) {
    const char *folder = arguments->options[OUT].text;
    /* A report on no folder can only fail, and must not make one. */
    const bool locks = !arguments->options[REPORT].given || tw_path_exists(folder);
    TwFolderLock lock;
    if (!tw_study_report_check(folder, error) || (locks && !tw_study_lock(folder, &lock, error))) {
        return false;
    }
    TwBuffer changes = {0};
    tw_study_changed_foes(&changes, study, folder);
    if (changes.size > 0) {
        fputs(changes.data, stderr);
    }
    tw_buffer_free(&changes);
    const bool ok = train_and_report(study, arguments, error);
    if (locks) {
        tw_folder_unlock(&lock);
    }
    return ok;
}

static bool print_commands(const TwStudy *study, const TwArguments *arguments, TwError *error) {
    const uint32_t threads = arguments->engine.threads > 0 ? arguments->engine.threads : 1;
    TwBuffer lines = {0};
    const bool ok = tw_study_commands(&lines, study, arguments->options[PROGRAM].text,
                                      arguments->options[OUT].text, threads, error);
    if (ok) {
        fputs(lines.data, stdout);
    }
    tw_buffer_free(&lines);
    return ok;
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    const bool commands = arguments->options[COMMANDS].given;
    if (commands && (arguments->options[REPORT].given || arguments->json)) {
        tw_fail(error, "--commands goes with neither --report nor --json");
        return TW_EXIT_USAGE;
    }
    TwStudy study;
    if (!tw_study_load_for(&study, arguments->operands.items[0], arguments->options[OUT].text,
                           error)) {
        return TW_EXIT_FAILED;
    }
    const bool ok =
        commands ? print_commands(&study, arguments, error) : carry_out(&study, arguments, error);
    tw_study_free(&study);
    return tw_exit_of(ok);
}

const TwCommand TW_COMMAND_STUDY = {
    .name = "study",
    .usage = "FILE|NAME --out DIR [--commands | --report]",
    .summary = "Run recipes by settings by seeds, and write a report with confidence intervals.",
    .details = "If it is stopped, the same command carries on. To spread the runs over machines,\n"
               "give --commands to GNU parallel or a Slurm job array, then call it with --report.\n"
               "Each of those commands uses one thread, unless --threads says otherwise.",
    .example = "tankwars study mutation --out mutation-study",
    .min_operands = 1,
    .max_operands = 1,
    .shared = TW_TAKES_ENGINE | TW_TAKES_JSON,
    .options = OPTIONS,
    .option_count = TW_COUNT(OPTIONS),
    .run = run,
};
