/* An evolution strategy. One parent has pairs of children, a hypersphere mutation and its opposite.
 * The pairs are ranked by the gap between their two scores, and the parent moves along the
 * rank-weighted sum of the mutations, at a pace that Adam sets for each gene. Each island has a
 * parent of its own. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "evolve/directions.h"
#include "evolve/optimiser.h"
#include "evolve/playoff.h"
#include "evolve/variation.h"
#include "sim/arena/plane.h"

#define LARGEST_PUSH 1e12f
#define MOMENTUM 0.9f
#define SPREAD_MEMORY 0.999f

/* The rows of the memory, for each island. The last two keep, as their fitness, the total weight of
 * their past. */
enum {
    PARENT,
    AVERAGE,
    DIRECTION,
    SPREAD,
    ROWS
};

/* A time gene does more for its size than the others. So does a weight to a motor, whose whole
 * range is a small part of one such weight's. */
static float scale_of(const TwShape *shape, TwGeneKind kind) {
    if (tw_shape_is_direct(shape)) {
        static const float SCALES[] = {
            [TW_GENE_BIAS] = 1.0f,         [TW_GENE_TIME] = 0.2f,
            [TW_GENE_INPUT_WEIGHT] = 1.0f, [TW_GENE_HIDDEN_WEIGHT] = 0.15f,
            [TW_GENE_MOTOR_BIAS] = 0.2f,   [TW_GENE_MOTOR_WEIGHT] = 0.1f};
        return SCALES[kind];
    }
    if (kind == TW_GENE_TIME || kind == TW_GENE_MOTOR_TIME) {
        return 0.3f;
    }
    return kind == TW_GENE_MOTOR_WEIGHT ? 0.1f : 1.0f;
}

/* Mirrored children lie evenly round their parent. Of any others, the fittest takes its place. */
static void choose_parent(float *parent, const TwGeneration *before, TwRole role, uint32_t island) {
    const TwPopulation *all = &before->populations[role];
    const TwPopulation old =
        tw_population_part(all, island % all->islands, all->size / all->islands);
    if (before->settings.optimiser == TW_OPTIMISER_KIND_MIRRORED) {
        float deviations[TW_MAX_GENES];
        tw_population_gene_statistics(&old, parent, deviations);
    } else {
        memcpy(parent, tw_population_genome(&old, tw_population_fittest(&old)),
               old.gene_count * sizeof *parent);
    }
}

static TwPopulation first_memory(const TwGeneration *next, const TwGeneration *before,
                                 TwRole role) {
    const TwSettings *settings = &next->settings;
    const TwPopulation memory =
        tw_population_make(ROWS * settings->islands, 1, tw_shape_genes(&settings->shape));
    TwRandom random = tw_generation_random(next, TW_FOR_FOUNDERS, role);
    for (uint32_t island = 0; island < settings->islands; island++) {
        float *parent = tw_population_genome(&memory, island * ROWS + PARENT);
        if (before->populations[role].size > 0) {
            choose_parent(parent, before, role, island);
        } else {
            tw_found(parent, settings, &random);
        }
        tw_population_put(&memory, island * ROWS + AVERAGE, parent);
    }
    return memory;
}

/* A play-off of the islands' averages, after the defender if there is one. Free the crews. */
static bool play_off(const TwSearch *search, const TwChampion *defender, TwPurpose purpose,
                     TwPopulation crews[TW_ROLES], uint32_t *order) {
    const uint32_t first = defender != NULL, count = first + search->memory->size / ROWS;
    for (uint32_t role = 0; role < tw_shape_networks(&search->generation.settings.shape); role++) {
        const TwPopulation *memory = &search->memory[role];
        crews[role] = tw_population_make(count, 1, memory->gene_count);
        for (uint32_t place = 0; place < count; place++) {
            tw_population_put(&crews[role], place,
                              place < first
                                  ? defender->crew.genes[role]
                                  : tw_population_genome(memory, (place - first) * ROWS + AVERAGE));
        }
    }
    order[0] = 0;
    return count == 1 ||
           tw_playoff_crews(&search->generation, crews, purpose, search->engine, order);
}

