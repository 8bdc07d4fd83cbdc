#include "sim/arena/terrain.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/arena/faces.h"
#include "sim/arena/plane.h"
#include "sim/isa.h"
#include "sim/kernel/kernel.h"

enum {
    MAX_CELLS = 40000,
    MAX_EDGE_TESTS = 40000000,  /* roughly, for one table; cells grow to stay below it */
    MAX_FINE_EDGES = 1000000,   /* stored; from then on a cell has one list for all directions */
    MAX_STORED_EDGES = 2000000, /* from then on that list is the whole arena */
    KNOWN_LISTS = 16381,
};

typedef struct TablePlan {
    float cell_side;
    float reach;       /* of a body from its centre, or of a ray from its start */
    const TwRay *rays; /* NULL for a body */
    uint32_t bands;
} TablePlan;

typedef struct List {
    uint32_t start, length;
} List;

/* Gathers lists, and stores equal ones once: the few hundred of an arena then stay in the cache. */
typedef struct Builder {
    const TwEdge *edges;
    uint32_t edge_count;
    uint16_t *stored; /* numbers of edges */
    size_t stored_count, stored_capacity;
    uint32_t longest;
    List *known; /* by hash; a newer list evicts an older */
    const TwKernel *kernel;
    TwBeams *beams;
    float (*nearest)[TW_BEAMS]; /* for each face round a cell */
} Builder;

static uint32_t entry_of(List list) {
    return 4 * list.start * (TW_LONG_LIST + 1) +
           (list.length < TW_LONG_LIST ? list.length : TW_LONG_LIST);
}

static uint32_t append_list(Builder *builder, const uint16_t *list, uint32_t length) {
    const size_t start = builder->stored_count;
    const size_t end = builder->stored_count = start + length;
    builder->stored = tw_grow(builder->stored, &builder->stored_capacity, end, sizeof *list);
    memcpy(builder->stored + start, list, length * sizeof *list);
    return (uint32_t)start;
}

/* Returns its entry for the table. The whole arena is stored first. */
static uint32_t store_list(Builder *builder, const uint16_t *list, uint32_t length) {
    if (length == 0) {
        return 0;
    }
    uint32_t hash = length;
    for (uint32_t i = 0; i < length; i++) {
        hash = (hash + list[i]) * 2654435761u;
    }
    List *known = &builder->known[hash % KNOWN_LISTS];
    if (known->length != length ||
        memcmp(builder->stored + known->start, list, length * sizeof *list) != 0) {
        *known = builder->stored_count < MAX_STORED_EDGES
                     ? (List){append_list(builder, list, length), length}
                     : (List){0, builder->edge_count};
    }
    builder->longest = known->length > builder->longest ? known->length : builder->longest;
    return entry_of(*known);
}

static uint32_t lists_per_cell(const TablePlan *plan) {
    return plan->rays ? TW_BEAMS * plan->bands : 1;
}

/* The faces within reach of a cell, as seen from its middle. */
typedef struct Surroundings {
    uint32_t count;
    uint16_t numbers[TW_MAX_FACES];
    TwEdge faces[TW_MAX_FACES];
} Surroundings;

static bool is_past(float a, float b, float reach) {
    return (a > reach && b > reach) || (a < -reach && b < -reach);
}

static void survey(Surroundings *near, const Builder *builder, const TablePlan *plan,
                   TwPoint middle) {
    const float spread =
        (plan->rays ? TW_HULL_RADIUS : 0.0f) + 0.7072f * plan->cell_side + TW_CULL_MARGIN;
    const float reach = plan->reach + spread;
    near->count = 0;
    for (uint32_t i = 0; i < builder->edge_count; i++) {
        const TwEdge face = {tw_way(middle, builder->edges[i].from),
                             tw_way(middle, builder->edges[i].to)};
        if (is_past(face.from.x, face.to.x, reach) || is_past(face.from.y, face.to.y, reach)) {
            continue;
        }
        /* A ray cannot meet a face from behind, unless rounding turns a short one round. */
        const float length = tw_apart(face.from, face.to);
        const bool faces_away = plan->rays && length >= TW_SHORT_FACE &&
                                tw_cross_product(face.from, face.to) < -(spread + 1) * length;
        if (!faces_away && tw_edge_distance_squared(face, (TwPoint){0, 0}) < reach * reach) {
            near->numbers[near->count] = (uint16_t)i;
            near->faces[near->count++] = face;
        }
    }
}

