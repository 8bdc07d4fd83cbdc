#include <math.h>

#include "evolve/variation.h"
#include "support/check.h"
#include "support/samples.h"

enum {
    GENES = 31,
    CHILDREN = 10000,
};

typedef struct Steps {
    double of_gene[GENES][CHILDREN];
    double lengths[CHILDREN]; /* with the sign of the first gene's step */
} Steps;

static const Steps *mutate(TwMutation mutation, float sigma, float sigma_max, float locus_rate) {
    static Steps steps;
    const TwSettings settings = {
        .mutation = mutation, .sigma = sigma, .sigma_max = sigma_max, .locus_rate = locus_rate};
    TwRandom random = {mutation};
    for (int child = 0; child < CHILDREN; child++) {
        float genes[GENES] = {0};
        tw_mutate(genes, GENES, &settings, &random);
        double length = 0;
        for (int i = 0; i < GENES; i++) {
            steps.of_gene[i][child] = genes[i];
            length = hypot(length, genes[i]);
        }
        steps.lengths[child] = copysign(length, genes[0]);
    }
    return &steps;
}

static void diagonal_moves_all_genes_one_way_by_a_gaussian_length(void **state) {
    (void)state;
    const Steps *steps = mutate(TW_MUTATION_DIAGONAL, 0.2f, 0, 0);
    assert_gaussian(steps->lengths, CHILDREN, 0.2);
    /* Of two uniform numbers, the smaller over the larger is uniform too. */
    static double ratios[CHILDREN];
    for (int child = 0; child < CHILDREN; child++) {
        for (int i = 0; i < GENES; i++) {
            assert_true(steps->of_gene[i][child] * steps->lengths[child] >= 0);
        }
        const double ratio = steps->of_gene[0][child] / steps->of_gene[GENES - 1][child];
        ratios[child] = fmin(ratio, 1 / ratio);
    }
    assert_uniform(ratios, CHILDREN, 0, 1);
}

static void isotropic_has_a_gaussian_length_and_no_favourite_direction(void **state) {
    (void)state;
    const Steps *steps = mutate(TW_MUTATION_ISOTROPIC, 5, 0, 0);
    assert_gaussian(steps->lengths, CHILDREN, 5);
    static double angles[CHILDREN];
    for (int i = 1; i < GENES; i++) {
        for (int child = 0; child < CHILDREN; child++) {
            angles[child] = atan2(steps->of_gene[i][child], steps->of_gene[i - 1][child]);
        }
        assert_uniform(angles, CHILDREN, -M_PI, M_PI);
    }
}

static void locus_changes_each_gene_by_chance(void **state) {
    (void)state;
    const Steps *steps = mutate(TW_MUTATION_LOCUS, 0.25f, 0, 0.04f);
    static double changes[GENES * CHILDREN];
    size_t count = 0;
    for (int i = 0; i < GENES; i++) {
        const size_t before = count;
        for (int child = 0; child < CHILDREN; child++) {
            changes[count] = steps->of_gene[i][child];
            count += changes[count] != 0;
        }
        assert_share((double)(count - before), CHILDREN, 0.04);
    }
    assert_gaussian(changes, count, 0.25);
}

/* With every gene changed, the length of a step tells the child's sigma to within about 13%. */
static void a_range_of_sigmas_is_drawn_log_uniformly_for_each_child(void **state) {
    (void)state;
    const Steps *steps = mutate(TW_MUTATION_LOCUS, 0.01f, 100, 1);
    for (int decades = 1; decades < 4; decades++) {
        uint32_t below = 0;
        for (int child = 0; child < CHILDREN; child++) {
            below += fabs(steps->lengths[child]) / sqrt(GENES) < 0.01 * pow(10, decades);
        }
        assert_share(below, CHILDREN, decades / 4.0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(diagonal_moves_all_genes_one_way_by_a_gaussian_length),
        cmocka_unit_test(isotropic_has_a_gaussian_length_and_no_favourite_direction),
        cmocka_unit_test(locus_changes_each_gene_by_chance),
        cmocka_unit_test(a_range_of_sigmas_is_drawn_log_uniformly_for_each_child),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
