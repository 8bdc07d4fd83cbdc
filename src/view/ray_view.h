/* Draws a tank's rays, also off the walls, and the reach of its gun. */
#ifndef TW_VIEW_RAY_VIEW_H
#define TW_VIEW_RAY_VIEW_H

#include "view/scene.h"

/* Its start, each bounce, and its end. */
typedef struct TwRayPath {
    TwPoint points[TW_MAX_BOUNCES + 2];
    uint32_t count;
} TwRayPath;

/* A tank of a scene, and what it senses. */
typedef struct TwSensing {
    const TwScene *scene;
    uint32_t index;
    const TwRules *rules; /* for the ranges */
    const TwTank *tank;   /* for the readings */
} TwSensing;

/* The rays of its driver or its gunner. One that reads ends at what it senses, and any other at a
 * wall or a hull. Those of a gun that bounces go on from the walls, as in sim/kernel/bounces.h. */
void tw_trace_rays(const TwArena *arena, TwSensing sensing, TwRole role, TwRayPath paths[TW_RAYS]);

/* Those that read nothing are `quiet` on a plain floor, and dark on the bright one of a theme. */
void tw_draw_rays(const TwSurface *surface, TwSensing sensing, TwRole role, TwInk quiet,
                  TwInk reading);

/* A circle as far out as its shells get, if they have a reach. */
void tw_draw_reach(const TwSurface *surface, const TwScene *scene, uint32_t tank);

#endif
