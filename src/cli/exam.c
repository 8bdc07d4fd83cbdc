#include "evolve/exam.h"

#include <stdio.h>

#include "base/memory.h"

#include "bots/builtin.h"
#include "cli/json.h"
#include "cli/options.h"
#include "evolve/battle_exam.h"
#include "store/arena_file.h"
#include "store/crew_file.h"

enum {
    AGAINST,
    FIGHTS,
    BATTLES,
    TEAM_SIZE,
};

static const TwOption OPTIONS[] = {
    [AGAINST] = {"against", TW_OPTION_TEXT, "CREW", "the opponent", .fallback = "builtin:essay"},
    [FIGHTS] = {"fights", TW_OPTION_WHOLE, "N", "fights, with sides alternating",
                .fallback = "1024", .min = 1, .max = TW_MAX_EXAM_FIGHTS},
    [BATTLES] = {"battles", TW_OPTION_WHOLE, "N",
                 "sit the battle exam instead, with N against each of its foes", .min = 1,
                 .max = TW_MAX_EXAM_BATTLES},
    [TEAM_SIZE] = {"team-size", TW_OPTION_WHOLE, "N", "tanks on each side of those battles", "1",
                   .min = 1, .max = TW_MAX_EXAM_TEAM},
};

static void print_json(const TwExamDef *def, const TwExam *exam) {
    TwJson json = tw_json_begin();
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
           tw_crew_bare_name(arguments->options[AGAINST].text), def->fights,
           def->fights == 1 ? "" : "s", def->arena->name);
    printf("%-10s %9s %9s %9s\n", "", "mean", "sd", "se");
    print_row("steering", exam->steering, 1);
    print_row("aiming", exam->aiming, 1);
    print_row("contact %", exam->contact, 100);
}

static void print_battles_json(const TwBattleExamDef *def, const TwBattleExam *exam) {
    TwJson json = tw_json_begin();
    for (uint32_t i = 0; i < TW_BATTLE_FIGURES; i++) {
        tw_json_number(&json, TW_BATTLE_FIGURE_NAMES[i], exam->figures[i]);
    }
    tw_json_object(&json, "foes");
    for (uint32_t foe = 0; foe < TW_EXAM_FOES; foe++) {
        tw_json_number(&json, TW_EXAM_PANEL[foe].name, exam->foe_wins[foe]);
    }
    tw_json_end(&json);
    tw_json_whole(&json, "battles", def->battles);
    tw_json_whole(&json, "team_size", def->team_size);
    tw_json_text(&json, "zone", TW_ZONE_NAMES[def->crew.bred.zone]);
    tw_json_whole(&json, "seed", def->seed);
    tw_json_end(&json);
}

static void print_battles_table(const char *name, const TwBattleExamDef *def,
                                const TwBattleExam *exam) {
    const float *of = exam->figures;
    printf("%s in %u battle%s against each foe\n\n%-10s %7s %7s\n", name, def->battles,
           def->battles == 1 ? "" : "s", "foe", "rating", "wins");
    for (uint32_t foe = 0; foe < TW_EXAM_FOES; foe++) {
        printf("%-10s %7.0f %6.0f%%\n", TW_EXAM_PANEL[foe].name, TW_EXAM_PANEL[foe].rating,
               100 * exam->foe_wins[foe]);
    }
    printf("\nIt wins %.0f%% (95%% interval: %.0f to %.0f), and is rated %.0f%s.\n",
           100 * of[TW_BATTLE_WINS], 100 * of[TW_BATTLE_WINS_LOW], 100 * of[TW_BATTLE_WINS_HIGH],
           of[TW_BATTLE_RATING], tw_with_zone(def->crew.bred.zone));
    printf("A tank deals %.1f hits and takes %.1f, and %.0f%% of its shots hit.\n",
           of[TW_BATTLE_HITS_DEALT], of[TW_BATTLE_HITS_TAKEN], 100 * of[TW_BATTLE_ACCURACY]);
}

static TwExit run_battle_exam(const TwArguments *arguments, TwError *error) {
    const char *name = arguments->operands.items[0];
    TwCrew crew;
    if (!tw_crew_load_any(&crew, name, error)) {
        return TW_EXIT_FAILED;
    }
    if (!tw_build_check_rated(crew.build, error)) {
        return tw_exit_of(tw_fail_in(error, name));
    }
    const TwBattleExamDef def = {
        tw_crew_ref(&crew), tw_exam_arenas(), (uint32_t)arguments->options[TEAM_SIZE].whole,
        (uint32_t)arguments->options[BATTLES].whole, .seed = arguments->seed};
    TwBattleExam exam;
    tw_battle_exam(arguments->started, &def, &exam); /* nothing interrupts this engine */
    if (arguments->json) {
        print_battles_json(&def, &exam);
    } else {
        print_battles_table(name, &def, &exam);
    }
    return TW_EXIT_OK;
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
        return run_battle_exam(arguments, error);
    }
    TwExamSetup setup;
    const TwExit status = tw_arguments_exam(arguments, options[AGAINST].text,
                                            (uint32_t)options[FIGHTS].whole, &setup, error);
    if (status != TW_EXIT_OK) {
        return status;
    }
    TwExam exam;
    tw_exam(arguments->started, &setup.def, &exam); /* nothing interrupts this engine */
    if (arguments->json) {
        print_json(&setup.def, &exam);
    } else {
        print_table(arguments, &setup.def, &exam);
    }
    return TW_EXIT_OK;
}

const TwCommand TW_COMMAND_EXAM = {
    .name = "exam",
    .usage = "CREW [--against CREW] [--fights N] | CREW --battles N",
    .summary = "Score a crew on fresh fights, or on battles against eight fixed foes.",
    .details = TW_CREW_HELP,
    .example = "tankwars exam my-run --against my-run@10 --arena open",
    .min_operands = 1,
    .max_operands = 1,
    .shared = TW_TAKES_SIMULATION | TW_TAKES_JSON,
    .needs_engine = true,
    .options = OPTIONS,
    .option_count = TW_COUNT(OPTIONS),
    .run = run,
};
