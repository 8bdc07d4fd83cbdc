#include "crews/drill.h"

#include "base/memory.h"
#include "sim/plane.h"

#define PIVOT_ABOVE 0.7f /* radians */
#define STEERING_GAIN 2.5f

enum {
    BUMPS_OF_A_JAM = 4
};

TwEyes tw_eyes(float degrees, float range, bool by_distance) {
    TwEyes eyes = {tw_direction(degrees * TW_DEGREE).x, range, by_distance, {0}};
    for (uint32_t tank = 0; tank < TW_MAX_TANKS; tank++) {
        eyes.suspects[tank] = TW_NO_EDGE;
    }
    return eyes;
}

/* Above 0 for a place in view, and the more the better. */
static inline float worth_of(const TwEyes *eyes, TwPoint gun, TwPoint way) {
    const float square = tw_dot(way, way);
    const float ahead = tw_dot(gun, way) * fabsf(tw_dot(gun, way)); /* squared, with its sign */
    const float inside = ahead / square - eyes->cosine * fabsf(eyes->cosine);
    const float within = eyes->range * eyes->range - square;
    if (eyes->by_distance) {
        return within > 0.0f && inside > 0.0f ? within : 0.0f;
    }
    return within > 0.0f ? inside : 0.0f;
}

bool tw_eyes_see(const TwEyes *eyes, const TwSituation *situation, TwPoint place) {
    const TwPose *pose = &situation->self->pose;
    return worth_of(eyes, tw_direction(pose->turret), tw_way(tw_centre(*pose), place)) > 0.0f &&
           !tw_atlas_hides(situation->atlas, tw_centre(*pose), place, &(uint16_t){TW_NO_EDGE});
}

/* The last target goes first: it is likely to be the best again, and then few walls need a test. */
uint32_t tw_eyes_look(TwEyes *eyes, const TwSituation *situation, uint32_t last) {
    const TwFighter *fighters = situation->frame->fighters;
    const TwPoint here = tw_centre(situation->self->pose);
    const TwPoint gun = tw_direction(situation->self->pose.turret);
    uint8_t candidates[TW_MAX_TANKS + 1] = {(uint8_t)last};
    uint32_t count = last != TW_NOBODY && fighters[last].hits_left > 0;
    const float cone = eyes->cosine * fabsf(eyes->cosine);
    for (uint32_t tank = 0; tank < situation->frame->tanks; tank++) {
        const TwPoint way = tw_way(here, tw_centre(fighters[tank].pose));
        const float ahead = tw_dot(gun, way);
        candidates[count] = (uint8_t)tank; /* kept or not without a branch: there is no pattern */
        count += (uint32_t)((ahead * fabsf(ahead) > cone * tw_dot(way, way) - 1.0f) &
                            (fighters[tank].team != situation->self->team) &
                            (fighters[tank].hits_left > 0));
    }
    uint32_t best = TW_NOBODY;
    float best_worth = 0.0f;
    for (const uint8_t *tank = candidates; tank < candidates + count; tank++) {
        const TwPoint there = tw_centre(fighters[*tank].pose);
        const float worth = worth_of(eyes, gun, tw_way(here, there));
        if (worth > best_worth &&
            !tw_atlas_hides(situation->atlas, here, there, &eyes->suspects[*tank])) {
            best = *tank;
            best_worth = worth;
        }
    }
    return best;
}

void tw_steer(TwOrders *orders, float turn) {
    const bool pivot = fabsf(turn) > PIVOT_ABOVE;
    const float outer = pivot ? -TW_MOTOR_MIN : TW_MOTOR_MAX;
    const float inner = tw_bounded(outer - STEERING_GAIN * fabsf(turn), TW_MOTOR_MIN, outer);
    orders->left_motor = turn > 0.0f ? outer : inner;
    orders->right_motor = turn > 0.0f ? inner : outer;
}

/* Chance picks the way out, so two tanks that block each other soon stop mirroring one another. */
bool tw_unjam(TwJam *jam, const TwFighter *self, TwRandom *random, TwOrders *orders) {
    static const TwPoint WAYS_OUT[] = {{-0.2f, -0.2f},  {-0.2f, -0.2f},  {-0.2f, -0.2f},
                                       {-0.2f, -0.05f}, {-0.05f, -0.2f}, {-0.2f, 0.1f},
                                       {0.1f, -0.2f},   {0.4f, 0.4f},    {0.4f, 0.4f},
                                       {0.4f, 0.1f},    {0.1f, 0.4f}};
    jam->bumps = self->collided ? jam->bumps + 2 : jam->bumps - (jam->bumps > 0);
    if (jam->bumps >= BUMPS_OF_A_JAM) {
        const TwPoint way = WAYS_OUT[tw_random_below(random, TW_COUNT(WAYS_OUT))];
        *jam = (TwJam){0, 8 + tw_random_below(random, 20), way.x, way.y};
    }
    if (jam->steps_left == 0) {
        return false;
    }
    jam->steps_left--;
    orders->left_motor = jam->left_motor;
    orders->right_motor = jam->right_motor;
    return true;
}
