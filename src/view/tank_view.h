/* Draws tanks. Every surface here is the arena's. */
#ifndef TW_VIEW_TANK_VIEW_H
#define TW_VIEW_TANK_VIEW_H

#include "gfx/canvas.h"
#include "sim/tank.h"
#include "view/camera.h"

typedef struct TwTankLook {
    TwPose pose;
    TwInk ink;
    float treads[2]; /* how far each has run */
    float recoil;    /* from 1, as it fires, to 0 */
    TwInk turret;    /* {0} is the ink of the hull */
    TwParts parts;
    bool sided; /* it is in a battle, and bears the emblem of its `side` */
    uint32_t side;
} TwTankLook;

void tw_draw_tank(const TwSurface *surface, const TwTankLook *look);

/* With no details to drown its colour. */
void tw_draw_plain_tank(const TwSurface *surface, const TwTankLook *look);

/* The ring of a tank's energy, in points. */
float tw_energy_ring_radius(const TwSurface *surface);

/* Burnt out, with its turret blown off. */
void tw_draw_wreck(const TwSurface *surface, TwPose pose, TwParts parts, TwInk ink);

/* A tank of those parts that fills a box. A portrait faces right. */
void tw_draw_facing(TwCanvas *canvas, TwBox box, TwParts parts, TwInk hull, TwInk turret,
                    bool left);
void tw_draw_portrait(TwCanvas *canvas, TwBox box, TwParts parts, TwInk hull, TwInk turret);

void tw_draw_gauge(TwCanvas *canvas, TwBox box, float share, TwInk ink);

/* The same, with what it has gained in green, or lost in red. */
void tw_draw_change_gauge(TwCanvas *canvas, TwBox box, float before, float after);

/* A bar with a cell for each hit, if they are few enough. A part of a hit is a part of a cell. It
 * fills from the left, or from the right if `mirrored`. */
void tw_draw_health(TwCanvas *canvas, TwBox box, float health, float armour, TwInk ink,
                    bool mirrored);

/* Above the tank, or below it at the top of the arena. */
void tw_draw_tank_number(const TwSurface *surface, TwPose pose, uint32_t tank);

/* A tank's number on its colour. */
void tw_draw_tank_badge(TwCanvas *canvas, TwBox box, uint32_t tank);

/* An outline that hides nothing. */
void tw_draw_ghost(const TwSurface *surface, TwPose pose, TwInk ink);

/* A gun alone, as a needle `length` units long. */
void tw_draw_needle(const TwSurface *surface, TwPose pose, float length, TwInk ink);

#endif
