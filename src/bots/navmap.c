#include "bots/navmap.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/arena/plane.h"
#include "sim/rules.h"

#define SMALLEST_CELL 2.0f
#define MAX_CELLS 400000.0f
#define BOX_MARGIN 0.1f /* far more than rounding can take */

static TwZone bounds_of(const TwPoint *points, uint32_t count) {
    TwZone bounds = {points[0], points[0]};
    for (const TwPoint *point = points; point < points + count; point++) {
        bounds.low.x = point->x < bounds.low.x ? point->x : bounds.low.x;
        bounds.low.y = point->y < bounds.low.y ? point->y : bounds.low.y;
        bounds.high.x = point->x > bounds.high.x ? point->x : bounds.high.x;
        bounds.high.y = point->y > bounds.high.y ? point->y : bounds.high.y;
    }
    return bounds;
}

uint32_t tw_navmap_cell(const TwNavmap *navmap, TwPoint point) {
    const float scale = navmap->scale;
    const float column = tw_bounded(point.x * scale + 0.5f, 0.0f, (float)(navmap->columns - 1));
    const float row = tw_bounded(point.y * scale + 0.5f, 0.0f, (float)(navmap->rows - 1));
    return (uint32_t)row * navmap->columns + (uint32_t)column;
}

typedef struct Patch {
    uint32_t first, columns, count;
} Patch;

/* The cells of a rectangle, grown by a margin. */
static Patch patch_of(const TwNavmap *navmap, TwZone zone, float margin) {
    const uint32_t first = tw_navmap_cell(navmap, tw_along(zone.low, (TwPoint){1, 1}, -margin));
    const uint32_t last = tw_navmap_cell(navmap, tw_along(zone.high, (TwPoint){1, 1}, margin));
    const uint32_t columns = (last - first) % navmap->columns + 1;
    return (Patch){first, columns, columns * ((last - first) / navmap->columns + 1)};
}

static uint32_t patch_cell(const TwNavmap *navmap, Patch patch, uint32_t index) {
    return patch.first + index / patch.columns * navmap->columns + index % patch.columns;
}

static void measure_room(TwNavmap *navmap) {
    for (uint32_t cell = 0; cell < navmap->columns * navmap->rows; cell++) {
        const TwPoint middle = tw_navmap_middle(navmap, cell);
        const bool inside = middle.x < navmap->arena.width && middle.y < navmap->arena.height;
        navmap->room[cell] = inside ? TW_LOOSE_FIT : 0.0f;
    }
    for (uint32_t e = 0; e < navmap->arena.corner_count; e++) {
        const TwEdge edge = navmap->edges[e];
        const Patch patch =
            patch_of(navmap, bounds_of((TwPoint[]){edge.from, edge.to}, 2), TW_LOOSE_FIT);
        for (uint32_t i = 0; i < patch.count; i++) {
            const uint32_t cell = patch_cell(navmap, patch, i);
            const float room =
                sqrtf(tw_edge_distance_squared(edge, tw_navmap_middle(navmap, cell)));
            navmap->room[cell] = room < navmap->room[cell] ? room : navmap->room[cell];
        }
    }
}

/* Lists the region of `seed` in `cells`, and returns its size. */
static uint32_t flood(TwNavmap *navmap, uint32_t seed, uint32_t *cells) {
    uint32_t count = 0;
    navmap->regions[cells[count++] = seed] = seed;
    for (uint32_t done = 0; done < count; done++) {
        for (uint32_t i = 0; i < 9; i++) {
            const uint32_t next =
                cells[done] - navmap->columns - 1 + i / 3 * navmap->columns + i % 3;
            if (navmap->regions[next] == 0 && navmap->room[next] >= TW_TIGHT_FIT) {
                navmap->regions[cells[count++] = next] = seed;
            }
        }
    }
    return count;
}

/* The inside of a thick wall has room too, until this finds it out. */
static void find_regions(TwNavmap *navmap) {
    uint32_t *cells = tw_alloc((size_t)navmap->columns * navmap->rows, sizeof *cells);
    for (uint32_t seed = 0; seed < navmap->columns * navmap->rows; seed++) {
        if (navmap->regions[seed] != 0 || navmap->room[seed] < TW_TIGHT_FIT) {
            continue;
        }
        const uint32_t count = flood(navmap, seed, cells);
        const bool open = tw_arena_is_clear(&navmap->arena, tw_navmap_middle(navmap, seed), 0.0f);
        for (uint32_t i = 0; !open && i < count; i++) {
            navmap->regions[cells[i]] = 0;
            navmap->room[cells[i]] = 0.0f;
        }
    }
    free(cells);
}

