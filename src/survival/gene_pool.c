#include "survival/gene_pool.h"

#include <string.h>

#include "evolve/selection.h"
#include "evolve/variation.h"

TwPoolMember *tw_gene_pool_offer(TwGenePool *pool, uint32_t size, const TwLife *life,
                                 const TwCrew *crew) {
    uint32_t place = pool->count;
    while (place > 0 && pool->members[place - 1].life.totals.steps <= life->totals.steps) {
        place--;
    }
    if (place >= size) {
        return NULL;
    }
    pool->count = pool->count < size ? pool->count + 1 : size;
    TwPoolMember *entry = &pool->members[place];
    memmove(entry + 1, entry, (pool->count - 1 - place) * sizeof *entry);
    *entry = (TwPoolMember){*life, *crew};
    return entry;
}

/* A wheel of all the members but the one at `absent`, which may be past the last. */
static uint32_t build_wheel(double *sums, const TwGenePool *pool, uint32_t absent,
                            const TwSettings *settings) {
    uint32_t count = 0;
    for (uint32_t place = 0; place < pool->count; place++) {
        if (place != absent) {
            sums[count++] = (double)pool->members[place].life.totals.steps;
        }
    }
    if (count > 0) {
        tw_wheel_weigh(sums, count, settings);
    }
    return count;
}

void tw_gene_pool_shares(const TwGenePool *pool, const TwSettings *settings, double *shares) {
    double sums[TW_MAX_POOL];
    const uint32_t count = build_wheel(sums, pool, pool->count, settings);
    for (uint32_t place = 0; place < count; place++) {
        shares[place] = (sums[place] - (place > 0 ? sums[place - 1] : 0.0)) / sums[count - 1];
    }
}

/* Leaving the mother off the wheel is the same as spinning until it stops at another, but ends. */
TwParents tw_gene_pool_draw(const TwGenePool *pool, const TwSettings *settings, TwRandom *random) {
    double sums[TW_MAX_POOL];
    if (build_wheel(sums, pool, pool->count, settings) == 0) {
        return (TwParents){0};
    }
    const uint32_t mother = tw_wheel_spin(sums, pool->count, random);
    if (build_wheel(sums, pool, mother, settings) == 0) {
        return (TwParents){&pool->members[mother], NULL};
    }
    const uint32_t slot = tw_wheel_spin(sums, pool->count - 1, random);
    return (TwParents){&pool->members[mother], &pool->members[slot + (slot >= mother)]};
}

void tw_gene_pool_breed(TwCrew *child, TwParents *parents, const TwSettings *settings,
                        TwRandom *random) {
    *child = parents->mother ? parents->mother->crew : (TwCrew){.shape = settings->shape};
    if (!(tw_random_uniform(random, 0.0f, 1.0f) < settings->crossover)) {
        parents->father = NULL;
    }
    for (uint32_t role = 0; role < tw_shape_networks(&settings->shape); role++) {
        if (!parents->mother) {
            tw_found(child->genes[role], settings, random);
            continue;
        }
        if (parents->father && !tw_cross(child->genes[role], parents->mother->crew.genes[role],
                                         parents->father->crew.genes[role], settings, random)) {
            parents->father = NULL;
        }
        const TwSettings own = tw_settings_of_role(settings, (TwRole)role);
        tw_mutate(child->genes[role], tw_shape_genes(&settings->shape), &own, random);
    }
}
