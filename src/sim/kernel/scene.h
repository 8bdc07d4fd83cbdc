/* What a tank's turn can see. */
#ifndef TW_SIM_KERNEL_SCENE_H
#define TW_SIM_KERNEL_SCENE_H

#include "sim/kernel/geometry.h"

typedef struct Scene {
    const TwRules *rules;
    const TwTerrain *terrain;
    const Tank *first, *end; /* all the tanks */
} Scene;

#define FOR_OTHER_TANKS(other, scene, tank)                                                        \
    for (const Tank *(other) = (scene)->first; (other) < (scene)->end; (other)++)                  \
        if ((other) != (tank))

#endif
