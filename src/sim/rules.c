#include "sim/rules.h"

TwRules tw_rules_classic(void) {
    return (TwRules){
        .tanks = 2,
        .steps = 4000,
        .starts = TW_STARTS_CLASSIC,
        .fair_starts = true,
        .motors = true,
        .proximity_range = 20.0f,
        .vision_range = 140.0f,
        .motor_noise = 0.02f,
        .vision_noise = 0.02f,
        .steering_reward = TW_STEERING_CAREFUL,
        .hidden_steps = 100,
    };
}
