#include "evolve/exam.h"

#include <stdio.h>

#include "base/memory.h"
#include "cli/battle_exam.h"
#include "cli/json.h"
#include "cli/options.h"

enum {
    AGAINST,
    FIGHTS,
    BATTLES,
    TEAM_SIZE,
};

static const TwOption OPTIONS[] = {
    [AGAINST] = {"against", TW_OPTION_TEXT, "CREW", "the opponent", .fallback = "essay"},
    [FIGHTS] = {"fights", TW_OPTION_WHOLE, "N", "fights, with sides alternating",
                .fallback = "1024", .min = 1, .max = TW_MAX_EXAM_FIGHTS},
    [BATTLES] = {"battles", TW_OPTION_WHOLE, "N",
                 "sit the battle exam instead, with N against each of its foes", .min = 1,
                 .max = TW_MAX_EXAM_BATTLES},
    [TEAM_SIZE] = {"team-size", TW_OPTION_WHOLE, "N", "tanks on each side of those battles", "1",
                   .min = 1, .max = TW_MAX_EXAM_TEAM},
};

static void print_json(const TwExamDef *def, const TwExam *exam) {
    TwJson json = {0};
    tw_json_object(&json, NULL);
    tw_json_estimate(&json, "steering", exam->steering);
    tw_json_estimate(&json, "aiming", exam->aiming);
    tw_json_estimate(&json, "contact", exam->contact);
    tw_json_whole(&json, "fights", def->fights);
    tw_json_text(&json, "arena", def->arena->name);
    tw_json_whole(&json, "seed", def->seed);
    tw_json_end(&json);
}

static void print_row(const char *name, TwEstimate estimate, double scale) {
    printf("%-10s %9.1f %9.1f %9.1f\n", name, estimate.mean * scale, estimate.sd * scale,
           estimate.se * scale);
}

static void print_table(const TwArguments *arguments, const TwExamDef *def, const TwExam *exam) {
    printf("%s against %s, %u fight%s in %s\n\n", arguments->operands.items[0],
           arguments->options[AGAINST].text, def->fights, def->fights == 1 ? "" : "s",
           def->arena->name);
    printf("%-10s %9s %9s %9s\n", "", "mean", "sd", "se");
    print_row("steering", exam->steering, 1);
    print_row("aiming", exam->aiming, 1);
    print_row("contact %", exam->contact, 100);
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    const TwOptionValue *options = arguments->options;
    const bool for_fights =
        options[AGAINST].given || options[FIGHTS].given || arguments->assignments.count > 0;
    if (options[BATTLES].given ? for_fights : options[TEAM_SIZE].given) {
        tw_fail(error, "--battles has fixed foes, arenas and rules, and --team-size needs it; for "
                       "other battles use 'tankwars battle'");
        return TW_EXIT_USAGE;
    }
    if (options[BATTLES].given) {
        return tw_battle_exam_command(arguments, (uint32_t)options[BATTLES].whole,
                                      (uint32_t)options[TEAM_SIZE].whole, error);
    }
    TwSitting sitting;
    const TwExit status =
        tw_arguments_sitting(arguments, arguments->options[AGAINST].text,
                             (uint32_t)arguments->options[FIGHTS].whole, &sitting, error);
    if (status != TW_EXIT_OK) {
        return status;
    }
    TwEngine *engine = tw_engine_create(&arguments->engine, error);
    if (!engine) {
        return TW_EXIT_FAILED;
    }
    TwExam exam;
    tw_exam(engine, &sitting.def, &exam); /* nothing interrupts this engine */
    tw_engine_destroy(engine);
    if (arguments->json) {
        print_json(&sitting.def, &exam);
    } else {
        print_table(arguments, &sitting.def, &exam);
    }
    return TW_EXIT_OK;
}

const TwCommand TW_COMMAND_EXAM = {
    .name = "exam",
    .usage = "CREW [--against CREW] [--fights N] | CREW --battles N",
    .summary = "Score a crew on fresh fights, or on battles against six fixed foes.",
    .details = TW_CREW_HELP,
    .example = "tankwars exam my-run --against my-run@10 --arena open",
    .min_operands = 1,
    .max_operands = 1,
    .shared = TW_TAKES_SEED | TW_TAKES_ENGINE | TW_TAKES_ARENA | TW_TAKES_SET | TW_TAKES_JSON,
    .options = OPTIONS,
    .option_count = TW_COUNT(OPTIONS),
    .run = run,
};
