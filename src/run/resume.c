/* Whether a run that exists is the one that a recipe describes. */

#include <string.h>

#include "recipe/setting_scope.h"
#include "store/assignment.h"

typedef struct Comparison {
    const TwRecipe *of_run, *wanted;
    const char *const *assignments;
    size_t count;
} Comparison;

/* Whether giving one setting a value also gives the other one. */
static bool decides(const TwSetting *given, const TwSetting *other) {
    return given == other ||
           (strcmp(given->key, "arena") == 0 && strcmp(other->key, "generated_arenas") == 0) ||
           (strcmp(given->key, "zone") == 0 && strcmp(other->key, "zone_sense") == 0);
}

static bool is_exempt(const Comparison *comparison, const TwSetting *setting) {
    for (size_t i = 0; i < comparison->count; i++) {
        TwAssignment assignment;
        if (tw_assignment_parse(&assignment, comparison->assignments[i], TW_IGNORE_ERROR) &&
            decides(assignment.setting, setting)) {
            return true;
        }
    }
    /* A run that began from a crew has the networks that it took to hold that crew. */
    const bool grown = strcmp(comparison->of_run->first.start_from, TW_NO_CREWS) != 0;
    /* A recipe that names its start knows its build too. */
    const bool known = tw_setting_is_of_build(setting) &&
                       strcmp(comparison->wanted->first.start_from, TW_NO_CREWS) != 0;
    return setting->offset == offsetof(TwSettings, generations) ||
           (grown && !known && tw_setting_belongs_to_crew(setting));
}

/* Whether two lists name the same networks, as they do when a file is reached by another path. */
static bool same_crews(const Comparison *comparison, const char *has, const char *wants) {
    const TwCrew *of_run[TW_MAX_FOES], *wanted[TW_MAX_FOES];
    const uint32_t count = tw_recipe_crews(comparison->of_run, has, of_run);
    bool same = count == tw_recipe_crews(comparison->wanted, wants, wanted);
    for (uint32_t i = 0; same && i < count; i++) {
        const TwCrew *a = of_run[i], *b = wanted[i];
        same = strcmp(a->name, b->name) == 0 ||
               (!a->bot && !b->bot && tw_crew_has_genes(a) && tw_crew_has_genes(b) &&
                tw_crew_same_tank(tw_crew_ref(a), tw_crew_ref(b)));
    }
    return same;
}

/* Whether the run is older than the setting, and the recipe says nothing of it. */
static bool is_older(const TwSetting *setting, const char *has, const char *wants) {
    const TwSettings stored = tw_settings_stored();
    const TwSettings classic = tw_settings_classic();
    return strcmp(has, tw_setting_text(setting, &stored).text) == 0 &&
           strcmp(wants, tw_setting_text(setting, &classic).text) == 0;
}

static bool agree(const Comparison *comparison, const TwSetting *setting, uint32_t generation,
                  TwError *error) {
    const TwSettings of_run = tw_recipe_settings(comparison->of_run, generation);
    const TwSettings wanted = tw_recipe_settings(comparison->wanted, generation);
    const TwSettingText has = tw_setting_text(setting, &of_run);
    const TwSettingText wants = tw_setting_text(setting, &wanted);
    const bool same_text = strcmp(has.text, wants.text) == 0;
    const bool same = setting->type == TW_SETTING_ARENA
                          ? tw_arena_same_walls(tw_recipe_arena(comparison->of_run, has.text),
                                                tw_recipe_arena(comparison->wanted, wants.text))
                          : same_text || (setting->type == TW_SETTING_CREWS &&
                                          same_crews(comparison, has.text, wants.text));
    return same || is_exempt(comparison, setting) ||
           (!same_text && is_older(setting, has.text, wants.text)) ||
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

static bool agree_throughout(const Comparison *comparison, TwError *error) {
    for (size_t i = 0; i < tw_setting_count(); i++) {
        if (!agree(comparison, tw_setting_at(i), 1, error)) {
            return false;
        }
    }
    return agree_at_changes(comparison, comparison->of_run, error) &&
           agree_at_changes(comparison, comparison->wanted, error);
}

bool tw_resume_check(const TwRecipe *of_run, const TwRecipe *wanted, const char *const *assignments,
                     size_t count, TwError *error) {
    TwRecipe begun = {0};
    tw_recipe_copy(&begun, wanted);
    if (strcmp(of_run->first.start_from, TW_NO_CREWS) != 0 && of_run->first.start_generation == 1) {
        tw_recipe_skip_to_start(&begun);
    }
    const bool same = agree_throughout(&(Comparison){of_run, &begun, assignments, count}, error);
    tw_recipe_free(&begun);
    return same;
}
