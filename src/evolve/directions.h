/* The random directions of mirrored mutations. They follow from the seed and the generation alone,
 * so threads that would wait for a generation's longest battles draw those of the next. */
#ifndef TW_EVOLVE_DIRECTIONS_H
#define TW_EVOLVE_DIRECTIONS_H

#include "evolve/generation.h"
#include "sim/engine.h"

/* Uniform on the sphere, with a mean square of 1 for each gene. */
void tw_draw_direction(float *direction, uint32_t genes, TwRandom *random);

/* `count` of them for each network of that generation's shape, one after the other. They last until
 * the engine's next call. */
void tw_generation_directions(const TwGeneration *generation, uint32_t count, TwEngine *engine,
                              const float *directions[TW_ROLES]);

#endif
