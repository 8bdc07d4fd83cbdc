#include "app/model/player_control.h"

#include "bots/aim.h"
#include "sim/arena/plane.h"

enum {
    TRIGGER_STEPS = 4,
    BACKING_STEPS = 7, /* at a speed of 1 */
};

#define FULL_TURN_AT 0.5f /* radians between the stick and the heading */
#define ON_TARGET 0.2f    /* radians between a thumb and the gun, within which that fires */
#define REVERSE_BEYOND 2.4f

void tw_player_pull_trigger(TwPlayer *player) {
    player->trigger = TRIGGER_STEPS;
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
static void drive(TwPlayer *player, const TwBattleTank *tank, TwOrders *orders) {
    TwControls controls = player->controls;
    if (tw_length(player->drive_thumb) > 0) {
        controls.drive_stick = player->drive_thumb;
    }
    controls = follow_stick(controls, tank->pose.heading);
    const float turn = fabsf(controls.turn);
    const bool was_advancing = tank->left_motor + tank->right_motor > 0;
    if (turn < 0.2f || controls.throttle < 0 || (tank->collided && !was_advancing)) {
        player->backing = 0;
    } else if (tank->collided) {
        player->backing = (uint32_t)ceilf(BACKING_STEPS / tank->body.speed);
    }
    float outer = TW_MOTOR_MAX * fmaxf(controls.throttle, turn);
    float inner = TW_MOTOR_MAX * controls.throttle * (1 - turn) +
                  TW_MOTOR_MIN * turn * (1 - 0.8f * controls.throttle);
    if (player->backing > 0) {
        player->backing--;
        inner = TW_MOTOR_MIN;
        outer = 0.25f * TW_MOTOR_MIN;
    } else if (controls.throttle < 0) {
        inner = -TW_MOTOR_MIN * controls.throttle;
        outer = inner * (1 - 1.2f * turn);
    }
    orders->left_motor = controls.turn > 0 ? outer : inner;
    orders->right_motor = controls.turn > 0 ? inner : outer;
}

TwOrdersOverride tw_player_override(TwPlayer *player, const TwArena *arena,
                                    const TwBattleFrame *frame, uint32_t tank) {
    const TwBattleTank *battle_tank = &frame->tanks[tank];
    TwOrdersOverride taken = {.drives = player->aboard && player->post != TW_POST_GUNNER,
                              .shoots = player->aboard && player->post != TW_POST_DRIVER};
    drive(player, battle_tank, &taken.orders);
    TwPoint aim = player->aims_at_mark ? tw_way(tw_centre(battle_tank->pose), player->mark)
                                       : player->controls.aim_stick;
    const bool by_thumb = tw_length(player->aim_thumb) > 0;
    aim = by_thumb ? player->aim_thumb : aim;
    if (taken.shoots && tw_length(aim) == 0) {
        aim = tw_aim_at_enemy(arena, frame, tank);
    }
    taken.orders.turret_rate = tw_turret_rate_to(battle_tank, aim);
    taken.orders.fire = player->trigger > 0 &&
                        (!by_thumb || fabsf(tw_turn_to(battle_tank->pose.turret, aim)) < ON_TARGET);
    player->trigger -= player->trigger > 0;
    return taken;
}
