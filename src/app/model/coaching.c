#include "app/model/coaching.h"

#include <stdio.h>

#include "base/memory.h"
#include "store/recipe_file.h"
#include "store/text.h"

enum {
    STOPS = 2 * TW_NOTCHES + 1,
    GENERATIONS_FROM_PARENT = 300,
};

/* Short battles, long strides and frequent play-offs. */
static const char *const QUICK[] = {"islands=1",           "population=32",    "sigma=0.07",
                                    "learning_rate=0.03",  "averaging=6",      "playoff_every=20",
                                    "playoff_fights=8",    "battle_steps=600", "against_foes=2",
                                    "against_champions=0", "exploiter_every=0"};

static TwRewards rewards_of(TwCoaching coaching) {
    static const float hits[STOPS] = {400, 200, 100, 60, 30};
    static const float hurts[STOPS] = {0, 40, 80, 200, 400};
    static const float alive[STOPS] = {0, 0, 0, 50, 100};
    static const float range_pay[STOPS] = {240, 150, 0, 250, 450};
    static const float ranges[STOPS] = {20, 30, 50, 70, 75};
    static const float misses[STOPS] = {0, 0, 2, 20, 60};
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
                       .preferred_moving = moving[stillness]};
}

TwCoaching tw_coaching_of(const TwRewards *rewards) {
    for (int number = 0; number < STOPS * STOPS * STOPS * STOPS; number++) {
        TwCoaching coaching;
        for (int slider = 0, rest = number; slider < TW_SLIDERS; slider++, rest /= STOPS) {
            coaching.notches[slider] = rest % STOPS - TW_NOTCHES;
        }
        const TwRewards its = rewards_of(coaching);
        if (its.hits_dealt == rewards->hits_dealt && its.hits_taken == rewards->hits_taken &&
            its.wasted == rewards->wasted && its.preferred_range == rewards->preferred_range &&
            its.preferred_moving == rewards->preferred_moving) {
            return coaching;
        }
    }
    return (TwCoaching){0};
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
    TwSettings wanted = {.rewards = rewards_of(coaching)};
    wanted.rewards.range_in_sight = true;
    for (size_t i = 0; i < TW_COUNT(keys); i++) {
        const TwSetting *setting = tw_setting_find(keys[i], TW_IGNORE_ERROR);
        tw_assignments_add(assignments, keys[i], tw_setting_text(setting, &wanted).text);
    }
    for (size_t i = 0; i < TW_COUNT(QUICK) && now->optimiser == TW_OPTIMISER_KIND_MIRRORED; i++) {
        assignments->items[assignments->count++] = QUICK[i];
    }
}

bool tw_recipe_from_parent(TwRecipe *recipe, const TwCrew *parent, TwError *error) {
    TwCrew crew = *parent;
    tw_text_copy(crew.name, sizeof crew.name, "parent");
    if (!tw_recipe_load(recipe, TW_GAME_RECIPE, error)) {
        *recipe = (TwRecipe){0};
        return false;
    }
    tw_recipe_keep_stage(recipe, recipe->first.generations);
    recipe->first.generations = GENERATIONS_FROM_PARENT;
    tw_text_copy(recipe->first.start_from, sizeof recipe->first.start_from, crew.name);
    if (!tw_recipe_add_crew(recipe, &crew, error)) {
        return false;
    }
    tw_recipe_fit_start(recipe);
    return tw_recipe_check(recipe, NULL, error);
}
