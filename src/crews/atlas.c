#include "crews/atlas.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/plane.h"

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

uint32_t tw_atlas_cell(const TwAtlas *atlas, TwPoint point) {
    const float scale = 1.0f / atlas->side;
    const float column = tw_bounded(point.x * scale + 0.5f, 0.0f, (float)(atlas->columns - 1));
    const float row = tw_bounded(point.y * scale + 0.5f, 0.0f, (float)(atlas->rows - 1));
    return (uint32_t)row * atlas->columns + (uint32_t)column;
}

TwPoint tw_atlas_middle(const TwAtlas *atlas, uint32_t cell) {
    const uint32_t row = cell / atlas->columns;
    return (TwPoint){(float)(cell % atlas->columns) * atlas->side, (float)row * atlas->side};
}

typedef struct Patch {
    uint32_t first, columns, count;
} Patch;

/* The cells of a rectangle, grown by a margin. */
static Patch patch_of(const TwAtlas *atlas, TwZone zone, float margin) {
    const uint32_t first = tw_atlas_cell(atlas, tw_along(zone.low, (TwPoint){1, 1}, -margin));
    const uint32_t last = tw_atlas_cell(atlas, tw_along(zone.high, (TwPoint){1, 1}, margin));
    const uint32_t columns = (last - first) % atlas->columns + 1;
    return (Patch){first, columns, columns * ((last - first) / atlas->columns + 1)};
}

static uint32_t patch_cell(const TwAtlas *atlas, Patch patch, uint32_t index) {
    return patch.first + index / patch.columns * atlas->columns + index % patch.columns;
}

static void measure_room(TwAtlas *atlas) {
    for (uint32_t cell = 0; cell < atlas->columns * atlas->rows; cell++) {
        const TwPoint middle = tw_atlas_middle(atlas, cell);
        const bool inside = middle.x < atlas->arena.width && middle.y < atlas->arena.height;
        atlas->room[cell] = inside ? TW_LOOSE_FIT : 0.0f;
    }
    for (uint32_t e = 0; e < atlas->arena.corner_count; e++) {
        const TwEdge edge = atlas->edges[e];
        const Patch patch =
            patch_of(atlas, bounds_of((TwPoint[]){edge.from, edge.to}, 2), TW_LOOSE_FIT);
        for (uint32_t i = 0; i < patch.count; i++) {
            const uint32_t cell = patch_cell(atlas, patch, i);
            const float room = sqrtf(tw_edge_distance_squared(edge, tw_atlas_middle(atlas, cell)));
            atlas->room[cell] = room < atlas->room[cell] ? room : atlas->room[cell];
        }
    }
}

/* Lists the region of `seed` in `cells`, and returns its size. */
static uint32_t flood(TwAtlas *atlas, uint32_t seed, uint32_t *cells) {
    uint32_t count = 0;
    atlas->regions[cells[count++] = seed] = seed;
    for (uint32_t done = 0; done < count; done++) {
        for (uint32_t i = 0; i < 9; i++) {
            const uint32_t next = cells[done] - atlas->columns - 1 + i / 3 * atlas->columns + i % 3;
            if (atlas->regions[next] == 0 && atlas->room[next] >= TW_TIGHT_FIT) {
                atlas->regions[cells[count++] = next] = seed;
            }
        }
    }
    return count;
}

/* The inside of a thick wall has room too, until this finds it out. */
static void find_regions(TwAtlas *atlas) {
    uint32_t *cells = tw_alloc((size_t)atlas->columns * atlas->rows, sizeof *cells);
    for (uint32_t seed = 0; seed < atlas->columns * atlas->rows; seed++) {
        if (atlas->regions[seed] != 0 || atlas->room[seed] < TW_TIGHT_FIT) {
            continue;
        }
        const uint32_t count = flood(atlas, seed, cells);
        const bool open = tw_arena_is_clear(&atlas->arena, tw_atlas_middle(atlas, seed), 0.0f);
        for (uint32_t i = 0; !open && i < count; i++) {
            atlas->regions[cells[i]] = 0;
            atlas->room[cells[i]] = 0.0f;
        }
    }
    free(cells);
}

