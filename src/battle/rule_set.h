/* All that a battle is played by, as one value. A run or a bout has one, and whatever shows or
 * rates it derives its own from that, here and nowhere else. */
#ifndef TW_BATTLE_RULE_SET_H
#define TW_BATTLE_RULE_SET_H

#include "battle/battle_def.h"

typedef struct TwRuleSet {
    TwRules rules;
    TwBattleRules battle;
} TwRuleSet;

/* Those of the classic settings. */
TwRuleSet tw_rule_set_usual(void);

typedef enum TwRuleUse {
    TW_RULES_IN_FULL, /* with no less time than usual: a run may cut its battles short to train */
    TW_RULES_TO_PLAY, /* a game of two minutes, to five hits at most */
    TW_RULES_TO_SHOW, /* the same in one minute */
    TW_RULES_TO_RATE, /* the usual numbers, so that all ratings with a zone are on one scale */
} TwRuleUse;

/* All keep the zone. Sensors reach as far as usual in all but the first, since a crew brings its
 * own ranges. */
TwRuleSet tw_rule_set_for(TwRuleSet own, TwRuleUse use);

/* Of a game that belongs to no run or bout. */
static inline TwRuleSet tw_rule_set_game(void) {
    return tw_rule_set_for(tw_rule_set_usual(), TW_RULES_TO_PLAY);
}

/* A battle that still lacks its tanks. */
static inline TwBattleDef tw_battle_under(TwRuleSet set, const TwArena *arena, uint64_t key) {
    return (TwBattleDef){.arena = arena, .rules = set.rules, .battle = set.battle, .key = key};
}

#endif
