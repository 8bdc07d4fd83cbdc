/* One fight that can be watched and meddled with: the kernel, one lane wide. Left alone, it gives
 * the very bits that the same fight gives in a batch. */
#ifndef TW_SIM_WORLD_H
#define TW_SIM_WORLD_H

#include "sim/external_controller.h"

typedef struct TwWorld TwWorld;

/* Sensors and neurons to cut off from all that they feed, one bit each. */
typedef struct TwLesion {
    uint32_t inputs[TW_ROLES];
    uint32_t hidden[TW_ROLES];
} TwLesion;

/* Takes one crew for each of rules->tanks, and copies all it needs. `key` decides starts and
 * noise. Cheap: it builds no tables. */
TwWorld *tw_world_create(const TwArena *arena, const TwRules *rules, const TwCrewRef *crews,
                         uint64_t key);
/* The same on tables that many fights share, which makes steps faster. They must serve the ranges
 * of all its crews, and outlast it and its clones. NULL is as above. */
TwWorld *tw_world_create_on(const TwTerrain *terrain, const TwArena *arena, const TwRules *rules,
                            const TwCrewRef *crews, uint64_t key);
TwWorld *tw_world_clone(const TwWorld *world);
void tw_world_destroy(TwWorld *world);

/* The fight is over after rules->lead_in + rules->steps, but it can be stepped on. */
void tw_world_step(TwWorld *world, uint32_t steps);
uint32_t tw_world_steps_done(const TwWorld *world);

void tw_world_get_tank(const TwWorld *world, uint32_t index, TwTank *tank);

/* The tank's centre must be inside the outer wall. Angles are wrapped. */
void tw_world_set_tank(TwWorld *world, uint32_t index, const TwTank *tank);

TwExternalController tw_world_controller(TwWorld *world, uint32_t index);

/* Changes a crew in mid-fight; neuron states stay if the shape does. `lesion` may be NULL. */
void tw_world_set_crew(TwWorld *world, uint32_t index, TwCrewRef crew, const TwLesion *lesion);

#endif
