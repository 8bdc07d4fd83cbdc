#include "sim/arena/ray.h"

#include "sim/arena/plane.h"

TwObstacle tw_nearer_edge(TwObstacle first, TwPoint start, TwPoint direction,
                          const TwPoint *corners, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const TwPoint edge = tw_way(corners[i], corners[(i + 1) % count]);
        const TwPoint gap = tw_way(start, corners[i]);
        const float cross = tw_cross_product(direction, edge);
        if (cross == 0) {
            continue;
        }
        const float distance = tw_cross_product(gap, edge) / cross;
        const float along = tw_cross_product(gap, direction) / cross;
        if (distance > 0 && distance < first.distance && along >= 0 && along <= 1) {
            first = (TwObstacle){distance, edge};
        }
    }
    return first;
}

TwObstacle tw_first_wall(const TwArena *arena, TwPoint start, TwPoint direction, float range) {
    TwObstacle first = {.distance = range};
    for (const TwWall *wall = arena->walls; wall < arena->walls + arena->wall_count; wall++) {
        first = tw_nearer_edge(first, start, direction, arena->corners + wall->first, wall->count);
    }
    return first;
}

TwPoint tw_reflected(TwPoint way, TwPoint face) {
    return tw_along((TwPoint){-way.x, -way.y}, face, 2 * tw_dot(way, face) / tw_dot(face, face));
}
