/* A recipe: settings, the changes to them from given generations on, and the arenas they name.
 * The changes that share a generation are a stage. Generations count from 1. */
#ifndef TW_RECIPE_RECIPE_H
#define TW_RECIPE_RECIPE_H

#include "recipe/settings.h"

enum {
    TW_RECIPE_MAX_CHANGES = 10000,
    TW_RECIPE_MAX_ARENAS = 128,
    TW_RECIPE_MAX_CREWS = 64,
};

typedef struct TwChange {
    uint32_t generation; /* the first that is bred and scored with it; 2 or more */
    const TwSetting *setting;
    TwSettingText value;
} TwChange;

typedef struct TwRecipe {
    char name[TW_NAME_MAX];
    char about[256];
    /* The name of a fitness that a program gives through a TwFitnessHook; "" for the usual one. */
    char own_fitness[TW_NAME_MAX];
    TwSettings first;  /* of generation 1; first.generations is the recipe's length */
    TwChange *changes; /* by generation */
    size_t change_count;
    TwArena *arenas; /* every one that a setting names, built in or not */
    size_t arena_count;
    TwCrew *crews; /* likewise, each under its `name` */
    size_t crew_count;
    const TwArena *exam_arenas; /* of the battle exam: built-in ones, which the reader supplies */
} TwRecipe;

/* The classic settings, with no stages and no arenas yet. */
void tw_recipe_init(TwRecipe *recipe);

/* Frees what `copy` held, which may be {0}. */
void tw_recipe_copy(TwRecipe *copy, const TwRecipe *recipe);
void tw_recipe_free(TwRecipe *recipe);

/* Sets a value at `generation`; 1 is the start. Later stages may set it again. */
bool tw_recipe_change(TwRecipe *recipe, uint32_t generation, const TwSetting *setting,
                      const char *value, TwError *error);

/* The same, and later stages no longer set it. */
bool tw_recipe_override(TwRecipe *recipe, uint32_t generation, const TwSetting *setting,
                        const char *value, TwError *error);

/* Copies the arena in, unless it is there. Fails if other walls have its name. */
bool tw_recipe_add_arena(TwRecipe *recipe, const TwArena *arena, TwError *error);

/* NULL if the recipe has none of that name. */
const TwArena *tw_recipe_arena(const TwRecipe *recipe, const char *name);

/* Copies the crew in, or over the one of its name. */
bool tw_recipe_add_crew(TwRecipe *recipe, const TwCrew *crew, TwError *error);
/* NULL if the recipe has none of that name. */
const TwCrew *tw_recipe_crew(const TwRecipe *recipe, const char *name);
/* The crews that a setting names, of which there are TW_MAX_FOES at most. Returns how many; one
 * that the recipe lacks is NULL. */
uint32_t tw_recipe_crews(const TwRecipe *recipe, const char *names, const TwCrew **crews);

/* In each battle that a crew is scored on. */
uint32_t tw_recipe_battle_tanks(const TwRecipe *recipe, const TwSettings *settings);

/* Makes the first networks large enough to behave as the crew of start_from does, if there is one.
 */
void tw_recipe_fit_start(TwRecipe *recipe);
/* Makes its start_generation the first, and moves the later stages up. Fitting a battle crew does.
 */
void tw_recipe_skip_to_start(TwRecipe *recipe);

TwSettings tw_recipe_settings(const TwRecipe *recipe, uint32_t generation);
/* The learning rate of that generation, whose settings these are: with adapt_rate, if it holds. */
float tw_recipe_learning_rate(const TwRecipe *recipe, uint32_t generation,
                              const TwSettings *settings);
/* The first generation since which the build and the zone have been as in that one. */
uint32_t tw_recipe_refitted_at(const TwRecipe *recipe, uint32_t generation);
/* The build of those settings, which is quick if it never changes. */
TwBuild tw_recipe_build(const TwRecipe *recipe, uint32_t generation);
/* Makes the settings of that generation hold from first to last. */
void tw_recipe_keep_stage(TwRecipe *recipe, uint32_t generation);

/* Whether every stage can be run. If not, `stage` (may be NULL) gets its generation. */
bool tw_recipe_check(const TwRecipe *recipe, uint32_t *stage, TwError *error);

#endif
