#include "sim/arena/floor.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/arena/plane.h"
#include "sim/rules.h"

#define SMALLEST_CELL 2.0f
#define MAX_CELLS 400000.0f

TwBounds tw_bounds_of(const TwPoint *points, uint32_t count) {
    TwBounds bounds = {points[0], points[0]};
    for (const TwPoint *point = points; point < points + count; point++) {
        bounds.low.x = point->x < bounds.low.x ? point->x : bounds.low.x;
        bounds.low.y = point->y < bounds.low.y ? point->y : bounds.low.y;
        bounds.high.x = point->x > bounds.high.x ? point->x : bounds.high.x;
        bounds.high.y = point->y > bounds.high.y ? point->y : bounds.high.y;
    }
    return bounds;
}

uint32_t tw_floor_cell(const TwFloor *floor, TwPoint point) {
    const float scale = floor->scale;
    const float column = tw_bounded(point.x * scale + 0.5f, 0.0f, (float)(floor->columns - 1));
    const float row = tw_bounded(point.y * scale + 0.5f, 0.0f, (float)(floor->rows - 1));
    return (uint32_t)row * floor->columns + (uint32_t)column;
}

TwPatch tw_floor_patch(const TwFloor *floor, TwBounds bounds, float margin) {
    const uint32_t first = tw_floor_cell(floor, tw_along(bounds.low, (TwPoint){1, 1}, -margin));
    const uint32_t last = tw_floor_cell(floor, tw_along(bounds.high, (TwPoint){1, 1}, margin));
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a floor has at least one column */
    const uint32_t columns = (last - first) % floor->columns + 1;
    return (TwPatch){first, columns, columns * ((last - first) / floor->columns + 1)};
}

/* The squares of the distances are compared, and roots taken once at the end. */
static void measure_room(TwFloor *floor, const TwArena *arena) {
    float *room = floor->room;
    for (uint32_t row = 0; row < floor->rows; row++) {
        for (uint32_t column = 0; column < floor->columns; column++) {
            const bool inside = (float)column * floor->side < arena->width &&
                                (float)row * floor->side < arena->height;
            *room++ = inside ? TW_LOOSE_FIT * TW_LOOSE_FIT : 0.0f;
        }
    }
    TwEdge edges[TW_ARENA_MAX_CORNERS];
    tw_arena_edges(arena, edges);
    for (const TwEdge *edge = edges; edge < edges + arena->corner_count; edge++) {
        const TwPatch patch =
            tw_floor_patch(floor, tw_bounds_of((TwPoint[]){edge->from, edge->to}, 2), TW_LOOSE_FIT);
        const uint32_t left = patch.first % floor->columns, bottom = patch.first / floor->columns;
        for (uint32_t row = bottom; row < bottom + patch.count / patch.columns; row++) {
            room = floor->room + (size_t)row * floor->columns;
            for (uint32_t column = left; column < left + patch.columns; column++) {
                const TwPoint middle = {(float)column * floor->side, (float)row * floor->side};
                const float square = tw_edge_distance_squared(*edge, middle);
                room[column] = square < room[column] ? square : room[column];
            }
        }
    }
    for (room = floor->room; room < floor->room + (size_t)floor->columns * floor->rows; room++) {
        *room = sqrtf(*room);
    }
}

/* Lists the region of `seed` in `cells`, and returns its size. */
static uint32_t flood(TwFloor *floor, uint32_t seed, uint32_t *cells) {
    const uint32_t up = floor->columns, down = 0u - up;
    const uint32_t steps[] = {down - 1, down, down + 1, 0u - 1, 1, up - 1, up, up + 1};
    uint32_t count = 0;
    floor->regions[cells[count++] = seed] = seed;
    for (uint32_t done = 0; done < count; done++) {
        for (uint32_t i = 0; i < TW_COUNT(steps); i++) {
            const uint32_t next = cells[done] + steps[i];
            if (floor->regions[next] == 0 && floor->room[next] >= TW_TIGHT_FIT) {
                floor->regions[cells[count++] = next] = seed;
            }
        }
    }
    return count;
}

