/* Whether a run that exists is the one that a recipe describes. */
#ifndef TW_RUN_RESUME_H
#define TW_RUN_RESUME_H

#include "recipe/recipe.h"

/* Fails with the first difference in any generation. The length does not count, nor do the settings
 * that the assignments ("key=value") are about to change. */
bool tw_resume_check(const TwRecipe *of_run, const TwRecipe *wanted, const char *const *assignments,
                     size_t count, TwError *error);

#endif
