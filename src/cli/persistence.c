#include "evolve/persistence.h"

#include <math.h>
#include <stdio.h>

#include "base/memory.h"
#include "cli/json.h"
#include "cli/options.h"
#include "platform/pool.h"

enum {
    AGAINST,
    OCCLUSION,
    LENGTHS,
    FIGHTS
};

static const char *occlusion_choice(size_t index) {
    return index < TW_OCCLUSION_KINDS ? tw_occlusion_name((TwOcclusionKind)index) : NULL;
}

static const TwOption OPTIONS[] = {
    [AGAINST] = {"against", TW_OPTION_TEXT, "CREW", "the target", .fallback = "builtin:essay"},
    [OCCLUSION] = {"occlusion", TW_OPTION_TEXT, "KIND",
                   "blink: blind the gunner; wall: wait for real walls", .fallback = "blink",
                   .choice = occlusion_choice},
    [LENGTHS] = {"lengths", TW_OPTION_TEXT, "N,N...", "of the occlusions, in steps",
                 .fallback = "10,20,40,80"},
    [FIGHTS] = {"fights", TW_OPTION_WHOLE, "N", "how many fights", "32", .min = 1,
                .max = TW_MAX_EXAM_FIGHTS},
};

static void print_table(const TwOcclusions *occlusions, const TwPersistence *persistence) {
    printf("%6s %11s  %-17s %-17s %-17s %s\n",
           occlusions->kind == TW_OCCLUSION_WALL ? "up to" : "steps", "occlusions", "aim error",
           "if it froze", "gain", "steps to find it");
    for (uint32_t i = 0; i < occlusions->length_count; i++) {
        const TwRecovery *recovery = &persistence->recoveries[i];
        printf("%6u %11u", occlusions->lengths[i], recovery->occlusions);
        for (TwRecoveryMeasure m = 0; m < TW_RECOVERY_MEASURES && recovery->occlusions > 0; m++) {
            printf(m == TW_RECOVERY_SEARCH ? " %6.1f +- %.1f" : " %6.3f +- %-7.3f",
                   recovery->measures[m].mean, recovery->measures[m].se);
        }
        printf("\n");
    }
    printf("Radians, +- one standard error. With no wall in the way the target was lost in %.1f%% "
           "of steps.\n",
           100 * persistence->lost.mean);
}

static void print_json(const TwOcclusions *occlusions, const TwPersistence *persistence) {
    TwJson json = tw_json_begin();
    tw_json_text(&json, "occlusion", tw_occlusion_name(occlusions->kind));
    tw_json_estimate(&json, "lost", persistence->lost);
    tw_json_list(&json, "lengths");
    for (uint32_t i = 0; i < occlusions->length_count; i++) {
        const TwRecovery *recovery = &persistence->recoveries[i];
        tw_json_object(&json, NULL);
        tw_json_whole(&json, "steps", occlusions->lengths[i]);
        tw_json_whole(&json, "occlusions", recovery->occlusions);
        for (TwRecoveryMeasure m = 0; m < TW_RECOVERY_MEASURES; m++) {
            tw_json_estimate(&json, tw_recovery_name(m),
                             recovery->occlusions > 0 ? recovery->measures[m]
                                                      : (TwEstimate){NAN, NAN, NAN});
        }
        tw_json_end(&json);
    }
    tw_json_end(&json);
    tw_json_end(&json);
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    const TwOptionValue *options = arguments->options;
    const uint32_t threads = arguments->engine.threads;
    TwOcclusions occlusions = {.threads = threads > 0 ? threads : tw_core_count()};
    if (!tw_occlusions_parse_kind(&occlusions, options[OCCLUSION].text, error) ||
        !tw_occlusions_parse_lengths(&occlusions, options[LENGTHS].text, error)) {
        return TW_EXIT_USAGE;
    }
    TwExamSetup setup;
    const TwExit status = tw_arguments_exam(arguments, options[AGAINST].text,
                                            (uint32_t)options[FIGHTS].whole, &setup, error);
    if (status != TW_EXIT_OK) {
        return status;
    }
    if (setup.def.rules.tanks != 2) {
        tw_fail(error, "occlusions are measured with two tanks, not %u", setup.def.rules.tanks);
        return TW_EXIT_USAGE;
    }
    TwPersistence persistence;
    tw_persistence_measure(&setup.def, &occlusions, &persistence);
    (arguments->json ? print_json : print_table)(&occlusions, &persistence);
    return TW_EXIT_OK;
}

const TwCommand TW_COMMAND_PERSISTENCE = {
    .name = "persistence",
    .usage = "CREW [--occlusion blink|wall] [--lengths N,N...]",
    .summary = "Measure whether a gunner keeps following a target that it cannot see.",
    .details =
        "The gain is how much better it aims than a turret that froze. The arena is maze\n"
        "unless you name another; in open, no wall gets in the way of a blink.\n\n" TW_CREW_HELP,
    .example = "tankwars persistence essay --arena open",
    .min_operands = 1,
    .max_operands = 1,
    .shared = TW_TAKES_SIMULATION | TW_TAKES_JSON,
    .options = OPTIONS,
    .option_count = TW_COUNT(OPTIONS),
    .run = run,
};
