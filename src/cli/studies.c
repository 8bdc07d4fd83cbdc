#include <stdio.h>

#include "cli/command.h"
#include "store/study_file.h"

static TwExit list_studies(TwError *error) {
    for (size_t i = 0; i < TW_BUILTIN_STUDIES.count; i++) {
        TwStudy study;
        if (!tw_study_load(&study, TW_BUILTIN_STUDIES.assets[i].name, error)) {
            return TW_EXIT_FAILED;
        }
        printf("%-16s %3u runs  %s\n", study.name, study.variant_count * study.seed_count,
               study.about);
        tw_study_free(&study);
    }
    return TW_EXIT_OK;
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    if (arguments->operands.count == 0) {
        return list_studies(error);
    }
    const TwAsset *asset = tw_asset_find(&TW_BUILTIN_STUDIES, arguments->operands.items[0]);
    if (asset == NULL) {
        tw_fail(error, "no built-in study is called '%s'; 'tankwars studies' lists them",
                arguments->operands.items[0]);
        return TW_EXIT_USAGE;
    }
    fputs(asset->data, stdout);
    return TW_EXIT_OK;
}

const TwCommand TW_COMMAND_STUDIES = {
    .name = "studies",
    .usage = "[NAME]",
    .summary = "List the built-in studies, or print one to copy and edit.",
    .example = "tankwars studies mutation > mine.ini",
    .max_operands = 1,
    .run = run,
};
