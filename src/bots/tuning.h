/* The settings of the scripts. Each lists its own as rows: its place in a battle's `tuning`, its
 * key, its usual, least and greatest value, and its help. Recipes and the help follow from them. */
#ifndef TW_BOTS_TUNING_H
#define TW_BOTS_TUNING_H

#include "bots/scorpion_tuning.h"
#include "bots/veteran_tuning.h"
#include "sim/battle_rules.h"

#define TW_TUNING(NUMBER, COUNT) TW_VETERAN_TUNING(NUMBER, COUNT), TW_SCORPION_TUNING(NUMBER, COUNT)

#define TW_TUNED_ID(id, ...) id
enum {
    TW_TUNING(TW_TUNED_ID, TW_TUNED_ID),
};

TwBattleRules tw_battle_rules_default(void);

#endif
