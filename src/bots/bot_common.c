#include "bots/bot_common.h"

#include <string.h>

#include "base/memory.h"
#include "sim/arena/plane.h"

#define COVER_TO_SPARE 0.25f /* far more than rounding can take */
#define TICKS_A_UNIT 32.0f   /* of an odometer */

/* Throttles, which a body's speed multiplies. */
#define AHEAD TW_MOTOR_MAX
#define BACK TW_MOTOR_MIN
#define SLOW_AHEAD (AHEAD / 4)
#define SLOW_BACK (BACK / 4)

enum {
    STEPS_BETWEEN_TIDYING =
        32, /* when even poor targets are tested, to set the hidden ones aside */
};

void tw_odometry_update(TwOdometry *odometry, const TwBattleFrame *frame) {
    for (uint32_t tank = 0; tank < frame->tank_count; tank++) {
        const TwVec4Points *four = &odometry->centres[tank / 4];
        const TwPoint centre = tw_centre(frame->tanks[tank].pose);
        const float driven = tw_apart((TwPoint){four->x[tank % 4], four->y[tank % 4]}, centre);
        odometry->odometers[tank / 4][tank % 4] +=
            (int32_t)(driven * TICKS_A_UNIT) + (driven > 0.0f);
        tw_vec4_put(odometry->centres, tank, centre);
    }
}

static int32_t odometer_of(const TwSituation *situation, uint32_t tank) {
    return situation->odometry->odometers[tank / 4][tank % 4];
}

TwSight tw_sight(float degrees, float range, bool by_distance) {
    const float cosine = tw_direction(degrees * TW_DEGREE).x;
    TwSight sight = {
        .cone = cosine * fabsf(cosine), .reach = range * range, .by_distance = by_distance};
    for (uint32_t tank = 0; tank < TW_MAX_TANKS; tank++) {
        sight.suspects[tank] = TW_NO_EDGE;
    }
    return sight;
}

void tw_sight_forget(TwSight *sight) {
    memset(sight->unseen_until, 0, sizeof sight->unseen_until);
}

/* How far two tanks can drive in all with an edge sure to stay across the line between them.
 * Neither can drive through it, so the line has to slip past one of its ends. */
static int32_t ticks_in_cover(TwEdge edge, TwPoint here, TwPoint there) {
    const TwPoint way = tw_way(here, there);
    const float start = fabsf(tw_cross_product(way, tw_way(here, edge.from)));
    const float end = fabsf(tw_cross_product(way, tw_way(here, edge.to)));
    const float overlap = (start < end ? start : end) / tw_length(way);
    return (int32_t)(tw_bounded(overlap - COVER_TO_SPARE, 0.0f, INFINITY) * TICKS_A_UNIT);
}

/* One bit for each of the 64 tanks from `first` that may be in view. */
static uint64_t candidates_in_view(const TwSight *sight, const TwSituation *situation, TwPoint gun,
                                   uint32_t first) {
    const TwPoint here = tw_centre(situation->self->pose);
    const uint32_t left = situation->frame->tank_count - first;
    const int32_t driven = odometer_of(situation, situation->tank);
    uint64_t tanks = 0;
    for (uint32_t four = (first + (left < 64 ? left : 64) + 3) / 4; four-- > first / 4;) {
        const TwVec4Points ways = tw_vec4_ways(here, situation->odometry->centres[four]);
        const TwVec4 squares = tw_vec4_squares(ways);
        const TwVec4 ahead = gun.x * ways.x + gun.y * ways.y;
        tanks = tanks << 4 |
                tw_vec4_bits(
                    (ahead * tw_vec4_sizes(ahead) > sight->cone * squares - 1.0f) &
                    (squares < sight->reach) &
                    (sight->unseen_until[four] <= situation->odometry->odometers[four] + driven));
    }
    return left < 64 ? tanks & ((UINT64_C(1) << left) - 1) : tanks;
}

typedef struct Target {
    uint32_t tank;
    float worth;
} Target;

static inline void consider(TwSight *sight, const TwSituation *situation, TwPoint gun,
                            uint32_t tank, Target *best) {
    const TwBattleTank *other = &situation->frame->tanks[tank];
    if (other->team == situation->self->team || other->health == 0) {
        sight->unseen_until[tank / 4][tank % 4] = INT32_MAX;
        return;
    }
    const TwPoint here = tw_centre(situation->self->pose);
    const TwPoint there = tw_centre(other->pose);
    const float worth = tw_sight_worth(sight, gun, tw_way(here, there));
    const bool tidying = (situation->frame->step + situation->tank) % STEPS_BETWEEN_TIDYING == 0;
    if (!(worth > best->worth) && !tidying) {
        return;
    }
    if (tw_navmap_hides_behind(situation->navmap, here, there, &sight->suspects[tank])) {
        const TwEdge cover = tw_navmap_inner_edge(situation->navmap, sight->suspects[tank]);
        sight->unseen_until[tank / 4][tank % 4] = odometer_of(situation, situation->tank) +
                                                  odometer_of(situation, tank) +
                                                  ticks_in_cover(cover, here, there) + 1;
    } else if (worth > best->worth) {
        *best = (Target){tank, worth};
    }
}

/* The last target goes first: it wins a tie. */
uint32_t tw_sight_look_among_many(TwSight *sight, const TwSituation *situation, uint32_t last) {
    const TwPoint gun = tw_lane_aim(&situation->lane, situation->tank);
    Target best = {TW_NOBODY, 0.0f};
    if (last != TW_NOBODY) {
        consider(sight, situation, gun, last, &best);
    }
    for (uint32_t first = 0; first < situation->frame->tank_count; first += 64) {
        for (uint64_t bits = candidates_in_view(sight, situation, gun, first); bits != 0;
             bits &= bits - 1) {
            const uint32_t tank = first + (uint32_t)__builtin_ctzll(bits);
            if (tank != last) {
                consider(sight, situation, gun, tank, &best);
            }
        }
    }
    return best.tank;
}

/* Chance picks the way out, so two tanks that block each other soon stop mirroring one another. */
void tw_jam_escape(TwJam *jam, const TwBody *body, TwRandom *random) {
    static const TwPoint WAYS_OUT[] = {{BACK, BACK},        {BACK, BACK},       {BACK, BACK},
                                       {BACK, SLOW_BACK},   {SLOW_BACK, BACK},  {BACK, SLOW_AHEAD},
                                       {SLOW_AHEAD, BACK},  {AHEAD, AHEAD},     {AHEAD, AHEAD},
                                       {AHEAD, SLOW_AHEAD}, {SLOW_AHEAD, AHEAD}};
    const TwPoint way = WAYS_OUT[tw_random_below(random, TW_COUNT(WAYS_OUT))];
    /* A way out is equally long for every hull. */
    const float steps = (float)(8 + tw_random_below(random, 20)) / body->speed;
    *jam = (TwJam){0, (uint32_t)steps, way.x, way.y};
}
