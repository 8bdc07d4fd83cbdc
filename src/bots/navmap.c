#include "bots/navmap.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/arena/plane.h"
#include "sim/rules.h"

#define SMALLEST_CELL 2.0f
#define MAX_CELLS 400000.0f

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

TwPoint tw_navmap_middle(const TwNavmap *navmap, uint32_t cell) {
    const uint32_t row = cell / navmap->columns;
    return (TwPoint){(float)(cell % navmap->columns) * navmap->side, (float)row * navmap->side};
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

/* Those that a line spans, in x and in y. */
typedef struct Bands {
    int32_t first[2], last[2];
} Bands;

static Bands bands_of(const TwNavmap *navmap, TwPoint from, TwPoint to) {
    const TwVec4Ints at = tw_vec4_indices(
        (TwVec4){from.x, from.y, to.x, to.y} * navmap->band_scales, TW_NAVMAP_BANDS - 1);
    return (Bands){{at[0] < at[2] ? at[0] : at[2], at[1] < at[3] ? at[1] : at[3]},
                   {at[0] < at[2] ? at[2] : at[0], at[1] < at[3] ? at[3] : at[1]}};
}

/* The outer wall is left out: it hides nothing inside it. */
static void sort_walls(TwNavmap *navmap) {
    const TwArena *arena = &navmap->arena;
    navmap->band_scales =
        (float)TW_NAVMAP_BANDS / (TwVec4){arena->width, arena->height, arena->width, arena->height};
    navmap->quads = tw_alloc(arena->corner_count / 4 + arena->wall_count, sizeof *navmap->quads);
    for (uint32_t w = 1; w < arena->wall_count; w++) {
        const TwWall wall = arena->walls[w];
        const TwZone bounds = bounds_of(arena->corners + wall.first, wall.count);
        const Bands bands = bands_of(navmap, bounds.low, bounds.high);
        for (int32_t i = 0; i < 2 * TW_NAVMAP_BANDS; i++) {
            const int32_t axis = i % 2;
            const int32_t band = i / 2;
            navmap->begun[axis][band].bits[w / 64] |= (uint64_t)(band >= bands.first[axis])
                                                      << w % 64;
            navmap->unended[axis][band].bits[w / 64] |= (uint64_t)(band <= bands.last[axis])
                                                        << w % 64;
        }
        for (uint32_t i = 0; i < wall.count; i++) {
            TwVec4Edges *quad = &navmap->quads[navmap->first_quads[w] + i / 4];
            tw_vec4_put(&quad->from, i % 4, navmap->edges[wall.first + i].from);
            tw_vec4_put(&quad->to, i % 4, navmap->edges[wall.first + i].to);
        }
        navmap->first_quads[w + 1] = (uint16_t)(navmap->first_quads[w] + (wall.count + 3) / 4);
    }
}

TwNavmap *tw_navmap_create(const TwArena *arena) {
    TwNavmap *navmap = tw_alloc(1, sizeof *navmap);
    navmap->arena = *arena;
    tw_arena_edges(arena, navmap->edges);
    sort_walls(navmap);
    const float side = sqrtf(arena->width * arena->height / MAX_CELLS);
    navmap->side = side > SMALLEST_CELL ? side : SMALLEST_CELL;
    navmap->scale = 1.0f / navmap->side;
    navmap->columns = (uint32_t)(arena->width / navmap->side) + 2;
    navmap->rows = (uint32_t)(arena->height / navmap->side) + 2;
    navmap->room = tw_alloc((size_t)navmap->columns * navmap->rows, sizeof *navmap->room);
    navmap->regions = tw_alloc((size_t)navmap->columns * navmap->rows, sizeof *navmap->regions);
    measure_room(navmap);
    find_regions(navmap);
    place_patrol_points(navmap);
    return navmap;
}

void tw_navmap_destroy(TwNavmap *navmap) {
    if (navmap) {
        free(navmap->quads);
        free(navmap->room);
        free(navmap->regions);
        free(navmap->patrol_points);
        free(navmap);
    }
}

uint32_t tw_navmap_foothold(const TwNavmap *navmap, TwPoint point) {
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
            !tw_navmap_hides(navmap, point, middle, &(uint16_t){TW_NO_EDGE})) {
            best = cell;
            nearest = tw_apart(point, middle);
        }
    }
    return best;
}

/* It looks at a point for each cell's length of the line, four at a time. */
bool tw_navmap_has_room(const TwNavmap *navmap, TwPoint from, TwPoint to, float room) {
    const TwPoint way = tw_way(from, to);
    const int32_t last = (int32_t)(tw_length(way) / navmap->side);
    for (TwVec4Ints samples = {1, 2, 3, 4}; samples[0] <= last; samples += 4) {
        const TwVec4 shares = __builtin_convertvector(samples, TwVec4) / (float)(last + 1);
        const TwVec4Ints columns = tw_vec4_indices((from.x + way.x * shares) * navmap->scale + 0.5f,
                                                   (float)(navmap->columns - 1));
        const TwVec4Ints rows = tw_vec4_indices((from.y + way.y * shares) * navmap->scale + 0.5f,
                                                (float)(navmap->rows - 1));
        const TwVec4Ints cells = rows * (int32_t)navmap->columns + columns;
        const TwVec4 rooms = {navmap->room[cells[0]], navmap->room[cells[1]],
                              navmap->room[cells[2]], navmap->room[cells[3]]};
        if (tw_vec4_bits((rooms < room) & (samples <= last)) != 0) {
            return false;
        }
    }
    return true;
}

/* The first edge of a wall that crosses the line, or TW_NO_EDGE. */
static uint16_t edge_across(const TwNavmap *navmap, uint32_t wall, TwVec4Edges line) {
    const uint32_t first = navmap->first_quads[wall];
    for (uint32_t quad = first; quad < navmap->first_quads[wall + 1]; quad++) {
        const uint64_t crossing = tw_vec4_bits(tw_vec4_cross(line, navmap->quads[quad]));
        if (crossing != 0) {
            return (uint16_t)(navmap->arena.walls[wall].first + 4 * (quad - first) +
                              (uint32_t)__builtin_ctzll(crossing));
        }
    }
    return TW_NO_EDGE;
}

bool tw_navmap_hides(const TwNavmap *navmap, TwPoint from, TwPoint to, uint16_t *suspect) {
    const TwEdge sight = {from, to};
    if (*suspect != TW_NO_EDGE && tw_edges_cross(sight, navmap->edges[*suspect])) {
        return true;
    }
    const Bands bands = bands_of(navmap, from, to);
    for (uint32_t word = 0; 64 * word < navmap->arena.wall_count; word++) {
        uint64_t walls = UINT64_MAX;
        for (int axis = 0; axis < 2; axis++) {
            walls &= navmap->begun[axis][bands.last[axis]].bits[word] &
                     navmap->unended[axis][bands.first[axis]].bits[word];
        }
        for (; walls != 0; walls &= walls - 1) {
            const uint32_t wall = 64 * word + (uint32_t)__builtin_ctzll(walls);
            const uint16_t edge = edge_across(navmap, wall, tw_vec4_of_edge(sight));
            if (edge != TW_NO_EDGE) {
                *suspect = edge;
                return true;
            }
        }
    }
    *suspect = TW_NO_EDGE;
    return false;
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