/* The best islands go on, or are copied first. */
static bool change_islands(TwSearch *search) {
    const uint32_t old = search->memory->size / ROWS, wanted = search->generation.settings.islands;
    uint32_t *order = tw_alloc(old, sizeof *order);
    TwPopulation crews[TW_ROLES] = {0};
    const bool done = play_off(search, NULL, TW_FOR_ISLANDS, crews, order);
    for (uint32_t role = 0; role < tw_shape_networks(&search->generation.settings.shape); role++) {
        const TwPopulation memory = tw_population_make(ROWS * wanted, 1, crews[role].gene_count);
        for (uint32_t island = 0; island < wanted; island++) {
            const TwPopulation from =
                tw_population_part(&search->memory[role], order[island % old], ROWS);
            const TwPopulation to = tw_population_part(&memory, island, ROWS);
            memcpy(to.genes, from.genes, (size_t)ROWS * from.gene_count * sizeof(float));
            memcpy(to.fitness, from.fitness, ROWS * sizeof(float));
        }
        tw_population_free(&search->memory[role]);
        search->memory[role] = memory;
    }
    tw_populations_free(crews);
    free(order);
    return done;
}

static void mutate(float *genes, uint32_t count, const TwSettings *settings, TwRandom *random) {
    float direction[TW_MAX_GENES];
    TwGeneKind kinds[TW_MAX_GENES];
    tw_gene_kinds(&settings->shape, kinds);
    tw_draw_direction(direction, count, random);
    for (uint32_t i = 0; i < count; i++) {
        genes[i] += settings->sigma * scale_of(&settings->shape, kinds[i]) * direction[i];
    }
}

static TwPopulation mutate_parents(const TwSearch *search, TwRole role, const float *direction) {
    const TwSettings *settings = &search->generation.settings;
    const uint32_t genes = tw_shape_genes(&settings->shape);
    float steps[TW_MAX_GENES];
    TwGeneKind kinds[TW_MAX_GENES];
    tw_gene_kinds(&settings->shape, kinds);
    const float sigma = tw_settings_of_role(settings, role).sigma;
    for (uint32_t i = 0; i < genes; i++) {
        steps[i] = sigma * scale_of(&settings->shape, kinds[i]);
    }
    const TwPopulation children =
        tw_population_make(settings->population * settings->islands, settings->islands, genes);
    for (uint32_t place = 0; place < children.size; place += 2, direction += genes) {
        const float *parent = tw_population_genome(&search->memory[role],
                                                   place / settings->population * ROWS + PARENT);
        float *first = tw_population_genome(&children, place), *second = first + genes;
        for (uint32_t i = 0; i < genes; i++) {
            first[i] = parent[i] + steps[i] * direction[i];
            second[i] = parent[i] - steps[i] * direction[i];
        }
    }
    return children;
}

static bool ask(TwSearch *search, const TwGeneration *parents) {
    const TwSettings *settings = &search->generation.settings;
    const uint32_t networks = tw_shape_networks(&settings->shape);
    const uint32_t rows = search->memory[TW_DRIVER].size;
    if (rows == 0 || rows % ROWS != 0 || search->memory[networks - 1].size != rows) {
        tw_populations_free(search->memory);
        for (TwRole role = TW_DRIVER; role < networks; role++) {
            search->memory[role] = first_memory(&search->generation, parents, role);
        }
    } else if (rows != ROWS * settings->islands && !change_islands(search)) {
        return false;
    }
    const float *directions[TW_ROLES];
    tw_generation_directions(&search->generation, settings->population * settings->islands / 2,
                             search->engine, directions);
    for (TwRole role = TW_DRIVER; role < networks; role++) {
        search->populations[role] = mutate_parents(search, role, directions[role]);
    }
    return true;
}

/* Adds up the mutations, each turned towards the better child, and weighted by the rank of its
 * pair's gap. */
