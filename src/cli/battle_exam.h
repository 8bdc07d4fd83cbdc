/* `exam --battles`. */
#ifndef TW_CLI_BATTLE_EXAM_H
#define TW_CLI_BATTLE_EXAM_H

#include "cli/command.h"
#include "evolve/battle_exam.h"

TwExit tw_battle_exam_command(const TwArguments *arguments, uint32_t battles, uint32_t team_size,
                              TwError *error);

#endif
