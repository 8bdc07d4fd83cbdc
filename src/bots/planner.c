#include "bots/planner.h"

#include <stdlib.h>

#include "base/memory.h"
#include "bots/vec4.h"
#include "sim/arena/plane.h"

/* Of the distance left: far fewer cells, for a slightly longer way. */
#define HEURISTIC_WEIGHT 1.4f

#define SQUEEZE 2.0f   /* extra cost of a step, for each unit that it is short of a loose fit */
#define CLEARANCE 5.8f /* from the centre of a parked tank */
#define SHOVING 30.0f  /* extra cost of a step within that */

enum {
    LONGEST_LEG = 48, /* cells */
    KNOWN_ROUTES = 4093,
    NEIGHBOURS = 8,
};

/* In place of a cost: no way is cheaper. For a cell whose neighbours have been visited, or in which
 * no tank fits. */
#define SETTLED (-1.0f)

/* A cell, and below that the bits of its estimate. Those of positive floats compare as they do. */
typedef uint64_t Candidate;

static uint32_t estimate_of(Candidate candidate) {
    return (uint32_t)candidate;
}

static uint32_t cell_of(Candidate candidate) {
    return (uint32_t)(candidate >> 32);
}

/* Between two cells, with no tank parked. Patrols, and battles that start alike, ask for the
 * same ones again and again. */
typedef struct KnownRoute {
    uint32_t from, to;
    uint32_t place; /* among the routes, counted from 1 */
} KnownRoute;

struct TwPlanner {
    const TwNavmap *navmap;
    const TwParked *parked;
    TwVec4Points parked_places[TW_MAX_PARKED / 4];
    float *costs; /* of the way to each cell so far; infinite between searches. One is spare. */
    uint32_t *towards_start;
    uint32_t *settled, settled_count;
    Candidate *heap;
    size_t heap_count, heap_capacity;
    KnownRoute known[KNOWN_ROUTES];
    TwRoute *routes;
    size_t route_count, route_capacity;
};

TwPlanner *tw_planner_create(const TwNavmap *navmap) {
    TwPlanner *planner = tw_alloc(1, sizeof *planner);
    planner->navmap = navmap;
    const size_t cells = (size_t)navmap->floor.columns * navmap->floor.rows;
    planner->costs = tw_alloc(cells + 1, sizeof *planner->costs);
    planner->towards_start = tw_alloc(cells, sizeof *planner->towards_start);
    planner->settled = tw_alloc(cells, sizeof *planner->settled);
    for (size_t cell = 0; cell < cells; cell++) {
        planner->costs[cell] = navmap->floor.room[cell] >= TW_TIGHT_FIT ? INFINITY : SETTLED;
    }
    return planner;
}

/* A cell is expanded once in a search. */
void tw_planner_reserve(TwPlanner *planner) {
    const size_t cells = (size_t)planner->navmap->floor.columns * planner->navmap->floor.rows;
    planner->heap =
        tw_grow(planner->heap, &planner->heap_capacity, NEIGHBOURS * cells, sizeof *planner->heap);
    planner->routes =
        tw_grow(planner->routes, &planner->route_capacity, KNOWN_ROUTES, sizeof *planner->routes);
}

void tw_planner_destroy(TwPlanner *planner) {
    if (planner) {
        free(planner->costs);
        free(planner->towards_start);
        free(planner->settled);
        free(planner->heap);
        free(planner->routes);
        free(planner);
    }
}

bool tw_parked_block(const TwParked *parked, TwPoint from, TwPoint to) {
    for (const TwPoint *place = parked->places; place < parked->places + parked->count; place++) {
        if (tw_dot(tw_way(from, to), tw_way(from, *place)) >= 0.0f &&
            tw_edge_distance_squared((TwEdge){from, to}, *place) < CLEARANCE * CLEARANCE) {
            return true;
        }
    }
    return false;
}

/* As tw_parked_block for a line of no length. */
static bool is_near_parked(const TwPlanner *planner, TwPoint place) {
    uint64_t near = 0;
    for (uint32_t first = 0; first < planner->parked->count; first += 4) {
        near |=
            tw_vec4_bits(tw_vec4_squares(tw_vec4_ways(place, planner->parked_places[first / 4])) <
                         CLEARANCE * CLEARANCE)
            << first;
    }
    return (near & ((UINT64_C(1) << planner->parked->count) - 1)) != 0;
}

/* It goes all the way up, and leaves the rest as they are once the candidate has its place: where
 * that is follows no pattern, and a wrong guess costs more. */
static void push(TwPlanner *planner, Candidate candidate) {
    Candidate *heap = planner->heap;
    const uint32_t estimate = estimate_of(candidate);
    for (size_t at = planner->heap_count++; at > 0; at = (at - 1) / 2) {
        const Candidate parent = heap[(at - 1) / 2];
        const Candidate change =
            (parent ^ candidate) & -(Candidate)(estimate_of(parent) > estimate);
        heap[at] = candidate ^ change;
        candidate = parent ^ change;
    }
    heap[0] = candidate;
}

static uint32_t pop(TwPlanner *planner) {
    Candidate *heap = planner->heap;
    const uint32_t best = cell_of(heap[0]);
    const size_t count = --planner->heap_count;
    const Candidate last = heap[count];
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        /* Past the last child is the candidate that is being placed, and that ends the loop. */
        child += estimate_of(heap[child + 1]) < estimate_of(heap[child]);
        if (estimate_of(last) <= estimate_of(heap[child])) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = last;
    return best;
}

