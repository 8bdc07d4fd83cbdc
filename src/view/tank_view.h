/* Draws tanks, their rays, their shells and the hits. Every surface here is the arena's. */
#ifndef TW_VIEW_TANK_VIEW_H
#define TW_VIEW_TANK_VIEW_H

#include "gfx/canvas.h"
#include "sim/tank.h"
#include "view/camera.h"

#define TW_JUMP_DISTANCE 2.0f /* no tank drives this far in four steps; it was moved */

/* The pose a share `lag` of a step before `now`. */
TwPose tw_pose_behind(TwPose now, TwPose before, float lag);

typedef struct TwTankLook {
    TwPose pose;
    TwInk ink;
    float treads[2]; /* how far each has run */
    float recoil;    /* from 1, as it fires, to 0 */
    TwInk turret;    /* {0} is the ink of the hull */
} TwTankLook;

void tw_draw_tank(const TwSurface *surface, const TwTankLook *look);

/* Burnt out, with its turret blown off. */
void tw_draw_wreck(const TwSurface *surface, TwPose pose, TwInk ink);

/* A tank that fills a box. */
void tw_draw_portrait(TwCanvas *canvas, TwBox box, TwInk hull, TwInk turret);

/* A tank's number on its colour. */
void tw_draw_tank_badge(TwCanvas *canvas, TwBox box, uint32_t tank);

/* An outline that hides nothing. */
void tw_draw_ghost(const TwSurface *surface, TwPose pose, TwInk ink);

/* A gun alone, as a needle `length` units long. */
void tw_draw_needle(const TwSurface *surface, TwPose pose, float length, TwInk ink);

/* At most `range`. */
float tw_distance_to_wall(const TwArena *arena, TwPoint start, TwPoint direction, float range);

/* Those of the driver or the gunner of a tank. A ray ends at what it senses, or at a wall. */
void tw_draw_rays(const TwSurface *surface, const TwRules *rules, const TwTank *tank, TwRole role,
                  TwInk quiet, TwInk sensing);

/* `flown` is the distance from the gun, which its trail does not outgrow. */
void tw_draw_shell(const TwSurface *surface, const TwShell *shell, float flown, TwInk ink);

/* `force` is up to 1, `age` runs from 0 to 1, and `key` scatters the sparks. */
void tw_draw_burst(const TwSurface *surface, const TwShell *shell, float force, float age,
                   uint64_t key);

#endif
