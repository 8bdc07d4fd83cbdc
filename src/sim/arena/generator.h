/* Arenas from a seed. Their walls are convex and keep a road's width from each other and, but for
 * partitions, from the outer wall, so a tank can always drive from any open place to any other. */
#ifndef TW_SIM_ARENA_GENERATOR_H
#define TW_SIM_ARENA_GENERATOR_H

#include "base/random.h"
#include "sim/arena/arena.h"

typedef struct TwGeneratorDef {
    uint64_t seed;
    float width, height;
    float density;    /* from 0, no walls, to 1, as many as fit */
    bool partitioned; /* walls with a door run from north to south, if there is room */
} TwGeneratorDef;

/* 140 x 80, at a density of 0.7. */
TwGeneratorDef tw_generator_default(uint64_t seed);

/* Of any proportions and kind, up to that width and that density. */
TwGeneratorDef tw_generator_draw(TwRandom *random, float size, float density);

/* It looks the same from both of its two start zones. Fails only for a size out of range. */
bool tw_arena_generate(TwArena *arena, const TwGeneratorDef *def, TwError *error);
/* By its name alone. */
bool tw_arena_seems_generated(const TwArena *arena);

/* The inner walls of `tile`, repeated across and up, with all lengths times `scale`. */
bool tw_arena_tile(TwArena *tiled, const TwArena *tile, uint32_t across, uint32_t up, float scale,
                   TwError *error);

#endif
