/* What a parser accepts must be safe to use. These use it briefly, and expect finite results. */
#ifndef TW_TESTS_FUZZ_USES_H
#define TW_TESTS_FUZZ_USES_H

#include "evolve/evolution.h"
#include "store/recipe_file.h"

/* Written, read and written again, it is the same text. `record` may be NULL. */
void expect_recipe_survives(const TwRecipe *recipe, const TwRunRecord *record);

/* A few steps in which all tanks have that crew. With no arena, an empty one. */
void use_in_fight(const TwArena *arena, const TwRules *rules, TwCrewRef crew);
void use_in_battle(const TwArena *arena, TwCrewRef crew);

/* One more generation, with its numbers and lengths of fights cut down. It must give a checkpoint
 * that opens. */
void use_for_breeding(TwEvolution *evolution);

#endif
