/* A named change to a run of battles, with the crews and the arenas that it brings. */
#ifndef TW_RUN_AMENDMENT_H
#define TW_RUN_AMENDMENT_H

#include "base/format.h"
#include "recipe/recipe.h"

/* What is 0 stays as it is. */
typedef struct TwAmendment {
    const char *name; /* for the user, such as "Bred for The Wall" */
    /* They join the sparring partners, or with `foes_alone` take their place. A script is known by
     * its bot and its parts, whatever it is called. */
    const TwCrew *foes;
    size_t foe_count;
    bool foes_alone;
    const TwCrew *crews; /* for the assignments to name */
    size_t crew_count;
    const TwArena *arenas; /* to train in from now on; TW_MAX_MIX at most */
    size_t arena_count;
    const char *const *assignments; /* "key=value", as train --set takes them; they come last */
    size_t count;
} TwAmendment;

/* Makes `changed` a copy of the recipe that has the amendment from that generation on, and checks
 * it. Free it after a success. */
bool tw_recipe_amended(TwRecipe *changed, const TwRecipe *recipe, uint32_t generation,
                       const TwAmendment *amendment, TwError *error);

/* Adds it to the foes under its name, from that generation on. A foe of that name must be the same
 * crew, or a policy, which this then replaces. */
bool tw_recipe_add_foe(TwRecipe *recipe, uint32_t generation, const TwCrew *foe, TwError *error);

/* A copy that owns all that it points to. Freeing takes NULL too. */
TwAmendment *tw_amendment_copy(const TwAmendment *amendment);
void tw_amendment_free(TwAmendment *copy);

/* Whether both fight alike, whatever they are called. */
bool tw_same_foe(const TwCrew *a, const TwCrew *b);

/* The name of a foe whose own cannot stand in a list. It follows from its genes and its build. */
TwFormatted tw_partner_key(const TwCrew *crew);

#endif
