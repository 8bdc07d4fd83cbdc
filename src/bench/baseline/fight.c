#include "bench/baseline/fight.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

typedef TwPlainPoint Point;
typedef TwPlainSegment Segment;

typedef struct Ray {
    Point start, direction;
} Ray;

static const Ray PROXIMITY[TW_PLAIN_RAYS] = {
    {{-3, 2}, {-2, 1}}, {{2, 2}, {1, 1}},   {{3, 2}, {1, 0}},
    {{3, -2}, {1, 0}},  {{2, -2}, {1, -1}}, {{-3, -2}, {-2, -1}},
};
static const Ray VISION[TW_PLAIN_RAYS] = {
    {{0, 1}, {4, 1}},      {{0, 0.6}, {8, 1}},   {{0, 0.2}, {24, 1}},
    {{0, -0.2}, {24, -1}}, {{0, -0.6}, {8, -1}}, {{0, -1}, {4, -1}},
};
static const double AIMING_REWARD[TW_PLAIN_RAYS] = {0.1, 0.3, 1, 1, 0.3, 0.1};
static const double PROXIMITY_RANGE = 20;
static const double VISION_RANGE = 140;

/* What first_crossing gives for a segment that crosses nothing: all of its length. */
static const double CLEAR = 1;

/* ---- Random numbers ---- */

static double uniform(TwPlainFight *fight, double low, double high) {
    return low + (high - low) * ((double)(tw_random_bits(&fight->random) >> 11) * 0x1p-53);
}

/* Box and Muller's method. */
static double noise(TwPlainFight *fight) {
    const double radius = sqrt(-2 * log(1 - uniform(fight, 0, 1)));
    return fight->noise * radius * cos(uniform(fight, 0, 2 * M_PI));
}

/* ---- Geometry ---- */

/* Where a body stands and which way it faces. */
typedef struct Frame {
    Point centre;
    double cos, sin;
} Frame;

static Frame frame_at(Point centre, double angle) {
    return (Frame){centre, cos(angle), sin(angle)};
}

static Point to_world(Frame frame, Point local) {
    return (Point){frame.centre.x + local.x * frame.cos + local.y * frame.sin,
                   frame.centre.y - local.x * frame.sin + local.y * frame.cos};
}

static Point ahead(Frame frame, double distance) {
    return to_world(frame, (Point){distance, 0});
}

static void hull_edges(Frame hull, Segment *edges) {
    static const Point CORNERS[4] = {{3, 2}, {3, -2}, {-3, -2}, {-3, 2}};
    for (int i = 0; i < 4; i++) {
        edges[i].from = edges[(i + 3) % 4].to = to_world(hull, CORNERS[i]);
    }
}

/* The share of `segment` that lies before the first edge it crosses. Touching does not count. */
static double first_crossing(Segment segment, const Segment *edges, uint32_t count) {
    const Point along = {segment.to.x - segment.from.x, segment.to.y - segment.from.y};
    double nearest = CLEAR;
    for (uint32_t i = 0; i < count; i++) {
        const Point edge = {edges[i].to.x - edges[i].from.x, edges[i].to.y - edges[i].from.y};
        const Point gap = {edges[i].from.x - segment.from.x, edges[i].from.y - segment.from.y};
        const double determinant = along.x * edge.y - along.y * edge.x;
        if (determinant == 0) {
            continue;
        }
        const double on_segment = (gap.x * edge.y - gap.y * edge.x) / determinant;
        const double on_edge = (gap.x * along.y - gap.y * along.x) / determinant;
        if (on_edge > 0 && on_edge < 1 && on_segment > 0 && on_segment < nearest) {
            nearest = on_segment;
        }
    }
    return nearest;
}

/* The edges of all hulls but that of the tank whose turn it is. */
typedef struct Hulls {
    Segment edges[4 * TW_PLAIN_MAX_TANKS];
    uint32_t count;
} Hulls;

