#include "bots/planner.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/arena/plane.h"

#define OVERRATING 1.4f /* of the distance left: far fewer cells, for a slightly longer way */
#define SQUEEZE 2.0f    /* extra cost of a step, for each unit that it is short of a loose fit */
#define BERTH 5.8f      /* from the centre of a parked tank */
#define SHOVING 30.0f   /* extra cost of a step within that */

enum {
    LONGEST_LEG = 48, /* cells */
    KNOWN_ROUTES = 4093,
    NEIGHBOURS = 8,
};

typedef struct Visit {
    uint32_t search; /* the rest is left over from an earlier one unless this is the present one */
    uint32_t towards_start;
    float cost; /* SETTLED once its neighbours have been visited */
} Visit;

#define SETTLED (-1.0f)

typedef struct Candidate {
    float estimate;
    uint32_t cell;
} Candidate;

/* Between two cells, with no tank parked. Patrols, and battles that start alike, ask for the
 * same ones again and again. */
typedef struct KnownRoute {
    uint32_t from, to;
    TwRoute route;
} KnownRoute;

struct TwPlanner {
    const TwNavmap *navmap;
    const TwParked *parked;
    uint32_t search;
    Visit *visits;
    Candidate *heap;
    size_t heap_count, heap_capacity;
    KnownRoute known[KNOWN_ROUTES];
};

TwPlanner *tw_planner_create(const TwNavmap *navmap) {
    TwPlanner *planner = tw_alloc(1, sizeof *planner);
    planner->navmap = navmap;
    planner->visits = tw_alloc((size_t)navmap->columns * navmap->rows, sizeof *planner->visits);
    return planner;
}

void tw_planner_destroy(TwPlanner *planner) {
    if (planner) {
        free(planner->visits);
        free(planner->heap);
        free(planner);
    }
}

bool tw_parked_block(const TwParked *parked, TwPoint from, TwPoint to) {
    for (const TwPoint *place = parked->places; place < parked->places + parked->count; place++) {
        if (tw_dot(tw_way(from, to), tw_way(from, *place)) >= 0.0f &&
            tw_edge_distance_squared((TwEdge){from, to}, *place) < BERTH * BERTH) {
            return true;
        }
    }
    return false;
}

static void push(TwPlanner *planner, Candidate candidate) {
    size_t at = planner->heap_count++;
    for (; at > 0 && planner->heap[(at - 1) / 2].estimate > candidate.estimate; at = (at - 1) / 2) {
        planner->heap[at] = planner->heap[(at - 1) / 2];
    }
    planner->heap[at] = candidate;
}

static uint32_t pop(TwPlanner *planner) {
    Candidate *heap = planner->heap;
    const uint32_t best = heap[0].cell;
    const size_t count = --planner->heap_count;
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1].estimate < heap[child].estimate;
        if (heap[count].estimate <= heap[child].estimate) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    return best;
}

static void expand(TwPlanner *planner, uint32_t cell, TwPoint end) {
    static const int ACROSS[NEIGHBOURS] = {-1, 0, 1, -1, 1, -1, 0, 1};
    static const int UP[NEIGHBOURS] = {-1, -1, -1, 0, 0, 1, 1, 1};
    const TwNavmap *navmap = planner->navmap;
    const TwPoint here = tw_navmap_middle(navmap, cell);
    const float toll = 1.0f + (tw_parked_block(planner->parked, here, here) ? SHOVING : 0.0f);
    const float so_far = planner->visits[cell].cost;
    uint32_t cells[NEIGHBOURS];
    float costs[NEIGHBOURS];
    float distances[NEIGHBOURS];
    for (uint32_t i = 0; i < NEIGHBOURS; i++) {
        const TwPoint way = {(float)ACROSS[i], (float)UP[i]};
        distances[i] = tw_apart(tw_along(here, way, navmap->side), end);
    }
    uint32_t improved = 0; /* bits, set without a branch, as the answers follow no pattern */
#pragma GCC unroll 8
    for (uint32_t i = 0; i < NEIGHBOURS; i++) {
        cells[i] = (uint32_t)((int)cell + UP[i] * (int)navmap->columns + ACROSS[i]);
        const Visit *visit = &planner->visits[cells[i]];
        const float room = navmap->room[cells[i]];
        const float step = navmap->side * (ACROSS[i] != 0 && UP[i] != 0 ? 1.4142f : 1.0f);
        costs[i] = so_far + step * (toll + SQUEEZE * (TW_LOOSE_FIT - room));
        improved |= (uint32_t)((room >= TW_TIGHT_FIT) &
                               ((visit->search != planner->search) | (costs[i] < visit->cost)))
                    << i;
    }
    planner->visits[cell].cost = SETTLED;
    planner->heap = tw_grow(planner->heap, &planner->heap_capacity,
                            planner->heap_count + NEIGHBOURS, sizeof *planner->heap);
    for (; improved != 0; improved &= improved - 1) {
        const int i = __builtin_ctz(improved);
        planner->visits[cells[i]] = (Visit){planner->search, cell, costs[i]};
        push(planner, (Candidate){costs[i] + OVERRATING * distances[i], cells[i]});
    }
}

/* The two are in one region, so there is a way. */
static void search(TwPlanner *planner, uint32_t start, uint32_t end) {
    const TwPoint end_point = tw_navmap_middle(planner->navmap, end);
    planner->visits[start] = (Visit){++planner->search, start, 0.0f};
    planner->heap_count = 0;
    for (uint32_t cell = start; cell != end; cell = pop(planner)) {
        if (planner->visits[cell].cost != SETTLED) {
            expand(planner, cell, end_point);
        }
    }
}

/* The farthest cell of the way that a straight leg reaches with as much room as the way has. */
static uint32_t end_of_leg(const TwPlanner *planner, uint32_t first) {
    const TwNavmap *navmap = planner->navmap;
    const TwPoint from = tw_navmap_middle(navmap, first);
    uint32_t last = planner->visits[first].towards_start;
    float room = TW_LOOSE_FIT - 0.6f;
    for (uint32_t length = 1; length < LONGEST_LEG; length++) {
        const uint32_t next = planner->visits[last].towards_start;
        const TwPoint to = tw_navmap_middle(navmap, next);
        room = navmap->room[next] < room ? navmap->room[next] : room;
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
    const TwNavmap *navmap = planner->navmap;
    const uint32_t start = tw_navmap_foothold(navmap, from);
    const uint32_t goal = tw_navmap_foothold(navmap, to);
    route->count = 0;
    if (start == 0 || navmap->regions[start] != navmap->regions[goal]) {
        return false;
    }
    KnownRoute *known = &planner->known[(31 * start + goal) % KNOWN_ROUTES];
    if (parked->count == 0 && known->from == start && known->to == goal) {
        *route = known->route;
        return true;
    }
    search(planner, goal, start); /* backwards, so that the way can be read forwards */
    for (uint32_t cell = start; cell != goal && route->count < TW_MAX_ROUTE;) {
        cell = end_of_leg(planner, cell);
        route->points[route->count++] = tw_navmap_middle(navmap, cell);
    }
    if (parked->count == 0) {
        *known = (KnownRoute){start, goal, *route};
    }
    return true;
}
