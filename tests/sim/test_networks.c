/* Networks of every shape, against their equations worked out from tw_gene_at alone. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/check.h"
#include "support/fights.h"

typedef struct Net {
    const TwShape *shape;
    const float *genes;
} Net;

/* The input that reads in a mirror what this one does. `sign` turns if it reads the opposite. */
static uint32_t mirror_input(const TwShape *shape, uint32_t input, double *sign) {
    const TwNetInput own = tw_input_at(shape, TW_DRIVER, input);
    const TwWidth width = TW_SENSE_TABLE[own.sense].width;
    const uint32_t start = tw_sense_start(own.sense), place = own.index - start;
    *sign = place < width.paired + width.even ? 1 : -1;
    for (uint32_t n = 0; place < width.paired; n++) {
        const TwNetInput other = tw_input_at(shape, TW_DRIVER, n);
        if (other.sense == own.sense && other.index == start + width.paired - 1 - place) {
            return n;
        }
    }
    return input;
}

/* The gene that sets a value, itself or as its mirror image. */
static double gene_for(Net net, TwGeneKind kind, uint32_t neuron, uint32_t source) {
    const TwShape *shape = net.shape;
    const uint32_t motors = shape->layout == TW_LAYOUT_SINGLE ? 4 : 2;
    const uint32_t neurons = kind >= TW_GENE_MOTOR_TIME ? motors : shape->hidden;
    double sign = 1;
    if (shape->symmetric && neuron >= neurons) { /* an unpaired output */
        source = source < shape->hidden / 2 ? source : shape->hidden - 1 - source;
    } else if (shape->symmetric && neuron >= neurons / 2) {
        neuron = neurons - 1 - neuron;
        if (kind == TW_GENE_INPUT_WEIGHT) {
            source = mirror_input(shape, source, &sign);
        } else if (kind == TW_GENE_HIDDEN_WEIGHT || kind == TW_GENE_MOTOR_WEIGHT) {
            source = shape->hidden - 1 - source;
        }
    }
    for (uint32_t i = 0; i < tw_shape_genes(shape); i++) {
        const TwGene gene = tw_gene_at(shape, i);
        if (gene.kind == kind && gene.neuron == neuron && gene.source == source) {
            return 0.5 + sign * (net.genes[i] - 0.5);
        }
    }
    fail_msg("no gene for %s", tw_gene_name((TwGene){kind, neuron, source}).text);
    return 0;
}

static double weight(Net net, TwGeneKind kind, uint32_t neuron, uint32_t source) {
    return 10 * gene_for(net, kind, neuron, source) - 5;
}

static double time_constant(Net net, TwGeneKind kind, uint32_t neuron) {
    const double once = fmax(9 * gene_for(net, kind, neuron, 0) + 1, 0.2);
    const bool twice = kind == TW_GENE_MOTOR_TIME && net.shape->motor_time == TW_MOTOR_TIME_TWICE;
    return twice ? 9 * once + 1 : once;
}

/* What the hidden neurons that are not `silent` send to one neuron. */
static double hidden_sum(Net net, TwGeneKind link, TwGeneKind bias, uint32_t neuron,
                         const float *states, uint32_t silent) {
    double sum = 0;
    for (uint32_t h = 0; h < net.shape->hidden; h++) {
        if (!(silent >> h & 1)) {
            const double level = states[h] - (4 * gene_for(net, bias, h, 0) - 2);
            sum += weight(net, link, neuron, h) / (1 + exp(-level));
        }
    }
    return sum;
}

/* What the activities of a direct network that are not `silent` send to one neuron. */
static double activity_sum(Net net, TwGeneKind link, uint32_t neuron, const float *activities,
                           uint32_t silent) {
    double sum = 0;
    for (uint32_t h = 0; h < net.shape->hidden; h++) {
        sum += silent >> h & 1 ? 0 : weight(net, link, neuron, h) * activities[h];
    }
    return sum;
}

