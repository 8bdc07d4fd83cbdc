#include "bots/aim.h"

#include "bots/lead.h"
#include "sim/arena/plane.h"
#include "sim/arena/ray.h"

#define ENDLESS (8.0f * TW_ARENA_MAX_SIDE) /* longer than any path */

static float reach_of(const TwBody *body) {
    return body->reach > 0 ? body->reach : ENDLESS;
}

static TwEdge edge_of(const TwArena *arena, const TwWall *wall, uint32_t corner) {
    return (TwEdge){arena->corners[wall->first + corner],
                    arena->corners[wall->first + (corner + 1) % wall->count]};
}

TwShellPath tw_shell_path(const TwArena *arena, const TwBody *body, TwPoint start,
                          TwPoint direction) {
    TwShellPath path = {{start}, .count = 1};
    float left = reach_of(body);
    while (!path.spent && path.count < body->bounces + 2) {
        const TwObstacle wall = tw_first_wall(arena, start, direction, left);
        path.spent = wall.distance == left;
        start = tw_along(start, direction, fmaxf(wall.distance - TW_WALL_GAP, 0));
        path.points[path.count++] = start;
        direction = path.spent ? direction : tw_reflected(direction, wall.face);
        left -= wall.distance;
    }
    return path;
}

typedef struct Shot {
    TwPoint way;
    float rank; /* the length of its path, and more if it cannot land */
} Shot;

static TwPoint led(const TwBattleTank *enemy, float distance, const TwBody *shooter) {
    return tw_lead(tw_centre(enemy->pose), enemy->pose.heading, tw_tank_speed(enemy),
                   fminf(distance, reach_of(shooter)), shooter);
}

static TwPoint mirror_image(TwPoint place, TwEdge edge) {
    return tw_along(edge.from, tw_reflected(tw_way(edge.from, place), tw_way(edge.from, edge.to)),
                    1);
}

static void try_off_wall(const TwArena *arena, const TwBattleTank *tank, const TwBattleTank *enemy,
                         TwEdge edge, Shot *best) {
    const TwPoint here = tw_centre(tank->pose);
    const float distance = tw_apart(here, mirror_image(tw_centre(enemy->pose), edge));
    if (!(distance < fminf(best->rank, reach_of(&tank->body)))) {
        return;
    }
    const TwPoint target = led(enemy, distance, &tank->body);
    const TwPoint way = tw_way(here, mirror_image(target, edge));
    const float times =
        tw_nearer_edge((TwObstacle){.distance = 1}, here, way, (TwPoint[]){edge.from, edge.to}, 2)
            .distance;
    if (times < 1) {
        const TwPoint turn = tw_along(here, way, times - TW_WALL_GAP / tw_length(way));
        if (!tw_arena_hides(arena, here, turn) && !tw_arena_hides(arena, turn, target)) {
            *best = (Shot){way, distance};
        }
    }
}

TwPoint tw_aim_at_enemy(const TwArena *arena, const TwBattleFrame *frame, uint32_t tank) {
    const TwBattleTank *own = &frame->tanks[tank];
    const TwPoint here = tw_centre(own->pose);
    Shot best = {.rank = INFINITY};
    for (const TwBattleTank *enemy = frame->tanks; enemy < frame->tanks + frame->tank_count;
         enemy++) {
        if (enemy->team == own->team || enemy->health == 0) {
            continue;
        }
        const float distance = tw_apart(here, tw_centre(enemy->pose));
        const bool hidden = tw_arena_hides(arena, here, tw_centre(enemy->pose));
        const float rank = distance + (hidden ? ENDLESS : 0);
        if (rank < best.rank) {
            best = (Shot){tw_way(here, led(enemy, distance, &own->body)), rank};
        }
        for (uint32_t wall = 0; hidden && own->body.bounces > 0 && wall < arena->wall_count;
             wall++) {
            for (uint32_t i = 0; i < arena->walls[wall].count; i++) {
                try_off_wall(arena, own, enemy, edge_of(arena, &arena->walls[wall], i), &best);
            }
        }
    }
    return best.way;
}

float tw_turret_rate_to(const TwBattleTank *tank, TwPoint way) {
    return tw_length(way) > 0 ? tw_bounded(tw_turn_to(tank->pose.turret, way), -TW_TURRET_TOP_RATE,
                                           TW_TURRET_TOP_RATE)
                              : 0.0f;
}
