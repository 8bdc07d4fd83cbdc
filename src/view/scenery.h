/* What each theme of an arena is made of. */
#ifndef TW_VIEW_SCENERY_H
#define TW_VIEW_SCENERY_H

#include "view/material.h"

typedef struct TwScenery {
    TwMaterial floor, wall, surround;
    TwInk tread; /* what a track presses into the floor */
    TwInk dust;  /* what a shell knocks off a wall */
} TwScenery;

/* That of the arena's theme, or else one that follows from its name. */
const TwScenery *tw_scenery_of(const TwArena *arena);

#endif
