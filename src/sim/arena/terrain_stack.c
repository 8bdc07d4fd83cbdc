#include "sim/arena/terrain_stack.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"

enum {
    MAX_EDGES = 200000 /* of a layer; copying more would not pay */
};

/* A lane reads on for as long as the longest list of any layer, and must meet only its own edges.
 */
static float *copy_edges(float *edges, const TwEdgeTable *table, uint32_t longest) {
    memcpy(edges, table->edges, (size_t)4 * table->edge_count * sizeof *edges);
    edges += (size_t)4 * table->edge_count;
    for (uint32_t i = 0; i < longest + TW_SPARE_EDGES; i++, edges += 4) {
        memcpy(edges, table->edges, 4 * sizeof *edges);
    }
    return edges;
}

/* Past the edge of its own grid, a layer repeats its last cells. */
static uint32_t *copy_lists(uint32_t *lists, const TwEdgeTable *stack, const TwEdgeTable *table,
                            uint32_t shift) {
    const size_t each = table->lists_per_cell, rows = (size_t)table->last_row + 1;
    for (size_t row = 0; row <= (size_t)stack->last_row; row++) {
        for (size_t column = 0; column < stack->columns; column++) {
            const size_t cell = (row < rows ? row : rows - 1) * table->columns +
                                (column < table->columns ? column : table->columns - 1);
            const uint32_t *own = table->lists + (cell + 1) * each;
            for (size_t i = 0; i < each; i++) {
                *lists++ = own[i] + shift;
            }
        }
    }
    return lists;
}

static TwEdgeTable stack_tables(const TwTerrain *const *layers, uint32_t count, uint32_t kind) {
    TwEdgeTable stack = layers[0]->tables[kind];
    stack.edge_count = 0;
    for (uint32_t layer = 0; layer < count; layer++) {
        const TwEdgeTable *table = &layers[layer]->tables[kind];
        stack.last_column = fmaxf(stack.last_column, table->last_column);
        stack.last_row = fmaxf(stack.last_row, table->last_row);
        stack.longest = table->longest > stack.longest ? table->longest : stack.longest;
        stack.edge_count += table->edge_count;
    }
    stack.edge_count += count * (stack.longest + TW_SPARE_EDGES);
    stack.columns = (uint32_t)stack.last_column + 1;
    stack.layer_cells = stack.columns * ((uint32_t)stack.last_row + 1);
    stack.lists = tw_alloc(((size_t)count * stack.layer_cells + 1) * stack.lists_per_cell,
                           sizeof *stack.lists);
    stack.edges = tw_alloc_aligned((size_t)4 * stack.edge_count * sizeof *stack.edges);
    uint32_t *lists = stack.lists + stack.lists_per_cell;
    float *edges = stack.edges;
    for (uint32_t layer = 0; layer < count; layer++) {
        const TwEdgeTable *table = &layers[layer]->tables[kind];
        lists =
            copy_lists(lists, &stack, table, tw_list_entry((size_t)(edges - stack.edges) / 4, 0));
        edges = copy_edges(edges, table, stack.longest);
    }
    return stack;
}

bool tw_terrain_stack(TwTerrain *stack, const TwTerrain *const *layers, uint32_t count) {
    assert(count >= 1 && count <= TW_MAX_LAYERS);
    for (uint32_t layer = 0; layer < count; layer++) {
        for (uint32_t kind = 0; kind < TW_EDGE_TABLES; kind++) {
            const TwEdgeTable *table = &layers[layer]->tables[kind];
            if (table->scale != layers[0]->tables[kind].scale || table->edge_count > MAX_EDGES) {
                return false;
            }
        }
    }
    *stack = (TwTerrain){.layer_count = count};
    for (uint32_t layer = 0; layer < count; layer++) {
        stack->layers[layer] = layers[layer];
    }
    for (uint32_t kind = 0; kind < TW_EDGE_TABLES; kind++) {
        stack->tables[kind] = stack_tables(layers, count, kind);
    }
    return true;
}
