/* The faces of an arena: its edges, each turned so that open ground lies to its left. Walls are
 * solid, so a ray can only come at a face from there, and half of all edges need no test. */
#ifndef TW_SIM_ARENA_FACES_H
#define TW_SIM_ARENA_FACES_H

#include "sim/arena/arena.h"

enum {
    TW_MAX_FACES = 2 * TW_ARENA_MAX_CORNERS
};

/* A wall that crosses or touches itself has no one inside, and gets two faces an edge. Returns
 * how many there are. */
uint32_t tw_faces_of(const TwArena *arena, TwEdge faces[TW_MAX_FACES]);

#endif
