/* Parsing a command line by a command's table. */
#ifndef TW_CLI_PARSER_H
#define TW_CLI_PARSER_H

#include "cli/command.h"

typedef enum TwParsed {
    TW_PARSED_RUN,
    TW_PARSED_HELP,
    TW_PARSED_VERSION,
    TW_PARSED_BADLY,
} TwParsed;

enum {
    TW_OPTION_SLOTS = TW_MAX_OPTIONS + 9 /* a command's own options, the shared ones, and --help */
};

/* NULL if there is none. */
const TwCommand *tw_command_find(TwCommands commands, const char *name);

/* NULL for a slot that the command does not use. */
const TwOption *tw_command_option(const TwCommand *command, size_t slot);

/* argv[0] is skipped. Free the arguments whatever the result. */
TwParsed tw_arguments_parse(TwArguments *arguments, const TwCommand *command, int argc, char **argv,
                            TwError *error);
void tw_arguments_free(TwArguments *arguments);

#endif
