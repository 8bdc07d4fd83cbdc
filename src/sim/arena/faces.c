#include "sim/arena/faces.h"

static bool touches(TwEdge edge, TwPoint point) {
    return tw_edge_distance_squared(edge, point) < 1e-4f;
}

static bool is_simple(const TwEdge *edges, uint32_t count) {
    for (uint32_t a = 0; a < count; a++) {
        for (uint32_t b = 0; b < count; b++) {
            const bool joined = b == a || b == (a + 1) % count;
            if (!joined &&
                (touches(edges[a], edges[b].from) || tw_edges_cross(edges[a], edges[b]))) {
                return false;
            }
        }
    }
    return true;
}

static bool runs_anticlockwise(const TwEdge *edges, uint32_t count) {
    double area = 0.0;
    for (const TwEdge *edge = edges; edge < edges + count; edge++) {
        area += (double)edge->from.x * edge->to.y - (double)edge->to.x * edge->from.y;
    }
    return area > 0.0;
}

uint32_t tw_faces_of(const TwArena *arena, TwEdge faces[TW_MAX_FACES]) {
    tw_arena_edges(arena, faces);
    uint32_t count = arena->corner_count;
    for (uint32_t w = 0; w < arena->wall_count; w++) {
        TwEdge *edges = faces + arena->walls[w].first;
        const uint32_t sides = arena->walls[w].count;
        const bool simple = is_simple(edges, sides);
        const bool backwards = runs_anticlockwise(edges, sides) != (w == 0);
        for (uint32_t i = 0; i < sides; i++) {
            const TwEdge reversed = {edges[i].to, edges[i].from};
            if (!simple) {
                faces[count++] = reversed;
            } else if (backwards) {
                edges[i] = reversed;
            }
        }
    }
    return count;
}
