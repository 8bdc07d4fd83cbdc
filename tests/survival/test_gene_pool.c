/* The pool of the dead, its roulette wheel, and crossover between neurons. */
#include <stdlib.h>

#include "base/memory.h"
#include "evolve/breed.h"
#include "evolve/selection.h"
#include "evolve/variation.h"
#include "support/check.h"
#include "support/samples.h"
#include "survival/gene_pool.h"

enum {
    DRAWS = 40000
};

static const uint64_t WORKED[] = {500, 450, 300, 200, 100};

static TwSettings roulette(void) {
    TwSettings settings = tw_settings_classic();
    settings.selection = TW_SELECTION_ROULETTE;
    settings.crossover = 1;
    settings.crossover_cut = TW_CUT_NEURONS;
    settings.sigma = 0;
    return settings;
}

/* The ids count from 1, and every gene of a member is its id. */
static TwGenePool *pool_of(const uint64_t *lifetimes, uint32_t count, uint32_t size) {
    TwGenePool *pool = tw_alloc(1, sizeof *pool);
    for (uint32_t i = 0; i < count; i++) {
        TwCrew crew = {.shape = tw_shape_classic()};
        for (uint32_t gene = 0; gene < TW_MAX_GENES; gene++) {
            crew.genes[TW_DRIVER][gene] = crew.genes[TW_GUNNER][gene] = (float)(i + 1);
        }
        tw_gene_pool_offer(pool, size, &(TwLife){.id = i + 1, .totals.steps = lifetimes[i]}, &crew);
    }
    return pool;
}

static void a_draw_of_700_is_the_second_of_the_worked_example(void **state) {
    (void)state;
    double wheel[] = {500, 450, 300, 200, 100};
    const TwSettings settings = roulette();
    tw_wheel_weigh(wheel, 5, &settings);
    assert_int_equal(tw_wheel_slot(wheel, 5, 700), 1);
    assert_int_equal(tw_wheel_slot(wheel, 5, 0), 0);
    assert_int_equal(tw_wheel_slot(wheel, 5, 500), 0);
    assert_int_equal(tw_wheel_slot(wheel, 5, 500.5), 1);
    assert_int_equal(tw_wheel_slot(wheel, 5, 1550), 4);
}

static void the_pool_keeps_the_longest_lived_and_of_equals_the_latest(void **state) {
    (void)state;
    TwGenePool *pool = pool_of((uint64_t[]){5, 9, 2, 7, 9, 1, 7}, 7, 3);
    assert_int_equal(pool->count, 3);
    assert_int_equal(pool->members[0].life.id, 5);
    assert_int_equal(pool->members[1].life.id, 2);
    assert_int_equal(pool->members[2].life.id, 7);
    assert_near(pool->members[1].crew.genes[TW_GUNNER][3], 2, 0);
    free(pool);
}

static void check_draws(const uint64_t *lifetimes, const double *shares) {
    TwGenePool *pool = pool_of(lifetimes, 5, 5);
    const TwSettings settings = roulette();
    TwRandom random = {1};
    uint32_t couples[5][5] = {0};
    for (uint32_t draw = 0; draw < DRAWS; draw++) {
        const TwParents parents = tw_gene_pool_draw(pool, &settings, &random);
        couples[parents.mother - pool->members][parents.father - pool->members]++;
    }
    double shown[5];
    tw_gene_pool_shares(pool, &settings, shown);
    for (int mother = 0; mother < 5; mother++) {
        uint32_t children = 0;
        for (int father = 0; father < 5; father++) {
            children += couples[mother][father];
            if (father != mother) {
                assert_share(couples[mother][father], DRAWS,
                             shares[mother] * shares[father] / (1 - shares[mother]));
            }
        }
        assert_int_equal(couples[mother][mother], 0);
        assert_share(children, DRAWS, shares[mother]);
        assert_near(shown[mother], shares[mother], 1e-12);
    }
    free(pool);
}

static void two_different_parents_are_drawn_by_their_shares(void **state) {
    (void)state;
    check_draws(WORKED,
                (double[]){500 / 1550.0, 450 / 1550.0, 300 / 1550.0, 200 / 1550.0, 100 / 1550.0});
}

static void with_no_fitness_at_all_everybody_has_the_same_chance(void **state) {
    (void)state;
    check_draws((uint64_t[]){0, 0, 0, 0, 0}, (double[]){0.2, 0.2, 0.2, 0.2, 0.2});
}

static void one_member_with_all_the_fitness_still_finds_a_mate(void **state) {
    (void)state;
    TwGenePool *pool = pool_of((uint64_t[]){9, 0, 0}, 3, 3);
    const TwSettings settings = roulette();
    const TwParents parents = tw_gene_pool_draw(pool, &settings, &(TwRandom){1});
    assert_int_equal(parents.mother->life.id, 1);
    assert_int_not_equal(parents.father->life.id, 1);
    free(pool);
}

static TwParents breed_from(const TwGenePool *pool, const TwSettings *settings, TwCrew *child) {
    TwRandom random = {3};
    TwParents parents = tw_gene_pool_draw(pool, settings, &random);
    tw_gene_pool_breed(child, &parents, settings, &random);
    return parents;
}

