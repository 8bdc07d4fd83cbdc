/* The command table as text: --help, --version, the manual page, and the `tankwars --complete
 * WORD...` that the scripts in packaging/completion call. */
#ifndef TW_CLI_HELP_H
#define TW_CLI_HELP_H

#include "cli/command.h"

void tw_print_overview(void);
void tw_print_help(const TwCommand *command);
void tw_print_version(void);

/* tankwars(6), in roff. */
void tw_print_manual_page(void);

/* `words` follow the program's name, and the last is the one being typed, which may be empty.
 * Prints a line for each way to finish it: the whole word, a tab, and what it means. A last line
 * of TW_COMPLETE_FILES asks the shell to add the names of files. */
void tw_complete(const char *const *words, size_t count);

#define TW_COMPLETE_FILES ":files"

#endif
