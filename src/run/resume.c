/* Whether a run that exists is the one that a recipe describes. */

#include <string.h>

#include "recipe/setting_scope.h"
#include "store/assignment.h"

typedef struct Comparison {
    const TwRecipe *of_run, *wanted;
    const char *const *assignments;
    size_t count;
} Comparison;

static bool is_exempt(const Comparison *comparison, const TwSetting *setting) {
    for (size_t i = 0; i < comparison->count; i++) {
        TwAssignment assignment;
        if (tw_assignment_parse(&assignment, comparison->assignments[i], TW_IGNORE_ERROR) &&
            assignment.setting == setting) {
            return true;
        }
    }
    /* A run that began from a crew has the networks that it took to hold that crew. */
    const bool grown = strcmp(comparison->of_run->first.start_from, TW_NO_CREWS) != 0;
    return setting->offset == offsetof(TwSettings, generations) ||
           (grown && tw_setting_belongs_to_crew(setting));
}

static bool agree(const Comparison *comparison, const TwSetting *setting, uint32_t generation,
                  TwError *error) {
    const TwSettings of_run = tw_recipe_settings(comparison->of_run, generation);
    const TwSettings wanted = tw_recipe_settings(comparison->wanted, generation);
    const TwSettingText has = tw_setting_text(setting, &of_run);
    const TwSettingText wants = tw_setting_text(setting, &wanted);
    const bool same_text = strcmp(has.text, wants.text) == 0;
    const bool same = setting->type != TW_SETTING_ARENA
                          ? same_text
                          : tw_arena_same_walls(tw_recipe_arena(comparison->of_run, has.text),
                                                tw_recipe_arena(comparison->wanted, wants.text));
    return same || is_exempt(comparison, setting) ||
           tw_fail(error, "in generation %u the run has %s = %s, and the recipe has %s", generation,
                   setting->key, has.text, same_text ? "other walls" : wants.text);
}

static bool agree_at_changes(const Comparison *comparison, const TwRecipe *recipe, TwError *error) {
    for (size_t i = 0; i < recipe->change_count; i++) {
        if (!agree(comparison, recipe->changes[i].setting, recipe->changes[i].generation, error)) {
            return false;
        }
    }
    return true;
}

bool tw_resume_check(const TwRecipe *of_run, const TwRecipe *wanted, const char *const *assignments,
                     size_t count, TwError *error) {
    const Comparison comparison = {of_run, wanted, assignments, count};
    for (size_t i = 0; i < tw_setting_count(); i++) {
        if (!agree(&comparison, tw_setting_at(i), 1, error)) {
            return false;
        }
    }
    return agree_at_changes(&comparison, of_run, error) &&
           agree_at_changes(&comparison, wanted, error);
}
