/* Parsing a command line by a command's table. */
#ifndef TW_CLI_PARSER_H
#define TW_CLI_PARSER_H

#include "cli/command.h"

/* NULL if there is none. */
const TwCommand *tw_command_find(const char *name);

/* Its own options, the shared ones that it takes, and --help; then NULL. */
const TwOption *tw_command_option(const TwCommand *command, size_t index);

/* argv[0] is skipped. Free the arguments whatever the result. */
bool tw_arguments_parse(TwArguments *arguments, const TwCommand *command, int argc, char **argv,
                        TwError *error);
void tw_arguments_free(TwArguments *arguments);

#endif
