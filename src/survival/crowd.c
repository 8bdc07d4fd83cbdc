#include "survival/crowd.h"

#include "base/memory.h"

TwCrowd *tw_crowd_create(const TwSettings *settings, const TwArena *arena, uint64_t seed) {
    TwCrowd *crowd = tw_alloc(1, sizeof *crowd);
    crowd->seed = seed;
    crowd->settings = *settings;
    crowd->arena = *arena;
    return crowd;
}

uint32_t tw_crowd_slots(const TwCrowd *crowd) {
    const uint32_t wanted = crowd->settings.rules.tanks + TW_MAX_GUESTS;
    return wanted < TW_MAX_TANKS ? wanted : TW_MAX_TANKS;
}

uint64_t tw_crowd_key(const TwCrowd *crowd, uint64_t id) {
    return tw_random_key(crowd->seed, TW_FOR_BIRTH, (uint32_t)(id >> 32), (uint32_t)id);
}

uint32_t tw_crowd_waiting(const TwCrowd *crowd) {
    uint32_t waiting = 0;
    for (uint32_t slot = 0; slot < crowd->settings.rules.tanks; slot++) {
        waiting += !crowd->slots[slot].alive;
    }
    return waiting;
}

uint32_t tw_crowd_eldest(const TwCrowd *crowd) {
    uint32_t eldest = TW_NOBODY;
    for (uint32_t slot = 0; slot < crowd->settings.rules.tanks; slot++) {
        if (crowd->slots[slot].alive &&
            (eldest == TW_NOBODY || crowd->slots[slot].life.id < crowd->slots[eldest].life.id)) {
            eldest = slot;
        }
    }
    return eldest;
}

uint32_t tw_crowd_find(const TwCrowd *crowd, uint64_t id) {
    for (uint32_t slot = 0; slot < tw_crowd_slots(crowd); slot++) {
        if (crowd->slots[slot].alive && crowd->slots[slot].life.id == id) {
            return slot;
        }
    }
    return TW_NOBODY;
}

TwLifeMeans tw_crowd_founders(const TwCrowd *crowd) {
    TwLifeTotals sum = crowd->census.founders;
    for (uint32_t slot = 0; slot < crowd->settings.rules.tanks; slot++) {
        if (crowd->slots[slot].alive && crowd->slots[slot].life.origin == TW_ORIGIN_FOUNDER) {
            tw_life_totals_add(&sum, crowd->slots[slot].life.totals);
        }
    }
    return tw_life_means(sum, crowd->founded);
}

const TwCrew *tw_crowd_best(const TwCrowd *crowd) {
    const uint32_t slot = tw_crowd_eldest(crowd);
    const TwPoolMember *dead = crowd->pool.count > 0 ? crowd->pool.members : NULL;
    if (slot != TW_NOBODY &&
        (!dead || crowd->slots[slot].life.totals.steps > dead->life.totals.steps)) {
        return &crowd->slots[slot].crew;
    }
    return dead ? &dead->crew : NULL;
}

bool tw_crowd_breeds_with(const TwCrowd *crowd, const TwCrew *crew) {
    return !crew->bot && tw_shape_equal(&crew->shape, &crowd->settings.shape);
}
