/* Giving a setting a value that a user wrote, in a recipe file or as "key=value". */
#ifndef TW_STORE_ASSIGNMENT_H
#define TW_STORE_ASSIGNMENT_H

#include "base/format.h"
#include "platform/file.h"
#include "recipe/recipe.h"

/* Opens a crew outside the recipe, as `file` names it. A run's own files and the built-in recipes
 * never look on disk, and pass NULL. */
typedef bool TwCrewLoader(TwCrew *crew, const char *name, const char *file, TwError *error);

/* Written =, and for a list of crews also += and -=. */
typedef enum TwAssignmentKind {
    TW_ASSIGN,
    TW_ASSIGN_ADD,
    TW_ASSIGN_REMOVE,
} TwAssignmentKind;

typedef struct TwAssignment {
    TwAssignmentKind kind;
    const TwSetting *setting;
    TwPath value; /* as written; of an arena, a name or a path */
} TwAssignment;

/* tw_setting_find, in a file that has `other_keys` too, which the error may suggest. They end in
 * NULL. */
const TwSetting *tw_setting_find_among(const char *key, const char *const *other_keys,
                                       TwError *error);

/* Fails unless "key=value" names a setting and a value that it can have. Loads no arena. */
bool tw_assignment_parse(TwAssignment *assignment, const char *text, TwError *error);

/* The value as a recipe keeps it, of a setting that names neither an arena nor crews. */
bool tw_setting_normalise(const TwSetting *setting, const char *written, TwSettingText *value,
                          TwError *error);

/* The same, of any setting. An arena is looked for in the recipe, among the built-in ones,
 * and then as a path from the folder of the file `beside` (or ""); it is added to the recipe, under
 * another name if other walls have its own. Crews are found likewise. */
bool tw_recipe_resolve(TwRecipe *recipe, const TwSetting *setting, const char *written,
                       const char *beside, TwCrewLoader *load_crew, TwSettingText *value,
                       TwError *error);

/* The recipe's copy of the arena, under another name if other walls have its own; or NULL. */
const TwArena *tw_recipe_take_arena(TwRecipe *recipe, const TwArena *wanted, TwError *error);

/* tw_recipe_override for "key=value", which also loads the arena or the crews that a value names.
 * With += and -= the later stages keep their own lists, and gain or lose those crews too.
 * What would change nothing is not recorded. Call tw_recipe_check after the last one. */
bool tw_recipe_apply(TwRecipe *recipe, uint32_t generation, const char *assignment,
                     TwCrewLoader *load_crew, TwError *error);

/* "foes+=NAME" or "foes-=NAME", for a crew that a recipe holds or that is built in. */
TwFormatted tw_assignment_of_foe(TwAssignmentKind kind, const char *name);

enum {
    TW_CREW_NAME_MAX = 41 /* bytes of a crew's name in a recipe, with its NUL */
};

/* Whether a crew can have that name in a list. */
bool tw_crew_name_is_plain(const char *name);

#endif
