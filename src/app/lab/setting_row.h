/* The widgets for one row of the table of settings. */
#ifndef TW_APP_LAB_SETTING_ROW_H
#define TW_APP_LAB_SETTING_ROW_H

#include "ui/ui.h"

/* Says whether the user has settled on another value, which may yet be a bad one. The arenas on
 * offer are the built-in ones and the recipe's. */
bool tw_setting_row(TwUi *ui, TwBox row, const TwSetting *setting, const TwSettings *settings,
                    const TwRecipe *recipe, bool marked, TwSettingText *value);

#endif