/* The roomiest cell of a block, and of those the nearest to its middle; 0 if a tank cannot turn. */
static uint32_t roomiest_cell(const TwNavmap *navmap, TwZone block) {
    const TwPoint middle = tw_along(block.low, tw_way(block.low, block.high), 0.5f);
    const Patch patch = patch_of(navmap, block, 0.0f);
    uint32_t best = 0;
    float best_worth = 0.0f;
    for (uint32_t i = 0; i < patch.count; i++) {
        const uint32_t cell = patch_cell(navmap, patch, i);
        const float worth =
            100 * navmap->room[cell] - tw_apart(middle, tw_navmap_middle(navmap, cell));
        if (navmap->room[cell] > TW_HULL_RADIUS && worth > best_worth) {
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
        const uint32_t cell = roomiest_cell(navmap, (TwZone){low, tw_along(low, size, 1.0f)});
        if (cell != 0) {
            navmap->patrol_points[navmap->patrol_count++] = tw_navmap_middle(navmap, cell);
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
        const TwZone box = bounds_of(ends, end_count);
        put_edge(inner->boxes, inner->count++, tw_along(box.low, (TwPoint){1, 1}, -BOX_MARGIN),
                 tw_along(box.high, (TwPoint){1, 1}, BOX_MARGIN));
    }
}

TwNavmap *tw_navmap_create(const TwArena *arena) {
    TwNavmap *navmap = tw_alloc(1, sizeof *navmap);
    navmap->arena = *arena;
    tw_arena_edges(arena, navmap->edges);
    navmap->scans = tw_scans();
    pack_inner_edges(navmap);
    const float side = sqrtf(arena->width * arena->height / MAX_CELLS);
    navmap->side = side > SMALLEST_CELL ? side : SMALLEST_CELL;
    navmap->scale = 1.0f / navmap->side;
    navmap->columns = (uint32_t)(arena->width / navmap->side) + 2;
    navmap->rows = (uint32_t)(arena->height / navmap->side) + 2;
    navmap->room = tw_alloc((size_t)navmap->columns * navmap->rows + 1, sizeof *navmap->room);
    navmap->regions = tw_alloc((size_t)navmap->columns * navmap->rows, sizeof *navmap->regions);
    measure_room(navmap);
    find_regions(navmap);
    place_patrol_points(navmap);
    return navmap;
}

void tw_navmap_destroy(TwNavmap *navmap) {
    if (navmap) {
        free(navmap->room);
        free(navmap->regions);
        free(navmap->patrol_points);
        free(navmap);
    }
}

uint32_t tw_navmap_nearest_open_cell(const TwNavmap *navmap, TwPoint point) {
    uint32_t best = tw_navmap_cell(navmap, point);
    if (navmap->regions[best] != 0) {
        return best;
    }
    best = 0;
    float nearest = INFINITY;
    const Patch patch = patch_of(navmap, (TwZone){point, point}, 4 * TW_HULL_RADIUS);
    for (uint32_t i = 0; i < patch.count; i++) {
        const uint32_t cell = patch_cell(navmap, patch, i);
        const TwPoint middle = tw_navmap_middle(navmap, cell);
        if (navmap->regions[cell] != 0 && tw_apart(point, middle) < nearest &&
            !tw_navmap_hides(navmap, point, middle)) {
            best = cell;
            nearest = tw_apart(point, middle);
        }
    }
    return best;
}

/* It looks at a point for each cell's length of the line. */
bool tw_navmap_has_room(const TwNavmap *navmap, TwPoint from, TwPoint to, float room) {
    const TwGrid grid = {navmap->room, navmap->scale, navmap->columns, navmap->rows};
    return !navmap->scans->dips_below(&grid, from, to,
                                      (uint32_t)(tw_apart(from, to) / navmap->side), room);
}

bool tw_navmap_hides_behind(const TwNavmap *navmap, TwPoint from, TwPoint to, uint16_t *suspect) {
    if (*suspect == TW_NO_EDGE ||
        !tw_edges_cross((TwEdge){from, to}, tw_navmap_inner_edge(navmap, *suspect))) {
        *suspect = navmap->scans->edge_across(&navmap->inner_edges, from, to);
    }
    return *suspect != TW_NO_EDGE;
}

bool tw_arena_is_connected(const TwArena *arena) {
    TwNavmap *navmap = tw_navmap_create(arena);
    uint32_t region = 0;
    bool connected = true;
    for (uint32_t cell = 0; cell < navmap->columns * navmap->rows; cell++) {
        if (navmap->room[cell] > TW_HULL_RADIUS) {
            connected = connected && (region == 0 || region == navmap->regions[cell]);
            region = navmap->regions[cell];
        }
    }
    tw_navmap_destroy(navmap);
    return connected;
}
