/* What each hull and each gun looks like, as tables of flat pieces. */
#ifndef TW_VIEW_PART_ART_H
#define TW_VIEW_PART_ART_H

#include "sim/body.h"
#include "view/camera.h"

enum {
    TW_PLATE_POINTS = 10,
    TW_MAX_PLATES = 14,
};

/* A shape in the frame of a hull or a turret that is the same on both sides of its axis. A list of
 * them is drawn in order, and ends at the first empty one. */
typedef struct TwPlate {
    float tone; /* from -1, the backdrop, through 0, the tank's paint, to 1, the light */
    /* The left half of its outline from back to front, with every y above 0. A single point stands
     * for a disc at its x, whose radius is its y. */
    TwPoint edge[TW_PLATE_POINTS];
    float apart; /* if set, there are two, with their axes this far to each side */
    bool slides; /* back, as the gun recoils */
    bool raised; /* it has a dark edge, and a bevel that catches the light */
} TwPlate;

/* A track or a wheel, on each side. */
typedef struct TwTread {
    float back, front, width;
    float inset; /* from the side of the hull */
} TwTread;

typedef struct TwHullArt {
    TwPlate outline; /* all of it, from far away and as a shadow */
    TwTread treads[2];
    TwPlate plates[TW_MAX_PLATES];
} TwHullArt;

typedef enum TwShellArt {
    TW_SHELL_TRACER,
    TW_SHELL_STREAK,
    TW_SHELL_SPRAY,
    TW_SHELL_BALL,
} TwShellArt;

typedef struct TwGunArt {
    float length, flash; /* of the barrel, and the radius of the light at its end */
    TwShellArt shell;
    TwPlate outline; /* all of it, from far away and as a shadow */
    TwPlate plates[TW_MAX_PLATES];
} TwGunArt;

/* A part that has no row of its own looks like the first. */
const TwHullArt *tw_hull_art(TwHullId hull);
const TwGunArt *tw_gun_art(TwGunId gun);

/* How a plate is laid down. {1} is as it is. */
typedef struct TwLay {
    float size;    /* times as large as life */
    float grown;   /* units by which its outline is moved outwards */
    float slid;    /* units back, if it slides */
    TwPoint shift; /* in units, to the east and the north, however the body is turned */
} TwLay;

#define TW_INK_EDGING ((TwInk){18, 20, 28, 255})

/* The units by which a dark edge stands out. It is never much less than a pixel. */
float tw_edging(const TwSurface *surface);

/* In that very ink. */
void tw_draw_plate(const TwSurface *body, const TwPlate *plate, TwLay lay, TwInk ink);

/* Each in its tone of the paint, but those that slide: they are `slid` units back, and in `barrel`.
 */
void tw_draw_plates(const TwSurface *body, const TwPlate plates[TW_MAX_PLATES], float slid,
                    TwInk paint, TwInk barrel, TwInk light);

#endif
