#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "cli/help.h"
#include "cli/parser.h"
#include "platform/file.h"
#include "platform/system.h"
#include "store/live_link.h"

const TwCommand *const TW_COMMANDS[] = {
#ifdef TW_WINDOW
    &TW_COMMAND_WINDOW,
    &TW_COMMAND_RENDER,
#endif
    &TW_COMMAND_TRAIN,
    &TW_COMMAND_SURVIVE,
    &TW_COMMAND_EXAM,
    &TW_COMMAND_TRACE,
    &TW_COMMAND_BATTLE,
    &TW_COMMAND_TOURNAMENT,
    &TW_COMMAND_CAMPAIGN,
    &TW_COMMAND_BENCH,
    &TW_COMMAND_PLOT,
    &TW_COMMAND_STUDY,
    &TW_COMMAND_PERSISTENCE,
    &TW_COMMAND_STUDIES,
    &TW_COMMAND_RECIPES,
    &TW_COMMAND_ARENAS,
    &TW_COMMAND_GENERATE,
    &TW_COMMAND_CARD,
    &TW_COMMAND_EXPORT,
    &TW_COMMAND_SETTINGS,
    NULL,
};

static TwExit run_command(const TwCommand *command, int argc, char **argv, TwError *error) {
    TwArguments arguments;
    TwExit status = TW_EXIT_OK;
    if (!tw_arguments_parse(&arguments, command, argc, argv, error)) {
        tw_fail(error, "%s\nTry 'tankwars %s --help'.", error->message, command->name);
        status = TW_EXIT_USAGE;
    } else if (arguments.help) {
        tw_print_help(command);
    } else if (arguments.version) {
        tw_print_version();
    } else {
        arguments.started =
            command->needs_engine ? tw_engine_create(&arguments.engine, error) : NULL;
        status = command->needs_engine && !arguments.started ? TW_EXIT_FAILED
                                                             : command->run(&arguments, error);
        tw_engine_destroy(arguments.started);
    }
    tw_arguments_free(&arguments);
    return status;
}

/* Answers a first word that asks about the program itself. */
static bool answer(const char *first, int argc, char **argv) {
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        const TwCommand *command = argc > 2 ? tw_command_find(argv[2]) : NULL;
        if (command) {
            tw_print_help(command);
        } else {
            tw_print_overview();
        }
    } else if (strcmp(first, "--version") == 0) {
        tw_print_version();
    } else if (strcmp(first, "--man-page") == 0) {
        tw_print_manual_page();
    } else if (strcmp(first, "--complete") == 0) {
        tw_complete((const char *const *)argv + 2, (size_t)argc - 2);
    } else {
        return false;
    }
    return true;
}

static TwExit dispatch(int argc, char **argv, TwError *error) {

    const char *first = argc > 1 ? argv[1] : "";
    const TwCommand *command = tw_command_find(first);
    if (command) {
        return run_command(command, argc - 1, argv + 1, error);
    }
#if defined(TW_WINDOW) && !defined(TW_PAGE)
    if (argc == 2 && strcmp(first, TW_LIVE_ARGUMENT) == 0) {
        return tw_exit_of(tw_run_live_window(error));
    }
#endif
    if (answer(first, argc, argv)) {
        return TW_EXIT_OK;
    }
    if (argc > 1 && first[0] != '-' && tw_path_name(first) == first && !tw_path_exists(first)) {
        tw_fail(error, "'%s' is neither a command nor a folder\nTry 'tankwars --help'.", first);
        return TW_EXIT_USAGE;
    }
    command = tw_command_find(TW_UNNAMED_COMMAND);
    if (!command) {
        tw_fail(error, "this build has no window; 'tankwars --help' lists what it can do");
        return TW_EXIT_USAGE;
    }
    return run_command(command, argc, argv, error);
}

int main(int argc, char **argv) {
    tw_system_prepare_streams();
    TwError error = {""};
    TwExit status = dispatch(argc, argv, &error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == TW_EXIT_OK) {
        tw_fail(&error, "cannot write the output: %s", strerror(errno));
        status = TW_EXIT_FAILED;
    }
    tw_system_report_end(status == TW_EXIT_OK ? NULL : error.message);
    return (int)status;
}
