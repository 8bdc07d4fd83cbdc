#include "sim/terrain.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/beam.h"

/* Rays and shells can start this far outside the outer wall; further out there is nothing to hit.
 */
#define BORDER 8.0f

enum {
    MAX_CELLS = 40000,
    MAX_EDGE_TESTS = 40000000, /* roughly, for one table; cells grow to stay below it */
    KNOWN_LISTS = 1 << 16,
};

typedef struct TablePlan {
    float cell_side;
    float reach; /* of a body from its centre, or of a ray */
    uint32_t beams;
} TablePlan;

/* Gathers lists, and stores equal ones once: the few hundred of an arena then stay in the cache. */
typedef struct Builder {
    TwEdge edges[TW_ARENA_MAX_CORNERS];
    uint32_t edge_count;
    uint16_t *stored; /* numbers of edges; starts with the list of them all */
    size_t stored_count, stored_capacity;
    uint32_t *known; /* lists by hash; a newer one evicts an older */
} Builder;

static uint32_t entry_of(size_t start, uint32_t length) {
    return length << TW_LIST_START_BITS | (uint32_t)start;
}

static uint32_t append_list(Builder *builder, const uint16_t *list, uint32_t length) {
    const size_t start = builder->stored_count;
    builder->stored_count += length;
    builder->stored = tw_grow(builder->stored, &builder->stored_capacity, builder->stored_count,
                              sizeof *builder->stored);
    memcpy(builder->stored + start, list, length * sizeof *list);
    return entry_of(start, length);
}

static uint32_t store_list(Builder *builder, const uint16_t *list, uint32_t length) {
    uint32_t hash = length;
    for (uint32_t i = 0; i < length; i++) {
        hash = (hash + list[i]) * 2654435761u;
    }
    uint32_t *known = &builder->known[hash >> 16];
    if (*known >> TW_LIST_START_BITS == length &&
        memcmp(builder->stored + (*known & TW_LIST_START_MASK), list, length * sizeof *list) == 0) {
        return *known;
    }
    if (builder->stored_count > TW_LIST_START_MASK) {
        return entry_of(0, builder->edge_count);
    }
    *known = append_list(builder, list, length);
    return *known;
}

static void fill_cell(Builder *builder, const TablePlan *plan, TwPoint centre, uint32_t *lists) {
    const float reach = plan->reach + 0.7072f * plan->cell_side + (float)TW_CULL_MARGIN;
    uint16_t near[TW_ARENA_MAX_CORNERS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < builder->edge_count; i++) {
        if (tw_edge_distance_squared(builder->edges[i], centre) < reach * reach) {
            near[count++] = (uint16_t)i;
        }
    }
    if (plan->beams == 1) {
        lists[0] = store_list(builder, near, count);
        return;
    }
    for (uint32_t index = 0; index < plan->beams; index++) {
        const TwBeam beam = {centre, plan->cell_side / 2.0, index, plan->reach};
        uint16_t chosen[TW_ARENA_MAX_CORNERS];
        const uint32_t length = tw_beam_select(&beam, builder->edges, near, count, chosen);
        lists[index] = store_list(builder, chosen, length);
    }
}

/* Big or crowded arenas get bigger cells, which bounds the memory and the time to build. */
static float cell_side_for(const TwArena *arena, const TablePlan *plan) {
    const float area = (arena->width + 2 * BORDER) * (arena->height + 2 * BORDER);
    const float share_in_reach = fminf(1.0f, 3.0f * plan->reach * plan->reach / area);
    const float tests = (float)arena->corner_count * (1.0f + share_in_reach * (float)plan->beams);
    const float cells = fminf(MAX_CELLS, MAX_EDGE_TESTS / tests);
    return fmaxf(plan->cell_side, sqrtf(area / cells));
}

static void fill_grid(TwEdgeTable *table, Builder *builder, const TwArena *arena, TablePlan plan) {
    plan.cell_side = cell_side_for(arena, &plan);
    table->scale = 1.0f / plan.cell_side;
    table->border = ceilf(BORDER * table->scale) + 0.5f; /* walls on round numbers split cells */
    table->last_column = ceilf(arena->width * table->scale + 2 * table->border);
    table->last_row = ceilf(arena->height * table->scale + 2 * table->border);
    table->columns = (uint32_t)table->last_column + 1;
    const size_t cells = (size_t)table->columns * ((uint32_t)table->last_row + 1);
    table->lists = tw_alloc((cells + 1) * plan.beams, sizeof *table->lists);
    builder->known = tw_alloc(KNOWN_LISTS, sizeof *builder->known);
    for (size_t cell = 0; cell < cells; cell++) {
        const size_t row = cell / table->columns;
        const TwPoint centre = {((float)(cell % table->columns) + 0.5f - table->border) *
                                    plan.cell_side,
                                ((float)row + 0.5f - table->border) * plan.cell_side};
        fill_cell(builder, &plan, centre, table->lists + (cell + 1) * plan.beams);
    }
    free(builder->known);
}

static TwEdgeTable build_table(const TwArena *arena, TablePlan plan, bool culled) {
    Builder builder = {.edge_count = arena->corner_count};
    tw_arena_edges(arena, builder.edges);
    uint16_t all[TW_ARENA_MAX_CORNERS];
    for (uint32_t i = 0; i < builder.edge_count; i++) {
        all[i] = (uint16_t)i;
    }
    const uint32_t everything = append_list(&builder, all, builder.edge_count);

    TwEdgeTable table = {0};
    if (culled) {
        fill_grid(&table, &builder, arena, plan);
        append_list(&builder, all, builder.edge_count); /* for reading past the last list */
    } else {
        table.lists = tw_alloc((size_t)2 * plan.beams, sizeof *table.lists);
        for (uint32_t beam = 0; beam < plan.beams; beam++) {
            table.lists[plan.beams + beam] = everything;
        }
    }

    table.edges = tw_alloc_aligned(builder.stored_count * 4 * sizeof *table.edges);
    for (size_t i = 0; i < builder.stored_count; i++) {
        const TwEdge edge = builder.edges[builder.stored[i]];
        const float quad[4] = {edge.from.x, edge.from.y, edge.to.x - edge.from.x,
                               edge.to.y - edge.from.y};
        memcpy(table.edges + 4 * i, quad, sizeof quad);
    }
    free(builder.stored);
    return table;
}

void tw_terrain_build(TwTerrain *terrain, const TwArena *arena, const TwRules *rules, bool culled) {
    terrain->hulls = build_table(arena, (TablePlan){1.0f, TW_HULL_RADIUS, 1}, culled);
    terrain->shells = build_table(arena, (TablePlan){2.0f, TW_SHELL_HALF_LENGTH, 1}, culled);
    terrain->proximity =
        build_table(arena, (TablePlan){2.0f, rules->proximity_range, TW_BEAMS}, culled);
    terrain->vision = build_table(arena, (TablePlan){2.0f, rules->vision_range, TW_BEAMS}, culled);
}

static void free_table(TwEdgeTable *table) {
    free(table->lists);
    free(table->edges);
    *table = (TwEdgeTable){0};
}

void tw_terrain_free(TwTerrain *terrain) {
    free_table(&terrain->hulls);
    free_table(&terrain->shells);
    free_table(&terrain->proximity);
    free_table(&terrain->vision);
}
