#include "cli/options.h"

#include <stdio.h>

#include "platform/file.h"
#include "recipe/setting_scope.h"
#include "store/crew_file.h"
#include "store/recipe_file.h"

TwExit tw_arguments_apply(const TwArguments *arguments, TwRecipe *recipe, uint32_t generation,
                          TwError *error) {
    for (size_t i = 0; i < arguments->assignments.count; i++) {
        if (!tw_recipe_assign(recipe, generation, arguments->assignments.items[i], error)) {
            return TW_EXIT_FAILED;
        }
    }
    return tw_recipe_check(recipe, NULL, error) ? TW_EXIT_OK : TW_EXIT_USAGE;
}

TwExit tw_arguments_recipe(const TwArguments *arguments, const char *name_or_path, TwRecipe *recipe,
                           TwError *error) {
    if (!tw_recipe_load(recipe, name_or_path, error)) {
        return TW_EXIT_FAILED;
    }
    const TwExit status = tw_arguments_apply(arguments, recipe, 1, error);
    if (status != TW_EXIT_OK) {
        tw_recipe_free(recipe);
    }
    return status;
}

void tw_arguments_warn_unused(const TwArguments *arguments, bool (*use)(const TwSetting *setting),
                              const char *reason) {
    for (size_t i = 0; i < arguments->assignments.count; i++) {
        TwAssignment assignment;
        if (tw_assignment_parse(&assignment, arguments->assignments.items[i], TW_IGNORE_ERROR) &&
            assignment.setting->offset != offsetof(TwSettings, arena) && !use(assignment.setting)) {
            fprintf(stderr, "tankwars: %s has no effect here: %s\n", assignment.setting->key,
                    reason);
        }
    }
}

bool tw_arguments_check_isa(const TwArguments *arguments, TwError *error) {
    return tw_isa_check(arguments->engine.isa, error);
}

TwExit tw_arguments_fight(const TwArguments *arguments, TwRules *rules, TwArena *arena,
                          TwError *error) {
    if (!tw_arguments_check_isa(arguments, error)) {
        return TW_EXIT_FAILED;
    }
    TwRecipe recipe;
    const TwExit status = tw_arguments_recipe(arguments, "classic", &recipe, error);
    if (status == TW_EXIT_OK) {
        tw_arguments_warn_unused(arguments, tw_setting_rules_fights, "it is a setting of training");
        *rules = recipe.first.rules;
        *arena = *tw_recipe_arena(&recipe, recipe.first.arena);
        tw_recipe_free(&recipe);
    }
    return status;
}

TwCrewRef tw_arguments_crew(const TwArguments *arguments, const TwCrew *crew) {
    return tw_crew_under(crew, arguments->assignments.items, arguments->assignments.count);
}

TwExit tw_arguments_exam(const TwArguments *arguments, const char *against, uint32_t fights,
                         TwExamSetup *setup, TwError *error) {
    TwExamDef *def = &setup->def;
    *def = (TwExamDef){.arena = &setup->arena, .fights = fights, .seed = arguments->seed};
    const TwExit status = tw_arguments_fight(arguments, &def->rules, &setup->arena, error);
    if (status != TW_EXIT_OK) {
        return status;
    }
    if (!tw_crew_load(&setup->crew, arguments->operands.items[0], error) ||
        !tw_crew_load(&setup->opponent, against, error)) {
        return TW_EXIT_FAILED;
    }
    def->crew = tw_arguments_crew(arguments, &setup->crew);
    def->opponent = tw_arguments_crew(arguments, &setup->opponent);
    return TW_EXIT_OK;
}

bool tw_arguments_may_write(const TwArguments *arguments, const char *path, TwError *error) {
    return arguments->force || !tw_path_exists(path) ||
           tw_fail_at(error, path, 0, "exists already; --force replaces it");
}