static void a_child_has_as_many_parents_as_the_pool_can_give_and_is_mutated(void **state) {
    (void)state;
    for (uint32_t size = 0; size <= 2; size++) {
        TwGenePool *pool = pool_of(WORKED, 5, size);
        TwSettings settings = roulette();
        TwCrew exact;
        const TwParents parents = breed_from(pool, &settings, &exact);
        assert_int_equal((parents.mother != NULL) + (parents.father != NULL), size);
        settings.sigma = 1;
        TwCrew mutant;
        breed_from(pool, &settings, &mutant);
        for (uint32_t role = 0; role < TW_ROLES; role++) {
            const float *genes = exact.genes[role];
            if (parents.mother) {
                assert_near(genes[0], parents.mother->life.id, 0);
                assert_near(genes[30], (parents.father ? parents.father : parents.mother)->life.id,
                            0);
                assert_true(mutant.genes[role][0] != genes[0]);
            } else {
                assert_true(genes[0] > 0 && genes[0] < 1 && genes[0] != genes[30]);
            }
        }
        free(pool);
    }
}

/* Hidden neurons count from 0, and motors go on from there. */
static uint32_t neuron_of(const TwShape *shape, uint32_t gene) {
    const TwGene meaning = tw_gene_at(shape, gene);
    return meaning.neuron + (meaning.kind >= TW_GENE_MOTOR_TIME ? TW_MAX_HIDDEN : 0);
}

static void check_cuts(const TwShape *shape) {
    const uint32_t count = tw_shape_genes(shape);
    float mother[TW_MAX_GENES] = {0};
    float father[TW_MAX_GENES];
    uint32_t borders = 0;
    for (uint32_t i = 0; i < count; i++) {
        father[i] = 1;
        borders += i > 0 && neuron_of(shape, i) != neuron_of(shape, i - 1);
    }
    const uint32_t trials = 1000;
    uint32_t cuts[TW_MAX_GENES + 1] = {0};
    TwRandom random = {count};
    for (uint32_t trial = 0; trial < trials; trial++) {
        float child[TW_MAX_GENES];
        assert_int_equal(tw_cross_between_neurons(child, mother, father, shape, &random),
                         borders > 0);
        uint32_t cut = 0;
        for (uint32_t i = 0; i < count; i++) {
            assert_true(i == 0 || child[i] >= child[i - 1]);
            cut += child[i] == 0;
        }
        cuts[cut]++;
    }
    assert_int_equal(cuts[0], 0);
    assert_int_equal(cuts[count], borders > 0 ? 0 : trials);
    for (uint32_t i = 1; i < count; i++) {
        if (neuron_of(shape, i) == neuron_of(shape, i - 1)) {
            assert_int_equal(cuts[i], 0);
        } else {
            assert_share(cuts[i], trials, 1.0 / borders);
        }
    }
}

static void a_cut_never_splits_a_neuron_and_falls_between_any_two(void **state) {
    (void)state;
    uint32_t checked = 0;
    for (uint32_t i = 0; i < 2 * 3 * 2 * 2 * 4; i++) {
        const TwShape shape = {.layout = (TwLayout)(i % 2),
                               .neurons = (TwNeurons)(i / 2 % 3),
                               .symmetric = i / 6 % 2,
                               .senses[TW_SENSE_BATTLE] = i / 12 % 2,
                               .hidden = (uint32_t[]){1, 2, 4, 16}[i / 24]};
        TwError ignored;
        if (tw_shape_check(&shape, &ignored)) {
            check_cuts(&shape);
            checked++;
        }
    }
    assert_true(checked > 40);
}

/* The classic network has hidden neurons of 13 genes, and then a motor. */
static void the_generational_algorithm_can_cut_between_neurons_too(void **state) {
    (void)state;
    TwSettings settings = roulette();
    settings.elites = 0;
    TwPopulation parents = tw_population_make(2, 1, 31);
    for (uint32_t gene = 0; gene < 31; gene++) {
        tw_population_genome(&parents, 1)[gene] = 1;
    }
    TwPopulation children = tw_breed(&parents, (uint32_t[]){0}, &settings, &(TwRandom){1});
    uint32_t cuts[31] = {0};
    for (uint32_t child = 0; child < children.size; child++) {
        const float *genes = tw_population_genome(&children, child);
        for (uint32_t gene = 1; gene < 31; gene++) {
            cuts[gene] += genes[gene] != genes[gene - 1];
        }
    }
    for (uint32_t gene = 0; gene < 31; gene++) {
        assert_int_equal(cuts[gene] > 0, gene == 13 || gene == 26);
    }
    tw_population_free(&parents);
    tw_population_free(&children);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_draw_of_700_is_the_second_of_the_worked_example),
        cmocka_unit_test(the_pool_keeps_the_longest_lived_and_of_equals_the_latest),
        cmocka_unit_test(two_different_parents_are_drawn_by_their_shares),
        cmocka_unit_test(with_no_fitness_at_all_everybody_has_the_same_chance),
        cmocka_unit_test(one_member_with_all_the_fitness_still_finds_a_mate),
        cmocka_unit_test(a_child_has_as_many_parents_as_the_pool_can_give_and_is_mutated),
        cmocka_unit_test(a_cut_never_splits_a_neuron_and_falls_between_any_two),
        cmocka_unit_test(the_generational_algorithm_can_cut_between_neurons_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
