#include "app/model/coaching.h"

#include <stdio.h>

#include "base/memory.h"
#include "recipe/setting_scope.h"
#include "sim/zone.h"
#include "store/recipe_file.h"
#include "store/text.h"

enum {
    STOPS = 2 * TW_NOTCHES + 1,
};

static TwRewards rewards_of(TwCoaching coaching) {
    static const float hits[STOPS] = {400, 200, 100, 60, 30};
    static const float hurts[STOPS] = {0, 40, 100, 200, 400};
    static const float alive[STOPS] = {0, 0, 0, 50, 100};
    static const float range_pay[STOPS] = {240, 150, 0, 250, 450};
    static const float ranges[STOPS] = {20, 30, 50, 70, 75};
    static const float misses[STOPS] = {0, 0, 1, 20, 60};
    static const float eagerness[STOPS] = {150, 50, 0, 0, 0};
    static const float moving_pay[STOPS] = {400, 200, 0, 300, 400};
    static const float moving[STOPS] = {1, 0.9f, 0, 0.5f, 0.1f};
    const int caution = coaching.notches[TW_SLIDER_CAUTION] + TW_NOTCHES;
    const int range = coaching.notches[TW_SLIDER_RANGE] + TW_NOTCHES;
    const int precision = coaching.notches[TW_SLIDER_PRECISION] + TW_NOTCHES;
    const int stillness = coaching.notches[TW_SLIDER_STILLNESS] + TW_NOTCHES;
    return (TwRewards){.hits_dealt = hits[caution] + eagerness[precision],
                       .hits_taken = hurts[caution],
                       .alive = alive[caution],
                       .wasted = misses[precision],
                       .range = range_pay[range],
                       .preferred_range = ranges[range],
                       .moving = moving_pay[stillness],
                       .preferred_moving = moving[stillness],
                       .range_in_sight = range != TW_NOTCHES};
}

/* Whether the rewards that tell that slider's notches apart are those of the coaching. */
static bool shows_in(const TwRewards *rewards, TwCoaching coaching, TwSlider slider) {
    const TwRewards its = rewards_of(coaching);
    switch (slider) {
    case TW_SLIDER_CAUTION:
        return its.hits_taken == rewards->hits_taken;
    case TW_SLIDER_RANGE:
        return its.preferred_range == rewards->preferred_range;
    case TW_SLIDER_PRECISION:
        return its.wasted == rewards->wasted && its.hits_dealt == rewards->hits_dealt;
    default:
        return its.preferred_moving == rewards->preferred_moving;
    }
}

TwCoaching tw_coaching_of(const TwRewards *rewards) {
    TwCoaching coaching = {0};
    for (TwSlider slider = TW_SLIDER_CAUTION; slider < TW_SLIDERS; slider++) {
        TwCoaching tried = coaching;
        for (int notch = -TW_NOTCHES; notch <= TW_NOTCHES; notch++) {
            tried.notches[slider] = notch;
            coaching = shows_in(rewards, tried, slider) ? tried : coaching;
        }
    }
    return coaching;
}

void tw_assignments_add(TwAssignments *assignments, const char *key, const char *value) {
    char *text = assignments->texts[assignments->count];
    (void)snprintf(text, sizeof assignments->texts[0], "%s=%s", key, value);
    assignments->items[assignments->count++] = text;
}

void tw_coaching_assign(TwCoaching coaching, const TwSettings *now, TwAssignments *assignments) {
    static const char *const keys[] = {"reward_hits",    "penalty_hits",     "reward_alive",
                                       "penalty_misses", "reward_range",     "preferred_range",
                                       "reward_moving",  "preferred_moving", "range_in_sight"};
    const TwSettings before = {.rewards = rewards_of(tw_coaching_of(&now->rewards))};
    const TwSettings wanted = {.rewards = rewards_of(coaching)};
    for (size_t i = 0; i < TW_COUNT(keys); i++) {
        const TwSetting *setting = tw_setting_find(keys[i], TW_IGNORE_ERROR);
        if (tw_setting_value(setting, &wanted) != tw_setting_value(setting, &before)) {
            tw_assignments_add(assignments, keys[i], tw_setting_text(setting, &wanted).text);
        }
    }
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