static void sum_mutations(const TwPopulation *children, float *sum) {
    const uint32_t pairs = children->size / 2;
    uint32_t *order = tw_alloc(pairs, sizeof *order);
    const uint32_t count = tw_population_rank_twins(children, order);
    for (uint32_t rank = 0; rank < count; rank++) {
        const float *better = tw_population_genome(children, order[rank]);
        const float *worse = tw_population_genome(children, order[rank] ^ 1);
        const float weight = (float)(pairs - rank) / (float)pairs;
        for (uint32_t i = 0; i < children->gene_count; i++) {
            sum[i] += weight * (better[i] - worse[i]);
        }
    }
    free(order);
}

static void move_parent(const TwPopulation *memory, const TwPopulation *children,
                        const TwSettings *settings, float rate) {
    float *parent = tw_population_genome(memory, PARENT);
    float *average = tw_population_genome(memory, AVERAGE);
    float *direction = tw_population_genome(memory, DIRECTION);
    float *spread = tw_population_genome(memory, SPREAD);
    float *weights = memory->fitness;
    weights[DIRECTION] += (1.0f - MOMENTUM) * (1.0f - weights[DIRECTION]);
    weights[SPREAD] += (1.0f - SPREAD_MEMORY) * (1.0f - weights[SPREAD]);
    float sum[TW_MAX_GENES] = {0};
    sum_mutations(children, sum);
    TwGeneKind kinds[TW_MAX_GENES];
    tw_gene_kinds(&settings->shape, kinds);
    for (uint32_t i = 0; i < memory->gene_count; i++) {
        /* Huge genes, from a file, give huge differences by rounding alone. */
        const float push = tw_bounded(sum[i], -LARGEST_PUSH, LARGEST_PUSH);
        direction[i] += (1.0f - MOMENTUM) * (push - direction[i]);
        spread[i] += (1.0f - SPREAD_MEMORY) * (push * push - spread[i]);
        const float size = sqrtf(fabsf(spread[i] / weights[SPREAD])) + 1e-8f;
        const float pace = tw_bounded(direction[i] / weights[DIRECTION] / size, -10.0f, 10.0f);
        const float pull =
            settings->weight_decay * (tw_small_gene(&settings->shape, kinds[i]) - parent[i]);
        parent[i] += rate * (scale_of(&settings->shape, kinds[i]) * (pace + pull));
        tw_blend(&average[i], &parent[i], 1, settings->averaging);
    }
}

static void tell(TwSearch *search) {
    const TwSettings *settings = &search->generation.settings;
    const float rate = tw_recipe_learning_rate(&search->generation.evolution->recipe,
                                               search->generation.number, settings);
    for (TwRole role = TW_DRIVER; role < tw_shape_networks(&settings->shape); role++) {
        for (uint32_t island = 0; island < settings->islands; island++) {
            const TwPopulation memory = tw_population_part(&search->memory[role], island, ROWS);
            const TwPopulation children =
                tw_population_part(&search->populations[role], island, settings->population);
            move_parent(&memory, &children, settings, rate);
        }
    }
}

static bool elect(const TwSearch *search, TwCrew *champion) {
    const TwGeneration *generation = &search->generation;
    uint32_t *order = tw_alloc(generation->settings.islands + 1, sizeof *order);
    TwPopulation crews[TW_ROLES] = {0};
    const bool done =
        play_off(search, tw_generation_defender(generation), TW_FOR_PLAYOFF, crews, order);
    TwCrewRef winner = {.shape = &generation->settings.shape};
    for (uint32_t role = 0; role < tw_shape_networks(winner.shape); role++) {
        winner.genes[role] = tw_population_genome(&crews[role], order[0]);
    }
    tw_crew_copy(champion, winner);
    tw_populations_free(crews);
    free(order);
    return done;
}

const TwOptimiser TW_OPTIMISER_MIRRORED = {
    .group = 2, .ask = ask, .tell = tell, .elect = elect, .mutate = mutate};
