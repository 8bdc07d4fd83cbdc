#include "cli/help.h"

#include <stdio.h>

#include "base/format.h"
#include "cli/parser.h"
#include "tankwars/version.h"

#define SLOGAN "tanks that learn to fight while you watch"

void tw_print_overview(void) {
    printf(
        "Tank Wars: " SLOGAN ".\n\n"
        "Usage: tankwars [PATH...]          open the window, on your last tank or on those files\n"
        "       tankwars COMMAND [OPTIONS]\n\nCommands:\n");
    for (size_t i = 0; TW_COMMANDS[i]; i++) {
        printf("  %-12s %s\n", TW_COMMANDS[i]->name, TW_COMMANDS[i]->summary);
    }
    printf("\n'tankwars COMMAND --help' tells more, and 'tankwars --version' the version.\n\n"
           "Example:\n  tankwars train --out my-run && tankwars exam my-run\n");
}

void tw_print_help(const TwCommand *command) {
    printf("Usage: tankwars %s %s\n\n%s\n", command->name, command->usage, command->summary);
    if (command->details) {
        printf("\n%s\n", command->details);
    }
    printf("\nOptions:\n");
    const TwOption *option;
    for (size_t i = 0; (option = tw_command_option(command, i)); i++) {
        printf("  %-22s %s",
               tw_format("--%s %s", option->name, option->argument ? option->argument : "").text,
               option->help);
        if (option->fallback) {
            printf(" (default: %s)", option->fallback);
        }
        printf("\n");
    }
    printf("\nExample:\n  %s\n", command->example);
}

void tw_print_version(void) {
    printf("tankwars %s (rules %d, file format %d)\n", TW_VERSION, TW_RULES_VERSION,
           TW_FORMAT_VERSION);
}

/* `markup` as it is, then `text` such that roff shows it as typed. A blank line is a new paragraph.
 */
static void print_roff(const char *markup, const char *text) {
    fputs(markup, stdout);
    for (const char *c = text; *c; c++) {
        if (*c == '.' && (c == text || c[-1] == '\n')) {
            fputs("\\&.", stdout);
        } else if (*c == '\n' && c[1] == '\n') {
            fputs("\n.PP", stdout);
        } else if (*c == '-' || *c == '\\' || *c == '\'') {
            fputs(*c == '-' ? "\\-" : *c == '\\' ? "\\e" : "\\(aq", stdout);
        } else {
            putchar(*c);
        }
    }
}

static void print_manual_entry(const TwCommand *command) {
    print_roff(".SS ", command->name);
    print_roff("\n\\fBtankwars ", command->name);
    print_roff("\\fR ", command->usage);
    print_roff("\n.PP\n", command->summary);
    if (command->details) {
        print_roff("\n", command->details);
    }
    for (size_t i = 0; tw_command_option(command, i + 1); i++) { /* all but --help */
        const TwOption *option = tw_command_option(command, i);
        print_roff("\n.TP\n\\fB\\-\\-", option->name);
        if (option->argument) {
            print_roff(" \\fI", option->argument);
        }
        print_roff("\\fR\n", option->help);
        if (option->fallback) {
            print_roff(" (default: ", option->fallback);
            putchar(')');
        }
    }
    print_roff("\n.PP\nExample:\n.B ", command->example);
    putchar('\n');
}

static const char MANUAL_START[] =
    ".TH TANKWARS 6 \"\" \"Tank Wars " TW_VERSION "\"\n"
    ".nh\n.ad l\n"
    ".SH NAME\n"
    "tankwars \\- " SLOGAN "\n"
    ".SH SYNOPSIS\n"
    "\\fBtankwars\\fR [\\fIDIR\\fR]\n.br\n"
    "\\fBtankwars\\fR \\fICOMMAND\\fR [\\fIOPTIONS\\fR]\n.br\n"
    "\\fBtankwars\\fR [\\fICOMMAND\\fR] \\fB\\-\\-help\\fR | \\fB\\-\\-version\\fR\n"
    ".SH DESCRIPTION\n"
    "Each tank has a driver and a gunner, two small neural networks, and a genetic\n"
    "algorithm breeds them.\n"
    "With no command, the program opens a window in which to watch them, look inside\n"
    "their brains and fight them.\n"
    "The other commands need no display.\n"
    "Results go to standard output; progress and errors go to standard error.\n"
    ".SH COMMANDS\n";

static const char MANUAL_END[] =
    ".SH EXIT STATUS\n"
    ".TP\n0\nDone.\n"
    ".TP\n1\nA bad file, or a job that failed or was stopped before its end.\n"
    ".TP\n2\nBad usage.\n"
    ".SH FILES\n"
    "PREFIX is where the program is installed, such as /usr.\n"
    ".TP\n.I $XDG_DATA_HOME/tankwars\n"
    "The runs, arenas, replays, pictures and preferences of the window; usually\n"
    ".IR \\(ti/.local/share/tankwars .\n"
    ".TP\n.I PREFIX/share/tankwars/populations\n"
    "Trained runs.\nEach of its folders is a DIR and a CREW.\n"
    ".TP\n.I PREFIX/share/doc/tankwars\n"
    "The full manual, which begins at README.md.\n";

void tw_print_manual_page(void) {
    fputs(MANUAL_START, stdout);
    for (size_t i = 0; TW_COMMANDS[i]; i++) {
        print_manual_entry(TW_COMMANDS[i]);
    }
    fputs(MANUAL_END, stdout);
}
