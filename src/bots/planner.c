#include "bots/planner.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/arena/plane.h"

#define HASTE 1.4f    /* overrates the distance left: far fewer cells, for a slightly longer way */
#define SQUEEZE 2.0f  /* extra cost of a step, for each unit that it is short of a loose fit */
#define BERTH 5.8f    /* from the centre of a parked tank */
#define SHOVING 30.0f /* extra cost of a step within that */

enum {
    LONGEST_LEG = 48 /* cells */
};

typedef struct Visit {
    uint32_t search; /* the rest is left over from an earlier one unless this is the present one */
    uint32_t towards_start;
    float cost;
    bool settled;
} Visit;

typedef struct Lead {
    float promise;
    uint32_t cell;
} Lead;

struct TwPlanner {
    const TwNavmap *navmap;
    const TwParked *parked;
    uint32_t search;
    Visit *visits;
    Lead *heap;
    size_t lead_count, lead_capacity;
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

static void push(TwPlanner *planner, Lead lead) {
    size_t at = planner->lead_count++;
    planner->heap = tw_grow(planner->heap, &planner->lead_capacity, at + 1, sizeof lead);
    for (; at > 0 && planner->heap[(at - 1) / 2].promise > lead.promise; at = (at - 1) / 2) {
        planner->heap[at] = planner->heap[(at - 1) / 2];
    }
    planner->heap[at] = lead;
}

static uint32_t pop(TwPlanner *planner) {
    Lead *heap = planner->heap;
    const uint32_t best = heap[0].cell;
    const size_t count = --planner->lead_count;
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1].promise < heap[child].promise;
        if (heap[count].promise <= heap[child].promise) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    return best;
}

static void expand(TwPlanner *planner, uint32_t cell, TwPoint end) {
    const TwNavmap *navmap = planner->navmap;
    const TwPoint here = tw_navmap_middle(navmap, cell);
    const float toll = 1.0f + (tw_parked_block(planner->parked, here, here) ? SHOVING : 0.0f);
    for (int i = 0; i < 9; i++) {
        const int across = i % 3 - 1;
        const int up = i / 3 - 1;
        const uint32_t next = (uint32_t)((int)cell + up * (int)navmap->columns + across);
        Visit *visit = &planner->visits[next];
        const float cost =
            planner->visits[cell].cost + navmap->side * (across != 0 && up != 0 ? 1.4142f : 1.0f) *
                                             (toll + SQUEEZE * (TW_LOOSE_FIT - navmap->room[next]));
        if (navmap->regions[next] != 0 &&
            (visit->search != planner->search || (!visit->settled && cost < visit->cost))) {
            *visit = (Visit){planner->search, cell, cost, false};
            const TwPoint there = tw_along(here, (TwPoint){(float)across, (float)up}, navmap->side);
            push(planner, (Lead){cost + HASTE * tw_apart(there, end), next});
        }
    }
}

/* The two are in one region, so there is a way. */
static void search(TwPlanner *planner, uint32_t start, uint32_t end) {
    const TwPoint end_point = tw_navmap_middle(planner->navmap, end);
    planner->visits[start] = (Visit){++planner->search, start, 0.0f, false};
    planner->lead_count = 0;
    for (uint32_t cell = start; cell != end; cell = pop(planner)) {
        if (!planner->visits[cell].settled) {
            planner->visits[cell].settled = true;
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
        room = navmap->room[next] < room ? navmap->room[next] : room;
        if (next == last ||
            !tw_navmap_has_room(navmap, from, tw_navmap_middle(navmap, next), room) ||
            tw_parked_block(planner->parked, from, tw_navmap_middle(navmap, next))) {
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
    uint32_t cell = tw_navmap_foothold(navmap, from);
    const uint32_t goal = tw_navmap_foothold(navmap, to);
    route->count = 0;
    if (cell == 0 || navmap->regions[cell] != navmap->regions[goal]) {
        return false;
    }
    search(planner, goal, cell); /* backwards, so that the way can be read forwards */
    while (cell != goal && route->count < TW_MAX_ROUTE) {
        cell = end_of_leg(planner, cell);
        route->points[route->count++] = tw_navmap_middle(navmap, cell);
    }
    return true;
}
