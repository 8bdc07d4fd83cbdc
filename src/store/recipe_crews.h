/* Finding the crews that a setting names, and copying them into the recipe. */
#ifndef TW_STORE_RECIPE_CREWS_H
#define TW_STORE_RECIPE_CREWS_H

#include "recipe/recipe.h"

enum {
    TW_CREW_NAME_MAX = 41 /* bytes of a crew's name in a recipe, with its NUL */
};

/* Opens a crew outside the recipe. A run's own files need none, and pass NULL. */
typedef bool TwCrewLoader(TwCrew *crew, const char *name, TwError *error);

/* Whether a crew can have that name in a list. */
bool tw_crew_name_is_plain(const char *name);

/* Each crew is looked for in the recipe, among the built-in ones, and then as a path from the
 * folder of the file `beside` (or ""). It is kept under what was written, or a short form of that,
 * so the same words find the same copy again. */
bool tw_recipe_fetch_crews(TwRecipe *recipe, const TwSetting *setting, const char *written,
                           const char *beside, TwCrewLoader *load, TwSettingText *value,
                           TwError *error);

#endif
