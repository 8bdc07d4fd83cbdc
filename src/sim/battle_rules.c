#include "sim/battle_rules.h"

TwBattleRules tw_battle_rules_default(void) {
    return (TwBattleRules){
        .hits = 10,
        .shells = 3,
        .reload = 20,
        .steps = 6000,
        .veteran = {.view = 60.0f, .lined_up = 5.0f},
        .waves = {.speed = 1.1f, .fading = 60.0f, .threshold = 0.5f, .every = 20},
        .scorpion = {.view = 30.0f,
                     .range = 45.0f,
                     .confidence = 20.0f,
                     .tolerance = 0.126f,
                     .listen = 8,
                     .patience = 100,
                     .stalk = 60},
    };
}
