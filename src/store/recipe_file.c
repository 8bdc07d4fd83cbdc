#include "store/recipe_file.h"

#include <string.h>

#include "recipe/setting_scope.h"
#include "store/assignment.h"
#include "store/crew_file.h"

bool tw_recipe_load_record(TwRecipe *recipe, TwRunRecord *record, const char *name_or_path,
                           TwError *error) {
    return tw_recipe_read(recipe, record, name_or_path, tw_crew_load_within, error);
}

bool tw_recipe_load(TwRecipe *recipe, const char *name_or_path, TwError *error) {
    TwRunRecord record;
    return tw_recipe_load_record(recipe, &record, name_or_path, error);
}

static const char *battle_recipe_for(const TwShape *shape) {
    return shape->neurons == TW_NEURONS_REFLEX ? "reflex"
           : shape->senses[TW_SENSE_MATES]     ? "squad"
                                               : "fighter";
}

bool tw_recipe_for_crew(TwRecipe *recipe, const TwCrew *crew, TwError *error) {
    const bool battles = tw_crew_is_for_battles(crew);
    if (!tw_recipe_load(recipe, battles ? battle_recipe_for(&crew->shape) : "default", error)) {
        return false;
    }
    TwSettings *settings = &recipe->first;
    if (battles && settings->start_generation > 1) {
        tw_recipe_skip_to_start(recipe);
    } else if (battles) {
        tw_recipe_keep_stage(recipe, settings->generations);
        memcpy(settings->start_from, TW_NO_CREWS, sizeof TW_NO_CREWS);
    }
    if (battles && crew->bred.hits > 0) {
        settings->battle.hits = crew->bred.hits;
        settings->battle.shells = crew->bred.shells;
        settings->battle.reload = crew->bred.reload;
        settings->rules.motor_noise = crew->bred.motor_noise;
        settings->rules.vision_noise = crew->bred.vision_noise;
    }
    settings->battle.zone = crew->bred.zone;
    tw_settings_adopt_crew(settings, tw_crew_ref(crew));
    return true;
}

bool tw_recipe_assign(TwRecipe *recipe, uint32_t generation, const char *assignment,
                      TwError *error) {
    return tw_recipe_apply(recipe, generation, assignment, tw_crew_load_within, error);
}

static bool assigns(const char *const *assignments, size_t count, const char *key) {
    TwAssignment parsed;
    for (size_t i = 0; i < count; i++) {
        if (tw_assignment_parse(&parsed, assignments[i], TW_IGNORE_ERROR) &&
            strcmp(parsed.setting->key, key) == 0) {
            return true;
        }
    }
    return false;
}

bool tw_recipe_restore_build(TwRecipe *recipe, uint32_t generation, const char *const *assignments,
                             size_t count, TwError *error) {
    bool ok = true;
    TwAssignment parsed;
    for (size_t i = 0; ok && i < count; i++) {
        ok = !tw_assignment_parse(&parsed, assignments[i], TW_IGNORE_ERROR) ||
             !tw_setting_is_of_build(parsed.setting) ||
             tw_recipe_assign(recipe, generation, assignments[i], error);
    }
    return ok;
}

/* The crew that a run starts from decides much of its shape, and may have overruled some of them.
 */
static bool check_start_allows(const TwRecipe *recipe, const char *const *assignments, size_t count,
                               TwError *error) {
    for (size_t i = 0; i < count; i++) {
        TwAssignment parsed;
        TwSettingText asked;
        if (!tw_assignment_parse(&parsed, assignments[i], TW_IGNORE_ERROR) ||
            !tw_setting_belongs_to_crew(parsed.setting) || tw_setting_is_of_build(parsed.setting) ||
            assigns(assignments + i + 1, count - i - 1, parsed.setting->key) ||
            !tw_setting_normalise(parsed.setting, parsed.value.text, &asked, TW_IGNORE_ERROR)) {
            continue;
        }
        const char *key = parsed.setting->key;
        const TwSettingText has = tw_setting_text(parsed.setting, &recipe->first);
        if (strcmp(has.text, asked.text) != 0) {
            return tw_fail(error,
                           "a run that starts from '%s' begins with %s = %s, not %s; leave %s out",
                           recipe->first.start_from, key, has.text, asked.text, key);
        }
    }
    return true;
}

bool tw_recipe_assign_all(TwRecipe *recipe, uint32_t generation, const char *const *assignments,
                          size_t count, TwError *error) {
    for (size_t i = 0; i < count; i++) {
        if (!tw_recipe_assign(recipe, generation, assignments[i], error)) {
            return false;
        }
    }
    const bool starts = generation == 1 && strcmp(recipe->first.start_from, TW_NO_CREWS) != 0;
    if (!tw_recipe_restore_build(recipe, generation, assignments, count, error) ||
        (starts && !check_start_allows(recipe, assignments, count, error))) {
        return false;
    }
    return !assigns(assignments, count, "arena") ||
           assigns(assignments, count, "generated_arenas") ||
           tw_recipe_assign(recipe, generation, "generated_arenas=0", error);
}

bool tw_recipe_with(TwRecipe *changed, const TwRecipe *recipe, uint32_t generation,
                    const char *const *assignments, size_t count, TwError *error) {
    *changed = (TwRecipe){0};
    tw_recipe_copy(changed, recipe);
    if (tw_recipe_assign_all(changed, generation, assignments, count, error) &&
        tw_recipe_check(changed, NULL, error)) {
        return true;
    }
    tw_recipe_free(changed);
    return false;
}