static void find_other_hulls(const TwPlainFight *fight, const TwPlainTank *tank, Hulls *hulls) {
    hulls->count = 0;
    for (uint32_t i = 0; i < fight->tank_count; i++) {
        const TwPlainTank *other = &fight->tanks[i];
        if (other != tank) {
            hull_edges(frame_at(other->centre, other->alpha), &hulls->edges[hulls->count]);
            hulls->count += 4;
        }
    }
}

typedef struct Crossings {
    double wall, hull;
} Crossings;

static Crossings cross(const TwPlainFight *fight, const Hulls *hulls, Segment segment) {
    return (Crossings){first_crossing(segment, fight->walls, fight->wall_count),
                       first_crossing(segment, hulls->edges, hulls->count)};
}

static Segment place_ray(Ray ray, Frame frame, double range) {
    const Point direction = ray.direction;
    const double scale = range / sqrt(direction.x * direction.x + direction.y * direction.y);
    const Point end = {ray.start.x + direction.x * scale, ray.start.y + direction.y * scale};
    return (Segment){to_world(frame, ray.start), to_world(frame, end)};
}

/* ---- The phases of a step ---- */

static double run_motor(TwPlainFight *fight, double speed, double output) {
    speed += (output + noise(fight) - speed) / 2;
    return fmin(fmax(speed, -0.2), 0.4);
}

static void drive(TwPlainFight *fight, TwPlainTank *tank) {
    tw_plain_brain_update(&tank->driver, tank->proximity);
    tank->left = run_motor(fight, tank->left, tank->driver.y[0]);
    tank->right = run_motor(fight, tank->right, tank->driver.y[1]);
}

static void aim(TwPlainFight *fight, TwPlainTank *tank) {
    double inputs[TW_PLAIN_RAYS];
    for (int i = 0; i < TW_PLAIN_RAYS; i++) {
        inputs[i] = tank->vision[i] + noise(fight);
    }
    tw_plain_brain_update(&tank->gunner, inputs);
    const double rate = (tank->gunner.y[0] - tank->gunner.y[1]) / 5;
    if (fabs(rate) < 0.1) {
        tank->turret_rate = rate;
    }
}

/* Returns the speed that counts. */
static double move(const TwPlainFight *fight, const Hulls *hulls, TwPlainTank *tank) {
    const double alpha = tank->alpha + (tank->left - tank->right) / 10;
    const double speed = (tank->left + tank->right) / 2;
    Frame hull = frame_at(tank->centre, alpha);
    hull.centre = ahead(hull, speed);
    Segment edges[4];
    hull_edges(hull, edges);

    bool wall_in_the_way = false;
    bool hull_in_the_way = false;
    for (int i = 0; i < 4; i++) {
        const Crossings crossings = cross(fight, hulls, edges[i]);
        wall_in_the_way = wall_in_the_way || crossings.wall < CLEAR;
        hull_in_the_way = hull_in_the_way || crossings.hull < CLEAR;
    }
    tank->contacts += hull_in_the_way;
    tank->collided = wall_in_the_way || hull_in_the_way;
    if (tank->collided) {
        tank->left /= 2;
        tank->right /= 2;
        return 0;
    }
    tank->alpha = alpha;
    tank->centre = hull.centre;
    return speed;
}

static void sense(const TwPlainFight *fight, const Hulls *hulls, TwPlainTank *tank) {
    const Frame hull = frame_at(tank->centre, tank->alpha);
    const Frame turret = frame_at(tank->centre, tank->beta);
    for (int i = 0; i < TW_PLAIN_RAYS; i++) {
        const Segment ray = place_ray(PROXIMITY[i], hull, PROXIMITY_RANGE);
        const Crossings crossings = cross(fight, hulls, ray);
        tank->proximity[i] = 1 - fmin(crossings.wall, crossings.hull);
    }
    for (int i = 0; i < TW_PLAIN_RAYS; i++) {
        const Segment ray = place_ray(VISION[i], turret, VISION_RANGE);
        const Crossings crossings = cross(fight, hulls, ray);
        tank->vision[i] = crossings.hull < crossings.wall ? 1 - crossings.hull : 0;
    }
}

