/* What the battle kernel and its callers hand to each other. */
#ifndef TW_SIM_BATTLE_WORLD_TYPES_H
#define TW_SIM_BATTLE_WORLD_TYPES_H

#include "sim/arena/terrain.h"
#include "sim/battle_frame.h"
#include "sim/isa.h"

typedef uint32_t TwLaneSet; /* a bit for each lane */

static inline uint32_t tw_first_lane(TwLaneSet lanes) {
    return (uint32_t)__builtin_ctz(lanes);
}

typedef struct TwBattleWorldDef {
    TwIsa isa;                /* not TW_ISA_AUTO */
    const TwTerrain *terrain; /* must outlast the world */
    TwRules rules;
    TwBattleRules battle;
    uint32_t tanks;
    bool test_every_tank; /* no culling of neighbours: slow, and the same bits */
    bool show_all_rays;   /* also those that no crew reads */
    bool unarmed;         /* nobody fires; a gunner's own network rests, with the gun forward */
    bool measures_style;
    bool unwatched; /* then even a world of one lane does only what its crews and results need */
    bool on_energy; /* shells destroy nobody, and health shows the energy that the caller sets */
} TwBattleWorldDef;

/* The lanes in which something happened during a step. */
typedef struct TwStepEvents {
    TwLaneSet bursts;  /* a shell exploded: no shell hits in any other step */
    TwLaneSet endings; /* a tank was destroyed, the hill was won or the time is up */
} TwStepEvents;

/* One lane in place, so it is always up to date. The pointers are those of tank 0. */
typedef struct TwLaneView {
    const float *forward, *aim, *proximity, *course, *lead, *turn_to_lead;
    float *orders, *target;       /* 1 + its number, or 0 */
    size_t next_value, next_tank; /* in floats */
} TwLaneView;

/* The direction of a tank's hull, as tw_direction gives it. */
static inline TwPoint tw_lane_forward(const TwLaneView *view, uint32_t tank) {
    const float *x = view->forward + tank * view->next_tank;
    return (TwPoint){x[0], x[view->next_value]};
}

/* That of its gun. */
static inline TwPoint tw_lane_aim(const TwLaneView *view, uint32_t tank) {
    const float *x = view->aim + tank * view->next_tank;
    return (TwPoint){x[0], x[view->next_value]};
}

/* tw_angle_of a living script's hull direction, as of the last tw_battle_world_assist_scripts. */
static inline float tw_lane_course(const TwLaneView *view, uint32_t tank) {
    return view->course[tank * view->next_tank];
}

/* Asks the next tw_battle_world_assist_scripts to lead a living tank. Ask at every step in which
 * it is seen: the aim improves while it is followed. */
static inline void tw_lane_follow(const TwLaneView *view, uint32_t tank, uint32_t target) {
    view->target[tank * view->next_tank] = (float)(target + 1);
}

/* Where a shell that is fired now should meet that target. */
static inline TwPoint tw_lane_lead(const TwLaneView *view, uint32_t tank) {
    const float *x = view->lead + tank * view->next_tank;
    return (TwPoint){x[0], x[view->next_value]};
}

/* The clockwise turn of the gun to that place. */
static inline float tw_lane_turn_to_lead(const TwLaneView *view, uint32_t tank) {
    return view->turn_to_lead[tank * view->next_tank];
}

/* These two are orders for the next step only. */
static inline void tw_lane_drive(const TwLaneView *view, uint32_t tank, float left, float right) {
    float *values = view->orders + tank * view->next_tank;
    values[TW_ORDER_DRIVES * view->next_value] = 1.0f;
    values[TW_ORDER_LEFT_MOTOR * view->next_value] = left;
    values[TW_ORDER_RIGHT_MOTOR * view->next_value] = right;
}

static inline void tw_lane_shoot(const TwLaneView *view, uint32_t tank, float rate, bool fire) {
    float *values = view->orders + tank * view->next_tank;
    values[TW_ORDER_SHOOTS * view->next_value] = 1.0f;
    values[TW_ORDER_TURRET_RATE * view->next_value] = rate;
    values[TW_ORDER_TRIGGER * view->next_value] = fire ? 1.0f : -1.0f;
}

static inline void tw_lane_proximity(const TwLaneView *view, uint32_t tank, float rays[TW_RAYS]) {
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        rays[ray] = view->proximity[tank * view->next_tank + ray * view->next_value];
    }
}

#endif
