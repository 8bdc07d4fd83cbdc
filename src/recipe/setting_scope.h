/* What a setting has an effect on, for those who take settings but do not train. */
#ifndef TW_RECIPE_SETTING_SCOPE_H
#define TW_RECIPE_SETTING_SCOPE_H

#include "recipe/settings.h"

/* The arena counts for none of these. */
bool tw_setting_rules_fights(const TwSetting *setting);
bool tw_setting_rules_battles(const TwSetting *setting);
bool tw_setting_rules_bouts(const TwSetting *setting); /* of a battle, or the handicap */
bool tw_setting_refits(const TwSetting *setting);      /* it is of the build, or the zone */
bool tw_setting_belongs_to_crew(const TwSetting *setting);

#endif
