/* What scripted crews know of an arena: where a tank fits, what hides what, and places to patrol.
 * It does not change once built, so threads can share one. */
#ifndef TW_BOTS_NAVMAP_H
#define TW_BOTS_NAVMAP_H

#include "sim/arena/floor.h"
#include "sim/scans.h"

enum {
    TW_OUTER_EDGES = 4, /* they come first, and hide nothing inside them */
    TW_PATROL_SPACING = 24,
    TW_MAX_PATROL_POINTS =
        (TW_ARENA_MAX_SIDE / TW_PATROL_SPACING + 1) * (TW_ARENA_MAX_SIDE / TW_PATROL_SPACING + 1),
};

typedef struct TwNavmap {
    TwArena arena;
    TwEdge edges[TW_ARENA_MAX_CORNERS];
    const TwScans *scans;
    TwEdgeBlocks inner_edges;
    TwFloor floor;
    uint32_t patrol_count;
    TwPoint *patrol_points; /* roomy places, spread over every region */
} TwNavmap;

TwNavmap *tw_navmap_create(const TwArena *arena);
/* The same, if the arena's floor has been made already. It takes that over. */
TwNavmap *tw_navmap_create_on(const TwArena *arena, TwFloor floor);
void tw_navmap_destroy(TwNavmap *navmap);

/* The nearest cell in which a tank fits and that no wall hides; 0 if there is none nearby. */
uint32_t tw_navmap_nearest_open_cell(const TwNavmap *navmap, TwPoint point);

/* Whether all of a straight line but its ends is so far from the walls. */
bool tw_navmap_has_room(const TwNavmap *navmap, TwPoint from, TwPoint to, float room);

/* As tw_arena_hides for points inside the arena, but faster. */
static inline bool tw_navmap_hides(const TwNavmap *navmap, TwPoint from, TwPoint to) {
    return navmap->scans->edge_across(&navmap->inner_edges, from, to) != TW_NO_EDGE;
}

/* The same. `suspect` is the inner edge to try first, or TW_NO_EDGE, and becomes the one that is in
 * the way, if any. */
bool tw_navmap_hides_behind(const TwNavmap *navmap, TwPoint from, TwPoint to, uint16_t *suspect);

static inline TwEdge tw_navmap_inner_edge(const TwNavmap *navmap, uint16_t index) {
    return navmap->edges[TW_OUTER_EDGES + index];
}

#endif