/* From the last band to the first, as each has some of the faces of the next. */
static void fill_direction(Builder *builder, const TablePlan *plan, const Surroundings *near,
                           uint32_t direction, uint32_t *lists) {
    uint16_t list[TW_MAX_FACES];
    float distances[TW_MAX_FACES];
    uint32_t length = 0;
    for (uint32_t i = 0; i < near->count; i++) {
        list[length] = near->numbers[i];
        distances[length] = builder->nearest[i][direction];
        length += builder->nearest[i][direction] < plan->reach ? 1 : 0;
    }
    lists[plan->bands - 1] = store_list(builder, list, length);
    for (uint32_t band = plan->bands - 1; band > 0; band--) {
        uint32_t kept = 0;
        for (uint32_t i = 0; i < length; i++) {
            list[kept] = list[i];
            distances[kept] = distances[i];
            kept += distances[i] < (float)(band * TW_BAND_WIDTH) ? 1 : 0;
        }
        lists[band - 1] = kept == length ? lists[band] : store_list(builder, list, kept);
        length = kept;
    }
}

static void fill_cell(Builder *builder, const TablePlan *plan, TwPoint middle, uint32_t *lists) {
    Surroundings near;
    survey(&near, builder, plan, middle);
    if (!plan->rays || builder->stored_count >= MAX_FINE_EDGES) {
        const uint32_t start = store_list(builder, near.numbers, near.count);
        for (uint32_t i = 0; i < lists_per_cell(plan); i++) {
            lists[i] = start;
        }
        return;
    }
    builder->kernel->cast_beams(builder->beams, near.faces, near.count, builder->nearest);
    for (uint32_t direction = 0; direction < TW_BEAMS; direction++) {
        fill_direction(builder, plan, &near, direction, lists + (size_t)direction * plan->bands);
    }
}

/* Big or crowded arenas get bigger cells, which bounds the memory and the time to build. */
static float cell_side_for(const TwArena *arena, const TablePlan *plan) {
    const float area = arena->width * arena->height;
    const float share_in_reach = fminf(1.0f, 3.0f * plan->reach * plan->reach / area);
    const float tests = (float)arena->corner_count *
                        (1.0f + (plan->rays ? share_in_reach * TW_BEAMS * TW_RAYS : 0.0f));
    const float cells = fminf(MAX_CELLS, MAX_EDGE_TESTS / tests);
    return fmaxf(plan->cell_side, sqrtf(area / cells));
}

