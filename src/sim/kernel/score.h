/* The two rewards. */
#ifndef TW_SIM_KERNEL_SCORE_H
#define TW_SIM_KERNEL_SCORE_H

#include "sim/kernel/state.h"

/* What one vision ray adds to the aiming reward. */
LANE_INLINE Floats ray_reward(uint32_t ray, Mask on_target) {
    static const float REWARDS[TW_RAYS] = {0.1f, 0.3f, 1.0f, 1.0f, 0.3f, 0.1f};
    return keep(on_target, splat(REWARDS[ray]));
}

LANE_INLINE void score_steering(Tank *tank, const TwRules *rules) {
    const Floats swerve = magnitude(tank->left_motor - tank->right_motor);
    const Floats straightness = 1.0f - root(swerve * (1.0f / (TW_MOTOR_MAX - TW_MOTOR_MIN)));
    Floats reward = tank->speed * (1.0f / TW_MOTOR_MAX) * straightness;
    if (rules->steering_reward == TW_STEERING_CAREFUL) {
        Floats closest = tank->proximity[0];
        for (uint32_t ray = 1; ray < TW_RAYS; ray++) {
            closest = larger(closest, tank->proximity[ray]);
        }
        reward *= 1.0f - closest;
    }
    tank->steering += reward;
}

LANE_INLINE void score_aiming(Tank *tank, const TwRules *rules) {
    tank->aiming += tank->aiming_reward;
    if (rules->hidden_reward > 0.0f) {
        const Mask unseen = opposite(above(tank->aiming_reward, 0.0f));
        tank->steps_unseen = keep(unseen, tank->steps_unseen + 1.0f);
        const Mask remembered =
            except(unseen, above(tank->steps_unseen, (float)rules->hidden_steps));
        tank->aiming += keep(remembered, tank->blind_reward * rules->hidden_reward);
    }
}

#endif
