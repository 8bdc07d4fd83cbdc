#include "support/runs.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/fights.h"

void set_stage(TwRecipe *recipe, uint32_t generation, const char *assignments) {
    char key[TW_NAME_MAX];
    char value[TW_NAME_MAX];
    for (int used = 0; sscanf(assignments, " %63[^=]=%63s%n", key, value, &used) == 2;
         assignments += used) {
        TwError error;
        const TwSetting *setting = tw_setting_find(key, &error);
        if (!setting || !tw_recipe_change(recipe, generation, setting, value, &error)) {
            fail_msg("%s", error.message);
        }
    }
    assert_string_equal(assignments, "");
}

TwEvolution small_run(uint64_t seed, const char *assignments) {
    TwRecipe recipe;
    tw_recipe_init(&recipe);
    recipe.first.battle_exam_every = 0;
    TwError error;
    const char *const names[] = {"maze", "open", "small"};
    for (size_t i = 0; i < TW_COUNT(names); i++) {
        TwArena *arena = builtin_arena(names[i]);
        assert_true(tw_recipe_add_arena(&recipe, arena, &error));
        free(arena);
    }
    set_stage(&recipe, 1,
              "arena=small population=12 elites=2 fights=2 steps=100 recordings=2 "
              "recording_lead_in=20 recording_steps=100 playoff_every=2 playoff_entrants=2 "
              "playoff_fights=2 playoff_steps=100 exam_every=0 exam_fights=2");
    set_stage(&recipe, 1, assignments);
    assert_true(tw_recipe_check(&recipe, NULL, &error));
    TwEvolution evolution;
    tw_evolution_init(&evolution, &recipe, seed);
    tw_recipe_free(&recipe);
    return evolution;
}

void evolve_with(TwEvolution *evolution, TwEngineDef def, uint32_t generations) {
    TwError error;
    if (!tw_recipe_check(&evolution->recipe, NULL, &error)) {
        fail_msg("%s", error.message);
    }
    TwEngine *engine = tw_engine_create(&def, &error);
    assert_non_null(engine);
    for (uint32_t i = 0; i < generations; i++) {
        assert_true(tw_evolution_step(evolution, engine));
    }
    tw_engine_destroy(engine);
}

void evolve(TwEvolution *evolution, uint32_t generations) {
    evolve_with(evolution, (TwEngineDef){.threads = 1, .test_every_edge = true}, generations);
}
