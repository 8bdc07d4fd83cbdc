#include "bots/traffic.h"

#include "sim/arena/plane.h"

#define PARKED_WITHIN 40.0f
#define LOOK_AHEAD 16.0f
#define WAIT_WITHIN 10.0f
#define LANE_HALF_WIDTH 6.0f
#define PASSING_GAP 7.0f

enum {
    PATIENCE = 50,   /* steps that it waits */
    IMPATIENCE = 30, /* steps in which it then does not */
};

typedef struct Obstacle {
    uint32_t tank;
    TwPoint local; /* x along the way, y to its left */
} Obstacle;

static bool is_standing(const TwBattleTank *battle_tank) {
    return fabsf(battle_tank->left_motor) + fabsf(battle_tank->right_motor) < 1e-3f;
}

TwParked tw_parked_mates(const TwSituation *situation) {
    TwParked parked;
    parked.count = 0;
    for (uint32_t tank = 0; tank < situation->frame->tank_count && parked.count < TW_MAX_PARKED;
         tank++) {
        const TwBattleTank *other = &situation->frame->tanks[tank];
        if (other->team == situation->self->team && other->health > 0 && tank != situation->tank &&
            is_standing(other) &&
            tw_apart(tw_centre(other->pose), tw_centre(situation->self->pose)) < PARKED_WITHIN) {
            parked.places[parked.count++] = tw_centre(other->pose);
        }
    }
    return parked;
}

static Obstacle first_in_the_way(const TwSituation *situation, TwPoint ahead) {
    Obstacle first = {TW_NOBODY, {LOOK_AHEAD, 0}};
    for (uint32_t tank = 0; tank < situation->frame->tank_count; tank++) {
        const TwBattleTank *other = &situation->frame->tanks[tank];
        if (other->team != situation->self->team || tank == situation->tank || other->health == 0 ||
            is_standing(other)) {
            continue;
        }
        const TwPoint apart = tw_way(tw_centre(situation->self->pose), tw_centre(other->pose));
        const TwPoint local = {tw_dot(ahead, apart), tw_cross_product(ahead, apart)};
        if (fabsf(local.y) < LANE_HALF_WIDTH && local.x > 0.0f && local.x < first.local.x) {
            first = (Obstacle){tank, local};
        }
    }
    return first;
}

/* A tank that is under way goes first, unless it comes head on. Of two that cross, each of which
 * has the other before it, the one with the other further ahead waits. */
static bool has_right_of_way(const TwSituation *situation, Obstacle obstacle, TwPoint ahead) {
    const TwBattleTank *other = &situation->frame->tanks[obstacle.tank];
    const TwPoint its_way = tw_lane_forward(&situation->lane, obstacle.tank);
    const TwPoint back = tw_way(tw_centre(other->pose), tw_centre(situation->self->pose));
    return tw_dot(its_way, back) < obstacle.local.x && tw_dot(its_way, ahead) > -0.7f;
}

/* Head on, both keep to the right. With no room on either side, straight on. */
static TwPoint way_round(const TwSituation *situation, Obstacle obstacle, TwPoint ahead) {
    const TwPoint here = tw_centre(situation->self->pose);
    float side = obstacle.local.y > -1.0f ? -1.0f : 1.0f;
    for (int choice = 0; choice < 2; choice++) {
        const TwPoint beside = {obstacle.local.x, obstacle.local.y + side * PASSING_GAP};
        const TwPoint there = tw_along(here, tw_turned(ahead, beside), 1.0f);
        if (situation->navmap->floor.regions[tw_floor_cell(&situation->navmap->floor, there)] !=
                0 &&
            tw_navmap_has_room(situation->navmap, here, there, TW_TIGHT_FIT)) {
            return tw_turned(ahead, (TwPoint){beside.x - TW_HULL_HALF_LENGTH, beside.y});
        }
        side = -side;
    }
    return ahead;
}

void tw_drive_in_traffic(const TwSituation *situation, TwPoint to, uint32_t *waited,
                         TwOrders *orders) {
    const TwPose *pose = &situation->self->pose;
    TwPoint way = tw_way(tw_centre(*pose), to);
    const float length = tw_length(way);
    const TwPoint ahead = length > 0.0f ? (TwPoint){way.x / length, way.y / length} : way;
    const Obstacle obstacle = first_in_the_way(situation, ahead);
    bool waits = false;
    if (obstacle.tank != TW_NOBODY) {
        const bool yields = has_right_of_way(situation, obstacle, ahead) && *waited < PATIENCE;
        waits = yields && obstacle.local.x < WAIT_WITHIN;
        way = yields ? way : way_round(situation, obstacle, ahead);
    }
    *waited = waits || *waited >= PATIENCE ? (*waited + 1) % (PATIENCE + IMPATIENCE) : 0;
    const float turn = tw_turn_to(pose->heading, way);
    tw_steer(orders, turn);
    if (waits) {
        orders->left_motor = tw_bounded(turn, TW_MOTOR_MIN, -TW_MOTOR_MIN);
        orders->right_motor = -orders->left_motor;
    }
}
