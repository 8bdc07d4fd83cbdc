#include "sim/arena/edge_lists.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

TwEdgeLists tw_edge_lists_make(uint32_t face_count, size_t most) {
    TwEdgeLists lists = {.face_count = face_count,
                         .count = face_count,
                         .most = most,
                         .known = tw_alloc(TW_KNOWN_LISTS, sizeof(TwKnownList))};
    lists.stored = tw_grow(NULL, &lists.capacity, face_count, sizeof *lists.stored);
    for (uint32_t face = 0; face < face_count; face++) {
        lists.stored[face] = (uint16_t)face;
    }
    return lists;
}

void tw_edge_lists_free(TwEdgeLists *lists) {
    free(lists->stored);
    free(lists->known);
}

uint32_t tw_edge_lists_whole_arena(TwEdgeLists *lists) {
    lists->longest = lists->face_count;
    return tw_list_entry(0, lists->face_count);
}

uint32_t tw_edge_lists_add(TwEdgeLists *lists, uint64_t signature, const uint16_t *faces,
                           uint32_t length) {
    if (lists->count >= lists->most) {
        return length > 0 ? tw_edge_lists_whole_arena(lists) : 0;
    }
    const uint32_t entry = length > 0 ? tw_list_entry(lists->count, length) : 0;
    lists->stored = tw_grow(lists->stored, &lists->capacity, lists->count + length, sizeof *faces);
    memcpy(lists->stored + lists->count, faces, length * sizeof *faces);
    lists->count += length;
    lists->longest = length > lists->longest ? length : lists->longest;
    lists->known[signature % TW_KNOWN_LISTS] = (TwKnownList){signature, entry};
    return entry;
}

static float *lay_out(float *edges, const TwEdge *faces, const uint16_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++, edges += 4) {
        const TwEdge face = faces[numbers[i]];
        const float quad[4] = {face.from.x, face.from.y, face.to.x - face.from.x,
                               face.to.y - face.from.y};
        memcpy(edges, quad, sizeof quad);
    }
    return edges;
}

void tw_edge_table_join(TwEdgeTable *table, const TwEdge *faces, TwTablePart *parts,
                        uint32_t count) {
    size_t total = parts->lists.face_count + TW_SPARE_EDGES; /* for reading past the last list */
    for (uint32_t i = 0; i < count; i++) {
        total += parts[i].lists.count;
    }
    table->edge_count = (uint32_t)total;
    float *next = table->edges = tw_alloc_aligned(total * 4 * sizeof *table->edges);
    for (TwTablePart *part = parts; part < parts + count; part++) {
        const uint32_t shift = tw_list_entry((size_t)(next - table->edges) / 4, 0);
        for (size_t i = 0; shift > 0 && i < part->entry_count; i++) {
            part->entries[i] += shift;
        }
        next = lay_out(next, faces, part->lists.stored, part->lists.count);
        table->longest =
            part->lists.longest > table->longest ? part->lists.longest : table->longest;
    }
    next = lay_out(next, faces, parts->lists.stored, parts->lists.face_count);
    lay_out(next, faces, parts->lists.stored, TW_SPARE_EDGES);
    for (uint32_t i = 0; i < count; i++) {
        tw_edge_lists_free(&parts[i].lists);
    }
}
