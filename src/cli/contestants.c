#include "cli/contestants.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/options.h"
#include "recipe/setting_scope.h"
#include "sim/arena/deploy.h"
#include "store/crew_file.h"

TwExit tw_with_contestants(const TwArguments *arguments, TwContest contest, TwContestJob *play,
                           TwError *error) {
    if (!tw_contest_check(&contest, error)) {
        return TW_EXIT_USAGE;
    }
    TwRecipe recipe;
    TwExit status = tw_arguments_recipe(arguments, "classic", &recipe, error);
    if (status != TW_EXIT_OK) {
        return status;
    }
    tw_arguments_warn_unused(arguments, tw_setting_rules_battles, "it is not a setting of battles");
    TwCrew *crews = tw_alloc(arguments->operands.count, sizeof *crews);
    contest.arena = tw_recipe_arena(&recipe, recipe.first.arena);
    contest.rules = recipe.first.rules;
    contest.battle = recipe.first.battle;
    TwCrewRef refs[TW_MAX_TANKS];
    contest.crews = refs;
    contest.seed = arguments->seed;
    bool ok = tw_deploy_check(contest.arena, contest.crew_count * contest.team_size, error);
    for (size_t i = 0; ok && i < arguments->operands.count; i++) {
        ok = tw_crew_load_any(&crews[i], arguments->operands.items[i], error);
        refs[i] = tw_arguments_crew(arguments, &crews[i]);
    }
    status = ok ? play(arguments, &contest, error) : TW_EXIT_FAILED;
    free(crews);
    tw_recipe_free(&recipe);
    return status;
}

int tw_names_width(const TwArguments *arguments, int least) {
    for (size_t i = 0; i < arguments->operands.count; i++) {
        const int length = (int)strnlen(arguments->operands.items[i], 60);
        least = length > least ? length : least;
    }
    return least;
}
