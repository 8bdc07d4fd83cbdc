/* Recipe files, and the built-in recipes of assets/recipes. */
#ifndef TW_STORE_RECIPE_FILE_H
#define TW_STORE_RECIPE_FILE_H

#include "base/asset.h"
#include "evolve/recipe.h"

extern const TwAssetList TW_BUILTIN_RECIPES;

/* On success the recipe holds its arenas and has passed tw_recipe_check; free it. */
bool tw_recipe_load(TwRecipe *recipe, const char *name_or_path, TwError *error);

/* tw_recipe_override for "key=value", which also loads the arena that a value names. Call
 * tw_recipe_check after the last one. */
bool tw_recipe_assign(TwRecipe *recipe, uint32_t generation, const char *assignment,
                      TwError *error);

/* Whether "key=value" names a setting and a value that it can have. Loads no arena. */
bool tw_assignment_check(const char *assignment, TwError *error);

#endif
