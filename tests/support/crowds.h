/* Small crowds for the tests of survival. Whatever goes wrong fails the test. */
#ifndef TW_TESTS_CROWDS_H
#define TW_TESTS_CROWDS_H

#include "recipe/recipe.h"
#include "survival/survival.h"

/* The survival recipe with 12 short-lived tanks in the arena `open`, then changed by
 * "key=value key=value ...". The caller frees it. */
TwRecipe small_crowd_recipe(const char *assignments);
TwSurvival *small_crowd(uint64_t seed, const char *assignments);

/* Returns the crowd after those steps. */
const TwCrowd *live_on(TwSurvival *survival, uint32_t steps);

/* A built-in crew. Returns its slot. */
uint32_t release_crew(TwSurvival *survival, const char *name);

/* Whether all that would be stored of the two is the same, but for the settings. */
bool same_crowds(TwSurvival *a, TwSurvival *b);

#endif
