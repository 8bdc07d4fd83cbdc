/* What a battle of 128 tanks costs on one core, beside one of 12 at the same density: for `bench`.
 */
#ifndef TW_BENCH_BATTLE_COSTS_H
#define TW_BENCH_BATTLE_COSTS_H

#include "sim/battle_rules.h"

enum {
    TW_FEW_TANKS = 12,
    TW_BATTLE_COSTS = 5 /* all four kinds of crew together, then each alone */
};

typedef struct TwBattleCost {
    const char *crews;
    double times_real_time; /* of the large battle */
    double cost;            /* its time over the small one's */
} TwBattleCost;

/* Each battle lasts `steps`, with no tank destroyed. It repeats them for about `seconds`. */
void tw_measure_battles(uint64_t seed, uint32_t steps, double seconds, TwBattleCost *costs);

#endif
