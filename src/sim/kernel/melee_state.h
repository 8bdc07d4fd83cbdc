/* What a battle keeps for each tank, beside all that a fight does. Counts are floats, which hold
 * them exactly. */
#ifndef TW_SIM_KERNEL_MELEE_STATE_H
#define TW_SIM_KERNEL_MELEE_STATE_H

#include "sim/kernel/melee_kernel.h"
#include "sim/kernel/scene.h"

typedef struct Round {
    Shell shell;
    Floats age;
    Floats victim; /* a tank's number, where shell.hit_tank */
} Round;

/* A direction that was sensed, and how fresh that is: from 1 down to 0. */
typedef struct Memory {
    Vectors from;
    Floats strength;
} Memory;

/* Numbers of tanks, rising. */
typedef struct Neighbours {
    uint32_t count;
    uint8_t tanks[TW_MAX_TANKS];
} Neighbours;

typedef struct Fighter {
    Mask alive, was_hit;
    Floats hits_left, reload, destroyed_at;
    Floats shots, hits_dealt, kills;
    Vectors scorch;
    Mask trigger_held, trigger_overruled;
    Floats turret_request;
    Round rounds[TW_MAX_SHELLS];
    Memory hit, alarm;
    Floats contact, closeness; /* how lately and how near the gunner saw an enemy */
    /* The rest is the same in every lane. */
    uint32_t team;
    bool has_genes;
    Neighbours near, far; /* that it may touch or feel; that it may see */
} Fighter;

/* What a step works on. */
typedef struct Field {
    const TwMeleeDef *def;
    uint32_t count, step;
    Tank *tanks, *stand_ins;
    Fighter *fighters;
    /* The shells that are flying in any lane, in the order of their tanks. */
    uint32_t flying_count;
    const Round *flying[TW_MAX_TANKS * TW_MAX_SHELLS];
    uint8_t owners[TW_MAX_TANKS * TW_MAX_SHELLS];
} Field;

LANE_INLINE Floats ones(Mask mask) {
    return keep(mask, splat(1.0f));
}

LANE_INLINE bool is_reflex(const Tank *tank) {
    return tank->shape.neurons == TW_NEURONS_REFLEX;
}

#endif
