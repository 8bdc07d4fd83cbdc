#include "bots/tuning.h"

#define NUMBER(id, key, usual, ...) [id].number = (usual)
#define COUNT(id, key, usual, ...) [id].count = (usual)

TwBattleRules tw_battle_rules_default(void) {
    return (TwBattleRules){.hits = 10,
                           .shells = 3,
                           .reload = 20,
                           .steps = 6000,
                           .hill_steps = 400,
                           .tuning = {TW_TUNING(NUMBER, COUNT)}};
}