static TwNeuronStates update_direct(Net net, const TwNeuronStates *old, const float *inputs,
                                    uint32_t silent) {
    const bool ctrnn = net.shape->neurons == TW_NEURONS_CTRNN;
    TwNeuronStates next = {0};
    for (uint32_t h = 0; h < net.shape->hidden; h++) {
        double level = 2 - 4 * gene_for(net, TW_GENE_BIAS, h, 0);
        for (uint32_t n = 0; n < tw_shape_inputs(net.shape); n++) {
            level += weight(net, TW_GENE_INPUT_WEIGHT, h, n) * inputs[n];
        }
        level += ctrnn ? activity_sum(net, TW_GENE_HIDDEN_WEIGHT, h, old->hidden, silent) : 0;
        const double steps = ctrnn ? pow(fmax(4 * gene_for(net, TW_GENE_TIME, h, 0) - 1, 1), 2) : 1;
        next.hidden[h] = (float)(old->hidden[h] + (tanh(level / 2) / 2 - old->hidden[h]) / steps);
    }
    for (uint32_t m = 0; m < tw_shape_outputs(net.shape); m++) {
        next.output[m] = (float)(4 * gene_for(net, TW_GENE_MOTOR_BIAS, m, 0) - 2 +
                                 activity_sum(net, TW_GENE_MOTOR_WEIGHT, m, next.hidden, silent));
    }
    return next;
}

static TwNeuronStates update(Net net, const TwNeuronStates *old, const float *inputs,
                             uint32_t silent) {
    if (net.shape->motor_time == TW_MOTOR_TIME_NONE) {
        return update_direct(net, old, inputs, silent);
    }
    const bool ctrnn = net.shape->neurons == TW_NEURONS_CTRNN;
    TwNeuronStates next = {0};
    for (uint32_t h = 0; h < net.shape->hidden; h++) {
        double g = 0;
        for (uint32_t n = 0; n < tw_shape_inputs(net.shape); n++) {
            g += weight(net, TW_GENE_INPUT_WEIGHT, h, n) * inputs[n];
        }
        if (ctrnn) {
            g += hidden_sum(net, TW_GENE_HIDDEN_WEIGHT, TW_GENE_BIAS, h, old->hidden, silent);
            g = old->hidden[h] + 0.1 / time_constant(net, TW_GENE_TIME, h) * (g - old->hidden[h]);
        }
        next.hidden[h] = (float)g;
    }
    for (uint32_t m = 0; m < tw_shape_outputs(net.shape); m++) {
        double y = 0;
        if (ctrnn) {
            y = hidden_sum(net, TW_GENE_MOTOR_WEIGHT, TW_GENE_OUTPUT_BIAS, m, old->hidden, silent);
            y = old->output[m] +
                0.1 / time_constant(net, TW_GENE_MOTOR_TIME, m) * (y - old->output[m]);
        } else {
            y = 4 * gene_for(net, TW_GENE_MOTOR_BIAS, m, 0) - 2 +
                hidden_sum(net, TW_GENE_MOTOR_WEIGHT, TW_GENE_BIAS, m, next.hidden, silent);
        }
        next.output[m] = (float)y;
    }
    return next;
}

static void check_commands(const TwShape *shape, const TwTank *tank) {
    const bool single = shape->layout == TW_LAYOUT_SINGLE;
    const float *driver = tank->neurons[TW_DRIVER].output;
    const float *gunner = single ? driver + 1 : tank->neurons[TW_GUNNER].output;
    const float rate = (gunner[0] - gunner[1]) / 5;
    assert_near(tank->left_motor, fminf(fmaxf(driver[0] / 2, -0.2f), 0.4f), 1e-6);
    assert_near(tank->right_motor, fminf(fmaxf(driver[single ? 3 : 1] / 2, -0.2f), 0.4f), 1e-6);
    const float granted = shape->motor_time == TW_MOTOR_TIME_NONE
                              ? fminf(fmaxf(rate, -0.0999f), 0.0999f)
                          : fabsf(rate) < 0.1f ? rate
                                               : 0;
    assert_near(tank->turret_rate, granted, 1e-6);
}

static void stir(float *values, uint32_t count, float low, TwRandom *random) {
    for (uint32_t i = 0; i < count; i++) {
        values[i] = tw_random_uniform(random, low, 1);
    }
}

