/* The walls of an arena. A plain value: copy it by assignment. */
#ifndef TW_SIM_ARENA_ARENA_H
#define TW_SIM_ARENA_ARENA_H

#include "base/error.h"
#include "sim/arena/plane.h"

enum {
    TW_NAME_MAX = 64, /* bytes of a name, with its NUL */
    TW_ARENA_MAX_CORNERS = 4000,
    TW_ARENA_MAX_WALLS = 1000,
    TW_ARENA_MAX_ZONES = 8,
    TW_ARENA_MIN_SIDE = 30,
    TW_ARENA_MAX_SIDE = 2000,
};

typedef struct TwEdge {
    TwPoint from, to;
} TwEdge;

/* A closed polygon: corners[first] to corners[first + count - 1]. */
typedef struct TwWall {
    uint16_t first, count;
} TwWall;

/* A rectangle along the axes. */
typedef struct TwBounds {
    TwPoint low, high;
} TwBounds;

/* How an arena looks in a battle, which no rule reads. Replays store it by its place, so add to the
 * end. */
typedef enum TwArenaTheme {
    TW_THEME_AUTO, /* the picture chooses one from the arena's name */
    TW_THEME_SAND,
    TW_THEME_GRASS,
    TW_THEME_SNOW,
    TW_THEME_WOOD,
    TW_THEME_CONCRETE,
    TW_THEME_HARBOUR,
    TW_THEMES,
} TwArenaTheme;

/* It ends in NULL. */
extern const char *const TW_THEME_NAMES[TW_THEMES + 1];

typedef struct TwArena {
    char name[TW_NAME_MAX];
    float width, height;
    uint32_t wall_count;   /* wall 0 is the outer rectangle */
    uint32_t corner_count; /* which is also the number of edges */
    TwWall walls[TW_ARENA_MAX_WALLS];
    TwPoint corners[TW_ARENA_MAX_CORNERS];
    uint32_t zone_count;
    TwBounds zones[TW_ARENA_MAX_ZONES]; /* in which the centres of a team's tanks start a battle */
    TwArenaTheme theme;
} TwArena;

/* An arena with the outer wall only. Errors give the cause alone; the caller adds the file. */
bool tw_arena_init(TwArena *arena, const char *name, float width, float height, TwError *error);

/* Needs three corners or more, none outside the outer wall. */
bool tw_arena_add_wall(TwArena *arena, const TwPoint *corners, uint32_t count, TwError *error);

/* Takes any two opposite corners, neither outside the outer wall. */
bool tw_arena_add_zone(TwArena *arena, TwPoint a, TwPoint b, TwError *error);

/* `wall` is 1 or more. Later ones move down. */
void tw_arena_remove_wall(TwArena *arena, uint32_t wall);
void tw_arena_remove_zone(TwArena *arena, uint32_t zone);

/* Fills corner_count edges. */
void tw_arena_edges(const TwArena *arena, TwEdge *edges);

/* Whether the walls and start zones are the same; names and themes do not count. */
bool tw_arena_same_walls(const TwArena *a, const TwArena *b);

/* Whether the themes are the same too, and so their files. */
bool tw_arena_same_drawing(const TwArena *a, const TwArena *b);

/* The square of the distance from a point to the nearest point of an edge. */
static inline float tw_edge_distance_squared(TwEdge edge, TwPoint point) {
    const TwPoint along = tw_way(edge.from, edge.to);
    const TwPoint offset = tw_way(edge.from, point);
    const float length = tw_dot(along, along);
    const float reach = tw_dot(offset, along);
    const float share = reach <= 0.0f ? 0.0f : reach >= length ? 1.0f : reach / length;
    const TwPoint gap = tw_along(offset, along, -share);
    return tw_dot(gap, gap);
}

/* Touching is not crossing. */
bool tw_edges_cross(TwEdge a, TwEdge b);

/* Whether `point` is inside the outer wall, inside no other, and `margin` away from every edge. */
bool tw_arena_is_clear(const TwArena *arena, TwPoint point, float margin);

/* Whether a wall crosses the straight line between two points. */
bool tw_arena_hides(const TwArena *arena, TwPoint from, TwPoint to);

#endif
