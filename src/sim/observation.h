/* What a crew from outside can be shown of its tank: the senses of networks, and plain facts. */
#ifndef TW_SIM_OBSERVATION_H
#define TW_SIM_OBSERVATION_H

#include "sim/battle_rules.h"
#include "sim/net/senses.h"

/* A part of an observation is a TwSenseId or one of these. tankwars/env.h lists their numbers. */
enum {
    TW_PART_VISION_NOISE = TW_SENSES,
    TW_PART_DISTANCES,
    TW_PART_POSE,
    TW_PART_MOTORS,
    TW_PART_HEALTH,
    TW_PART_OTHERS,
    TW_PARTS,
};

typedef struct TwObservationLayout {
    uint32_t count;
    uint32_t parts[TW_PARTS]; /* each at most once */
} TwObservationLayout;

const char *tw_part_name(uint32_t part);

/* How many numbers it has in a fight of so many tanks. */
uint32_t tw_part_width(uint32_t part, uint32_t tanks);

uint32_t tw_observation_size(const TwObservationLayout *layout, uint32_t tanks);

/* Fails if a classic fight cannot show all of it. The senses of battles are 0 there. */
bool tw_observation_check_classic(const TwObservationLayout *layout, TwError *error);

/* Adds the part of that name. Fails for one that is there already, or that needs a battle. */
bool tw_observation_add(TwObservationLayout *layout, const char *name, bool battle, TwError *error);

#endif
