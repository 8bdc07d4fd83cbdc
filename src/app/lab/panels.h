/* The parts that the screens about a run are made of. */
#ifndef TW_APP_LAB_PANELS_H
#define TW_APP_LAB_PANELS_H

#include "app/screen/context.h"
#include "ui/ui.h"
#include "view/brain.h"

/* One network of the chosen tank in the run's fight. */
TwBrain tw_chosen_brain(const TwContext *ctx, TwRole role);

/* Hovering explains a part, and a click silences it. */
void tw_network_panel(TwContext *ctx, TwBox box, TwRole role);

/* A crew that is bred for battles cannot show in a classic fight what it has learnt. For such a
 * run: cuts a strip off the top that says so and offers a battle. Says if it did. */
bool tw_battle_crew_note(TwContext *ctx, TwBox *box);

/* The generation screen of a run that is scored on battles: its entrants, best first. Says whether
 * the latest generation was scored so. `index` is of the battle that a click shows. */
bool tw_sparring_panel(TwContext *ctx, TwBox box, uint32_t *index);

/* The widgets for one row of the table of settings. Says whether the user has settled on another
 * value, which may yet be a bad one. The arenas on offer are the built-in ones and the recipe's. */
bool tw_setting_row(TwUi *ui, TwBox row, const TwSetting *setting, const TwSettings *settings,
                    const TwRecipe *recipe, bool marked, TwSettingText *value);

#endif
