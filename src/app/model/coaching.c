#include "app/model/coaching.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "recipe/setting_scope.h"
#include "sim/zone.h"
#include "store/recipe_file.h"
#include "store/text.h"

void tw_assignments_add(TwAssignments *assignments, const char *key, const char *value) {
    char *text = assignments->texts[assignments->count];
    (void)snprintf(text, sizeof assignments->texts[0], "%s=%s", key, value);
    assignments->items[assignments->count++] = text;
}

void tw_refit_assign(const TwSettings *now, const TwSettings *wanted, TwAssignments *assignments) {
    for (size_t i = 0; i < tw_setting_count(); i++) {
        const TwSetting *setting = tw_setting_at(i);
        if (tw_setting_refits(setting) &&
            tw_setting_value(setting, wanted) != tw_setting_value(setting, now)) {
            tw_assignments_add(assignments, setting->key, tw_setting_text(setting, wanted).text);
        }
    }
}

/* With `forced`, as if the settings self_play and self_play_any_gun were on. */
static uint32_t first_self_play(const TwRecipe *recipe, uint32_t generation, bool forced) {
    for (size_t next = 0;; generation = recipe->changes[next].generation) {
        TwSettings settings = tw_recipe_settings(recipe, generation);
        memcpy(settings.foe_team, TW_NO_CREWS, sizeof TW_NO_CREWS); /* which hides the choice */
        settings.self_play |= forced;
        settings.self_play_any_gun |= forced;
        if (tw_settings_battles_against(&settings, TW_PARTNER_TWIN) +
                tw_settings_battles_against(&settings, TW_PARTNER_CHAMPIONS) >
            0) {
            return generation;
        }
        while (next < recipe->change_count && recipe->changes[next].generation <= generation) {
            next++;
        }
        if (next == recipe->change_count) {
            return 0;
        }
    }
}

uint32_t tw_self_play_from(const TwRecipe *recipe, uint32_t generation) {
    return first_self_play(recipe, generation, false);
}

void tw_self_play_assign(const TwRecipe *recipe, uint32_t generation, bool on,
                         TwAssignments *assignments) {
    tw_assignments_add(assignments, "self_play", on ? "on" : "off");
    if (on && tw_recipe_build(recipe, generation).parts.gun != TW_GUN_CANNON) {
        tw_assignments_add(assignments, "self_play_any_gun", "on");
    }
    if (on && first_self_play(recipe, generation, true) == 0) {
        tw_assignments_add(assignments, "against_twin", "2");
        tw_assignments_add(assignments, "against_champions", "1");
    }
}

bool tw_recipe_from_parent(TwRecipe *recipe, const TwCrew *parent, TwError *error) {
    TwCrew crew = *parent;
    tw_text_copy(crew.name, sizeof crew.name, "parent");
    if (!tw_recipe_load(recipe, TW_GAME_RECIPE, error)) {
        *recipe = (TwRecipe){0};
        return false;
    }
    tw_text_copy(recipe->first.start_from, sizeof recipe->first.start_from, crew.name);
    if (!tw_recipe_add_crew(recipe, &crew, error) ||
        !tw_recipe_override(recipe, 1, tw_setting_find("zone", error),
                            TW_ZONE_NAMES[crew.bred.zone], error)) {
        return false;
    }
    tw_recipe_fit_start(recipe);
    return tw_recipe_check(recipe, NULL, error);
}