static void check_one_step(const TwArena *arena, const TwLesion *lesion, TwRandom *random) {
    TwCrew crew = random_crew(random, random_shape(random), -0.2f, 1.2f);
    crew.shape.stop_to_shoot = false;
    for (TwSenseId sense = TW_FIRST_OPTIONAL_SENSE; sense < TW_SENSES; sense++) {
        crew.shape.senses[sense] =
            crew.shape.layout == TW_LAYOUT_PAIRED && tw_random_below(random, 2);
    }
    const TwShape *shape = &crew.shape;
    const TwRules rules = quiet_rules();
    TwWorld *world = world_of(arena, &rules, tw_crew_ref(&crew), 0);
    tw_world_set_crew(world, 0, tw_crew_ref(&crew), lesion);
    TwTank before = tank_of(world, 0);
    stir(before.proximity, TW_RAYS, 0, random);
    stir(before.vision, TW_RAYS, 0, random);
    for (uint32_t role = 0; role < tw_shape_networks(shape); role++) {
        stir(before.extra_inputs[role], TW_MAX_EXTRA_INPUTS, -1, random);
        stir(before.neurons[role].hidden, shape->hidden, -1, random);
        stir(before.neurons[role].output, tw_shape_outputs(shape), -1, random);
    }
    tw_world_set_tank(world, 0, &before);
    tw_world_step(world, 1);
    const TwTank after = tank_of(world, 0);
    tw_world_destroy(world);

    for (uint32_t role = 0; role < tw_shape_networks(shape); role++) {
        float inputs[TW_MAX_INPUTS] = {0};
        for (uint32_t n = 0; n < tw_shape_inputs(shape); n++) {
            const float reading = tw_tank_reading(&before, tw_input_at(shape, role, n));
            inputs[n] = lesion->inputs[role] >> n & 1 ? 0 : reading;
        }
        const TwNeuronStates expected = update((Net){shape, crew.genes[role]},
                                               &before.neurons[role], inputs, lesion->hidden[role]);
        for (uint32_t h = 0; h < shape->hidden; h++) {
            assert_near(after.neurons[role].hidden[h], expected.hidden[h], 5e-5);
        }
        for (uint32_t m = 0; m < tw_shape_outputs(shape); m++) {
            assert_near(after.neurons[role].output[m], expected.output[m], 5e-5);
        }
    }
    check_commands(shape, &after);
}

static void every_shape_follows_its_equations(void **state) {
    (void)state;
    TwRandom random = {1};
    TwArena *arena = builtin_arena("open");
    for (int i = 0; i < 200; i++) {
        check_one_step(arena, &(TwLesion){0}, &random);
    }
    free(arena);
}

static void lesions_cut_off_just_what_they_name(void **state) {
    (void)state;
    TwRandom random = {2};
    TwArena *arena = builtin_arena("open");
    for (int i = 0; i < 100; i++) {
        TwLesion lesion;
        for (int role = 0; role < TW_ROLES; role++) {
            lesion.inputs[role] = (uint32_t)tw_random_bits(&random);
            lesion.hidden[role] = tw_random_below(&random, 1u << TW_MAX_HIDDEN);
        }
        check_one_step(arena, &lesion, &random);
    }
    free(arena);
}

static void a_lesion_that_is_lifted_at_once_leaves_no_mark(void **state) {
    (void)state;
    TwRandom random = {3};
    TwArena *arena = builtin_arena("maze");
    const TwCrew crew = able_crew(&random, 0.1f);
    const TwRules rules = tw_rules_classic();
    TwWorld *intact = world_of(arena, &rules, tw_crew_ref(&crew), 0);
    tw_world_step(intact, 100);
    TwWorld *healed = tw_world_clone(intact);
    const TwTank saved = tank_of(healed, 0);
    tw_world_set_crew(healed, 0, tw_crew_ref(&crew), &(TwLesion){{63, 63}, {15, 15}});
    tw_world_set_crew(healed, 0, tw_crew_ref(&crew), NULL);
    tw_world_set_tank(healed, 0, &saved);
    tw_world_step(intact, 500);
    tw_world_step(healed, 500);
    const TwTank tanks[] = {tank_of(intact, 0), tank_of(healed, 0)};
    assert_true(same_tank(&tanks[0], &tanks[1]));
    tw_world_destroy(intact);
    tw_world_destroy(healed);
    free(arena);
}

static void gene_counts_follow_the_formula(void **state) {
    (void)state;
    TwShape shape = tw_shape_classic();
    assert_int_equal(tw_shape_genes(&shape), 31);
    shape.symmetric = false;
    assert_int_equal(tw_shape_genes(&shape), 62);
    shape.layout = TW_LAYOUT_SINGLE;
    shape.hidden = TW_MAX_HIDDEN;
    assert_int_equal(tw_shape_genes(&shape), 564);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_follows_its_equations),
        cmocka_unit_test(lesions_cut_off_just_what_they_name),
        cmocka_unit_test(a_lesion_that_is_lifted_at_once_leaves_no_mark),
        cmocka_unit_test(gene_counts_follow_the_formula),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
