#include "recipe/setting_scope.h"

/* Whether the setting is that field of TwSettings, or a part of it. */
#define IS_IN(setting, field)                                                                      \
    ((setting)->offset - offsetof(TwSettings, field) < sizeof((TwSettings *)NULL)->field)

bool tw_setting_rules_fights(const TwSetting *setting) {
    return IS_IN(setting, rules);
}

bool tw_setting_rules_battles(const TwSetting *setting) {
    return IS_IN(setting, battle) || IS_IN(setting, build) ||
           IS_IN(setting, rules.proximity_range) || IS_IN(setting, rules.vision_range) ||
           IS_IN(setting, rules.motor_noise) || IS_IN(setting, rules.fair_starts) ||
           IS_IN(setting, rules.vision_noise);
}

bool tw_setting_refits(const TwSetting *setting) {
    return IS_IN(setting, build) || IS_IN(setting, battle.zone);
}

bool tw_setting_belongs_to_crew(const TwSetting *setting) {
    return IS_IN(setting, shape) || IS_IN(setting, build) ||
           IS_IN(setting, rules.proximity_range) || IS_IN(setting, rules.vision_range);
}

bool tw_setting_rules_bouts(const TwSetting *setting) {
    return IS_IN(setting, battle) || IS_IN(setting, handicap);
}
