#include "view/ray_view.h"

#include "sim/arena/ray.h"

#include "base/memory.h"
#include "view/casing.h"

enum {
    HULL_CORNERS = 4,
    REACH_DASHES = 36,
};

static TwObstacle nearer_hull(TwObstacle first, TwPoint start, TwPoint direction,
                              const TwScene *scene, uint32_t passed) {
    for (uint32_t tank = 0; tank < scene->tank_count; tank++) {
        const TwPoint way = tw_way(start, tw_centre(scene->tanks[tank].now.pose));
        if (tank == passed || scene->tanks[tank].now.health == 0 ||
            fabsf(tw_cross_product(direction, way)) > TW_HULL_RADIUS) {
            continue;
        }
        const TwPose pose = tw_scene_pose(scene, tank);
        TwPoint corners[HULL_CORNERS];
        for (int i = 0; i < HULL_CORNERS; i++) {
            const TwPoint corner = {i < 2 ? TW_HULL_HALF_LENGTH : -TW_HULL_HALF_LENGTH,
                                    i % 3 ? TW_HULL_HALF_WIDTH : -TW_HULL_HALF_WIDTH};
            corners[i] =
                tw_along(tw_centre(pose), tw_turned(tw_direction(pose.heading), corner), 1);
        }
        const float distance =
            tw_nearer_edge(first, start, direction, corners, HULL_CORNERS).distance;
        first = distance < first.distance ? (TwObstacle){.distance = distance} : first;
    }
    return first;
}

/* What is the same for all rays of a sense. */
typedef struct Cast {
    const TwArena *arena;
    TwSensing sensing;
    TwRole role;
    TwPose pose;
    uint32_t bounces;
} Cast;

static float reading_of(TwSensing sensing, TwRole role, uint32_t ray) {
    return (role == TW_DRIVER ? sensing.tank->proximity : sensing.tank->vision)[ray];
}

static TwRayPath trace(const Cast *cast, uint32_t index) {
    const bool driver = cast->role == TW_DRIVER;
    const TwRules *rules = cast->sensing.rules;
    const TwRay *ray = &(driver ? TW_PROXIMITY_RAYS : TW_VISION_RAYS)[index];
    const float reading = reading_of(cast->sensing, cast->role, index);
    const TwPoint forward = tw_direction(driver ? cast->pose.heading : cast->pose.turret);
    float left = (driver ? rules->proximity_range : rules->vision_range) * (1 - reading);
    TwPoint direction = tw_turned(forward, ray->direction);
    TwPoint start = tw_along(tw_centre(cast->pose), tw_turned(forward, ray->start), 1);
    TwRayPath path = {{start}, 1};
    for (uint32_t bounce = 0; bounce <= cast->bounces; bounce++) {
        TwObstacle first = tw_first_wall(cast->arena, start, direction, left);
        if (!driver && reading <= 0) {
            first = nearer_hull(first, start, direction, cast->sensing.scene,
                                bounce == 0 ? cast->sensing.index : TW_NOBODY);
        }
        path.points[path.count++] = tw_along(start, direction, first.distance);
        if (tw_length(first.face) == 0) {
            break;
        }
        left -= first.distance;
        start = tw_along(start, direction, tw_maxf(first.distance - TW_WALL_GAP, 0));
        direction = tw_reflected(direction, first.face);
    }
    return path;
}

static bool is_at_an_enemy(TwSensing sensing, TwPoint place) {
    const TwSceneTank *tanks = sensing.scene->tanks;
    for (uint32_t i = 0; i < sensing.scene->tank_count; i++) {
        if (tanks[i].now.team != tanks[sensing.index].now.team &&
            tw_apart(place, tw_centre(tanks[i].now.pose)) < TW_HULL_RADIUS + 1) {
            return true;
        }
    }
    return false;
}

/* Of a ray that reads. A replay rounds its poses, which can put a ray on the wrong side of a
 * corner, so the turret is turned by that little until the ray ends at an enemy. */
static TwRayPath trace_to_enemy(const Cast *cast, uint32_t ray) {
    static const float nudges[] = {0, 0.0004f, -0.0004f, 0.001f, -0.001f};
    Cast nudged = *cast;
    for (size_t i = 0; i < TW_COUNT(nudges); i++) {
        nudged.pose.turret = cast->pose.turret + nudges[i];
        const TwRayPath path = trace(&nudged, ray);
        if (is_at_an_enemy(cast->sensing, path.points[path.count - 1])) {
            return path;
        }
    }
    return trace(cast, ray);
}

/* A reading is of the step's own pose. From the pose in the picture, which is a little behind, a
 * ray that bounces could meet another wall, so it is traced from the first and tied to the second.
 */
void tw_trace_rays(const TwArena *arena, TwSensing sensing, TwRole role, TwRayPath paths[TW_RAYS]) {
    const TwBattleTank *now = &sensing.scene->tanks[sensing.index].now;
    const Cast exact = {arena, sensing, role, now->pose, role == TW_GUNNER ? now->body.bounces : 0};
    Cast shown = exact;
    shown.pose = tw_scene_pose(sensing.scene, sensing.index);
    TwRayPath read[TW_RAYS] = {0};
    for (uint32_t ray = 0; exact.bounces > 0 && ray < TW_RAYS; ray++) {
        if (reading_of(sensing, role, ray) > 0) {
            read[ray] = trace_to_enemy(&exact, ray);
            shown.bounces = read[ray].count == 2 ? 0 : shown.bounces;
        }
    }
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        paths[ray] = trace(&shown, ray);
        if (read[ray].count > 0) {
            read[ray].points[0] = paths[ray].points[0];
            paths[ray] = read[ray];
        }
    }
}

void tw_draw_rays(const TwSurface *surface, TwSensing sensing, TwRole role, TwInk quiet,
                  TwInk reading) {
    TwRayPath paths[TW_RAYS];
    tw_trace_rays(surface->arena, sensing, role, paths);
    if (sensing.scene->scenery) {
        quiet = tw_ink_faded(tw_ink_between(reading, TW_INK_BACKDROP, 0.85f), 0.6f);
    }
    for (uint32_t ray = 0; ray < TW_RAYS; ray++) {
        const bool reads = reading_of(sensing, role, ray) > 0;
        TwPoint *points = paths[ray].points;
        const uint32_t last = paths[ray].count - 1;
        for (uint32_t i = 0; i <= last; i++) {
            points[i] = tw_to_canvas(surface, points[i]);
            if (i > 0 && i < last) {
                tw_draw_ring(surface->canvas, points[i], reads ? 3 : 2, 1, reads ? reading : quiet);
            }
        }
        if (reads) {
            tw_draw_cased_path(surface->canvas, points, last + 1, 1.5f, reading);
            tw_draw_cased_disc(surface->canvas, points[last], 2.4f, reading);
        } else {
            tw_draw_path(surface->canvas, points, last + 1, 1, quiet);
        }
    }
}

void tw_draw_reach(const TwSurface *surface, const TwScene *scene, uint32_t tank) {
    const float reach = scene->tanks[tank].now.body.reach;
    const TwPoint middle = tw_pose_point(surface, tw_scene_pose(scene, tank));
    for (int dash = 0; reach > 0 && dash < REACH_DASHES; dash++) {
        tw_draw_cased_arc(surface->canvas, middle, (reach + TW_SHELL_HALF_LENGTH) * surface->scale,
                          (float)dash / REACH_DASHES, ((float)dash + 0.55f) / REACH_DASHES, 1.3f,
                          scene->paints[tank].hull);
    }
}
