/* Selection, elites, crossover, the grid and islands, seen through the children they give. */
#include <math.h>

#include "evolve/breed.h"
#include "support/check.h"
#include "support/samples.h"

enum {
    GENES = 31,
    BROOD = 40000,
};

/* Every gene of a parent is its place, so each gene of a child tells where it came from. */
static TwPopulation marked_parents(const float *fitness, uint32_t size, uint32_t islands) {
    const TwPopulation parents = tw_population_make(size, islands, GENES);
    for (uint32_t place = 0; place < size; place++) {
        parents.fitness[place] = fitness[place];
        for (uint32_t i = 0; i < GENES; i++) {
            tw_population_genome(&parents, place)[i] = (float)place;
        }
    }
    return parents;
}

static uint32_t parent_of(const TwPopulation *children, uint32_t child, uint32_t gene) {
    return (uint32_t)tw_population_genome(children, child)[gene];
}

/* Children are exact copies unless a test says otherwise. */
static TwSettings cloning(uint32_t population) {
    TwSettings settings = tw_settings_classic();
    settings.population = population;
    settings.elites = 0;
    settings.crossover = settings.sigma = 0;
    return settings;
}

static TwPopulation breed(const float *fitness, uint32_t size, const TwSettings *settings,
                          uint64_t seed) {
    TwPopulation parents = marked_parents(fitness, size, 1);
    const TwPopulation children = tw_breed(&parents, (uint32_t[]){0}, settings, &(TwRandom){seed});
    tw_population_free(&parents);
    assert_int_equal(children.size, settings->population);
    return children;
}

static void check_chances(TwSelection selection, const float fitness[4], const double chances[4]) {
    TwSettings settings = cloning(BROOD);
    settings.selection = selection;
    TwPopulation children = breed(fitness, 4, &settings, 1);
    uint32_t counts[4] = {0};
    for (uint32_t child = 0; child < BROOD; child++) {
        counts[parent_of(&children, child, 0)]++;
    }
    for (int place = 0; place < 4; place++) {
        assert_share(counts[place], BROOD, chances[place]);
    }
    tw_population_free(&children);
}

static void rank_selection_is_linear_in_the_rank(void **state) {
    (void)state;
    check_chances(TW_SELECTION_RANK, (float[]){5, -3, 1000, 6}, (double[]){0.2, 0.1, 0.4, 0.3});
    check_chances(TW_SELECTION_RANK, (float[]){7, 7, 7, 7}, (double[]){0.4, 0.3, 0.2, 0.1});
}

static void roulette_goes_by_fitness_even_at_and_below_zero(void **state) {
    (void)state;
    check_chances(TW_SELECTION_ROULETTE, (float[]){1, 6, 0, 3}, (double[]){0.1, 0.6, 0, 0.3});
    check_chances(TW_SELECTION_ROULETTE, (float[]){-1, 4, -2, 1}, (double[]){0.1, 0.6, 0, 0.3});
    check_chances(TW_SELECTION_ROULETTE, (float[]){0, 0, 0, 0}, (double[]){0.25, 0.25, 0.25, 0.25});
}

static void elites_lead_the_children_unchanged(void **state) {
    (void)state;
    TwSettings settings = cloning(6);
    settings.elites = 3;
    settings.sigma = 1;
    TwPopulation children = breed((float[]){2, 9, 1, 7, 9, 3}, 6, &settings, 2);
    const uint32_t best[] = {1, 4, 3};
    for (uint32_t i = 0; i < GENES; i++) {
        for (uint32_t place = 0; place < 3; place++) {
            assert_near(tw_population_genome(&children, place)[i], best[place], 0);
        }
        const float mutated = tw_population_genome(&children, 3)[i];
        assert_true(mutated != floorf(mutated));
    }
    tw_population_free(&children);
}

static void crossover_has_its_rate_one_uniform_cut_and_no_mutation(void **state) {
    (void)state;
    TwSettings settings = cloning(BROOD);
    settings.selection = TW_SELECTION_ROULETTE;
    settings.crossover = 0.6f;
    settings.sigma = 100;
    TwPopulation children = breed((float[]){1, 1}, 2, &settings, 3);
    uint32_t crossed = 0;
    uint32_t cuts[GENES] = {0};
    for (uint32_t child = 0; child < BROOD; child++) {
        const float *genes = tw_population_genome(&children, child);
        if (genes[0] != 0 && genes[0] != 1) {
            continue;
        }
        crossed++;
        uint32_t changes = 0;
        for (uint32_t i = 1; i < GENES; i++) {
            assert_true(genes[i] == 0 || genes[i] == 1);
            changes += genes[i] != genes[i - 1];
            cuts[i] += genes[i] != genes[i - 1];
        }
        assert_in_range(changes, 0, 1);
    }
    assert_share(crossed, BROOD, 0.6);
    for (uint32_t i = 1; i < GENES; i++) {
        assert_share(cuts[i], crossed, 0.5 / GENES); /* a cut shows if the parents differ */
    }
    tw_population_free(&children);
}

