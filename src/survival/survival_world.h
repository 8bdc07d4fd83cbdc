/* Where a crowd lives: a battle without end, whose slots are taken and left. */
#ifndef TW_SURVIVAL_SURVIVAL_WORLD_H
#define TW_SURVIVAL_SURVIVAL_WORLD_H

#include "battle/battle_batch.h"
#include "sim/arena/terrain_cache.h"
#include "survival/crowd.h"

typedef struct TwSurvivalWorld {
    TwTerrainCache terrains;
    TwNavmap *navmap;
    TwBattleBatch batch;
    TwOrders orders[TW_MAX_TANKS]; /* of players */
} TwSurvivalWorld;

/* With the crowd's living tanks, as their states say. */
void tw_survival_world_init(TwSurvivalWorld *world, const TwCrowd *crowd);

/* The same again, after a change of settings. */
void tw_survival_world_renew(TwSurvivalWorld *world, const TwCrowd *crowd);
void tw_survival_world_free(TwSurvivalWorld *world);

/* Tries a few places at random for one that is clear of walls and tanks. */
bool tw_survival_world_find_spot(const TwSurvivalWorld *world, TwRandom *random, TwPose *pose);

/* Puts the tank of the crowd's slot into the world, or takes it out. */
void tw_survival_world_enter(TwSurvivalWorld *world, const TwCrowd *crowd, uint32_t slot,
                             const TwPose *pose);
void tw_survival_world_leave(TwSurvivalWorld *world, uint32_t slot);

/* Plays the step after crowd->steps, and adds to `hits` the shells that struck each slot. */
void tw_survival_world_step(TwSurvivalWorld *world, const TwCrowd *crowd, uint32_t *hits);

#endif
