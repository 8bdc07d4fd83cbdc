#include "survival/life.h"

#include <stddef.h>

#include "sim/rules.h"

/* Copies a parent into `place`, and its own ancestors into the places above that. */
static void inherit(TwAncestor *ancestors, size_t place, const TwLife *parent) {
    ancestors[place] = (TwAncestor){parent->id, parent->family, parent->totals.steps};
    for (size_t width = 2; 4 * width - 2 <= TW_ANCESTORS; width *= 2) {
        for (size_t i = 0; i < width; i++) {
            ancestors[2 * width - 2 + place * width + i] = parent->ancestors[width - 2 + i];
        }
    }
}

TwLife tw_life_begin(uint64_t id, TwOrigin origin, uint64_t step, const TwLife *mother,
                     const TwLife *father) {
    TwLife life = {.id = id, .origin = origin, .family = id, .founder = id, .born = step};
    if (mother) {
        life.family = mother->family;
        life.generation = mother->generation + 1;
        life.family_generation = mother->family_generation;
        life.founder = mother->founder;
        inherit(life.ancestors, 0, mother);
    }
    if (father) {
        inherit(life.ancestors, 1, father);
    }
    return life;
}

bool tw_life_is_native(const TwLife *life) {
    return life->origin == TW_ORIGIN_FOUNDER || life->origin == TW_ORIGIN_BORN;
}

TwDrain tw_life_chief_drain(const TwLife *life) {
    TwDrain chief = TW_DRAIN_LIVING;
    for (TwDrain drain = chief; drain < TW_DRAINS; drain++) {
        chief = life->drained[drain] > life->drained[chief] ? drain : chief;
    }
    return chief;
}

const char *tw_drain_name(TwDrain drain) {
    static const char *const NAMES[TW_DRAINS] = {"age", "idling", "collisions", "shells"};
    return NAMES[drain];
}

void tw_life_totals_add(TwLifeTotals *sum, TwLifeTotals more) {
    sum->steps += more.steps;
    sum->collisions += more.collisions;
    sum->distance += more.distance;
}

TwLifeMeans tw_life_means(TwLifeTotals sum, uint64_t lives) {
    if (lives == 0 || sum.steps == 0) {
        return (TwLifeMeans){.lives = lives};
    }
    const double minutes = (double)sum.steps / (60.0 * TW_STEPS_PER_SECOND);
    return (TwLifeMeans){.lives = lives,
                         .lifetime = (double)sum.steps / (double)lives,
                         .distance = sum.distance / (double)lives,
                         .distance_per_minute = sum.distance / minutes,
                         .collisions_per_minute = (double)sum.collisions / minutes};
}
