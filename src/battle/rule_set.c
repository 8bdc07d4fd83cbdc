#include "battle/rule_set.h"

enum {
    GAME_HITS = 5,
    MINUTE = 60 * TW_STEPS_PER_SECOND,
};

TwRuleSet tw_rule_set_usual(void) {
    return (TwRuleSet){tw_rules_classic(), tw_battle_rules_default()};
}

TwRuleSet tw_rule_set_for(TwRuleSet own, TwRuleUse use) {
    TwRuleSet usual = tw_rule_set_usual();
    TwBattleRules *battle = &own.battle;
    if (use == TW_RULES_TO_RATE) {
        usual.rules.fair_starts = own.rules.fair_starts;
        usual.battle.zone = own.battle.zone;
        return usual;
    }
    own.rules.fair_starts = true; /* only training has to keep its bits */
    if (use == TW_RULES_IN_FULL) {
        battle->steps = battle->steps > usual.battle.steps ? battle->steps : usual.battle.steps;
        return own;
    }
    own.rules.proximity_range = usual.rules.proximity_range;
    own.rules.vision_range = usual.rules.vision_range;
    battle->hits = battle->hits < GAME_HITS ? battle->hits : GAME_HITS;
    battle->steps = use == TW_RULES_TO_SHOW ? MINUTE : 2 * MINUTE;
    return own;
}