static double steering_reward(const TwPlainTank *tank, double speed) {
    double nearest = 0;
    for (int i = 0; i < TW_PLAIN_RAYS; i++) {
        nearest = fmax(nearest, tank->proximity[i]);
    }
    return speed / 0.4 * (1 - sqrt(fabs(tank->left - tank->right) / 0.6)) * (1 - nearest);
}

static double aiming_reward(const TwPlainTank *tank) {
    double reward = 0;
    for (int i = 0; i < TW_PLAIN_RAYS; i++) {
        if (tank->vision[i] > 0) {
            reward += AIMING_REWARD[i];
        }
    }
    return reward;
}

static void shoot(const TwPlainFight *fight, const Hulls *hulls, TwPlainTank *tank, double aiming) {
    if (tank->shell == TW_PLAIN_EXPLODED) {
        tank->shell = TW_PLAIN_NO_SHELL;
    } else if (tank->shell == TW_PLAIN_FLYING) {
        Frame shell = frame_at(tank->shell_middle, tank->shell_angle);
        tank->shell_middle = shell.centre = ahead(shell, 3);
        const Segment body = {ahead(shell, -2), ahead(shell, 2)};
        const Crossings crossings = cross(fight, hulls, body);
        tank->shell_hit_tank = crossings.hull < CLEAR;
        if (crossings.wall < CLEAR || crossings.hull < CLEAR) {
            tank->shell = TW_PLAIN_EXPLODED;
        }
    } else if (aiming >= 1) {
        tank->shell = TW_PLAIN_FLYING;
        tank->shell_middle = tank->centre;
        tank->shell_angle = tank->beta;
    }
}

static void take_turn(TwPlainFight *fight, TwPlainTank *tank) {
    Hulls hulls;
    find_other_hulls(fight, tank, &hulls);
    drive(fight, tank);
    aim(fight, tank);
    const double speed = move(fight, &hulls, tank);
    tank->beta += tank->turret_rate;
    sense(fight, &hulls, tank);
    const double aiming = aiming_reward(tank);
    shoot(fight, &hulls, tank, aiming);
    tank->steering_total += steering_reward(tank, speed);
    tank->aiming_total += aiming;
}

/* ---- A fight ---- */

TwPlainFight tw_plain_fight(const TwArena *arena, uint64_t seed) {
    TwPlainFight fight = {.walls = tw_alloc(arena->corner_count, sizeof(Segment)),
                          .width = arena->width,
                          .noise = 0.02,
                          .random = {seed}};
    for (uint32_t wall = 0; wall < arena->wall_count; wall++) {
        const TwPoint *corners = &arena->corners[arena->walls[wall].first];
        const uint32_t count = arena->walls[wall].count;
        for (uint32_t i = 0; i < count; i++) {
            const TwPoint next = corners[(i + 1) % count];
            fight.walls[fight.wall_count++] =
                (Segment){{corners[i].x, corners[i].y}, {next.x, next.y}};
        }
    }
    return fight;
}

void tw_plain_fight_free(TwPlainFight *fight) {
    free(fight->walls);
    *fight = (TwPlainFight){0};
}

TwPlainTank *tw_plain_add_tank(TwPlainFight *fight, const float *driver, const float *gunner) {
    assert(fight->tank_count < TW_PLAIN_MAX_TANKS);
    TwPlainTank *tank = &fight->tanks[fight->tank_count];
    *tank = (TwPlainTank){.driver = tw_plain_brain(driver), .gunner = tw_plain_brain(gunner)};
    tank->centre.x = fight->tank_count == 0 ? 10 : fight->width - 10;
    tank->centre.y = uniform(fight, 10, 70);
    tank->alpha = tank->beta = uniform(fight, 0, 2 * M_PI);
    for (int i = 0; i < TW_PLAIN_RAYS; i++) {
        tank->proximity[i] = 1;
    }
    fight->tank_count++;
    return tank;
}

void tw_plain_step(TwPlainFight *fight, uint32_t steps) {
    for (uint32_t step = 0; step < steps; step++) {
        for (uint32_t i = 0; i < fight->tank_count; i++) {
            take_turn(fight, &fight->tanks[i]);
        }
    }
}
