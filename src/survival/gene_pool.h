/* The longest-lived dead of a crowd, from whom its children are bred. */
#ifndef TW_SURVIVAL_GENE_POOL_H
#define TW_SURVIVAL_GENE_POOL_H

#include "base/random.h"
#include "recipe/settings.h"
#include "survival/life.h"

typedef struct TwPoolMember {
    TwLife life;
    TwCrew crew;
} TwPoolMember;

/* Start from {0}. */
typedef struct TwGenePool {
    uint32_t count;
    TwPoolMember members[TW_MAX_POOL]; /* longest-lived first; of equals, the latest to die */
} TwGenePool;

/* Keeps the `size` longest-lived. Returns the newcomer's entry, or NULL if it did not get in. */
TwPoolMember *tw_gene_pool_offer(TwGenePool *pool, uint32_t size, const TwLife *life,
                                 const TwCrew *crew);

/* Fills in each member's chance of being drawn as the mother. They add up to 1. */
void tw_gene_pool_shares(const TwGenePool *pool, const TwSettings *settings, double *shares);

/* Both are NULL if the pool is empty, and the father if it has one member. */
typedef struct TwParents {
    const TwPoolMember *mother, *father;
} TwParents;

/* Two different members. */
TwParents tw_gene_pool_draw(const TwGenePool *pool, const TwSettings *settings, TwRandom *random);

/* Crosses and mutates each network. With no parents the genes are a founder's; a father who gave
 * none is struck out. */
void tw_gene_pool_breed(TwCrew *child, TwParents *parents, const TwSettings *settings,
                        TwRandom *random);

#endif
