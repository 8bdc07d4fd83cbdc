#include "run/amendment.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "bots/builtin.h"
#include "store/recipe_file.h"
#include "store/text.h"

TwFormatted tw_partner_key(const TwCrew *crew) {
    const size_t size = tw_shape_genes(&crew->shape) * sizeof(float);
    uint32_t hash = tw_hash(TW_HASH_START, crew->genes[TW_DRIVER], size);
    hash = tw_hash(hash, crew->genes[TW_GUNNER], size);
    if (!tw_build_equal(crew->build, (TwBuild){0})) { /* stored runs hold the keys without it */
        hash = tw_hash(hash, &crew->build, sizeof crew->build);
    }
    return tw_format("tank-%08x", hash);
}

bool tw_same_foe(const TwCrew *a, const TwCrew *b) {
    return a->bot || b->bot ? a->bot == b->bot && tw_build_equal(a->build, b->build)
                            : tw_crew_has_genes(a) && tw_crew_has_genes(b) &&
                                  tw_crew_same_tank(tw_crew_ref(a), tw_crew_ref(b));
}

/* A record holds a script by its name alone, such as veteran+heavy+long. */
static bool name_script(TwCrew *crew, TwError *error) {
    size_t row = 0;
    while (row < tw_builtin_crew_count() && tw_builtin_crew_at(row)->bot != crew->bot) {
        row++;
    }
    if (row == tw_builtin_crew_count() || tw_build_is_custom(crew->build)) {
        return tw_fail(error, "'%.100s' cannot be a sparring partner: it is a custom script",
                       crew->name);
    }
    const TwParts parts = crew->build.parts;
    *crew = tw_builtin_crew(
        tw_format("%s%s%s%s%s", tw_builtin_crew_at(row)->name, parts.hull ? "+" : "",
                  parts.hull ? TW_HULL_NAMES[parts.hull] : "", parts.gun ? "+" : "",
                  parts.gun ? TW_GUN_NAMES[parts.gun] : "")
            .text);
    return true;
}

static void name_networks(TwCrew *crew, const TwRecipe *recipe) {
    TwCrew built_in;
    const TwCrew *owner = tw_crew_builtin(tw_crew_bare_name(crew->name), &built_in)
                              ? &built_in
                              : tw_recipe_crew(recipe, crew->name);
    if (owner && tw_same_foe(owner, crew)) {
        *crew = *owner;
    } else if (owner || !tw_crew_name_is_plain(crew->name)) {
        tw_text_copy(crew->name, sizeof crew->name, tw_partner_key(crew).text);
    }
}

static bool add_foes(TwRecipe *recipe, uint32_t generation, const TwAmendment *amendment,
                     TwError *error) {
    if (amendment->foes_alone && !tw_recipe_assign(recipe, generation, "foes=none", error)) {
        return false;
    }
    for (size_t i = 0; i < amendment->foe_count; i++) {
        TwCrew foe = amendment->foes[i];
        if (!foe.bot) {
            name_networks(&foe, recipe);
        } else if (!name_script(&foe, error)) {
            return false;
        }
        if (!tw_recipe_add_crew(recipe, &foe, error) ||
            !tw_recipe_assign(recipe, generation,
                              tw_assignment_of_foe(TW_ASSIGN_ADD, foe.name).text, error)) {
            return false;
        }
    }
    return true;
}

static bool set_arenas(TwRecipe *recipe, uint32_t generation, const TwAmendment *amendment,
                       TwError *error) {
    if (amendment->arena_count == 0) {
        return true;
    }
    bool ok = tw_recipe_assign(recipe, generation,
                               tw_format("arenas=%zu", amendment->arena_count).text, error) &&
              tw_recipe_assign(recipe, generation, "generated_arenas=0", error);
    for (size_t i = 0; ok && i < amendment->arena_count; i++) {
        const TwArena *arena = tw_recipe_take_arena(recipe, &amendment->arenas[i], error);
        const TwFormatted key = i == 0 ? tw_format("arena") : tw_format("arena_%zu", i + 1);
        ok = arena && tw_recipe_assign(recipe, generation,
                                       tw_format("%s=%s", key.text, arena->name).text, error);
    }
    return ok;
}

bool tw_recipe_amended(TwRecipe *changed, const TwRecipe *recipe, uint32_t generation,
                       const TwAmendment *amendment, TwError *error) {
    TwRecipe supplied = {0};
    tw_recipe_copy(&supplied, recipe);
    bool ok = true;
    for (size_t i = 0; ok && i < amendment->crew_count; i++) {
        ok = tw_recipe_add_crew(&supplied, &amendment->crews[i], error);
    }
    ok = ok && add_foes(&supplied, generation, amendment, error) &&
         set_arenas(&supplied, generation, amendment, error) &&
         tw_recipe_with(changed, &supplied, generation, amendment->assignments, amendment->count,
                        error);
    tw_recipe_free(&supplied);
    return ok;
}

typedef struct Copy {
    TwAmendment amendment;
    char *name;
    TwCrew *foes, *crews;
    TwArena *arenas;
    char **assignments;
} Copy;

TwAmendment *tw_amendment_copy(const TwAmendment *amendment) {
    Copy *copy = tw_alloc(1, sizeof *copy);
    TwAmendment *made = &copy->amendment;
    *made = *amendment;
    made->name = copy->name = amendment->name ? tw_duplicate_text(amendment->name) : NULL;
    made->foes = copy->foes = tw_duplicate(amendment->foes, amendment->foe_count, sizeof(TwCrew));
    made->crews = copy->crews =
        tw_duplicate(amendment->crews, amendment->crew_count, sizeof(TwCrew));
    made->arenas = copy->arenas =
        tw_duplicate(amendment->arenas, amendment->arena_count, sizeof(TwArena));
    copy->assignments = tw_alloc(amendment->count, sizeof *copy->assignments);
    made->assignments = (const char *const *)copy->assignments;
    for (size_t i = 0; i < amendment->count; i++) {
        copy->assignments[i] = tw_duplicate_text(amendment->assignments[i]);
    }
    return made;
}

void tw_amendment_free(TwAmendment *copy) {
    Copy *whole = (Copy *)copy;
    if (whole) {
        for (size_t i = 0; i < copy->count; i++) {
            free(whole->assignments[i]);
        }
        free(whole->assignments);
        free(whole->arenas);
        free(whole->foes);
        free(whole->crews);
        free(whole->name);
        free(whole);
    }
}

bool tw_recipe_add_foe(TwRecipe *recipe, uint32_t generation, const TwCrew *foe, TwError *error) {
    const TwCrew *namesake = tw_recipe_crew(recipe, foe->name);
    if (namesake &&
        (tw_crew_has_genes(namesake) != tw_crew_has_genes(foe) ||
         (tw_crew_has_genes(foe) && !tw_crew_same_tank(tw_crew_ref(namesake), tw_crew_ref(foe))))) {
        return tw_fail(error, "the run has another foe called '%s'; give this one a new name",
                       foe->name);
    }
    const size_t crews_before = recipe->crew_count;
    const TwFormatted adding = tw_assignment_of_foe(TW_ASSIGN_ADD, foe->name);
    const TwAmendment amendment = {.assignments = (const char *[]){adding.text}, .count = 1};
    TwRecipe changed;
    if (!tw_recipe_add_crew(recipe, foe, error) ||
        !tw_recipe_amended(&changed, recipe, generation, &amendment, error)) {
        recipe->crew_count = crews_before;
        return false;
    }
    tw_recipe_free(recipe);
    *recipe = changed;
    return true;
}
