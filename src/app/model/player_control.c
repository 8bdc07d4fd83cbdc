#include "app/model/player_control.h"

#include "sim/arena/plane.h"

enum {
    TRIGGER_STEPS = 4,
    BACKING_STEPS = 7,
};

#define FULL_TURN_AT 0.5f /* radians between the stick and the heading */
#define REVERSE_BEYOND 2.4f

void tw_player_pull_trigger(TwPlayer *pilot) {
    pilot->trigger = TRIGGER_STEPS;
}

/* The stick says where to go, and the tank reverses if that is behind it. */
static TwControls follow_stick(TwControls controls, float heading) {
    const float push = tw_bounded(tw_length(controls.drive_stick), 0, 1);
    if (push > 0) {
        const float off = tw_turn_to(heading, controls.drive_stick);
        const bool reverses = fabsf(off) > REVERSE_BEYOND;
        const float error = reverses ? off - copysignf((float)TW_PI, off) : off;
        controls.turn = tw_bounded(error / FULL_TURN_AT, -1, 1);
        controls.throttle = reverses ? -push : push * tw_bounded(1.5f - fabsf(error), 0, 1);
    }
    return controls;
}

/* A move that touches a wall is refused whole, turn and all. So a tank that is steered while it is
 * blocked first backs away a little, or it would seem glued to the wall. */
static void drive(TwPlayer *pilot, const TwBattleTank *fighter, TwOrders *orders) {
    const TwControls controls = follow_stick(pilot->controls, fighter->pose.heading);
    const float turn = fabsf(controls.turn);
    const bool was_advancing = fighter->left_motor + fighter->right_motor > 0;
    if (turn < 0.2f || controls.throttle < 0 || (fighter->collided && !was_advancing)) {
        pilot->backing = 0;
    } else if (fighter->collided) {
        pilot->backing = BACKING_STEPS;
    }
    float outer = TW_MOTOR_MAX * fmaxf(controls.throttle, turn);
    float inner = TW_MOTOR_MAX * controls.throttle * (1 - turn) +
                  TW_MOTOR_MIN * turn * (1 - 0.8f * controls.throttle);
    if (pilot->backing > 0) {
        pilot->backing--;
        inner = TW_MOTOR_MIN;
        outer = 0.25f * TW_MOTOR_MIN;
    } else if (controls.throttle < 0) {
        inner = -TW_MOTOR_MIN * controls.throttle;
        outer = inner * (1 - 1.2f * turn);
    }
    orders->left_motor = controls.turn > 0 ? outer : inner;
    orders->right_motor = controls.turn > 0 ? inner : outer;
}

TwOrdersOverride tw_player_override(TwPlayer *pilot, const TwBattleTank *fighter) {
    TwOrdersOverride helm = {.drives = pilot->aboard && pilot->post != TW_POST_GUNNER,
                             .shoots = pilot->aboard && pilot->post != TW_POST_DRIVER};
    drive(pilot, fighter, &helm.orders);
    const TwPoint aim = pilot->aims_at_mark ? tw_way(tw_centre(fighter->pose), pilot->mark)
                                            : pilot->controls.aim_stick;
    if (tw_length(aim) > 0) {
        helm.orders.turret_rate = tw_bounded(tw_turn_to(fighter->pose.turret, aim),
                                             -TW_TURRET_TOP_RATE, TW_TURRET_TOP_RATE);
    }
    helm.orders.fire = pilot->trigger > 0;
    pilot->trigger -= pilot->trigger > 0;
    return helm;
}