/* It takes the neighbours row by row, as the first three of four cells. */
static void expand(TwPlanner *planner, uint32_t cell, TwPoint end) {
    const TwNavmap *navmap = planner->navmap;
    const TwPoint here = tw_floor_middle(&navmap->floor, cell);
    const float toll = 1.0f + (is_near_parked(planner, here) ? SHOVING : 0.0f);
    const float so_far = planner->costs[cell];
    const uint32_t corner = cell - navmap->floor.columns - 1;
    const TwVec4 across = end.x - (here.x + (TwVec4){-1, 0, 1} * navmap->floor.side);
    TwVec4 costs[3];
    TwVec4Ints estimates[3];
    uint64_t improved = 0; /* bits, set without a branch, as the answers follow no pattern */
#pragma GCC unroll 3
    for (uint32_t row = 0; row < 3; row++) {
        const uint32_t first = corner + row * navmap->floor.columns;
        const TwVec4 steps =
            navmap->floor.side * (row == 1 ? tw_vec4_of(1) : (TwVec4){1.4142f, 1, 1.4142f});
        const float up = end.y - (here.y + ((float)row - 1) * navmap->floor.side);
        costs[row] =
            so_far +
            steps * (toll + SQUEEZE * (TW_LOOSE_FIT - tw_vec4_at(navmap->floor.room + first)));
        estimates[row] =
            (TwVec4Ints)(costs[row] + HEURISTIC_WEIGHT * tw_vec4_roots(across * across + up * up));
        improved |= (tw_vec4_bits(costs[row] < tw_vec4_at(planner->costs + first)) & 7) << 4 * row;
    }
    planner->costs[cell] = SETTLED;
    planner->settled[planner->settled_count++] = cell;
    if (planner->heap_count + NEIGHBOURS > planner->heap_capacity) {
        planner->heap = tw_grow(planner->heap, &planner->heap_capacity,
                                planner->heap_count + NEIGHBOURS, sizeof *planner->heap);
    }
    for (; improved != 0; improved &= improved - 1) {
        const uint32_t i = (uint32_t)__builtin_ctzll(improved);
        const uint32_t next = corner + i / 4 * navmap->floor.columns + i % 4;
        planner->costs[next] = costs[i / 4][i % 4];
        planner->towards_start[next] = cell;
        push(planner, (Candidate)next << 32 | (uint32_t)estimates[i / 4][i % 4]);
    }
}

/* The two are in one region, so there is a way. */
static void search(TwPlanner *planner, uint32_t start, uint32_t end) {
    const TwPoint end_point = tw_floor_middle(&planner->navmap->floor, end);
    planner->costs[start] = 0.0f;
    planner->towards_start[start] = start;
    for (uint32_t cell = start; cell != end; cell = pop(planner)) {
        if (planner->costs[cell] != SETTLED) {
            expand(planner, cell, end_point);
        }
    }
    planner->costs[end] = INFINITY;
    while (planner->settled_count > 0) {
        planner->costs[planner->settled[--planner->settled_count]] = INFINITY;
    }
    while (planner->heap_count > 0) {
        planner->costs[cell_of(planner->heap[--planner->heap_count])] = INFINITY;
    }
}

/* The farthest cell of the way that a straight leg reaches with as much room as the way has. */
static uint32_t end_of_leg(const TwPlanner *planner, uint32_t first) {
    const TwNavmap *navmap = planner->navmap;
    const TwPoint from = tw_floor_middle(&navmap->floor, first);
    uint32_t last = planner->towards_start[first];
    float room = TW_LOOSE_FIT - 0.6f;
    for (uint32_t length = 1; length < LONGEST_LEG; length++) {
        const uint32_t next = planner->towards_start[last];
        const TwPoint to = tw_floor_middle(&navmap->floor, next);
        room = navmap->floor.room[next] < room ? navmap->floor.room[next] : room;
        if (next == last || !tw_navmap_has_room(navmap, from, to, room) ||
            tw_parked_block(planner->parked, from, to)) {
            break;
        }
        last = next;
    }
    return last;
}

bool tw_planner_plan(TwPlanner *planner, TwPoint from, TwPoint to, const TwParked *parked,
                     TwRoute *route) {
    planner->parked = parked;
    for (uint32_t i = 0; i < parked->count; i++) {
        tw_vec4_put(planner->parked_places, i, parked->places[i]);
    }
    const TwNavmap *navmap = planner->navmap;
    const uint32_t start = tw_navmap_nearest_open_cell(navmap, from);
    const uint32_t goal = tw_navmap_nearest_open_cell(navmap, to);
    route->count = 0;
    if (start == 0 || navmap->floor.regions[start] != navmap->floor.regions[goal]) {
        return false;
    }
    KnownRoute *known = &planner->known[(2003 * start + goal) % KNOWN_ROUTES];
    if (parked->count == 0 && known->from == start && known->to == goal) {
        *route = planner->routes[known->place - 1];
        return true;
    }
    search(planner, goal, start); /* backwards, so that the way can be read forwards */
    for (uint32_t cell = start; cell != goal && route->count < TW_MAX_ROUTE;) {
        cell = end_of_leg(planner, cell);
        route->points[route->count++] = tw_floor_middle(&navmap->floor, cell);
    }
    if (parked->count == 0) {
        *known = (KnownRoute){start, goal,
                              known->place > 0 ? known->place : (uint32_t)++planner->route_count};
        planner->routes =
            tw_grow(planner->routes, &planner->route_capacity, planner->route_count, sizeof *route);
        planner->routes[known->place - 1] = *route;
    }
    return true;
}
