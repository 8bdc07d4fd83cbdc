#include <stdio.h>

#include "cli/builtin_file.h"
#include "study/study_file.h"

static bool describe(const char *name, TwJson *json, TwError *error) {
    TwStudy study;
    if (!tw_study_load(&study, name, error)) {
        return false;
    }
    const uint32_t runs = study.variant_count * study.seed_count;
    if (json) {
        tw_json_text(json, "about", study.about);
        tw_json_whole(json, "runs", runs);
    } else {
        printf("%-16s %3u runs  %s\n", name, runs, study.about);
    }
    tw_study_free(&study);
    return true;
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    const TwBuiltinFiles studies = {"study", "studies", &TW_BUILTIN_STUDIES, describe};
    return tw_builtin_files_show(&studies, arguments, error);
}

const TwCommand TW_COMMAND_STUDIES = {
    .name = "studies",
    .usage = "[NAME]",
    .summary = "List the built-in studies, or print one to copy and edit.",
    .example = "tankwars studies mutation > mine.ini",
    .max_operands = 1,
    .shared = TW_TAKES_JSON,
    .run = run,
};
