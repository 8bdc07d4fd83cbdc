/* A kernel of one lane tests four edges of a list at once, with the code of four lanes. This is
 * compiled with each such kernel, under the name that TW_BY_FOURS has there. */
#undef TW_LANES
#define TW_LANES 4

#include "sim/kernel/rays.h"

/* Each lane takes a quarter of the list. Quarters overlap where it does not divide. */
LANE_INLINE void share_list(const TwRay *rays, const float *body, const TwEdgeTable *table,
                            uint32_t start, uint32_t count, float *distances) {
    const uint32_t quarter = (count + 3) / 4, last = count - quarter;
    EdgeLists lists = {.length = quarter};
    for (uint32_t lane = 0; lane < 4; lane++) {
        lists.starts.lanes[lane] = start + 4 * (lane * quarter < last ? lane * quarter : last);
    }
    const Hull hull = {{splat(body[0]), splat(body[1])}, {splat(body[2]), splat(body[3])}};
    Floats of_lanes[TW_RAYS];
    rays_to_walls(&hull, rays, ALL_RAYS, table, &lists, of_lanes);
    for (uint32_t first = 0; first < TW_RAYS; first += 2) {
        const Floats a = of_lanes[first], b = of_lanes[first + 1];
        const Floats halves =
            smaller((Floats){a[0], b[0], a[1], b[1]}, (Floats){a[2], b[2], a[3], b[3]});
        const Floats least = smaller(halves, (Floats){halves[2], halves[3], halves[2], halves[3]});
        memcpy(distances + first, &least, 2 * sizeof *distances);
    }
}

void TW_BY_FOURS(bool vision, const float *body, const TwEdgeTable *table, uint32_t start,
                 uint32_t count, float *distances) {
    if (vision) {
        share_list(TW_VISION_RAYS, body, table, start, count, distances);
    } else {
        share_list(TW_PROXIMITY_RAYS, body, table, start, count, distances);
    }
}
