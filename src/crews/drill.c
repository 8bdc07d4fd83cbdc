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

bool tw_eyes_see(const TwEyes *eyes, const TwSituation *situation, TwPoint place) {
    const TwPoint here = tw_centre(situation->self->pose);
    const TwPoint way = tw_way(here, place);
    const float distance = tw_length(way);
    return tw_dot(tw_direction(situation->self->pose.turret), way) >= eyes->cosine * distance &&
           distance <= eyes->range &&
           !tw_atlas_hides(situation->atlas, here, place, &(uint16_t){TW_NO_EDGE});
}

uint32_t tw_eyes_look(TwEyes *eyes, const TwSituation *situation) {
    const TwPoint here = tw_centre(situation->self->pose);
    const TwPoint gun = tw_direction(situation->self->pose.turret);
    const float cone = eyes->cosine * fabsf(eyes->cosine);
    uint32_t best = TW_NOBODY;
    float best_worth = -INFINITY;
    for (uint32_t tank = 0; tank < situation->frame->tanks; tank++) {
        const TwFighter *other = &situation->frame->fighters[tank];
        if (other->team == situation->self->team || other->hits_left == 0) {
            continue;
        }
        const TwPoint way = tw_way(here, tw_centre(other->pose));
        const float ahead = tw_dot(gun, way) * fabsf(tw_dot(gun, way)); /* squared, with its sign */
        const float square = tw_dot(way, way);
        if (ahead < cone * square || square > eyes->range * eyes->range) {
            continue;
        }
        const float worth = eyes->by_distance ? -square : ahead / square;
        if (worth > best_worth && !tw_atlas_hides(situation->atlas, here, tw_centre(other->pose),
                                                  &eyes->suspects[tank])) {
            best = tank;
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