static void on_a_grid_parents_are_neighbours_drawn_by_rank(void **state) {
    (void)state;
    enum {
        SIZE = 25,
        ROUNDS = 3000,
    };
    float fitness[SIZE];
    for (uint32_t place = 0; place < SIZE; place++) {
        fitness[place] = (float)place;
    }
    TwSettings settings = cloning(SIZE);
    settings.grid = true;
    settings.elites = 1;
    uint32_t parents_of_middle[SIZE] = {0};
    for (uint64_t round = 0; round < ROUNDS; round++) {
        TwPopulation children = breed(fitness, SIZE, &settings, round);
        assert_int_equal(parent_of(&children, SIZE - 1, 0), SIZE - 1);
        for (uint32_t place = 0; place < SIZE; place++) {
            const uint32_t away = (parent_of(&children, place, 0) + SIZE - place) % SIZE;
            assert_in_set(away, ((LargestIntegralType[]){0, 1, 5, SIZE - 5, SIZE - 1}), 5);
        }
        parents_of_middle[parent_of(&children, 12, 0)]++;
        tw_population_free(&children);
    }
    const uint32_t worst_first[] = {7, 11, 12, 13, 17};
    for (int i = 0; i < 5; i++) {
        assert_share(parents_of_middle[worst_first[i]], ROUNDS, (i + 1) / 15.0);
    }
}

static void each_island_descends_from_its_own_source(void **state) {
    (void)state;
    TwPopulation parents = marked_parents((float[]){1, 2, 50, 40, 3, 4}, 6, 3);
    TwSettings settings = cloning(50);
    settings.islands = 4;
    settings.elites = 1;
    settings.crossover = 0.5f;
    const uint32_t sources[] = {2, 0, 1, 2};
    const uint32_t best_of_source[] = {1, 2, 5};
    TwPopulation children = tw_breed(&parents, sources, &settings, &(TwRandom){4});
    assert_int_equal(children.size, 200);
    for (uint32_t island = 0; island < 4; island++) {
        assert_int_equal(parent_of(&children, island * 50, 0), best_of_source[sources[island]]);
        for (uint32_t i = 0; i < 50 * GENES; i++) {
            assert_int_equal(parent_of(&children, island * 50 + i / GENES, i % GENES) / 2,
                             sources[island]);
        }
    }
    tw_population_free(&parents);
    tw_population_free(&children);
}

static void founders_are_uniform(void **state) {
    (void)state;
    static double genes[100 * GENES];
    const TwSettings settings = tw_settings_classic();
    TwPopulation founders = tw_breed_founders(&settings, &(TwRandom){5});
    assert_int_equal(founders.size * founders.gene_count, 100 * GENES);
    for (int i = 0; i < 100 * GENES; i++) {
        genes[i] = founders.genes[i];
    }
    assert_uniform(genes, 100 * GENES, 0, 1);
    tw_population_free(&founders);
}

static void pressure_raises_the_weight_of_a_rank_to_its_power(void **state) {
    (void)state;
    TwSettings settings = cloning(BROOD);
    settings.pressure = 3;
    TwPopulation children = breed((float[]){4, 3, 2, 1}, 4, &settings, 2);
    uint32_t counts[4] = {0};
    for (uint32_t child = 0; child < BROOD; child++) {
        counts[parent_of(&children, child, 0)]++;
    }
    const double chances[4] = {0.64, 0.27, 0.08, 0.01};
    for (int place = 0; place < 4; place++) {
        assert_share(counts[place], BROOD, chances[place]);
    }
    tw_population_free(&children);
}

/* Parent 1 has weight 1 in 3, so a child's genes tell how many of its four parents that was. */
static void a_child_is_the_average_of_its_parents(void **state) {
    (void)state;
    TwSettings settings = cloning(BROOD);
    settings.parents = 4;
    TwPopulation children = breed((float[]){2, 1}, 2, &settings, 3);
    uint32_t counts[5] = {0};
    for (uint32_t child = 0; child < BROOD; child++) {
        const float *genes = tw_population_genome(&children, child);
        const long times = lroundf(4 * genes[0]);
        assert_in_range(times, 0, 4);
        assert_near(4 * genes[GENES - 1], times, 1e-5);
        counts[times]++;
    }
    const double in_81[5] = {16, 32, 24, 8, 1};
    for (int times = 0; times <= 4; times++) {
        assert_share(counts[times], BROOD, in_81[times] / 81);
    }
    tw_population_free(&children);
}

static void quick_founders_differ_only_in_their_time_genes(void **state) {
    (void)state;
    TwSettings settings = tw_settings_classic();
    TwPopulation usual = tw_breed_founders(&settings, &(TwRandom){5});
    settings.founders = TW_FOUNDERS_QUICK;
    TwPopulation quick = tw_breed_founders(&settings, &(TwRandom){5});
    for (uint32_t i = 0; i < quick.size * GENES; i++) {
        const uint32_t gene = i % GENES;
        const bool time = gene == 1 || gene == 14 || gene == 26;
        assert_near(quick.genes[i], time ? 0.4 * usual.genes[i] - 0.3 : usual.genes[i], 1e-6);
    }
    tw_population_free(&usual);
    tw_population_free(&quick);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rank_selection_is_linear_in_the_rank),
        cmocka_unit_test(roulette_goes_by_fitness_even_at_and_below_zero),
        cmocka_unit_test(elites_lead_the_children_unchanged),
        cmocka_unit_test(crossover_has_its_rate_one_uniform_cut_and_no_mutation),
        cmocka_unit_test(on_a_grid_parents_are_neighbours_drawn_by_rank),
        cmocka_unit_test(each_island_descends_from_its_own_source),
        cmocka_unit_test(founders_are_uniform),
        cmocka_unit_test(pressure_raises_the_weight_of_a_rank_to_its_power),
        cmocka_unit_test(a_child_is_the_average_of_its_parents),
        cmocka_unit_test(quick_founders_differ_only_in_their_time_genes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
