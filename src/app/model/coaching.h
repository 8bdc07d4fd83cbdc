/* A player's choices, as settings of a run. */
#ifndef TW_APP_MODEL_COACHING_H
#define TW_APP_MODEL_COACHING_H

#include "base/buffer.h"
#include "recipe/recipe.h"

#define TW_GAME_RECIPE "fighter"

/* Start from {0}. */
typedef struct TwAssignments {
    const char *items[TW_MAX_SETTINGS]; /* each is "key=value" */
    size_t count;
    /* Of the items that tw_assignments_add has made. */
    char texts[TW_MAX_SETTINGS][TW_NAME_MAX + sizeof(TwSettingText)];
} TwAssignments;

void tw_assignments_add(TwAssignments *assignments, const char *key, const char *value);

/* The settings of the build and the zone that differ between the two. */
void tw_refit_assign(const TwSettings *now, const TwSettings *wanted, TwAssignments *assignments);

/* The first generation, from that one on, that has battles against its twins or its past; else 0.
 */
uint32_t tw_self_play_from(const TwRecipe *recipe, uint32_t generation);

/* Switches those battles off, or on as each stage has them. If none has any, it asks for some. */
void tw_self_play_assign(const TwRecipe *recipe, uint32_t generation, bool on,
                         TwAssignments *assignments);

/* The recipe that breeds on from a crew: the game's, in the crew's zone and without the lessons for
 * beginners. Free it either way. */
bool tw_recipe_from_parent(TwRecipe *recipe, const TwCrew *parent, TwError *error);

#endif
