/* Prints a hash of each of a few short runs, on the widest instruction set. It needs only libc, so
 * it builds for any CPU, and every build must print the same. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "support/hash.h"

static void require(bool done, const TwError *error) {
    if (!done) {
        fprintf(stderr, "%s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

static void vary(TwSettings *settings, uint32_t variety) {
    settings->population = 22;
    settings->fights = settings->recordings = settings->playoff_fights = settings->exam_fights = 2;
    settings->rules.steps = settings->playoff_steps = 500;
    settings->mutation = (TwMutation)(variety % 3);
    settings->scoring = (TwScoring)(variety % 2);
    settings->sigma_max = variety > 0 ? 4 : 0;
    settings->rules.tanks = variety == 2 ? 5 : 2;
    settings->shape.neurons = variety == 2 ? TW_NEURONS_FEEDFORWARD : TW_NEURONS_CTRNN;
    settings->shape.layout = variety == 3 ? TW_LAYOUT_SINGLE : TW_LAYOUT_PAIRED;
    settings->grid = variety == 3;
}

int main(void) {
    static TwArena arena;
    const TwPoint wall[] = {{50, 60}, {91.3f, 47}, {70, 21.7f}, {66, 40}};
    TwError error;
    TwRecipe recipe;
    tw_recipe_init(&recipe);
    require(tw_arena_init(&arena, recipe.first.arena, 140, 80, &error) &&
                tw_arena_add_wall(&arena, wall, TW_COUNT(wall), &error) &&
                tw_recipe_add_arena(&recipe, &arena, &error),
            &error);
    TwEngine *engine = tw_engine_create(&(TwEngineDef){.threads = 2}, &error);
    require(engine != NULL, &error);
    fprintf(stderr, "instruction set: %s\n", tw_isa_name(tw_engine_isa(engine)));

    for (uint32_t variety = 0; variety < 4; variety++) {
        vary(&recipe.first, variety);
        require(tw_recipe_check(&recipe, NULL, &error), &error);
        TwEvolution evolution;
        tw_evolution_init(&evolution, &recipe, variety);
        for (int generation = 0; generation < 6; generation++) {
            tw_evolution_step(&evolution, engine);
        }
        printf("%016" PRIx64 "\n", hash_run(&evolution));
        tw_evolution_free(&evolution);
    }
    tw_engine_destroy(engine);
    tw_recipe_free(&recipe);
    return EXIT_SUCCESS;
}
