#include "bots/navmap.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/arena/plane.h"
#include "sim/rules.h"

#define BOX_MARGIN 0.1f /* far more than rounding can take */

/* The roomiest cell of a block, and of those the nearest to its middle; 0 if a tank cannot turn. */
static uint32_t roomiest_cell(const TwNavmap *navmap, TwBounds block) {
    const TwPoint middle = tw_along(block.low, tw_way(block.low, block.high), 0.5f);
    const TwPatch patch = tw_floor_patch(&navmap->floor, block, 0.0f);
    uint32_t best = 0;
    float best_worth = 0.0f;
    for (uint32_t i = 0; i < patch.count; i++) {
        const uint32_t cell = tw_patch_cell(&navmap->floor, patch, i);
        const float worth = 100 * navmap->floor.room[cell] -
                            tw_apart(middle, tw_floor_middle(&navmap->floor, cell));
        if (navmap->floor.room[cell] > TW_HULL_RADIUS && worth > best_worth) {
            best = cell;
            best_worth = worth;
        }
    }
    return best;
}

static void place_patrol_points(TwNavmap *navmap) {
    const uint32_t across = (uint32_t)(navmap->arena.width / TW_PATROL_SPACING) + 1;
    const uint32_t up = (uint32_t)(navmap->arena.height / TW_PATROL_SPACING) + 1;
    const TwPoint size = {navmap->arena.width / (float)across, navmap->arena.height / (float)up};
    navmap->patrol_points = tw_alloc((size_t)across * up, sizeof *navmap->patrol_points);
    for (uint32_t block = 0; block < across * up; block++) {
        const uint32_t row = block / across;
        const TwPoint low = {(float)(block % across) * size.x, (float)row * size.y};
        const uint32_t cell = roomiest_cell(navmap, (TwBounds){low, tw_along(low, size, 1.0f)});
        if (cell != 0) {
            navmap->patrol_points[navmap->patrol_count++] = tw_floor_middle(&navmap->floor, cell);
        }
    }
}

static void put_edge(TwEdgeBlock *blocks, uint32_t index, TwPoint from, TwPoint to) {
    TwEdgeBlock *block = &blocks[index / TW_BLOCK];
    block->from.x[index % TW_BLOCK] = from.x;
    block->from.y[index % TW_BLOCK] = from.y;
    block->to.x[index % TW_BLOCK] = to.x;
    block->to.y[index % TW_BLOCK] = to.y;
}

static void pack_inner_edges(TwNavmap *navmap) {
    TwEdgeBlocks *inner = &navmap->inner_edges;
    const TwEdge *edges = navmap->edges + TW_OUTER_EDGES;
    const uint32_t count = navmap->arena.corner_count - TW_OUTER_EDGES;
    for (uint32_t first = 0; first < count; first += TW_BLOCK) {
        TwPoint ends[2 * TW_BLOCK] = {0};
        uint32_t end_count = 0;
        for (uint32_t i = first; i < count && i < first + TW_BLOCK; i++) {
            put_edge(inner->blocks, i, edges[i].from, edges[i].to);
            ends[end_count++] = edges[i].from;
            ends[end_count++] = edges[i].to;
        }
        const TwBounds box = tw_bounds_of(ends, end_count);
        put_edge(inner->boxes, inner->count++, tw_along(box.low, (TwPoint){1, 1}, -BOX_MARGIN),
                 tw_along(box.high, (TwPoint){1, 1}, BOX_MARGIN));
    }
}

TwNavmap *tw_navmap_create(const TwArena *arena) {
    return tw_navmap_create_on(arena, tw_floor_make(arena));
}

TwNavmap *tw_navmap_create_on(const TwArena *arena, TwFloor floor) {
    TwNavmap *navmap = tw_alloc(1, sizeof *navmap);
    navmap->arena = *arena;
    tw_arena_edges(arena, navmap->edges);
    navmap->scans = tw_scans();
    pack_inner_edges(navmap);
    navmap->floor = floor;
    place_patrol_points(navmap);
    return navmap;
}

void tw_navmap_destroy(TwNavmap *navmap) {
    if (navmap) {
        tw_floor_free(&navmap->floor);
        free(navmap->patrol_points);
        free(navmap);
    }
}

uint32_t tw_navmap_nearest_open_cell(const TwNavmap *navmap, TwPoint point) {
    uint32_t best = tw_floor_cell(&navmap->floor, point);
    if (navmap->floor.regions[best] != 0) {
        return best;
    }
    best = 0;
    float nearest = INFINITY;
    const TwPatch patch =
        tw_floor_patch(&navmap->floor, (TwBounds){point, point}, 4 * TW_HULL_RADIUS);
    for (uint32_t i = 0; i < patch.count; i++) {
        const uint32_t cell = tw_patch_cell(&navmap->floor, patch, i);
        const TwPoint middle = tw_floor_middle(&navmap->floor, cell);
        if (navmap->floor.regions[cell] != 0 && tw_apart(point, middle) < nearest &&
            !tw_navmap_hides(navmap, point, middle)) {
            best = cell;
            nearest = tw_apart(point, middle);
        }
    }
    return best;
}

/* It looks at a point for each cell's length of the line. */
bool tw_navmap_has_room(const TwNavmap *navmap, TwPoint from, TwPoint to, float room) {
    const TwGrid grid = {navmap->floor.room, navmap->floor.scale, navmap->floor.columns,
                         navmap->floor.rows};
    return !navmap->scans->dips_below(&grid, from, to,
                                      (uint32_t)(tw_apart(from, to) / navmap->floor.side), room);
}

bool tw_navmap_hides_behind(const TwNavmap *navmap, TwPoint from, TwPoint to, uint16_t *suspect) {
    if (*suspect == TW_NO_EDGE ||
        !tw_edges_cross((TwEdge){from, to}, tw_navmap_inner_edge(navmap, *suspect))) {
        *suspect = navmap->scans->edge_across(&navmap->inner_edges, from, to);
    }
    return *suspect != TW_NO_EDGE;
}
