/* A beam: all the rays that start in a square and point within a narrow angle. It tells which faces
 * can be the first that such a ray meets. */
#ifndef TW_SIM_ARENA_BEAM_H
#define TW_SIM_ARENA_BEAM_H

#include "sim/arena/faces.h"

/* Far above the rounding error of any position in the largest arena. */
#define TW_CULL_MARGIN 0.02

/* The points p with x p.x + y p.y <= limit. */
typedef struct TwHalfPlane {
    double x, y, limit;
} TwHalfPlane;

/* Measured from the middle of its square. */
typedef struct TwBeam {
    double half_side;
    TwHalfPlane outline[8];   /* a convex region round the rays; the first two are its sides */
    TwHalfPlane outermost[2]; /* the directions of those two rays, in x and y */
} TwBeam;

TwBeam tw_beam(double half_side, double from_angle, double to_angle, double range);

/* Lowers nearest[i] to a distance that no ray can undercut, for each of the faces that matters. */
void tw_beam_cast(const TwBeam *beam, TwPoint middle, const TwEdge *faces, uint32_t count,
                  float *nearest);

#endif
