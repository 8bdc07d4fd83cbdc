#include "sim/crew.h"

#include <math.h>
#include <string.h>

TwRanges tw_ranges_under(const TwRules *rules, TwRanges own) {
    return (TwRanges){own.proximity > 0 ? own.proximity : rules->proximity_range,
                      own.vision > 0 ? own.vision : rules->vision_range};
}

void tw_rules_cover(TwRules *rules, TwRanges own) {
    rules->proximity_range = fmaxf(rules->proximity_range, own.proximity);
    rules->vision_range = fmaxf(rules->vision_range, own.vision);
}

TwCrewRef tw_crew_ref(const TwCrew *crew) {
    return (TwCrewRef){crew->shape.hidden > 0 ? &crew->shape : NULL,
                       {crew->genes[TW_DRIVER], crew->genes[TW_GUNNER]},
                       crew->ranges,
                       crew->bot,
                       crew->policy.answer ? &crew->policy : NULL,
                       crew->bred,
                       crew->build};
}

void tw_crew_copy(TwCrew *crew, TwCrewRef ref) {
    TwCrew copy = {.ranges = ref.ranges, .bot = ref.bot, .bred = ref.bred, .build = ref.build};
    if (ref.policy) {
        copy.policy = *ref.policy;
    }
    for (uint32_t role = 0; ref.shape && role < tw_shape_networks(ref.shape); role++) {
        copy.shape = *ref.shape;
        memcpy(copy.genes[role], ref.genes[role], tw_shape_genes(ref.shape) * sizeof(float));
    }
    *crew = copy;
}

TwCrewRef tw_crew_of_genome(const TwShape *shape, const float *genome) {
    const float *gunner = tw_shape_networks(shape) > 1 ? genome + tw_shape_genes(shape) : NULL;
    return (TwCrewRef){.shape = shape, .genes = {genome, gunner}};
}

bool tw_crew_has_genes(const TwCrew *crew) {
    return crew->shape.hidden > 0 && !crew->policy.answer;
}

bool tw_crew_is_for_battles(const TwCrew *crew) {
    bool is = crew->bred.in_battles || crew->shape.neurons == TW_NEURONS_REFLEX;
    for (TwSenseId sense = TW_FIRST_OPTIONAL_SENSE; sense < TW_SENSES; sense++) {
        is |= crew->shape.senses[sense];
    }
    return is;
}

bool tw_crew_same_genes(TwCrewRef a, TwCrewRef b) {
    bool same = tw_shape_equal(a.shape, b.shape);
    for (uint32_t role = 0; same && role < tw_shape_networks(a.shape); role++) {
        same = memcmp(a.genes[role], b.genes[role], tw_shape_genes(a.shape) * sizeof(float)) == 0;
    }
    return same;
}

bool tw_crew_same_tank(TwCrewRef a, TwCrewRef b) {
    return tw_crew_same_genes(a, b) && tw_build_equal(a.build, b.build);
}

void tw_crew_round_genes(TwCrew *crew) {
    for (uint32_t role = 0; role < tw_shape_networks(&crew->shape); role++) {
        float *genes = crew->genes[role];
        for (uint32_t i = tw_shape_genes(&crew->shape); i-- > 0;) {
            if (fabsf(genes[i]) < INT16_MAX * TW_GENE_STEP) {
                genes[i] = floorf(genes[i] / TW_GENE_STEP + 0.5f) * TW_GENE_STEP;
            }
        }
    }
}

void tw_crew_decode(TwNetwork networks[TW_ROLES], TwCrewRef ref) {
    for (uint32_t role = 0; role < tw_shape_networks(ref.shape); role++) {
        tw_network_decode(&networks[role], ref.shape, ref.genes[role]);
    }
}
