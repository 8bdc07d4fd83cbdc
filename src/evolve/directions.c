#include "evolve/directions.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

typedef struct Draw {
    TwRandom random;
    uint32_t count, genes;
    bool done;
    float *values;
    size_t capacity;
} Draw;

void tw_draw_direction(float *direction, uint32_t genes, TwRandom *random) {
    float square = 0.0f;
    tw_random_gaussians(random, direction, genes);
    for (uint32_t i = 0; i < genes; i++) {
        square += direction[i] * direction[i];
    }
    const float scale = square > 0.0f ? sqrtf((float)genes / square) : 0.0f;
    for (uint32_t i = 0; i < genes; i++) {
        direction[i] *= scale;
    }
}

static void carry_out(void *draws, uint32_t role, uint32_t worker) {
    (void)worker;
    Draw *draw = (Draw *)draws + role;
    TwRandom random = draw->random;
    draw->values = tw_grow(draw->values, &draw->capacity, (size_t)draw->count * draw->genes,
                           sizeof *draw->values);
    for (size_t i = 0; i < draw->count; i++) {
        tw_draw_direction(draw->values + i * draw->genes, draw->genes, &random);
    }
    draw->done = true;
}

/* It leaves the values alone. */
static void plan(Draw *draw, TwRandom random, uint32_t count, uint32_t genes) {
    draw->done = draw->done && draw->random.state == random.state && draw->count == count &&
                 draw->genes == genes;
    draw->random = random;
    draw->count = count;
    draw->genes = genes;
}

static void destroy(void *draws) {
    for (uint32_t role = 0; role < TW_ROLES; role++) {
        free(((Draw *)draws)[role].values);
    }
    free(draws);
}

void tw_generation_directions(const TwGeneration *generation, uint32_t count, TwEngine *engine,
                              const float *directions[TW_ROLES]) {
    const TwEngineResources resources = tw_engine_resources(engine);
    if (!resources.attachment->data) {
        *resources.attachment = (TwAttachment){tw_alloc(TW_ROLES, sizeof(Draw)), destroy};
    }
    Draw *draws = resources.attachment->data;
    const uint32_t networks = tw_shape_networks(&generation->settings.shape);
    const uint32_t genes = tw_shape_genes(&generation->settings.shape);
    TwGeneration next = *generation;
    next.number++;
    for (uint32_t role = 0; role < networks; role++) {
        plan(&draws[role], tw_generation_random(generation, TW_FOR_BREEDING, role), count, genes);
        if (!draws[role].done) {
            carry_out(draws, role, 0);
        }
        directions[role] = draws[role].values;
        plan(&draws[role], tw_generation_random(&next, TW_FOR_BREEDING, role), count, genes);
    }
    tw_pool_add_to_next_run(resources.pool, carry_out, draws, networks);
}
