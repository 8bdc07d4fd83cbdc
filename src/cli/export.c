#include "api/export.h"

#include <stdio.h>

#include "base/memory.h"
#include "cli/options.h"
#include "tankwars/crew.h"

enum {
    HEADER,
    PREFIX,
};

static const TwOption OPTIONS[] = {
    [HEADER] = {"c", TW_OPTION_TEXT, "FILE", "the header to write", .required = true},
    [PREFIX] = {"prefix", TW_OPTION_TEXT, "NAME",
                .help = "begins its identifiers (default: the file's name)"},
};

static TwExit run(const TwArguments *arguments, TwError *error) {
    const char *path = arguments->options[HEADER].text;
    const TwPrefix of_path = tw_export_prefix_of(path);
    const char *prefix =
        arguments->options[PREFIX].given ? arguments->options[PREFIX].text : of_path.text;
    if (!tw_export_check_prefix(prefix, error)) {
        tw_fail(error, "--prefix: %s", error->message);
        return TW_EXIT_USAGE;
    }
    TwCrew *crew = tw_crew_open(arguments->operands.items[0], error);
    const bool ok = crew && tw_arguments_may_write(arguments, path, error) &&
                    tw_crew_export(crew, path, prefix, arguments->force, error);
    tw_crew_close(crew);
    if (!ok) {
        return TW_EXIT_FAILED;
    }
    printf("Wrote %s, with %s_reset, %s_step and %s_self_test.\n", path, prefix, prefix, prefix);
    return TW_EXIT_OK;
}

const TwCommand TW_COMMAND_EXPORT = {
    .name = "export",
    .usage = "CREW --c FILE",
    .summary = "Write a crew as a C header, for a game of your own.",
    .details = "The header needs nothing else, gives the game's outputs bit for bit, and explains\n"
               "how to wire it up. Scripted crews, such as the veteran, have no networks to export."
               "\n\n" TW_CREW_HELP,
    .example = "tankwars export champion --c champion.h",
    .min_operands = 1,
    .max_operands = 1,
    .shared = TW_TAKES_FORCE,
    .options = OPTIONS,
    .option_count = TW_COUNT(OPTIONS),
    .run = run,
};