/* Whether a tank has room to turn in one of the cells. */
static bool is_roomy(const TwFloor *floor, const uint32_t *cells, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (floor->room[cells[i]] > TW_HULL_RADIUS) {
            return true;
        }
    }
    return false;
}

/* A zone may be smaller than a cell, so it counts with the cells that are nearest to it. */
static bool reaches_every_zone(const TwFloor *floor, const TwArena *arena, const uint32_t *cells,
                               uint32_t count) {
    uint32_t reached = 0;
    for (const TwBounds *zone = arena->zones; zone < arena->zones + arena->zone_count; zone++) {
        const TwPoint low = tw_floor_middle(floor, tw_floor_cell(floor, zone->low));
        const TwPoint high = tw_floor_middle(floor, tw_floor_cell(floor, zone->high));
        bool inside = false;
        for (uint32_t i = 0; !inside && i < count; i++) {
            const TwPoint at = tw_floor_middle(floor, cells[i]);
            inside = at.x >= low.x && at.x <= high.x && at.y >= low.y && at.y <= high.y;
        }
        reached += inside;
    }
    return reached == arena->zone_count;
}

/* The inside of a thick wall has room too, until this finds it out. */
static void find_regions(TwFloor *floor, const TwArena *arena) {
    uint32_t *cells = tw_alloc((size_t)floor->columns * floor->rows, sizeof *cells);
    uint32_t largest_size = 0;
    uint32_t start_size = 0;
    for (uint32_t seed = 0; seed < floor->columns * floor->rows; seed++) {
        if (floor->regions[seed] != 0 || floor->room[seed] < TW_TIGHT_FIT) {
            continue;
        }
        const uint32_t count = flood(floor, seed, cells);
        const bool open = tw_arena_is_clear(arena, tw_floor_middle(floor, seed), 0.0f);
        for (uint32_t i = 0; !open && i < count; i++) {
            floor->regions[cells[i]] = 0;
            floor->room[cells[i]] = 0.0f;
        }
        if (!is_roomy(floor, cells, count)) {
            continue;
        }
        floor->divided = floor->largest != 0;
        if (count > largest_size) {
            floor->largest = seed;
            largest_size = count;
        }
        if (count > start_size && reaches_every_zone(floor, arena, cells, count)) {
            floor->start = seed;
            start_size = count;
        }
    }
    free(cells);
}

TwFloor tw_floor_make(const TwArena *arena) {
    const float side = sqrtf(arena->width * arena->height / MAX_CELLS);
    TwFloor floor = {.side = side > SMALLEST_CELL ? side : SMALLEST_CELL};
    floor.scale = 1.0f / floor.side;
    floor.middle = (TwPoint){arena->width / 2, arena->height / 2};
    floor.columns = (uint32_t)(arena->width / floor.side) + 2;
    floor.rows = (uint32_t)(arena->height / floor.side) + 2;
    floor.room = tw_alloc((size_t)floor.columns * floor.rows + 1, sizeof *floor.room);
    floor.regions = tw_alloc((size_t)floor.columns * floor.rows, sizeof *floor.regions);
    measure_room(&floor, arena);
    find_regions(&floor, arena);
    return floor;
}

TwFloor tw_floor_copy(const TwFloor *floor) {
    const size_t cells = (size_t)floor->columns * floor->rows;
    TwFloor copy = *floor;
    copy.room = tw_duplicate(floor->room, cells + 1, sizeof *floor->room);
    copy.regions = tw_duplicate(floor->regions, cells, sizeof *floor->regions);
    return copy;
}

void tw_floor_free(TwFloor *floor) {
    free(floor->room);
    free(floor->regions);
    *floor = (TwFloor){0};
}

bool tw_arena_is_connected(const TwArena *arena) {
    TwFloor floor = tw_floor_make(arena);
    const bool divided = floor.divided;
    tw_floor_free(&floor);
    return !divided;
}
