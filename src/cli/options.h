/* Acting on the options that commands share. */
#ifndef TW_CLI_OPTIONS_H
#define TW_CLI_OPTIONS_H

#include "cli/command.h"
#include "evolve/exam.h"
#include "recipe/recipe.h"

/* Applies --arena and --set from that generation on. A failure may leave some of them applied. */
TwExit tw_arguments_apply(const TwArguments *arguments, TwRecipe *recipe, uint32_t generation,
                          TwError *error);

/* Loads a recipe and applies --arena and --set from its first generation on. Free it on success. */
TwExit tw_arguments_recipe(const TwArguments *arguments, const char *name_or_path, TwRecipe *recipe,
                           TwError *error);

/* Warns of each --set that the command does not `use`, with that reason. All use the arena. */
void tw_arguments_warn_unused(const TwArguments *arguments, bool (*use)(const TwSetting *setting),
                              const char *reason);

/* An --isa that the CPU lacks is an error, also for work that needs no engine of that kind. */
bool tw_arguments_check_isa(const TwArguments *arguments, TwError *error);

/* The classic rules and arena, as --arena and --set change them. Also checks --isa. */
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

/* Fails if writing `path` would replace a file without --force. Call it before the work. */
bool tw_arguments_may_write(const TwArguments *arguments, const char *path, TwError *error);

/* The crew with its own sensor ranges, but for those that --set gives. */
TwCrewRef tw_arguments_crew(const TwArguments *arguments, const TwCrew *crew);

#endif
