/* A study as commands for a POSIX shell. */
#ifndef TW_STUDY_STUDY_COMMANDS_H
#define TW_STUDY_STUDY_COMMANDS_H

#include "study/study.h"

/* Appends one word, in quotes if a shell would make anything else of it. */
void tw_shell_word(TwBuffer *out, const char *word);

/* A line for each run: a `train` command that depends on no other, and may be run again. Fails if
 * a path has a line break in it. */
bool tw_study_commands(TwBuffer *out, const TwStudy *study, const char *program, const char *folder,
                       uint32_t threads, TwError *error);

#endif