static void fill_grid(TwEdgeTable *table, Builder *builder, const TwArena *arena, TablePlan plan) {
    plan.cell_side = cell_side_for(arena, &plan);
    table->scale = 1.0f / plan.cell_side;
    /* A shell is tested up to one step's flight past the outer wall; tanks stay inside it. */
    table->border = 0.5f + (plan.rays ? 0.0f : ceilf(TW_SHELL_SPEED * table->scale));
    table->last_column = floorf(arena->width * table->scale + 2 * table->border);
    table->last_row = floorf(arena->height * table->scale + 2 * table->border);
    table->columns = (uint32_t)table->last_column + 1;
    const size_t cells = (size_t)table->columns * ((uint32_t)table->last_row + 1);
    table->lists = tw_alloc((cells + 1) * lists_per_cell(&plan), sizeof *table->lists);
    builder->known = tw_alloc(KNOWN_LISTS, sizeof *builder->known);
    builder->kernel = tw_kernel_for(tw_isa_best());
    builder->beams =
        plan.rays ? builder->kernel->create_beams(plan.rays, plan.cell_side, builder->edge_count)
                  : NULL;
    builder->nearest = tw_alloc(builder->edge_count, sizeof *builder->nearest);
    for (size_t cell = 0; cell < cells; cell++) {
        const size_t row = cell / table->columns;
        const TwPoint centre = {((float)(cell % table->columns) + 0.5f - table->border) *
                                    plan.cell_side,
                                ((float)row + 0.5f - table->border) * plan.cell_side};
        fill_cell(builder, &plan, centre, table->lists + (cell + 1) * lists_per_cell(&plan));
    }
    free(builder->known);
    free(builder->nearest);
    tw_free_aligned(builder->beams);
}

static void lay_out_edges(TwEdgeTable *table, const Builder *builder) {
    table->longest = builder->longest;
    table->edges = tw_alloc_aligned(builder->stored_count * 4 * sizeof *table->edges);
    for (size_t i = 0; i < builder->stored_count; i++) {
        const TwEdge edge = builder->edges[builder->stored[i]];
        const float quad[4] = {edge.from.x, edge.from.y, edge.to.x - edge.from.x,
                               edge.to.y - edge.from.y};
        memcpy(table->edges + 4 * i, quad, sizeof quad);
    }
}

static TwEdgeTable build_table(const TwArena *arena, const TwEdge *faces, uint32_t count,
                               TablePlan plan, bool culled) {
    Builder builder = {.edges = faces, .edge_count = count};
    uint16_t all[TW_MAX_FACES] = {0};
    for (uint32_t i = 0; i < builder.edge_count; i++) {
        all[i] = (uint16_t)i;
    }
    append_list(&builder, all, builder.edge_count);

    TwEdgeTable table = {0};
    if (culled) {
        fill_grid(&table, &builder, arena, plan);
    } else {
        builder.longest = builder.edge_count;
        table.lists = tw_alloc((size_t)2 * lists_per_cell(&plan), sizeof *table.lists);
        for (uint32_t i = 0; i < lists_per_cell(&plan); i++) {
            table.lists[lists_per_cell(&plan) + i] = entry_of((List){0, count});
        }
    }
    append_list(&builder, all, builder.edge_count); /* for reading past the last list */
    lay_out_edges(&table, &builder);
    free(builder.stored);
    return table;
}

void tw_terrain_build(TwTerrain *terrain, const TwArena *arena, const TwRules *rules, bool culled) {
    TwEdge faces[TW_MAX_FACES];
    const uint32_t count = tw_faces_of(arena, faces);
    terrain->hulls =
        build_table(arena, faces, count, (TablePlan){2.0f, TW_HULL_RADIUS, NULL, 1}, culled);
    terrain->shells =
        build_table(arena, faces, count, (TablePlan){2.0f, TW_SHELL_HALF_LENGTH, NULL, 1}, culled);
    terrain->proximity =
        build_table(arena, faces, count,
                    (TablePlan){3.0f, rules->proximity_range, TW_PROXIMITY_RAYS, 1}, culled);
    terrain->vision =
        build_table(arena, faces, count,
                    (TablePlan){6.0f, rules->vision_range, TW_VISION_RAYS, TW_BANDS}, culled);
    terrain->floor = tw_floor_make(arena);
}

static void free_table(TwEdgeTable *table) {
    free(table->lists);
    tw_free_aligned(table->edges);
    *table = (TwEdgeTable){0};
}

void tw_terrain_free(TwTerrain *terrain) {
    free_table(&terrain->hulls);
    free_table(&terrain->shells);
    free_table(&terrain->proximity);
    free_table(&terrain->vision);
    tw_floor_free(&terrain->floor);
}
