/* What a tank's turn can see. */
#ifndef TW_SIM_KERNEL_SCENE_H
#define TW_SIM_KERNEL_SCENE_H

#include "sim/kernel/geometry.h"

typedef struct Scene {
    const TwRules *rules;
    const TwTerrain *terrain;
    const Hull *others; /* all that can matter; each lane may have other tanks here */
    uint32_t count;
} Scene;

#define FOR_OTHER_HULLS(other, scene)                                                              \
    for (const Hull *(other) = (scene)->others; (other) < (scene)->others + (scene)->count;        \
         (other)++)

#endif
