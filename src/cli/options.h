/* Acting on the options that commands share. */
#ifndef TW_CLI_OPTIONS_H
#define TW_CLI_OPTIONS_H

#include "battle/contest.h"
#include "cli/command.h"
#include "evolve/exam.h"
#include "store/recipe_text.h"

/* Applies --arena and --set from that generation on. A failure may leave some of them applied. */
TwExit tw_arguments_apply(const TwArguments *arguments, TwRecipe *recipe, uint32_t generation,
                          TwError *error);

/* Loads a recipe and applies --arena and --set from its first generation on. Free it on success. */
TwExit tw_arguments_recipe(const TwArguments *arguments, const char *name_or_path, TwRecipe *recipe,
                           TwError *error);

/* Loads the recipe of a run or a crowd. The record has a seed if --seed or the file gives one, and
 * else the usual one as its `seed`. Free the recipe on success. */
bool tw_arguments_record(const TwArguments *arguments, const char *name_or_path, TwRecipe *recipe,
                         TwRunRecord *record, TwError *error);

/* The classic rules and arena, as --arena and --set change them. An --isa that the CPU lacks is an
 * error, though the fight may need no engine. */
TwExit tw_arguments_fight(const TwArguments *arguments, TwRules *rules, TwArena *arena,
                          TwError *error);

/* An exam, and what its `def` points to: do not copy it. */
typedef struct TwExamSetup {
    TwExamDef def;
    TwArena arena;
    TwCrew crew, opponent;
} TwExamSetup;

/* Such fights between the first operand and the crew `against`. */
TwExit tw_arguments_exam(const TwArguments *arguments, const char *against, uint32_t fights,
                         TwExamSetup *setup, TwError *error);

/* `contest` has its counts, and gets the rest; `play` gets it with a crew for each operand. */
typedef bool TwContestJob(const TwArguments *arguments, const TwContest *contest, TwError *error);
TwExit tw_arguments_contest(const TwArguments *arguments, TwContest contest, TwContestJob *play,
                            TwError *error);

/* The longest of the operands, and no less than `least`. */
int tw_operands_width(const TwArguments *arguments, int least);

/* Fails if writing `path` would replace a file without --force. Call it before the work. */
bool tw_arguments_may_write(const TwArguments *arguments, const char *path, TwError *error);

/* The crew with its own sensor ranges, but for those that --set gives. */
TwCrewRef tw_arguments_crew(const TwArguments *arguments, const TwCrew *crew);

#endif
