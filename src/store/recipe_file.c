#include "store/recipe_file.h"

#include "store/crew_file.h"

bool tw_recipe_load_record(TwRecipe *recipe, TwRunRecord *record, const char *name_or_path,
                           TwError *error) {
    return tw_recipe_read(recipe, record, name_or_path, tw_crew_load_any, error);
}

bool tw_recipe_load(TwRecipe *recipe, const char *name_or_path, TwError *error) {
    TwRunRecord record;
    return tw_recipe_load_record(recipe, &record, name_or_path, error);
}

bool tw_recipe_assign(TwRecipe *recipe, uint32_t generation, const char *assignment,
                      TwError *error) {
    return tw_recipe_apply(recipe, generation, assignment, tw_crew_load_any, error);
}

bool tw_recipe_with(TwRecipe *changed, const TwRecipe *recipe, uint32_t generation,
                    const char *const *assignments, size_t count, TwError *error) {
    *changed = (TwRecipe){0};
    tw_recipe_copy(changed, recipe);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ok = tw_recipe_assign(changed, generation, assignments[i], error);
    }
    if (ok && tw_recipe_check(changed, NULL, error)) {
        return true;
    }
    tw_recipe_free(changed);
    return false;
}
