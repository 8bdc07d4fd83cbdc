/* Recipes as users give them, which may name crews in other files and runs. */
#ifndef TW_STORE_RECIPE_FILE_H
#define TW_STORE_RECIPE_FILE_H

#include "store/recipe_text.h"

/* As tw_recipe_read. */
bool tw_recipe_load(TwRecipe *recipe, const char *name_or_path, TwError *error);
bool tw_recipe_load_record(TwRecipe *recipe, TwRunRecord *record, const char *name_or_path,
                           TwError *error);

/* The recipe that goes on with what the crew has learnt, in the crew's shape. For a battle crew
 * that is a recipe of battles without its first stages, and for any other the default recipe. */
bool tw_recipe_for_crew(TwRecipe *recipe, const TwCrew *crew, TwError *error);

/* As tw_recipe_apply. */
bool tw_recipe_assign(TwRecipe *recipe, uint32_t generation, const char *assignment,
                      TwError *error);
/* Repeats those of the assignments that set the build, since a later start_from brings its own. */
bool tw_recipe_restore_build(TwRecipe *recipe, uint32_t generation, const char *const *assignments,
                             size_t count, TwError *error);
/* tw_recipe_assign for each. Choosing an arena also ends the generated ones, which would be used in
 * its place, unless the assignments say how many of those there are. It fails
 * for an assignment that the crew of start_from overrules. */
bool tw_recipe_assign_all(TwRecipe *recipe, uint32_t generation, const char *const *assignments,
                          size_t count, TwError *error);
/* Makes `changed` a copy of the recipe with all the assignments, and checks it. Free it after a
 * success. */
bool tw_recipe_with(TwRecipe *changed, const TwRecipe *recipe, uint32_t generation,
                    const char *const *assignments, size_t count, TwError *error);

#endif
