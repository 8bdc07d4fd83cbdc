/* Gathers the lists of an edge table, and stores equal ones once: the few hundred of an arena then
 * stay in the cache. */
#ifndef TW_SIM_ARENA_EDGE_LISTS_H
#define TW_SIM_ARENA_EDGE_LISTS_H

#include <stddef.h>

#include "sim/arena/edge_table.h"

enum {
    TW_KNOWN_LISTS = 4096
};

/* A list is known by its signature: the exclusive or of 64 random bits for each of its faces. */
typedef struct TwKnownList {
    uint64_t signature;
    uint32_t entry; /* as in a table */
} TwKnownList;

typedef struct TwEdgeLists {
    uint32_t face_count;
    uint16_t *stored; /* numbers of faces; the whole arena comes first */
    size_t count, capacity;
    size_t most; /* stored; from then on a new list is the whole arena */
    uint32_t longest;
    TwKnownList *known; /* a newer list evicts an older */
} TwEdgeLists;

TwEdgeLists tw_edge_lists_make(uint32_t face_count, size_t most);
void tw_edge_lists_free(TwEdgeLists *lists);

/* True, with its entry, if the list is stored already. The empty one always is. */
static inline bool tw_edge_lists_find(const TwEdgeLists *lists, uint64_t signature,
                                      uint32_t *entry) {
    const TwKnownList *known = &lists->known[signature % TW_KNOWN_LISTS];
    *entry = known->entry;
    return known->signature == signature;
}

/* These return the entry. */
uint32_t tw_edge_lists_add(TwEdgeLists *lists, uint64_t signature, const uint16_t *faces,
                           uint32_t length);
uint32_t tw_edge_lists_whole_arena(TwEdgeLists *lists);

/* The lists of some of a table's entries. */
typedef struct TwTablePart {
    TwEdgeLists lists;
    uint32_t *entries;
    size_t entry_count;
} TwTablePart;

/* Gives the table its edges, one part after the other, and frees the parts' lists. */
void tw_edge_table_join(TwEdgeTable *table, const TwEdge *faces, TwTablePart *parts,
                        uint32_t count);

#endif