/* The roomiest cell of a block, and of those the nearest to its middle; 0 if a tank cannot turn. */
static uint32_t post_in(const TwAtlas *atlas, TwZone block) {
    const TwPoint middle = tw_along(block.low, tw_way(block.low, block.high), 0.5f);
    const Patch patch = patch_of(atlas, block, 0.0f);
    uint32_t best = 0;
    float best_worth = 0.0f;
    for (uint32_t i = 0; i < patch.count; i++) {
        const uint32_t cell = patch_cell(atlas, patch, i);
        const float worth =
            100 * atlas->room[cell] - tw_apart(middle, tw_atlas_middle(atlas, cell));
        if (atlas->room[cell] > TW_HULL_RADIUS && worth > best_worth) {
            best = cell;
            best_worth = worth;
        }
    }
    return best;
}

static void place_posts(TwAtlas *atlas) {
    const uint32_t across = (uint32_t)(atlas->arena.width / TW_POST_SPACING) + 1;
    const uint32_t up = (uint32_t)(atlas->arena.height / TW_POST_SPACING) + 1;
    const TwPoint size = {atlas->arena.width / (float)across, atlas->arena.height / (float)up};
    atlas->posts = tw_alloc((size_t)across * up, sizeof *atlas->posts);
    for (uint32_t block = 0; block < across * up; block++) {
        const uint32_t row = block / across;
        const TwPoint low = {(float)(block % across) * size.x, (float)row * size.y};
        const uint32_t post = post_in(atlas, (TwZone){low, tw_along(low, size, 1.0f)});
        if (post != 0) {
            atlas->posts[atlas->post_count++] = post;
        }
    }
}

/* Those that a rectangle spans, in x and in y. */
typedef struct Bands {
    uint32_t first[2], last[2];
} Bands;

static uint32_t band_at(float place, float side) {
    return (uint32_t)tw_bounded(place * (TW_ATLAS_BANDS / side), 0.0f, TW_ATLAS_BANDS - 1);
}

static Bands bands_of(const TwAtlas *atlas, TwZone box) {
    const TwArena *arena = &atlas->arena;
    return (Bands){{band_at(box.low.x, arena->width), band_at(box.low.y, arena->height)},
                   {band_at(box.high.x, arena->width), band_at(box.high.y, arena->height)}};
}

/* The outer wall is left out: it hides nothing inside it. */
static void sort_walls(TwAtlas *atlas) {
    const TwArena *arena = &atlas->arena;
    for (uint32_t w = 1; w < arena->wall_count; w++) {
        atlas->bounds[w] = bounds_of(arena->corners + arena->walls[w].first, arena->walls[w].count);
        const Bands bands = bands_of(atlas, atlas->bounds[w]);
        for (uint32_t i = 0; i < 2 * TW_ATLAS_BANDS; i++) {
            const uint32_t axis = i % 2;
            const uint32_t band = i / 2;
            atlas->begun[axis][band].bits[w / 64] |= (uint64_t)(band >= bands.first[axis])
                                                     << w % 64;
            atlas->unended[axis][band].bits[w / 64] |= (uint64_t)(band <= bands.last[axis])
                                                       << w % 64;
        }
    }
}

TwAtlas *tw_atlas_create(const TwArena *arena) {
    TwAtlas *atlas = tw_alloc(1, sizeof *atlas);
    atlas->arena = *arena;
    tw_arena_edges(arena, atlas->edges);
    sort_walls(atlas);
    const float side = sqrtf(arena->width * arena->height / MAX_CELLS);
    atlas->side = side > SMALLEST_CELL ? side : SMALLEST_CELL;
    atlas->columns = (uint32_t)(arena->width / atlas->side) + 2;
    atlas->rows = (uint32_t)(arena->height / atlas->side) + 2;
    atlas->room = tw_alloc((size_t)atlas->columns * atlas->rows, sizeof *atlas->room);
    atlas->regions = tw_alloc((size_t)atlas->columns * atlas->rows, sizeof *atlas->regions);
    measure_room(atlas);
    find_regions(atlas);
    place_posts(atlas);
    return atlas;
}

