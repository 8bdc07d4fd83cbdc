#include "cli/options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "platform/file.h"
#include "recipe/setting_scope.h"
#include "sim/arena/deploy.h"
#include "store/crew_file.h"
#include "store/recipe_file.h"

TwExit tw_arguments_apply(const TwArguments *arguments, TwRecipe *recipe, uint32_t generation,
                          TwError *error) {
    if (!tw_recipe_assign_all(recipe, generation, arguments->assignments.items,
                              arguments->assignments.count, error)) {
        return TW_EXIT_FAILED;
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

bool tw_arguments_record(const TwArguments *arguments, const char *name_or_path, TwRecipe *recipe,
                         TwRunRecord *record, TwError *error) {
    if (!tw_recipe_load_record(recipe, record, name_or_path, error)) {
        return false;
    }
    record->seed = record->has_seed && !arguments->seed_given ? record->seed : arguments->seed;
    record->has_seed = record->has_seed || arguments->seed_given;
    return true;
}

/* The classic settings and arena, as --arena and --set change them. Warns of each --set that the
 * command does not `use`, with that reason. All use the arena. */
static TwExit load_settings(const TwArguments *arguments, bool (*use)(const TwSetting *setting),
                            const char *reason, TwSettings *settings, TwArena *arena,
                            TwError *error) {
    TwRecipe recipe;
    const TwExit status = tw_arguments_recipe(arguments, "classic", &recipe, error);
    if (status != TW_EXIT_OK) {
        return status;
    }
    for (size_t i = 0; i < arguments->assignments.count; i++) {
        TwAssignment assignment;
        if (tw_assignment_parse(&assignment, arguments->assignments.items[i], TW_IGNORE_ERROR) &&
            assignment.setting->offset != offsetof(TwSettings, arena) && !use(assignment.setting)) {
            fprintf(stderr, "tankwars: %s has no effect here: %s\n", assignment.setting->key,
                    reason);
        }
    }
    *settings = recipe.first;
    *arena = *tw_recipe_arena(&recipe, settings->arena);
    tw_recipe_free(&recipe);
    return TW_EXIT_OK;
}

TwExit tw_arguments_fight(const TwArguments *arguments, TwRules *rules, TwArena *arena,
                          TwError *error) {
    if (!tw_isa_check(arguments->engine.isa, error)) {
        return TW_EXIT_FAILED;
    }
    TwSettings settings = {0};
    const TwExit status = load_settings(arguments, tw_setting_rules_fights,
                                        "it is a setting of training", &settings, arena, error);
    *rules = settings.rules;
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

TwExit tw_arguments_contest(const TwArguments *arguments, TwContest contest, TwContestJob *play,
                            TwError *error) {
    if (!tw_contest_check(&contest, error)) {
        return TW_EXIT_USAGE;
    }
    TwSettings settings;
    TwArena arena;
    const TwExit status = load_settings(arguments, tw_setting_rules_battles,
                                        "it is not a setting of battles", &settings, &arena, error);
    if (status != TW_EXIT_OK) {
        return status;
    }
    TwCrew *crews = tw_alloc(arguments->operands.count, sizeof *crews);
    TwCrewRef refs[TW_MAX_TANKS];
    contest.arena = &arena;
    contest.rules = settings.rules;
    contest.battle = settings.battle;
    contest.crews = refs;
    contest.seed = arguments->seed;
    bool ok =
        tw_deploy_check(&arena, &contest.rules, contest.crew_count * contest.team_size, error);
    for (size_t i = 0; ok && i < arguments->operands.count; i++) {
        ok = tw_crew_load_any(&crews[i], arguments->operands.items[i], error);
        refs[i] = tw_arguments_crew(arguments, &crews[i]);
    }
    ok = ok && play(arguments, &contest, error);
    free(crews);
    return tw_exit_of(ok);
}

int tw_operands_width(const TwArguments *arguments, int least) {
    for (size_t i = 0; i < arguments->operands.count; i++) {
        const int length = (int)strnlen(arguments->operands.items[i], 60);
        least = length > least ? length : least;
    }
    return least;
}

bool tw_arguments_may_write(const TwArguments *arguments, const char *path, TwError *error) {
    return arguments->force || !tw_path_exists(path) ||
           tw_fail_at(error, path, 0, "exists already; --force replaces it");
}
