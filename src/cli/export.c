#include "api/export.h"

#include <stdio.h>

#include "base/memory.h"
#include "cli/options.h"
#include "platform/file.h"
#include "store/arena_file.h"
#include "store/run_folder.h"
#include "tankwars/crew.h"

enum {
    HEADER,
    PREFIX,
    LEVELS,
};

static const TwOption OPTIONS[] = {
    [HEADER] = {"c", TW_OPTION_TEXT, "FILE", "the header to write", .required = true},
    [PREFIX] = {"prefix", TW_OPTION_TEXT, "NAME",
                .help = "begins its identifiers (default: the file's name)"},
    [LEVELS] = {"levels", TW_OPTION_FLAG,
                .help = "an easy, a normal and a hard crew of one run, chosen by rating"},
};

static bool export_crew(const TwArguments *arguments, const char *path, const char *prefix,
                        TwError *error) {
    TwCrew *crew = tw_crew_open(arguments->operands.items[0], error);
    const bool ok = crew && tw_arguments_may_write(arguments, path, error) &&
                    tw_crew_export(crew, path, prefix, arguments->force, error);
    tw_crew_close(crew);
    return ok;
}

static bool export_levels(const TwArguments *arguments, const char *path, const char *prefix,
                          TwError *error) {
    const char *folder = arguments->operands.items[0];
    if (!tw_run_folder_holds_run(folder)) {
        return tw_fail_at(error, folder, 0, "--levels needs a run folder");
    }
    TwEvolution evolution;
    if (!tw_arguments_may_write(arguments, path, error) ||
        !tw_run_folder_load(&evolution, folder, error)) {
        return false;
    }
    TwRatedChampion levels[TW_LEVELS];
    TwBuffer text = {0};
    bool ok =
        tw_difficulty_choose(&evolution, tw_exam_arenas(), arguments->started, levels, error) ||
        tw_fail_in(error, folder);
    if (ok) {
        tw_export_write_levels(&text, levels, tw_path_label(folder).text, prefix);
        ok = tw_file_write_and_free(path, &text, error);
    }
    for (TwLevel level = 0; ok && level < TW_LEVELS; level++) {
        printf("%s\n", tw_export_level_line(levels, level).text);
    }
    tw_evolution_free(&evolution);
    return ok;
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    const char *path = arguments->options[HEADER].text;
    const TwPrefix of_path = tw_export_prefix_of(path);
    const char *prefix =
        arguments->options[PREFIX].given ? arguments->options[PREFIX].text : of_path.text;
    if (!tw_export_check_prefix(prefix, error)) {
        tw_fail(error, "--prefix: %s", error->message);
        return TW_EXIT_USAGE;
    }
    if (!(arguments->options[LEVELS].given ? export_levels : export_crew)(arguments, path, prefix,
                                                                          error)) {
        return TW_EXIT_FAILED;
    }
    printf("Wrote %s, with %s_reset, %s_act and %s_self_test.\n", path, prefix, prefix, prefix);
    return TW_EXIT_OK;
}

const TwCommand TW_COMMAND_EXPORT = {
    .name = "export",
    .usage = "CREW --c FILE",
    .summary = "Write a crew as a C header, for a game of your own.",
    .details = "The header needs nothing else, fights as the crew does here, and explains\n"
               "how to wire it up. One call of a C compiler, which it shows at its end, makes it\n"
               "a shared library or WebAssembly, for other engines and languages.\n"
               "Scripted crews, such as the veteran, have no networks to export."
               "\n\n" TW_CREW_HELP,
    .example = "tankwars export champion --c champion.h",
    .min_operands = 1,
    .max_operands = 1,
    .shared = TW_TAKES_FORCE | TW_TAKES_THREADS,
    .needs_engine = true,
    .options = OPTIONS,
    .option_count = TW_COUNT(OPTIONS),
    .run = run,
};