void tw_atlas_destroy(TwAtlas *atlas) {
    if (atlas) {
        free(atlas->room);
        free(atlas->regions);
        free(atlas->posts);
        free(atlas);
    }
}

uint32_t tw_atlas_foothold(const TwAtlas *atlas, TwPoint point) {
    uint32_t best = tw_atlas_cell(atlas, point);
    if (atlas->regions[best] != 0) {
        return best;
    }
    best = 0;
    float nearest = INFINITY;
    const Patch patch = patch_of(atlas, (TwZone){point, point}, 4 * TW_HULL_RADIUS);
    for (uint32_t i = 0; i < patch.count; i++) {
        const uint32_t cell = patch_cell(atlas, patch, i);
        const TwPoint middle = tw_atlas_middle(atlas, cell);
        if (atlas->regions[cell] != 0 && tw_apart(point, middle) < nearest &&
            !tw_atlas_hides(atlas, point, middle, &(uint16_t){TW_NO_EDGE})) {
            best = cell;
            nearest = tw_apart(point, middle);
        }
    }
    return best;
}

bool tw_atlas_has_room(const TwAtlas *atlas, TwPoint from, TwPoint to, float room) {
    const TwPoint way = tw_way(from, to);
    const uint32_t samples = (uint32_t)(tw_length(way) / atlas->side) + 1;
    for (uint32_t i = 1; i < samples; i++) {
        const TwPoint point = tw_along(from, way, (float)i / (float)samples);
        if (atlas->room[tw_atlas_cell(atlas, point)] < room) {
            return false;
        }
    }
    return true;
}

/* The edge of a wall that crosses the line, or TW_NO_EDGE. */
static uint16_t edge_across(const TwAtlas *atlas, uint32_t index, TwEdge line) {
    const TwZone bounds = atlas->bounds[index];
    const TwPoint way = tw_way(line.from, line.to);
    const TwPoint size = tw_way(bounds.low, bounds.high);
    const float aside = tw_cross_product(way, tw_way(line.from, tw_along(bounds.low, size, 0.5f)));
    if (fabsf(aside) > 0.501f * (fabsf(way.x) * size.y + fabsf(way.y) * size.x)) {
        return TW_NO_EDGE;
    }
    const TwWall wall = atlas->arena.walls[index];
    for (uint16_t edge = wall.first; edge < wall.first + wall.count; edge++) {
        if (tw_edges_cross(line, atlas->edges[edge])) {
            return edge;
        }
    }
    return TW_NO_EDGE;
}

bool tw_atlas_hides(const TwAtlas *atlas, TwPoint from, TwPoint to, uint16_t *suspect) {
    const TwEdge sight = {from, to};
    if (*suspect != TW_NO_EDGE && tw_edges_cross(sight, atlas->edges[*suspect])) {
        return true;
    }
    const Bands bands = bands_of(atlas, bounds_of((TwPoint[]){from, to}, 2));
    for (uint32_t word = 0; 64 * word < atlas->arena.wall_count; word++) {
        uint64_t walls = UINT64_MAX;
        for (int axis = 0; axis < 2; axis++) {
            walls &= atlas->begun[axis][bands.last[axis]].bits[word] &
                     atlas->unended[axis][bands.first[axis]].bits[word];
        }
        for (; walls != 0; walls &= walls - 1) {
            const uint16_t edge =
                edge_across(atlas, 64 * word + (uint32_t)__builtin_ctzll(walls), sight);
            if (edge != TW_NO_EDGE) {
                *suspect = edge;
                return true;
            }
        }
    }
    return false;
}

bool tw_arena_is_connected(const TwArena *arena) {
    TwAtlas *atlas = tw_atlas_create(arena);
    uint32_t region = 0;
    bool connected = true;
    for (uint32_t cell = 0; cell < atlas->columns * atlas->rows; cell++) {
        if (atlas->room[cell] > TW_HULL_RADIUS) {
            connected = connected && (region == 0 || region == atlas->regions[cell]);
            region = atlas->regions[cell];
        }
    }
    tw_atlas_destroy(atlas);
    return connected;
}
