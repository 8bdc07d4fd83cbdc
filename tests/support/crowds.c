#include "support/crowds.h"

#include <string.h>

#include "bots/builtin.h"
#include "store/crowd_file.h"
#include "store/recipe_file.h"
#include "support/runs.h"
#include "support/scratch.h"

TwRecipe small_crowd_recipe(const char *assignments) {
    TwRecipe recipe;
    TwError error;
    assert_works(tw_recipe_load(&recipe, "survival", &error));
    assert_works(tw_recipe_assign(&recipe, 1, "arena=open", &error));
    set_stage(&recipe, 1, "tanks=12 energy=100 pool=8 vision_range=60");
    set_stage(&recipe, 1, assignments);
    assert_works(tw_recipe_check(&recipe, NULL, &error));
    return recipe;
}

TwSurvival *small_crowd(uint64_t seed, const char *assignments) {
    TwRecipe recipe = small_crowd_recipe(assignments);
    TwCrowd *crowd = tw_crowd_create(&recipe.first, tw_recipe_arena(&recipe, "open"), seed);
    tw_recipe_free(&recipe);
    return tw_survival_create(crowd);
}

const TwCrowd *live_on(TwSurvival *survival, uint32_t steps) {
    for (uint32_t step = 0; step < steps; step++) {
        tw_survival_step(survival);
    }
    return tw_survival_crowd(survival);
}

uint32_t release_crew(TwSurvival *survival, const char *name) {
    TwCrew crew;
    assert_true(tw_crew_builtin(name, &crew));
    TwError error;
    const uint32_t slot = tw_survival_release(survival, &crew, name, &error);
    assert_works(slot != TW_NOBODY);
    return slot;
}

bool same_crowds(TwSurvival *a, TwSurvival *b) {
    TwBuffer bytes[2] = {0};
    tw_code_crowd(&(TwCodec){.out = &bytes[0]}, (TwCrowd *)tw_survival_settle(a));
    tw_code_crowd(&(TwCodec){.out = &bytes[1]}, (TwCrowd *)tw_survival_settle(b));
    const bool same =
        bytes[0].size == bytes[1].size && memcmp(bytes[0].data, bytes[1].data, bytes[0].size) == 0;
    tw_buffer_free(&bytes[0]);
    tw_buffer_free(&bytes[1]);
    return same;
}
