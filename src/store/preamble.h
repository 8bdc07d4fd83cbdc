/* How the binary file of a run or of a crowd begins: the rules it began under, its seed, and its
 * recipe as text. */
#ifndef TW_STORE_PREAMBLE_H
#define TW_STORE_PREAMBLE_H

#include "recipe/recipe.h"
#include "sim/bytes.h"

#define TW_DAMAGED "the file is damaged or cut off"

void tw_preamble_put(TwCodec *out, uint32_t rules_version, uint64_t seed, const TwRecipe *recipe);

/* Refuses newer rules and damage, with the cause alone. Free the recipe after a success. */
bool tw_preamble_get(TwCodec *in, uint32_t *rules_version, uint64_t *seed, TwRecipe *recipe,
                     TwError *error);

#endif
